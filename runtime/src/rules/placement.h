/* Who stands where. */
#ifndef THORP_SRC_RULES_PLACEMENT_H
#define THORP_SRC_RULES_PLACEMENT_H

#include "src/rules/village.h"

void th_place(thorp_village *village, uint64_t key, board_slot *slots);

#endif
