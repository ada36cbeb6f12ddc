/* Reads the fields whose table says all that there is to say. */
#include "model/village/reader.h"

#include <inttypes.h>
#include <string.h>

/* ---- Keys ---- */

void mark_unread(const reader *in, const node *item) {
    buffer words = {0};
    node_flatten(item, &words);
    unread_add_text(&in->result->unread, buffer_text(&words), words.size);
    buffer_free(&words);
}

bool gather_fields(const reader *in, const node *object, const vocabulary *names,
                   diagnostic_code unknown, const char *owner, node *found) {
    if (loose_fields(object, names, unknown, owner, found)) {
        return true;
    }
    for (cursor at = node_members(object); cursor_next(&at);) {
        uint32_t index = vocabulary_find(names, at.item.key);
        if (index == NO_INDEX ? !is_note_key(at.item.key) : found[index].token != at.item.token) {
            mark_unread(in, &at.item);
        }
    }
    return false;
}

bool require_fields(const reader *in, const field_table *table, const node *found, place at) {
    bool complete = true;
    for (uint32_t i = 0; i < table->names.count; i++) {
        const field_spec *spec = table_field(table, i);
        if (spec->required && !node_present(&found[i])) {
            report(in->log, CODE_MISSING_FIELD, at, "%s needs \"%s\"", table->owner,
                   spec->word.name);
            complete = false;
        }
    }
    return complete;
}

static void report_none_of(const reader *in, const field_table *table, uint32_t count, place at) {
    buffer names = {0};
    for (uint32_t i = 0; i < count; i++) {
        const char *joint = i + 1 == count ? " or " : ", ";
        buffer_printf(&names, "%s\"%s\"", i ? joint : "", table_field(table, i)->word.name);
    }
    report(in->log, CODE_MISSING_FIELD, at, "%s needs %s", table->owner, buffer_text(&names));
    buffer_free(&names);
}

uint32_t one_field_of(const reader *in, const field_table *table, const node *found, uint32_t count,
                      const node *object, bool all_known) {
    uint32_t chosen = NO_INDEX;
    for (uint32_t i = 0; i < count; i++) {
        if (node_present(&found[i]) && chosen != NO_INDEX) {
            const node *later = found[i].token > found[chosen].token ? &found[i] : &found[chosen];
            diagnostic *entry = report(in->log, CODE_CONFLICTING_FIELDS, node_key_place(later),
                                       "%s cannot have both \"%s\" and \"%s\"", table->owner,
                                       found[chosen].key, found[i].key);
            diagnostic_suggest(entry, "write one entry for each");
            return NO_INDEX;
        }
        chosen = node_present(&found[i]) ? i : chosen;
    }
    if (chosen == NO_INDEX && all_known) {
        report_none_of(in, table, count, node_place(object));
    }
    return chosen;
}

void refuse_stray_field(const reader *in, const node *field_node, const char *belongs_with) {
    if (node_present(field_node)) {
        report(in->log, CODE_CONFLICTING_FIELDS, node_key_place(field_node),
               "\"%s\" goes only with \"%s\"", field_node->key, belongs_with);
    }
}

/* ---- Values ---- */

bool read_reference(const node *item, reference *out) {
    if (!loose_id(item, &out->id)) {
        return false;
    }
    out->at = node_place(item);
    out->index = NO_INDEX;
    return true;
}

bool read_references(const reader *in, const node *list, reference_list *out) {
    cursor at = node_items(list);
    *out = (reference_list){take_on(in, SHELF_REFERENCES, at.count * sizeof(reference)), 0};
    while (cursor_next(&at)) {
        if (read_reference(&at.item, &out->items[out->count])) {
            out->count++;
        }
    }
    return out->count == at.count;
}

bool read_range(const node *item, int64_t min, int64_t max, int64_t *low, int64_t *high) {
    cursor at = node_items(item);
    if (at.kind == NODE_LIST && at.count != 2) {
        report(item->document->log, CODE_WRONG_TYPE, node_place(item),
               "a range in \"%s\" is two numbers, [lowest, highest], and this list has %" PRIu32,
               item->key, at.count);
        return false;
    }
    int64_t ends[2] = {0, 0};
    bool valid = at.count > 0;
    while (cursor_next(&at)) {
        valid &= loose_integer(&at.item, min, max, &ends[at.index]);
    }
    *low = ends[0];
    *high = at.count == 2 ? ends[1] : ends[0];
    if (valid && *low > *high) {
        diagnostic *entry = report(item->document->log, CODE_BAD_VALUE, node_place(item),
                                   "the range in \"%s\" runs backwards", item->key);
        if (item->token[-1].start == item->token[-1].end) { /* a one-line form implies its key */
            diagnostic_suggest(entry, "swap the numbers on each side of \"..\"");
        } else {
            diagnostic_suggest(entry, "write [%" PRId64 ", %" PRId64 "]", *high, *low);
        }
        return false;
    }
    return valid;
}

static bool read_weight(const field_spec *spec, const node *item, uint32_t *weight) {
    if (!loose_thousandths(item, MAX_WEIGHT, weight)) {
        return false;
    }
    if (*weight < (uint32_t)spec->min) {
        diagnostic *entry = loose_refuse(item, CODE_BAD_VALUE, "a number above 0");
        diagnostic_suggest(entry, "to keep it out of play, write \"startsEnabled\": false");
        return false;
    }
    return true;
}

static bool read_percent(const field_spec *spec, const node *item, uint8_t *percent) {
    int64_t number = *percent;
    bool valid = loose_integer(item, spec->min, spec->max, &number);
    *percent = (uint8_t)number;
    return valid;
}

/* Enums and both kinds of 32-bit integer are stored alike. */
static bool read_32_bits(const field_spec *spec, const node *item, void *target) {
    _Static_assert(sizeof(enum thorp_then) == sizeof(uint32_t), "enums must have 32 bits");
    uint32_t bits;
    if (spec->shape == SHAPE_WORD) {
        if (!loose_word(item, spec->words, &bits)) {
            return false;
        }
        bits += (uint32_t)spec->min;
    } else {
        int64_t number;
        if (!loose_integer(item, spec->min, spec->max, &number)) {
            return false;
        }
        bits = (uint32_t)number;
    }
    memcpy(target, &bits, sizeof bits);
    return true;
}

static void report_switched_off(const reader *in, const field_spec *spec, const node *item) {
    const char *name = th_database_names[spec->database];
    diagnostic *entry = report(in->log, CODE_UNKNOWN_FIELD, node_key_place(item),
                               "\"%s\" goes with the built-in database \"%s\", and the game has "
                               "declared its own of that name",
                               item->key, name);
    diagnostic_suggest(entry, "to use the built-in one, rename the game's");
    unread_add_database(&in->result->unread, spec->database);
}

static bool store_field(const reader *in, const field_spec *spec, const node *item, void *target) {
    if (field_is_switched_off(in->declared->content, spec)) {
        report_switched_off(in, spec, item);
        return false;
    }
    switch (spec->shape) {
    case SHAPE_ID: return loose_id(item, target);
    case SHAPE_TEXT: return loose_text(item, target);
    case SHAPE_BOOLEAN: return loose_boolean(item, target);
    case SHAPE_INTEGER:
    case SHAPE_WORD: return read_32_bits(spec, item, target);
    case SHAPE_PERCENT: return read_percent(spec, item, target);
    case SHAPE_BOUND: return loose_integer(item, -MAX_FIELD_INTEGER, MAX_FIELD_INTEGER, target);
    case SHAPE_WEIGHT: return read_weight(spec, item, target);
    case SHAPE_REFERENCE: return read_reference(item, target);
    case SHAPE_REFERENCES: return read_references(in, item, target);
    default: return true;
    }
}

bool store_fields(const reader *in, const field_table *table, const node *found, void *target) {
    bool valid = true;
    for (uint32_t i = 0, count = table->names.count; i < count; i++) {
        if (node_present(&found[i])) {
            const field_spec *spec = table_field(table, i);
            valid &= store_field(in, spec, &found[i], (char *)target + spec->offset);
        }
    }
    return valid;
}

/* ---- Allowed warnings ---- */

void read_allow(const reader *in, const node *codes, place start, uint32_t end) {
    for (cursor at = node_items(codes); cursor_next(&at);) {
        allowance allowed = {.start = start, .end = end};
        if (read_warning_code(&at.item, &allowed.code)) {
            LIST_PUSH(in->result->allowances, allowed);
        }
    }
}
