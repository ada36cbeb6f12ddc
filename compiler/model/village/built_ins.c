/* What each built-in database adds to a record. */
#include "model/village/reader.h"

#include <inttypes.h>

enum { DEFAULT_WEIGHT = 1000 };

/* ---- Conversations ---- */

static bool read_line(const reader *in, const node *item, line *out) {
    *out = (line){.speaker = NO_REFERENCE};
    if (node_kind_of(item) == NODE_STRING && !loose_is_blank(item)) {
        return loose_text(item, &out->text.source);
    }
    node found[LINE_FIELDS];
    if (gather_fields(in, item, &line_table.names, CODE_UNKNOWN_FIELD, line_table.owner, found)) {
        require_fields(in, &line_table, found, node_place(item));
    }
    return store_fields(in, &line_table, found, out);
}

static void read_lines(const reader *in, const node *list, record *out) {
    if (!node_present(list)) {
        return;
    }
    cursor at = node_items(list);
    out->lines.items = ARENA_NEW(&in->result->pool, line, at.count);
    while (cursor_next(&at)) {
        if (read_line(in, &at.item, &out->lines.items[out->lines.count])) {
            out->lines.count++;
        }
    }
}

/* Defines the records in a list. A bare ID defines a spawnpoint, but only mentions a choice. */
static bool read_inner_records(const reader *in, uint32_t database_index, const node *value_node,
                               reference_list *out) {
    entries list = entries_of(in, value_node);
    *out = (reference_list){arena_take(&in->result->pool, list.at.count * sizeof(reference)), 0};
    while (cursor_next(&list.at)) {
        reference *next = &out->items[out->count];
        if (database_index == DB_CHOICES && !list.keyed &&
            node_kind_of(&list.at.item) != NODE_OBJECT) {
            if (read_reference(&list.at.item, next)) {
                out->count++;
            }
            continue;
        }
        const record *inner = read_record(in, database_index, &list);
        if (inner) {
            *next = (reference){inner->id, inner->at, NO_INDEX};
            out->count++;
        }
    }
    return out->count == list.at.count && !list.refused;
}

static void read_opportunity(const reader *in, const node *found, bool all_known, record *out) {
    opportunity *talk = arena_take(&in->result->pool, sizeof *talk);
    *talk = (opportunity){.villager = NO_REFERENCE,
                          .type = {vocabulary_word(&built_in_types, 0)->name, out->at, NO_INDEX},
                          .weight = DEFAULT_WEIGHT};
    out->as.opportunity = talk;
    const node *choices = &found[OPPORTUNITY_CHOICES];
    bool valid = store_fields(in, &database_specs[DB_OPPORTUNITIES].table, found, talk);
    if (all_known && valid && !talk->written.spawnpoints.count &&
        !talk->written.destinations.count) {
        report(in->log, CODE_MISSING_FIELD, out->at,
               "an opportunity needs \"spawnpoints\" or \"destinations\" to stand on");
    }
    if (!read_inner_records(in, DB_CHOICES, choices, &talk->choices)) {
        valid = false;
    } else if (node_present(choices) && !talk->choices.count) {
        report(in->log, CODE_MISSING_FIELD, node_place(choices),
               "an opportunity needs at least one choice");
    }
    talk->faulty = !valid || !all_known || !talk->choices.count;
    read_lines(in, &found[OPPORTUNITY_LINES], out);
}

/* ---- Weathers ---- */

static bool read_weights_in_order(const reader *in, const node *item, uint32_t *weights) {
    cursor at = node_items(item);
    if (at.kind == NODE_LIST && at.count != MONTHS) {
        report(in->log, CODE_WRONG_TYPE, node_place(item),
               "a list of weights has twelve, one for each month, and this has %" PRIu32, at.count);
        return false;
    }
    bool valid = at.count > 0;
    while (cursor_next(&at)) {
        valid &= loose_thousandths(&at.item, MAX_WEIGHT, &weights[at.index]);
    }
    for (uint32_t month = at.count; month < MONTHS; month++) {
        weights[month] = weights[0];
    }
    return valid;
}

static bool read_weights_by_month(const node *object, uint32_t *weights) {
    node found[MONTHS + 1];
    bool valid = loose_fields(object, &month_weight_words, CODE_UNKNOWN_FIELD,
                              "a weight, whose keys are months and \"default\"", found);
    uint32_t others = 0;
    valid &=
        !node_present(&found[MONTHS]) || loose_thousandths(&found[MONTHS], MAX_WEIGHT, &others);
    for (uint32_t month = 0; month < MONTHS; month++) {
        weights[month] = others;
        valid &= !node_present(&found[month]) ||
                 loose_thousandths(&found[month], MAX_WEIGHT, &weights[month]);
    }
    return valid;
}

/* Faulty weights count as the default, so that no month seems to lack a weather. */
static uint32_t *read_month_weights(const reader *in, const node *item) {
    uint32_t *weights = ARENA_NEW(&in->result->pool, uint32_t, MONTHS);
    bool given = node_kind_of(item) == NODE_OBJECT ? read_weights_by_month(item, weights)
                                                   : read_weights_in_order(in, item, weights);
    for (uint32_t month = 0; !given && month < MONTHS; month++) {
        weights[month] = DEFAULT_WEIGHT;
    }
    return weights;
}

/* ---- Stats ---- */

static void read_stat(const reader *in, const node *found, bool all_known, record *out) {
    stat_limits *stat = &out->as.stat;
    *stat = (stat_limits){.min = INT32_MIN, .max = INT32_MAX};
    bool valid = store_fields(in, &database_specs[DB_STATS].table, found, out);
    stat->faulty = !valid || !all_known;
    if (stat->min > stat->max) {
        report(in->log, CODE_BAD_VALUE, node_place(&found[STAT_MIN]),
               "\"min\", %" PRId32 ", is above \"max\", %" PRId32, stat->min, stat->max);
    } else if (stat->start < stat->min || stat->start > stat->max) {
        bool below = stat->start < stat->min;
        int32_t nearest = below ? stat->min : stat->max;
        if (valid && node_present(&found[STAT_START])) {
            report(in->log, CODE_BAD_VALUE, node_place(&found[STAT_START]),
                   "\"start\", %" PRId32 ", is %s, %" PRId32, stat->start,
                   below ? "below \"min\"" : "above \"max\"", nearest);
        }
        stat->start = nearest;
    }
}

/* ---- All of them ---- */

/* A behavior whose declaration is faulty is left with a null list of arguments. */
static void read_behavior(const reader *in, const node *fields, bool all_known, record *out) {
    out->as.arguments = read_field_types(in, fields, NULL);
    if (!all_known || (node_present(fields) && node_kind_of(fields) != NODE_OBJECT)) {
        out->as.arguments.items = NULL;
        out->as.arguments.count = 0;
    }
}

void read_built_in(const reader *in, uint32_t database_index, const node *found, bool all_known,
                   record *out) {
    const field_table *table = &database_specs[database_index].table;
    if (all_known) {
        require_fields(in, table, found, out->at);
    }
    switch (database_index) {
    case DB_OPPORTUNITIES: read_opportunity(in, found, all_known, out); break;
    case DB_CHOICES:
        store_fields(in, table, found, out);
        read_effects(in, &found[CHOICE_EFFECTS], &out->as.choice);
        read_lines(in, &found[CHOICE_LINES], out);
        break;
    case DB_DESTINATIONS:
        read_inner_records(in, DB_SPAWNPOINTS, found, &out->as.spawnpoints);
        break;
    case DB_SPAWNPOINTS: out->as.destination = NO_INDEX; break;
    case DB_WEATHERS: out->as.month_weights = read_month_weights(in, found); break;
    case DB_STATS: read_stat(in, found, all_known, out); break;
    case DB_BEHAVIORS: read_behavior(in, found, all_known, out); break;
    default: store_fields(in, table, found, out); break;
    }
}
