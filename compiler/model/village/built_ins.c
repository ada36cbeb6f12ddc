/* What each built-in database adds to a record. */
#include "model/village/reader.h"

#include <inttypes.h>

/* ---- The calendar ---- */

static void read_weather(const reader *in, const node *weight, record *out) {
    out->as.month_weights = ARENA_NEW(&in->result->pool, uint32_t, MAX_MONTHS);
    fill_month_weights(out->as.month_weights, DEFAULT_WEIGHT);
    if (node_present(weight)) {
        calendar_fields_add(&in->result->calendar, weight,
                            (calendar_target){.weights = out->as.month_weights});
    }
}

static void read_month(const reader *in, const node *found, record *out) {
    store_fields(in, &database_specs[DB_MONTHS].table, found, out);
    if (loose_is_number(out->id)) {
        diagnostic *entry = report(in->log, CODE_BAD_ID, out->at,
                                   "a month's ID cannot be a number, since a filter would take "
                                   "\"%s\" for a position",
                                   out->id);
        diagnostic_suggest(entry, "give it an ID with a letter in it, and the number as its "
                                  "\"name\"");
        unread_add_database(&in->result->unread, DB_MONTHS);
    }
}

/* ---- Conditions and schedules ---- */

static void read_condition(const reader *in, const node *found, record *out) {
    const requirement *any =
        read_requirement_group(in, &found[CONDITION_ANY_LIST], THORP_QUANTITY_ANY);
    out->as.has_any = any != NULL;
    if (any) {
        *append_requirements(in, out, 1) = *any;
    }
}

static void read_schedule(const reader *in, const node *found, record *out) {
    schedule routine = {NO_REFERENCE, NO_REFERENCE};
    store_fields(in, &database_specs[DB_SCHEDULES].table, found, &routine);
    out->as.schedule = arena_copy(&in->result->pool, &routine, sizeof routine);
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
    const node *own = found + RECORD_FIELDS;
    if (all_known) {
        require_fields(in, table, own, out->at);
    }
    switch (database_index) {
    case DB_OPPORTUNITIES:
        read_opportunity(in, own, node_present(&found[RECORD_TEXT]), all_known, out);
        break;
    case DB_VILLAGERS: read_villager(in, own, out); break;
    case DB_CHOICES: read_choice(in, own, all_known, out); break;
    case DB_DESTINATIONS: read_inner_records(in, DB_SPAWNPOINTS, own, &out->as.spawnpoints); break;
    case DB_SPAWNPOINTS: out->as.destination = NO_INDEX; break;
    case DB_WEATHERS: read_weather(in, own, out); break;
    case DB_STATS: read_stat(in, own, all_known, out); break;
    case DB_BEHAVIORS: read_behavior(in, own, all_known, out); break;
    case DB_MONTHS: read_month(in, own, out); break;
    case DB_CONDITIONS: read_condition(in, own, out); break;
    case DB_SCHEDULES: read_schedule(in, own, out); break;
    default: store_fields(in, table, own, out); break;
    }
}
