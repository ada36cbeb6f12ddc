/* Which items are available. */
#ifndef THORP_SRC_RULES_AVAILABILITY_H
#define THORP_SRC_RULES_AVAILABILITY_H

#include "src/rules/requirements.h"

bool th_is_available(const moment *at, uint32_t item, uint32_t speaker);

/* Fills `scratch.available`, as of the board, for destinations, villagers, and opportunities that are
 * not resting and whose cast is available. */
void th_find_available(const thorp_village *village);

#endif
