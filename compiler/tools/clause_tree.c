#include "tools/clause_tree.h"

#include "tools/enum_name.h"

typedef struct clause_reader {
    const thorp_pack *pack;
    arena *pool;
    uint32_t parts_left;
} clause_reader;

const char *quantity_key(uint32_t quantity) {
    static const char *const keys[] = {
        [THORP_QUANTITY_STAT] = "stat",
        [THORP_QUANTITY_MADE] = "made",
        [THORP_QUANTITY_DAYS_SINCE] = "daysSince",
        [THORP_QUANTITY_DAY] = "clock",
        [THORP_QUANTITY_TIMES_MADE] = "timesMade",
        [THORP_QUANTITY_YEAR] = "clock",
        [THORP_QUANTITY_ANY] = "any",
        [THORP_QUANTITY_ALL] = "all",
        [THORP_QUANTITY_NOT] = "not",
        [THORP_QUANTITY_CONDITION] = "condition",
        [THORP_QUANTITY_SPEAKERS] = "speakers",
        [THORP_QUANTITY_AT] = "at",
        [THORP_QUANTITY_PRESENT] = "present",
    };
    return ENUM_NAME(keys, quantity);
}

static thorp_id database_named_by(uint32_t quantity) {
    switch (quantity) {
    case THORP_QUANTITY_CONDITION: return THORP_DB_CONDITIONS;
    case THORP_QUANTITY_SPEAKERS:
    case THORP_QUANTITY_PRESENT: return THORP_DB_VILLAGERS;
    case THORP_QUANTITY_AT: return THORP_DB_DESTINATIONS;
    default: return THORP_DB_CHOICES;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING bounds it. */
static clause_forest read_clauses(clause_reader *in, const uint32_t *numbers, uint32_t count,
                                  uint32_t depth) {
    clause_forest read = {ARENA_NEW(in->pool, clause_node, count), count};
    for (uint32_t i = 0; i < count; i++) {
        clause_node *node = &read.items[i];
        thorp_clause_describe(in->pack, numbers[i], &node->entry);
        node->database = database_named_by(node->entry.quantity);
        FETCH(in->pool, node->items, thorp_clause_list_items, in->pack, numbers[i]);
        bool has_filters = node->entry.quantity == THORP_QUANTITY_FILTERS;
        for (filter_kind filter = 0; has_filters && filter < FILTER_COUNT; filter++) {
            FETCH(in->pool, node->filters[filter], thorp_clause_list_filter, in->pack, numbers[i],
                  filter);
        }
        SLICE(uint32_t) parts;
        FETCH(in->pool, parts, thorp_clause_list_parts, in->pack, numbers[i]);
        if (depth < MAX_NESTING && parts.count <= in->parts_left) {
            in->parts_left -= parts.count;
            node->parts = read_clauses(in, parts.items, parts.count, depth + 1);
        }
    }
    return read;
}

static uint32_t without_costs(const thorp_pack *pack, thorp_id choice, uint32_t count) {
    uint32_t costs = 0;
    thorp_choice_list_costs(pack, choice, NULL, 0, &costs);
    return count > costs ? count - costs : 0;
}

clause_forest read_item_clauses(const thorp_pack *pack, arena *pool, thorp_id database,
                                thorp_id item) {
    SLICE(uint32_t) numbers;
    FETCH(pool, numbers, thorp_item_list_clauses, pack, database, item);
    if (database == THORP_DB_CHOICES) {
        numbers.count = without_costs(pack, item, numbers.count);
    }
    clause_reader in = {pack, pool, MAX_UNFOLDED_ENTRIES};
    return read_clauses(&in, numbers.items, numbers.count, 0);
}

written_effects read_written_effects(const thorp_pack *pack, arena *pool, thorp_id choice) {
    written_effects effects;
    FETCH(pool, effects, thorp_choice_list_effects, pack, choice);
    effects.count = without_costs(pack, choice, effects.count);
    return effects;
}

/* The pack has one clause for the whole list of a line or an effect, or 0. */
static clause_forest read_joined(const thorp_pack *pack, arena *pool, uint32_t number) {
    clause_reader in = {pack, pool, MAX_UNFOLDED_ENTRIES};
    clause_forest read = read_clauses(&in, &number, number != 0, 0);
    return number && read.items->entry.quantity == THORP_QUANTITY_ALL ? read.items->parts : read;
}

clause_forest read_line_clauses(const thorp_pack *pack, arena *pool, thorp_id database,
                                thorp_id item, uint32_t line) {
    uint32_t number = 0;
    thorp_line_read_clause(pack, database, item, line, &number);
    return read_joined(pack, pool, number);
}

clause_forest read_effect_clauses(const thorp_pack *pack, arena *pool, thorp_id choice,
                                  uint32_t effect) {
    uint32_t number = 0;
    thorp_effect_read_clause(pack, choice, effect, &number);
    return read_joined(pack, pool, number);
}
