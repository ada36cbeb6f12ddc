#include "emit/schema_calendar.h"

#include "emit/schema_parts.h"
#include "source/loose.h"

/* An ID with spaces around it or with accents has other spellings, and is left to `thorp check`. */
#define NOT_PLAIN "^ | $|[^ -~]"

static json_t *own_id(const model *content, uint32_t database_index) {
    json_t *ids = json_array();
    for (uint32_t i = 0; i < model_count(content, database_index); i++) {
        const char *id = model_record(content, database_index, i)->id;
        json_array_append_new(ids, json_string(id));
        json_t *number = loose_is_number(id) ? json_loads(id, JSON_DECODE_ANY, NULL) : NULL;
        if (json_is_integer(number)) {
            json_array_append(ids, number);
        }
        json_decref(number);
    }
    return schema_either(json_pack("{so}", "enum", ids), schema_text_like(NOT_PLAIN));
}

static json_t *name_of_day(const model *content, const field_spec *spec) {
    if (!content->tree) {
        return schema_either(schema_word(spec->words),
                             spec->max ? schema_text_like("\\S") : schema_named("id"));
    }
    return model_count(content, spec->database) ? own_id(content, spec->database)
                                                : schema_word(spec->words);
}

static uint32_t most_months(const model *content) {
    return content->tree ? model_filter_size(content, FILTER_MONTH) : MAX_MONTHS;
}

json_t *schema_day(const model *content, const field_spec *spec) {
    if (!spec->words) {
        return schema_integer(1, spec->max);
    }
    json_t *name = name_of_day(content, spec);
    return spec->database == DB_MONTHS
               ? schema_either(name, schema_integer(1, most_months(content)))
               : name;
}

static json_t *weight_or_blank(void) {
    return schema_either(schema_weight(false), schema_named("blank"));
}

static void add_own_months(json_t *object, const model *content) {
    for (uint32_t i = 0; i < model_count(content, DB_MONTHS); i++) {
        json_object_set_new(json_object_get(object, "properties"),
                            model_record(content, DB_MONTHS, i)->id,
                            schema_with_snippet(weight_or_blank()));
    }
    json_object_set_new(json_object_get(object, "patternProperties"), NOT_PLAIN, json_object());
}

json_t *schema_month_weights(const model *content) {
    bool has_own_months = model_count(content, DB_MONTHS) > 0;
    json_t *by_month = schema_object();
    for (uint32_t i = has_own_months ? MONTHS : 0; i < month_weight_words.count; i++) {
        schema_add_field(by_month, vocabulary_word(&month_weight_words, i),
                         i < MONTHS ? "The weight in this month." : "The weight in the others.",
                         schema_weight(false), false);
    }
    if (has_own_months) {
        add_own_months(by_month, content);
    } else if (!content->tree) {
        json_object_set_new(by_month, "additionalProperties", weight_or_blank());
    }
    uint32_t most = most_months(content);
    return json_pack("{s[ooo]}", "anyOf", schema_weight(false),
                     schema_list(content->tree ? most : 1, most, schema_weight(false)), by_month);
}
