/* Who stands where. */
#ifndef THORP_SRC_RULES_PLACEMENT_H
#define THORP_SRC_RULES_PLACEMENT_H

#include "src/rules/village.h"

/* Fills the slots, and takes whoever it places out of `scratch.available`. */
void th_place(thorp_village *village, uint64_t key, board_slot *slots);

#endif
