/* Reading the game's own fields, and the arguments of behaviors. */
#include "src/base/hash.h"
#include "src/pack/find.h"
#include "src/pack/records.h"
#include "src/pack/text.h"

static thorp_id field_hash(const thorp_pack *pack, uint32_t field) {
    return ((const uint64_t *)th_array(pack, FIELD_HASH))[field];
}

static void add_field(out_list *list, const thorp_pack *pack, uint32_t field) {
    thorp_field entry = {
        .id = field_hash(pack, field),
        .database = th_database_hash(pack, th_optional(pack, FIELD_DATABASE, field)),
        .type = th_cell(pack, FIELD_TYPE, field),
        .flags = th_cell(pack, FIELD_FLAGS, field),
        .name = th_string(pack, FIELD_NAME, field),
    };
    th_list_add(list, &entry);
}

static thorp_result list_fields(const thorp_pack *pack, row_range fields, out_list *list) {
    for (uint32_t field = fields.first; field < fields.end; field++) {
        add_field(list, pack, field);
    }
    return th_list_finish(list);
}

thorp_result thorp_database_list_fields(const thorp_pack *pack, thorp_id database, thorp_field *out,
                                        uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t row;
    TRY(th_find_database(pack, database, &row));
    return list_fields(pack, th_range(pack, DATABASE_FIELDS, row), &list);
}

thorp_result thorp_behavior_list_fields(const thorp_pack *pack, thorp_id behavior, thorp_field *out,
                                        uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t index;
    TRY(th_find_index(pack, DB_BEHAVIORS, behavior, &index));
    return list_fields(pack, th_range(pack, BEHAVIOR_FIELDS, index), &list);
}

/* An item or an effect: the fields that it may have, and those that it has. */
typedef struct field_owner {
    row_range fields;
    row_range properties;
    const thorp_event *event; /* that rolls its ranges; NULL to leave them as written */
} field_owner;

static thorp_result find_effect_owner(const thorp_pack *pack, thorp_id choice, uint32_t index,
                                      field_owner *owner) {
    uint32_t choice_index;
    TRY(th_find_index(pack, DB_CHOICES, choice, &choice_index));
    row_range effects = th_range(pack, CHOICE_EFFECTS, choice_index);
    TRY(th_need(index < effects.end - effects.first, THORP_ERROR_ARGUMENT));
    choice_effect effect = th_effect(pack, effects.first + index);
    *owner = (field_owner){
        .fields =
            th_range(pack, BEHAVIOR_FIELDS, effect.database == DB_BEHAVIORS ? effect.target : NONE),
        .properties = th_range(pack, EFFECT_PROPERTIES, effects.first + index),
    };
    return THORP_OK;
}

static thorp_value read_value(const thorp_pack *pack, uint32_t type, uint32_t row,
                              const char *locale) {
    uint64_t bits = ((const uint64_t *)th_array(pack, VALUE))[row];
    thorp_value value = {.text = th_text("")};
    switch (type) {
    case THORP_VALUE_FLOAT: memcpy(&value.real, &bits, sizeof value.real); break;
    case THORP_VALUE_STRING:
    case THORP_VALUE_TEXT:
    case THORP_VALUE_ASSET:
        value.text = th_translate(pack, locale, TEXT_OF_VALUE, row, th_string_at(pack, bits));
        break;
    case THORP_VALUE_REFERENCE:
        value.reference = th_item_hash(pack, (uint32_t)bits);
        value.text = th_string(pack, ITEM_ID, (uint32_t)bits);
        break;
    default: value.integer = value.high = (int64_t)bits;
    }
    return value;
}

static thorp_value read_range(const thorp_pack *pack, uint32_t field, uint32_t row,
                              const thorp_event *event) {
    thorp_value value = read_value(pack, THORP_VALUE_INT, row, NULL);
    value.high = read_value(pack, THORP_VALUE_INT, row + 1, NULL).integer;
    if (event) {
        uint64_t draw =
            th_draw(event->key, 2 * (uint64_t)event->effect + 2 + field_hash(pack, field));
        value.integer = value.high = th_within(value.integer, value.high, draw);
    }
    return value;
}

static thorp_result list_values(const thorp_pack *pack, const field_owner *owner, thorp_id name,
                                const char *locale, out_list *list) {
    uint32_t field = owner->fields.first;
    while (field < owner->fields.end && field_hash(pack, field) != name) {
        field++;
    }
    TRY(th_need(field < owner->fields.end, THORP_ERROR_UNKNOWN_ID));
    row_range rows =
        th_range(pack, PROPERTY_VALUES, th_search(pack, PROPERTY_FIELD, owner->properties, field));
    if (rows.end - rows.first == 2 && !(th_cell(pack, FIELD_FLAGS, field) & THORP_FIELD_LIST)) {
        thorp_value range = read_range(pack, field, rows.first, owner->event);
        th_list_add(list, &range);
        return th_list_finish(list);
    }
    for (uint32_t row = rows.first; row < rows.end; row++) {
        thorp_value value = read_value(pack, th_cell(pack, FIELD_TYPE, field), row, locale);
        th_list_add(list, &value);
    }
    return th_list_finish(list);
}

thorp_result thorp_item_list_values(const thorp_pack *pack, thorp_id database, thorp_id item,
                                    thorp_id field, const char *locale, thorp_value *out,
                                    uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t row;
    TRY(th_find_item(pack, database, item, &row));
    field_owner owner = {th_range(pack, DATABASE_FIELDS, th_database_of(pack, row)),
                         th_range(pack, ITEM_PROPERTIES, row), NULL};
    return list_values(pack, &owner, field, locale, &list);
}

thorp_result thorp_pack_list_line_fields(const thorp_pack *pack, thorp_field *out,
                                         uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(pack != NULL, THORP_ERROR_ARGUMENT));
    return list_fields(pack, th_range(pack, FIELDS_OF_LINES, 0), &list);
}

thorp_result thorp_line_list_values(const thorp_pack *pack, thorp_id database, thorp_id item,
                                    uint32_t index, thorp_id field, const char *locale,
                                    thorp_value *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t line;
    TRY(th_find_line(pack, database, item, index, &line));
    field_owner owner = {th_range(pack, FIELDS_OF_LINES, 0), th_range(pack, LINE_PROPERTIES, line),
                         NULL};
    return list_values(pack, &owner, field, locale, &list);
}

thorp_result thorp_effect_list_fields(const thorp_pack *pack, thorp_id choice, uint32_t index,
                                      thorp_field *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    field_owner owner;
    TRY(find_effect_owner(pack, choice, index, &owner));
    for (uint32_t row = owner.properties.first; row < owner.properties.end; row++) {
        add_field(&list, pack, th_cell(pack, PROPERTY_FIELD, row));
    }
    return th_list_finish(&list);
}

thorp_result thorp_effect_list_values(const thorp_pack *pack, thorp_id choice, uint32_t index,
                                      thorp_id field, const char *locale, thorp_value *out,
                                      uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    field_owner owner;
    TRY(find_effect_owner(pack, choice, index, &owner));
    return list_values(pack, &owner, field, locale, &list);
}

thorp_result thorp_event_list_values(const thorp_pack *pack, const thorp_event *event,
                                     thorp_id field, const char *locale, thorp_value *out,
                                     uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(th_need(event && event->kind == THORP_EVENT_BEHAVIOR, THORP_ERROR_ARGUMENT));
    field_owner owner;
    TRY(find_effect_owner(pack, event->choice, event->effect, &owner));
    owner.event = event;
    return list_values(pack, &owner, field, locale, &list);
}
