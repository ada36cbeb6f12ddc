#include "check/village/gate_clauses.h"

void wait_for_inputs(propagation *search, uint32_t item, clause_kind kind, uint32_t wanted) {
    add_clause(search, item, kind, search->inputs.items, search->inputs.count, wanted);
    search->inputs.count = 0;
}

static void add_inputs(propagation *search, uint32_t first_item, const reference_list *list) {
    for (uint32_t i = 0; i < list->count; i++) {
        LIST_PUSH(search->inputs, first_item + list->items[i].index);
    }
}

static void wait_for_term(propagation *search, uint32_t item, gate_term term) {
    if (term.at_least <= 0) {
        return;
    }
    if (term.kind == TERM_ENABLING && term.choices.count == 0) {
        add_failed_clause(search, item, CLAUSE_NEVER_ENABLED);
        return;
    }
    add_inputs(search, item_of(search->village, DB_CHOICES, 0), &term.choices);
    wait_for_inputs(search, item,
                    term.kind == TERM_ENABLING ? CLAUSE_ENABLING : CLAUSE_REQUIRED_CHOICES,
                    term_needs_all(term) ? term.choices.count : (uint32_t)term.at_least);
}

void wait_for_terms(propagation *search, uint32_t item) {
    const item_table *village = search->village;
    const gate *rules = has_trait(village, item, MAY_NEED_CHOICES) ? village->gates[item] : NULL;
    for (uint32_t i = 0; i < gate_term_count(rules); i++) {
        wait_for_term(search, item, gate_term_at(rules, i));
    }
}

/* NOLINTBEGIN(misc-no-recursion): a requirement nests no deeper than its file. */

static bool add_ways(propagation *search, const requirement *entry);

static bool add_ways_of_parts(propagation *search, const requirement *entry) {
    bool needs_each = entry->quantity == THORP_QUANTITY_ALL;
    uint32_t before = search->inputs.count;
    for (uint32_t i = 0; i < entry->parts.count; i++) {
        bool is_known = add_ways(search, &entry->parts.items[i]);
        if (is_known && needs_each) {
            return true;
        }
        if (!is_known && !needs_each) {
            search->inputs.count = before;
            return false;
        }
    }
    return !needs_each;
}

/* Adds inputs of which one must be reached for the entry to hold. Gives false if it knows none. */
static bool add_ways(propagation *search, const requirement *entry) {
    const item_table *village = search->village;
    switch (entry->quantity) {
    case THORP_QUANTITY_ALL:
    case THORP_QUANTITY_ANY: return add_ways_of_parts(search, entry);
    case THORP_QUANTITY_CONDITION:
        add_inputs(search, item_of(village, DB_CONDITIONS, 0), &entry->named);
        return true;
    case THORP_QUANTITY_PRESENT:
        add_inputs(search, presence_of(village, 0), &entry->named);
        return entry->named.count > 0;
    case THORP_QUANTITY_MADE:
    case THORP_QUANTITY_TIMES_MADE:
    case THORP_QUANTITY_DAYS_SINCE:
        if (entry->at_least < 1 && entry->quantity != THORP_QUANTITY_DAYS_SINCE) {
            return false;
        }
        add_inputs(search, item_of(village, DB_CHOICES, 0), &entry->choices);
        return true;
    default: return false;
    }
}

/* Bounds are among the gate's terms. */
static void wait_for_entries(propagation *search, uint32_t item, const requirement_list *entries) {
    for (uint32_t i = 0; i < entries->count; i++) {
        const requirement *entry = &entries->items[i];
        if (entry->quantity == THORP_QUANTITY_ALL) {
            wait_for_entries(search, item, &entry->parts);
        } else if (!is_bound(entry) && add_ways(search, entry)) {
            wait_for_inputs(search, item, CLAUSE_REQUIRED_ITEM,
                            entry->quantity == THORP_QUANTITY_ANY ? 1 : search->inputs.count);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

void wait_for_required_items(propagation *search, uint32_t item) {
    if (has_trait(search->village, item, HAS_CLAUSES)) {
        wait_for_entries(search, item, &search->village->gates[item]->requirements);
    }
}
