/* The choices that must have been made before an item appears. */
#ifndef CHECK_VILLAGE_NEEDS_H
#define CHECK_VILLAGE_NEEDS_H

#include "check/village/items.h"

/* A set of choices that can be filled again and again, each time at the cost of its size. */
typedef struct choice_set {
    index_list members;
    uint32_t *marks; /* for each choice */
    uint32_t mark;
} choice_set;

choice_set choice_set_create(const item_table *village);
void choice_set_free(choice_set *set);
void choice_set_clear(choice_set *set);
void choice_set_add(choice_set *set, uint32_t chosen);

static inline bool choice_set_has(const choice_set *set, uint32_t chosen) {
    return set->marks[chosen] == set->mark;
}

/* How many choices the item's gate names as needed, counting repeats, and a sole parent. */
uint32_t count_needs(const item_table *village, uint32_t item);

/* Whether `earlier` is the sole parent of `later`, or a gate that it must pass names it as needed.
 */
bool choice_needs(const item_table *village, uint32_t later, uint32_t earlier);

/* Fills the set with what the group needs, what those choices need, and so on, nearest first. It
 * reads at most `limit` names, which keeps the whole cost linear. */
void gather_needs(const item_table *village, const item_group *members, uint32_t limit,
                  choice_set *needs);

/* What names the choice as needed: one of the item's group, or else a choice that the group needs.
 * NO_INDEX if that is too far back. */
uint32_t find_needer(const item_table *village, uint32_t item, uint32_t chosen,
                     choice_set *scratch);

#endif
