#include "tools/field_json.h"

void put_range(json_writer *out, const char *key, int64_t low, int64_t high) {
    if (low == high) {
        put_integer(out, key, low);
        return;
    }
    put_array(out, key);
    put_integer(out, NULL, low);
    put_integer(out, NULL, high);
    end_array(out);
}

static void put_value(json_writer *out, const char *key, uint32_t type, const thorp_value *value) {
    switch (type) {
    case THORP_VALUE_INT: put_range(out, key, value->integer, value->high); break;
    case THORP_VALUE_FLOAT: put_real(out, key, value->real); break;
    case THORP_VALUE_BOOL: put_bool(out, key, value->integer != 0); break;
    default: put_string(out, key, value->text.data);
    }
}

void put_field(json_writer *out, const char *key, const thorp_field *declared, value_slice values) {
    if (declared->flags & THORP_FIELD_LIST) {
        put_array(out, key);
        for (uint32_t i = 0; i < values.count; i++) {
            put_value(out, NULL, declared->type, &values.items[i]);
        }
        end_array(out);
    } else if (values.count > 0) {
        put_value(out, key, declared->type, values.items);
    } else {
        put_null(out, key);
    }
}
