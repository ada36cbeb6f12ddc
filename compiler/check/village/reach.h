/* Goes from what is there at the start to all that may follow. Whatever it does not reach can
 * never appear. */
#ifndef CHECK_VILLAGE_REACH_H
#define CHECK_VILLAGE_REACH_H

#include "check/village/propagation.h"

/* Fills in the item table's `reaches` and each `is_made_once`, and gives a verdict on each item
 * that is not reached freely. They are by item, and the blocker of each has a verdict too, and the
 * same reach.
 */
verdict_list search_village(item_table *village);

#endif
