/* When, where and with whom each conversation can be held, and each choice that leads to others can
 * be made. These sets come from filters and lists alone, and hold every moment that play can give.
 */
#ifndef CHECK_VILLAGE_SETTINGS_H
#define CHECK_VILLAGE_SETTINGS_H

#include "check/village/narrowing.h"

/* Fills in the item table's `stands`, `whereabouts` and `settings`. */
void find_settings(item_table *village);

/* For an opportunity or a presence, the boards on which it appears. For a choice that is a lister
 * or has parts, the moments at which it is made. */
day_set setting_of(const item_table *village, uint32_t item);

/* Those of a lister's setting at which it can lead to the choice. */
day_set listed_days(const item_table *village, day_set setting, uint32_t chosen);

/* Those at which an automatic choice can be made by itself. */
day_set automatic_days(const item_table *village, uint32_t chosen);

/* Takes from a schedule's days those on which another is sure to be followed first. Gives the one
 * that takes the last of them, or NO_INDEX. */
uint32_t yield_to_other_schedules(const item_table *village, uint32_t item, day_set *days);

#endif
