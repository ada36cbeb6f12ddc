/* A supposed moment at which an opportunity is open. Each `suppose_` adds to what is supposed, and
 * gives false if that cannot be so, or if there is no room to tell. */
#ifndef CHECK_VILLAGE_SITUATION_H
#define CHECK_VILLAGE_SITUATION_H

#include "check/village/facts.h"
#include "check/village/needs.h"

typedef struct situation {
    const item_table *village;
    item_group members; /* the opportunity, its villager and its destination */
    day_set days;
    fact_list facts;
    choice_set needs; /* scratch */
} situation;

/* Starts anew, with all that the group's gates are sure to need. */
bool suppose_open(situation *moment, item_group members);

/* Whether the group's gates that leave a choice of ways still have one. */
bool can_still_open(const situation *moment);

/* That the choice which is this item is unavailable in that way. */
bool suppose_failure(situation *moment, uint32_t item, const gate_failure *failure);

#endif
