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

uint32_t count_needs(const item_table *village, uint32_t item) {
    const gate *rules = gate_with_needs(village, item);
    uint32_t count = 0;
    for (uint32_t i = 0; i < gate_term_count(rules); i++) {
        count += needed_list(rules, i).count;
    }
    return count;
}

bool choice_needs(const item_table *village, uint32_t later, uint32_t earlier) {
    item_group members = group_of_choice(village, later);
    for (uint32_t member = 0; member < members.count; member++) {
        const gate *rules = gate_with_needs(village, members.items[member]);
        for (uint32_t i = 0; i < gate_term_count(rules); i++) {
            gate_term term = gate_term_at(rules, i);
            if (term_needs_all(term) && term_lists(term, earlier)) {
                return true;
            }
        }
    }
    return false;
}

static void add_needs(const item_table *village, const item_group *members, uint32_t *limit,
                      choice_set *needs) {
    for (uint32_t member = 0; member < members->count; member++) {
        const gate *rules = gate_with_needs(village, members->items[member]);
        for (uint32_t list = 0; list < gate_term_count(rules); list++) {
            reference_list needed = needed_list(rules, list);
            for (uint32_t i = 0; i<needed.count && * limit> 0; i++) {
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
