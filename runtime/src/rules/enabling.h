/* Which items are enabled. */
#ifndef THORP_SRC_RULES_ENABLING_H
#define THORP_SRC_RULES_ENABLING_H

#include "src/rules/village.h"

/* Rules are read as things stand, or as they stood when today was generated. */
typedef enum { AS_OF_NOW, AS_OF_DAWN } as_of;

/* The last time that a choice was made; all zeroes if it never was. */
typedef struct making {
    uint32_t number;
    uint32_t day;
    uint32_t choice;
} making;

making th_last_making(const thorp_village *village, uint32_t choice, as_of when);

/* The making at which one of an item's two conditions fired. */
making th_fired(const thorp_village *village, uint32_t item, bool disabling, as_of when);

/* Delayed items are always read as of dawn. */
as_of th_enabling_time(const thorp_village *village, uint32_t item, as_of when);
bool th_is_enabled(const thorp_village *village, uint32_t item, as_of when);

/* Applies the touches of a choice that has just been recorded, up to the first on `end_item` or
 * later, and returns those that are left. */
row_range th_apply_touches(thorp_village *village, uint32_t choice, row_range touches,
                           uint32_t end_item);

uint32_t th_count_delayed_changes(const thorp_village *village);
void th_apply_delayed_enabling(thorp_village *village);

/* Works all enabling out from the choices made, in a village that has applied none. */
void th_reapply_enabling(thorp_village *village);

#endif
