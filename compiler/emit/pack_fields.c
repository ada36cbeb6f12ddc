/* Drafts the game's own fields, their values, and the arguments of behaviors. */
#include "emit/pack_words.h"

#include "base/hash.h"

#include <string.h>

static void declare_fields(word_drafter *words, const field_list *fields) {
    pack_draft *draft = words->draft;
    for (uint32_t i = 0; i < fields->count; i++) {
        const field *declared = &fields->items[i];
        th_draft_row(draft, FIELD_HASH, &(uint64_t){hash_text(declared->name)});
        words_draft_string(words, FIELD_NAME, declared->name);
        th_draft_cell(draft, FIELD_TYPE, declared->type);
        th_draft_cell(draft, FIELD_FLAGS,
                      (declared->is_list ? THORP_FIELD_LIST : 0U) |
                          (declared->is_optional ? THORP_FIELD_OPTIONAL : 0U));
        th_draft_optional(draft, FIELD_DATABASE,
                          declared->type == THORP_VALUE_REFERENCE
                              ? words->pack->database_rows[declared->database]
                              : NO_INDEX);
    }
}

void draft_field_declarations(word_drafter *words) {
    pack_draft *draft = words->draft;
    const model *content = words->pack->content;
    th_draft_mark(draft, DATABASE_FIELDS, FIELD_NAME);
    for (uint32_t i = 0; i < content->databases.count; i++) {
        if (words->pack->database_rows[i] != NO_INDEX) {
            declare_fields(words, &content->databases.items[i].fields);
            th_draft_mark(draft, DATABASE_FIELDS, FIELD_NAME);
        }
    }
    th_draft_mark(draft, BEHAVIOR_FIELDS, FIELD_NAME);
    for (uint32_t i = 0; i < model_count(content, DB_BEHAVIORS); i++) {
        declare_fields(words, &model_record(content, DB_BEHAVIORS, i)->as.arguments);
        th_draft_mark(draft, BEHAVIOR_FIELDS, FIELD_NAME);
    }
    th_draft_mark(draft, ITEM_PROPERTIES, PROPERTY_FIELD);
    th_draft_mark(draft, PROPERTY_VALUES, VALUE);
}

static uint64_t value_bits(word_drafter *words, const field *declared, const value *given) {
    uint64_t bits;
    switch (declared->type) {
    case THORP_VALUE_FLOAT: memcpy(&bits, &given->real, sizeof bits); return bits;
    case THORP_VALUE_STRING:
    case THORP_VALUE_TEXT:
        return words_intern_translatable(words, &given->text, TEXT_OF_VALUE,
                                         th_draft_count(words->draft, VALUE));
    case THORP_VALUE_ASSET: return words_intern_asset(words, given->asset);
    case THORP_VALUE_REFERENCE:
        return words->pack->first_items[declared->database] + given->target.index;
    default: return (uint64_t)given->integer.low;
    }
}

/* The owner's fields start at `first_field` among all that are declared. */
static void draft_properties(word_drafter *words, const field_list *fields, uint32_t first_field,
                             const property_list *properties) {
    pack_draft *draft = words->draft;
    for (uint32_t i = 0; i < properties->count; i++) {
        const property *present = &properties->items[i];
        const field *declared = &fields->items[present->field];
        th_draft_cell(draft, PROPERTY_FIELD, first_field + present->field);
        for (uint32_t k = 0; k < present->values.count; k++) {
            const value *given = &present->values.items[k];
            th_draft_row(draft, VALUE, &(uint64_t){value_bits(words, declared, given)});
            if (declared->type == THORP_VALUE_INT && given->integer.high != given->integer.low) {
                th_draft_row(draft, VALUE, &given->integer.high);
            }
        }
        th_draft_mark(draft, PROPERTY_VALUES, VALUE);
    }
}

void draft_item_properties(word_drafter *words, uint32_t database_index, const record *entry) {
    pack_draft *draft = words->draft;
    if (details_of(entry)->properties.count > 0) {
        uint32_t first_field =
            th_drafted(draft, DATABASE_FIELDS, words->pack->database_rows[database_index]);
        draft_properties(words, &words->pack->content->databases.items[database_index].fields,
                         first_field, &details_of(entry)->properties);
    }
    th_draft_mark(draft, ITEM_PROPERTIES, PROPERTY_FIELD);
}

static void draft_behavior_call(word_drafter *words, const effect *call) {
    pack_draft *draft = words->draft;
    const field_list *fields =
        &model_record(words->pack->content, DB_BEHAVIORS, call->target.index)->as.arguments;
    draft_properties(words, fields, th_drafted(draft, BEHAVIOR_FIELDS, call->target.index),
                     &call->arguments);
}

void draft_arguments(word_drafter *words) {
    pack_draft *draft = words->draft;
    th_draft_mark(draft, EFFECT_PROPERTIES, PROPERTY_FIELD);
    for (uint32_t i = 0; i < model_count(words->pack->content, DB_CHOICES); i++) {
        const choice *answer = &model_record(words->pack->content, DB_CHOICES, i)->as.choice;
        for (uint32_t k = 0; k < answer->effects.count; k++) {
            if (answer->effects.items[k].kind == THORP_EFFECT_BEHAVIOR) {
                draft_behavior_call(words, &answer->effects.items[k]);
            }
            th_draft_mark(draft, EFFECT_PROPERTIES, PROPERTY_FIELD);
        }
    }
}

void draft_line_fields(word_drafter *words) {
    pack_draft *draft = words->draft;
    const model *content = words->pack->content;
    field_list fields = line_fields_of(content);
    if (fields.count == 0) {
        return;
    }
    uint32_t first_field = th_draft_count(draft, FIELD_NAME);
    th_draft_mark(draft, FIELDS_OF_LINES, FIELD_NAME);
    declare_fields(words, &fields);
    th_draft_mark(draft, FIELDS_OF_LINES, FIELD_NAME);
    th_draft_mark(draft, LINE_PROPERTIES, PROPERTY_FIELD);
    for (uint32_t d = 0; d < content->databases.count; d++) {
        for (uint32_t i = 0; i < model_count(content, d); i++) {
            const record *owner = model_record(content, d, i);
            for (uint32_t k = 0; k < owner->lines.count; k++) {
                draft_properties(words, &fields, first_field, &owner->lines.items[k].properties);
                th_draft_mark(draft, LINE_PROPERTIES, PROPERTY_FIELD);
            }
        }
    }
}
