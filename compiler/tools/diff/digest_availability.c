#include "tools/diff/digest.h"

void digest_enabling(digest *sum) {
    thorp_item_rules rules = {0};
    thorp_item_read_rules(ITEM(sum), &rules);
    add(sum, rules.starts_enabled);
    add(sum, rules.enable_condition);
    add(sum, rules.disable_condition);
    add_id_set(sum, THORP_DB_CHOICES, links(sum, THORP_LINK_ENABLED_BY));
    add_id_set(sum, THORP_DB_CHOICES, links(sum, THORP_LINK_DISABLED_BY));
}

/* Its values are summed, as a set of IDs is. */
static void add_filter(digest *sum, filter_kind filter, filter_value_slice values) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < values.count; i++) {
        thorp_filter_value value = values.items[i];
        total += value.id ? current_id(sum->packs, filter_database(filter), value.id)
                          : hash_pair(filter, value.position);
    }
    add(sum, total);
}

void digest_filters(digest *sum) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        filter_value_slice values;
        FETCH(sum->pool, values, thorp_item_list_filter, ITEM(sum), filter);
        add_filter(sum, filter, values);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): clauses are read no deeper than MAX_NESTING. */
void digest_clauses(digest *sum, clause_forest clauses) {
    for (uint32_t i = 0; i < clauses.count; i++) {
        const clause_node *clause = &clauses.items[i];
        add(sum, clause->entry.quantity);
        add_id(sum, THORP_DB_STATS, clause->entry.stat);
        add_id(sum, THORP_DB_VILLAGERS, clause->entry.villager);
        add_signed(sum, clause->entry.at_least);
        add_signed(sum, clause->entry.at_most);
        add_id_set(sum, clause->database, clause->items);
        bool has_filters = clause->entry.quantity == THORP_QUANTITY_FILTERS;
        for (filter_kind filter = 0; has_filters && filter < FILTER_COUNT; filter++) {
            add_filter(sum, filter, clause->filters[filter]);
        }
        add(sum, clause->parts.count);
        digest_clauses(sum, clause->parts);
    }
}

void digest_requirements(digest *sum) {
    pack_item item = sum->item;
    digest_clauses(sum, read_item_clauses(item.pack, sum->pool, item.database, item.id));
}
