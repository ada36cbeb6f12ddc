/* Narrows a set of days to those on which a gate or an entry of `requires` may hold, or may fail.
 * What is left is never too little. It is too much where alternatives are joined, and where a
 * chain of conditions is too long to follow. */
#ifndef CHECK_VILLAGE_NARROWING_H
#define CHECK_VILLAGE_NARROWING_H

#include "check/village/items.h"

void narrow_to_entry(const item_table *village, day_set *days, const requirement *entry,
                     bool holds);

/* To where the item is available, and is the place or has the speaker. A villager's gate is read
 * with that villager as speaker. The gate's own bounds are left to facts.h. */
void narrow_to_item(const item_table *village, day_set *days, uint32_t item);

/* To where the item may be unavailable. */
void narrow_to_absence(const item_table *village, day_set *days, uint32_t item);

/* The days that the whole group allows. */
day_set group_days(const item_table *village, const item_group *members);

static inline bool has_days(const item_table *village, const day_set *days) {
    return day_set_fit(days, &village->year) != FIT_NEVER;
}

#endif
