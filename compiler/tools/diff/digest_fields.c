#include "tools/diff/digest.h"
#include "tools/field_json.h"

/* Which of the game's own fields an aspect takes. */
typedef enum { VALUES_DATA, VALUES_TEXT, VALUES_ART } value_class;

static value_class class_of(const thorp_field *field) {
    if (field->type == THORP_VALUE_TEXT) {
        return VALUES_TEXT;
    }
    return field->type == THORP_VALUE_ASSET ? VALUES_ART : VALUES_DATA;
}

static void add_values(digest *sum, const thorp_field *field, value_slice values) {
    for (uint32_t i = 0; i < values.count; i++) {
        const thorp_value *value = &values.items[i];
        add(sum, field->id);
        add_signed(sum, value->integer);
        add_signed(sum, value->high);
        add(sum, hash_bytes(&value->real, sizeof value->real));
        if (field->type == THORP_VALUE_REFERENCE) {
            add_id(sum, field->database, value->reference);
        } else {
            add_text(sum, value->text);
        }
    }
}

static void add_properties(digest *sum, value_class wanted) {
    field_slice fields;
    FETCH(sum->pool, fields, thorp_database_list_fields, sum->item.pack, sum->item.database);
    for (uint32_t i = 0; i < fields.count; i++) {
        if (class_of(&fields.items[i]) == wanted) {
            value_slice values;
            FETCH(sum->pool, values, thorp_item_list_values, ITEM(sum), fields.items[i].id,
                  sum->locale);
            add_values(sum, &fields.items[i], values);
        }
    }
}

static void add_arguments(digest *sum, uint32_t effect, value_class wanted) {
    field_slice fields;
    FETCH(sum->pool, fields, thorp_effect_list_fields, sum->item.pack, sum->item.id, effect);
    for (uint32_t i = 0; i < fields.count; i++) {
        if (class_of(&fields.items[i]) == wanted) {
            value_slice values;
            FETCH(sum->pool, values, thorp_effect_list_values, sum->item.pack, sum->item.id, effect,
                  fields.items[i].id, sum->locale);
            add_values(sum, &fields.items[i], values);
        }
    }
}

void digest_arguments(digest *sum, uint32_t effect) {
    add_arguments(sum, effect, VALUES_DATA);
}

static void add_properties_and_arguments(digest *sum, value_class wanted) {
    add_properties(sum, wanted);
    uint32_t count = 0;
    if (sum->item.database == THORP_DB_CHOICES) {
        thorp_choice_list_effects(sum->item.pack, sum->item.id, NULL, 0, &count);
    }
    for (uint32_t i = 0; i < count; i++) {
        add_arguments(sum, i, wanted);
    }
}

static void add_declarations(digest *sum, field_slice fields) {
    for (uint32_t i = 0; i < fields.count; i++) {
        add(sum, fields.items[i].id);
        add(sum, fields.items[i].database);
        add(sum, fields.items[i].type);
        add(sum, fields.items[i].flags);
    }
}

void digest_fields(digest *sum) {
    add_properties(sum, VALUES_DATA);
}

void digest_field_texts(digest *sum) {
    add_properties_and_arguments(sum, VALUES_TEXT);
}

void digest_field_assets(digest *sum) {
    add_properties_and_arguments(sum, VALUES_ART);
}

void digest_line_fields(digest *sum) {
    field_slice fields;
    FETCH(sum->pool, fields, thorp_pack_list_line_fields, sum->item.pack);
    uint32_t line_count = 0;
    thorp_item_list_lines(ITEM(sum), NULL, NULL, 0, &line_count);
    for (uint32_t line = 0; line < line_count; line++) {
        for (uint32_t i = 0; i < fields.count; i++) {
            value_slice values;
            FETCH(sum->pool, values, thorp_line_list_values, ITEM(sum), line, fields.items[i].id,
                  sum->locale);
            if (values.count > 0) {
                add(sum, line);
                add_values(sum, &fields.items[i], values);
            }
        }
    }
}

void digest_behavior(digest *sum) {
    field_slice fields;
    FETCH(sum->pool, fields, thorp_behavior_list_fields, sum->item.pack, sum->item.id);
    add_declarations(sum, fields);
}

uint64_t hash_declared_fields(comparison *packs, const thorp_pack *pack, thorp_id database) {
    digest sum = {0};
    field_slice fields;
    FETCH(&packs->scratch, fields, thorp_database_list_fields, pack, database);
    add_declarations(&sum, fields);
    return sum.hash;
}
