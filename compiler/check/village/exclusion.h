/* Proofs that making one choice rules out another for good. Failing to find one proves nothing. */
#ifndef CHECK_VILLAGE_EXCLUSION_H
#define CHECK_VILLAGE_EXCLUSION_H

#include "check/village/needs.h"

typedef enum {
    NOT_EXCLUDED,
    EXCLUDED_BY_DISABLING,   /* and nothing can enable the item again */
    EXCLUDED_BY_REQUIREMENT, /* that the choice has not been made */
    EXCLUDED_BY_ANSWERING,   /* an opportunity that is `once` */
    EXCLUDED_BY_PICKING      /* as the one outcome of a choice that is made once */
} exclusion_kind;

typedef struct exclusion {
    exclusion_kind kind;
    uint32_t item; /* that is closed */
} exclusion;

/* Whether the item can never appear once the choice has been made. */
exclusion find_exclusion(const item_table *village, uint32_t chosen, uint32_t item);

/* The same, or else that the choice closes each destination of a stand. */
exclusion find_exclusion_or_closure(const item_table *village, uint32_t chosen, uint32_t item);

/* Whether the second choice can never be made after the first. */
bool choice_excludes(const item_table *village, uint32_t chosen, uint32_t other);

/* The same for one choice that needs an offer, but quick enough to ask of every one. */
bool choice_excludes_itself(const item_table *village, uint32_t chosen);

/* The item that can lead to no other choice once this one is made: a `once` opportunity that it is
 * sure to answer, or a choice that is made once and whose outcome it is. NO_INDEX without. */
uint32_t used_up_by(const item_table *village, uint32_t chosen);

/* Whether a board can be made after the choice, on the same day. */
bool board_may_follow(const item_table *village, uint32_t chosen);

static inline bool may_be_closed(const item_table *village, uint32_t item) {
    return has_trait(village, item, MAY_BE_CLOSED);
}

#endif
