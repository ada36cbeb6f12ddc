#include "check/village/needs.h"

#include "base/memory.h"

choice_set choice_set_create(const item_table *village) {
    uint32_t count = model_count(village->content, DB_CHOICES);
    return (choice_set){.marks = memory_allocate_zeroed(count, sizeof(uint32_t)), .mark = 1};
}

void choice_set_free(choice_set *set) {
    LIST_FREE(set->members);
    free(set->marks);
}

void choice_set_clear(choice_set *set) {
    set->members.count = 0;
    set->mark++;
}

void choice_set_add(choice_set *set, uint32_t chosen) {
    if (!choice_set_has(set, chosen)) {
        set->marks[chosen] = set->mark;
        LIST_PUSH(set->members, chosen);
    }
}

/* NULL if it can have none. */
static const gate *gate_with_needs(const item_table *village, uint32_t item) {
    return has_trait(village, item, MAY_NEED_CHOICES) ? village->gates[item] : NULL;
}

/* Empty unless every choice of that term is needed. */
static reference_list needed_list(const gate *rules, uint32_t index) {
    gate_term term = gate_term_at(rules, index);
    return term_needs_all(term) ? term.choices : (reference_list){0};
}

static uint32_t needed_parent(const item_table *village, uint32_t item) {
    uint32_t chosen = choice_of(village, item);
    return chosen != NO_INDEX ? sole_parent(village, chosen) : NO_INDEX;
}

uint32_t count_needs(const item_table *village, uint32_t item) {
    const gate *rules = gate_with_needs(village, item);
    uint32_t count = needed_parent(village, item) != NO_INDEX ? 1 : 0;
    for (uint32_t i = 0; i < gate_term_count(rules); i++) {
        count += needed_list(rules, i).count;
    }
    return count;
}

static bool item_needs(const item_table *village, uint32_t item, uint32_t earlier) {
    const gate *rules = gate_with_needs(village, item);
    for (uint32_t i = 0; i < gate_term_count(rules); i++) {
        gate_term term = gate_term_at(rules, i);
        if (term_needs_all(term) && term_lists(term, earlier)) {
            return true;
        }
    }
    return needed_parent(village, item) == earlier;
}

bool choice_needs(const item_table *village, uint32_t later, uint32_t earlier) {
    item_group members = group_of_choice(village, later);
    for (uint32_t member = 0; member < members.count; member++) {
        if (item_needs(village, members.items[member], earlier)) {
            return true;
        }
    }
    return false;
}

static void add_needs(const item_table *village, const item_group *members, uint32_t *limit,
                      choice_set *needs) {
    for (uint32_t member = 0; member < members->count; member++) {
        uint32_t parent = needed_parent(village, members->items[member]);
        if (parent != NO_INDEX && *limit > 0) {
            --*limit;
            choice_set_add(needs, parent);
        }
        const gate *rules = gate_with_needs(village, members->items[member]);
        for (uint32_t list = 0; list < gate_term_count(rules); list++) {
            reference_list needed = needed_list(rules, list);
            for (uint32_t i = 0; *limit > 0 && i < needed.count; i++) {
                --*limit;
                choice_set_add(needs, needed.items[i].index);
            }
        }
    }
}

void gather_needs(const item_table *village, const item_group *members, uint32_t limit,
                  choice_set *needs) {
    choice_set_clear(needs);
    add_needs(village, members, &limit, needs);
    for (uint32_t i = 0; i < needs->members.count && limit > 0; i++) {
        item_group earlier = group_of_choice(village, needs->members.items[i]);
        add_needs(village, &earlier, &limit, needs);
    }
}

uint32_t find_needer(const item_table *village, uint32_t item, uint32_t chosen,
                     choice_set *scratch) {
    enum { MAX_EARLIER_NEEDS = 128 };
    item_group members = group_of(village, item);
    for (uint32_t i = 0; i < members.count; i++) {
        if (item_needs(village, members.items[i], chosen)) {
            return members.items[i];
        }
    }
    gather_needs(village, &members, MAX_EARLIER_NEEDS, scratch);
    for (uint32_t i = 0; i < scratch->members.count; i++) {
        if (choice_needs(village, scratch->members.items[i], chosen)) {
            return item_of(village, DB_CHOICES, scratch->members.items[i]);
        }
    }
    return NO_INDEX;
}
