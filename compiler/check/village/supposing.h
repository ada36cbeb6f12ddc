/* Supposes that gates and their entries hold or fail. Of several ways for that it takes the first
 * that can be, so it may miss a situation, but makes up none. */
#ifndef CHECK_VILLAGE_SUPPOSING_H
#define CHECK_VILLAGE_SUPPOSING_H

#include "check/village/situation.h"

/* Starts anew: the group's gates hold, on one of those days. */
bool suppose_open(situation *moment, item_group members, const day_set *days);

/* That the choice which is this item is unavailable in that way. */
bool suppose_failure(situation *moment, uint32_t item, const gate_failure *failure);

#endif
