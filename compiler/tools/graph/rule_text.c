#include "tools/graph/rule_text.h"

#include <inttypes.h>

void write_ids(buffer *out, const game *play, thorp_id database, id_slice items,
               const char *joint) {
    for (uint32_t i = 0; i < items.count; i++) {
        buffer_printf(out, "%s%s", i ? joint : "", id_of(play, database, items.items[i]));
    }
}

void write_filter(buffer *out, const game *play, filter_kind filter, filter_value_slice values) {
    buffer_printf(out, "%s: ", th_filters[filter].key);
    for (uint32_t i = 0; i < values.count; i++) {
        const char *word = filter_value_word(play, filter, values.items[i]);
        buffer_add_text(out, i ? ", " : "");
        if (word) {
            buffer_add_text(out, word);
        } else {
            buffer_printf(out, "%" PRIu32, values.items[i].position + 1);
        }
    }
}

static void write_whose(buffer *out, const game *play, thorp_id villager) {
    if (villager) {
        buffer_printf(out, " (%s)", id_of(play, THORP_DB_VILLAGERS, villager));
    }
}

static void write_bounds(buffer *out, int64_t at_least, int64_t at_most) {
    if (at_least == at_most) {
        buffer_printf(out, " = %" PRId64, at_least);
    } else if (at_least != INT64_MIN && at_most != INT64_MAX) {
        buffer_printf(out, " from %" PRId64 " to %" PRId64, at_least, at_most);
    } else if (at_least != INT64_MIN) {
        buffer_printf(out, " ≥ %" PRId64, at_least);
    } else if (at_most != INT64_MAX) {
        buffer_printf(out, " ≤ %" PRId64, at_most);
    }
}

static void write_filters(buffer *out, const game *play, const clause_node *clause) {
    const char *joint = "";
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (clause->filters[filter].count > 0) {
            buffer_add_text(out, joint);
            write_filter(out, play, filter, clause->filters[filter]);
            joint = " and ";
        }
    }
}

static void write_plain_clause(buffer *out, const game *play, const clause_node *clause) {
    const thorp_requirement *entry = &clause->entry;
    switch (entry->quantity) {
    case THORP_QUANTITY_STAT: buffer_add_text(out, id_of(play, THORP_DB_STATS, entry->stat)); break;
    case THORP_QUANTITY_DAY: buffer_add_text(out, "day"); break;
    case THORP_QUANTITY_YEAR: buffer_add_text(out, "year"); break;
    case THORP_QUANTITY_FILTERS: write_filters(out, play, clause); break;
    case THORP_QUANTITY_CONDITION: break;
    default: buffer_printf(out, "%s: ", quantity_key(entry->quantity));
    }
    write_ids(out, play, clause->database, clause->items, ", ");
    write_whose(out, play, entry->villager);
    write_bounds(out, entry->at_least, entry->at_most);
}

/* Whether it is written with an "and" or an "or" of its own. */
static bool is_compound(const clause_node *clause) {
    uint32_t filters = 0;
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filters += clause->filters[filter].count > 0;
    }
    return clause->parts.count > 1 || filters > 1;
}

/* NOLINTNEXTLINE(misc-no-recursion): clauses are read no deeper than MAX_NESTING. */
static void write_joined(buffer *out, const game *play, clause_forest clauses, uint32_t quantity) {
    bool is_negated = quantity == THORP_QUANTITY_NOT;
    buffer_add_text(out, is_negated ? "not " : "");
    for (uint32_t i = 0; i < clauses.count; i++) {
        const clause_node *clause = &clauses.items[i];
        bool is_bracketed = is_compound(clause) && (is_negated || clauses.count > 1);
        buffer_add_text(out, i == 0 ? "" : quantity == THORP_QUANTITY_ANY ? " or " : " and ");
        buffer_add_text(out, is_bracketed ? "(" : "");
        if (clause->parts.count > 0) {
            write_joined(out, play, clause->parts, clause->entry.quantity);
        } else {
            write_plain_clause(out, play, clause);
        }
        buffer_add_text(out, is_bracketed ? ")" : "");
    }
}

void write_clauses(buffer *out, const game *play, clause_forest clauses) {
    write_joined(out, play, clauses, THORP_QUANTITY_ALL);
}

static void write_stat_change(buffer *out, const game *play, const thorp_effect *effect) {
    bool adds = effect->kind == THORP_EFFECT_ADD;
    buffer_add_text(out, id_of(play, THORP_DB_STATS, effect->target));
    write_whose(out, play, effect->villager);
    buffer_printf(out, adds ? " %+" PRId32 : " becomes %" PRId32, effect->low);
    if (effect->high != effect->low) {
        buffer_printf(out, adds ? " to %+" PRId32 : " to %" PRId32, effect->high);
    }
}

void write_effect(buffer *out, const game *play, const thorp_effect *effect) {
    switch (effect->kind) {
    case THORP_EFFECT_CHAPTER:
        buffer_printf(out, "chapter: %s", id_of(play, THORP_DB_CHAPTERS, effect->target));
        break;
    case THORP_EFFECT_BEHAVIOR:
        buffer_printf(out, "behavior: %s", id_of(play, THORP_DB_BEHAVIORS, effect->target));
        break;
    case THORP_EFFECT_SCENARIO:
        buffer_printf(out, "scenario: %s", id_of(play, THORP_DB_SCENARIOS, effect->target));
        break;
    default: write_stat_change(out, play, effect);
    }
    if (effect->chance != 100) {
        buffer_printf(out, " (%" PRIu32 "%%)", effect->chance);
    }
}
