/* Which items are available. */
#ifndef THORP_SRC_RULES_AVAILABILITY_H
#define THORP_SRC_RULES_AVAILABILITY_H

#include "src/rules/enabling.h"

/* The time at which availability is read, with the bit row that each filter then selects. */
typedef struct moment {
    as_of when;
    uint32_t day;
    uint32_t speaker; /* the open slot's villager, or NONE */
    const uint64_t *passing[FILTER_COUNT];
} moment;

moment th_moment(const thorp_village *village, as_of when);

/* Also gives the quantity: -1 for the days since a choice that was never made. */
bool th_requirement_holds(const thorp_village *village, const moment *at, uint32_t row,
                          int64_t *quantity);
bool th_is_available(const thorp_village *village, const moment *at, uint32_t item);

/* Fills `scratch.available`, as of dawn, for destinations, villagers, and opportunities that are
 * not resting. */
void th_find_available(const thorp_village *village);

#endif
