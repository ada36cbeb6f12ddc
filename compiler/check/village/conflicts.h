/* Items that need choices which exclude each other, or which exclude the item. */
#ifndef CHECK_VILLAGE_CONFLICTS_H
#define CHECK_VILLAGE_CONFLICTS_H

#include "check/village/exclusion.h"

typedef enum {
    CONFLICT_NONE,
    CONFLICT_PAIR,  /* the item needs both choices, and each excludes the other */
    CONFLICT_TALLY, /* it needs more of a list than can be made, for pairs such as this */
    CONFLICT_SELF   /* it needs the first choice, which excludes it */
} conflict_kind;

typedef struct conflict {
    conflict_kind kind;
    uint32_t choices[2];
    uint32_t needer; /* with CONFLICT_SELF since 1.1: see find_needer */
    release since;   /* whose proofs are the first to find it */
} conflict;

typedef struct conflict_finder {
    choice_set needs;
    uint32_t *answers; /* for each item, a choice of the set that uses it up, if any does */
} conflict_finder;

conflict_finder conflict_finder_create(const item_table *village);
void conflict_finder_free(conflict_finder *finder);

/* Ask only once all that the item needs has been reached. */
conflict find_conflict(const item_table *village, uint32_t item, conflict_finder *finder);

#endif
