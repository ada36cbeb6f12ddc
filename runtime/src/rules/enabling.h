/* Which items are enabled. */
#ifndef THORP_SRC_RULES_ENABLING_H
#define THORP_SRC_RULES_ENABLING_H

#include "src/rules/makings.h"

typedef struct firing {
    making at; /* all zeroes if it has not fired */
    uint32_t choice;
} firing;

/* When one of an item's two conditions fired. */
firing th_fired(const thorp_village *village, uint32_t item, bool disabling, as_of when);

/* Delayed items are always read as of dawn. */
as_of th_enabling_time(const thorp_village *village, uint32_t item, as_of when);
bool th_is_enabled(const thorp_village *village, uint32_t item, as_of when);

/* The touches that making a choice now has to apply. Call it before the choice is recorded. */
row_range th_touches_to_apply(const thorp_village *village, uint32_t choice);

/* Applies the touches of a choice that has just been recorded, up to the first on `end_item` or
 * later, and returns those that are left. */
row_range th_apply_touches(thorp_village *village, uint32_t choice, row_range touches,
                           uint32_t end_item);

uint32_t th_count_delayed_changes(const thorp_village *village);
void th_apply_delayed_enabling(thorp_village *village);

/* Works all enabling out from the choices made, in a village that has applied none. */
void th_reapply_enabling(thorp_village *village);

#endif
