/* Proofs that making one choice rules out another for good. Failing to find one proves nothing. */
#ifndef CHECK_VILLAGE_EXCLUSION_H
#define CHECK_VILLAGE_EXCLUSION_H

#include "check/village/needs.h"

typedef enum {
    NOT_EXCLUDED,
    EXCLUDED_BY_DISABLING,   /* and nothing can enable the item again */
    EXCLUDED_BY_REQUIREMENT, /* that the choice has not been made */
    EXCLUDED_BY_ANSWERING    /* an opportunity that is `once` */
} exclusion_kind;

typedef struct exclusion {
    exclusion_kind kind;
    uint32_t item; /* that is closed */
} exclusion;

/* Whether the item can never appear once the choice has been made. */
exclusion find_exclusion(const item_table *village, uint32_t chosen, uint32_t item);

/* Whether the second choice can never be made after the first. */
bool choice_excludes(const item_table *village, uint32_t chosen, uint32_t other);

/* The same for one choice that needs an offer, but quick enough to ask of every one. */
bool choice_excludes_itself(const item_table *village, uint32_t chosen);

/* The `once` opportunity that making the choice is sure to answer, or NO_INDEX. */
uint32_t used_up_by(const item_table *village, uint32_t chosen);

typedef enum {
    CONFLICT_NONE,
    CONFLICT_PAIR,  /* the item needs both choices, and each excludes the other */
    CONFLICT_TALLY, /* it needs more of a list than can be made, for pairs such as this */
    CONFLICT_SELF   /* it needs the first choice, which excludes it */
} conflict_kind;

typedef struct conflict {
    conflict_kind kind;
    uint32_t choices[2];
} conflict;

typedef struct conflict_finder {
    choice_set needs;
    uint32_t *answers; /* for each opportunity, a choice of the set that answers it, if any does */
} conflict_finder;

conflict_finder conflict_finder_create(const item_table *village);
void conflict_finder_free(conflict_finder *finder);

/* Ask only once all that the item needs has been reached. */
conflict find_conflict(const item_table *village, uint32_t item, conflict_finder *finder);

#endif
