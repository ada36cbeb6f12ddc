/* The slots of the newest board. */
#ifndef THORP_SRC_RULES_SLOT_H
#define THORP_SRC_RULES_SLOT_H

#include "src/rules/village.h"

bool th_slot_has_its_spawnpoint(const thorp_village *village, const board_slot *slot);
bool th_slot_is_live(const thorp_village *village, const board_slot *slot);

/* NULL if no slot is open. */
board_slot *th_open_slot(const thorp_village *village);

/* Adds a choice to those of the open slot, and returns its spawnpoint; NONE for a visit. */
id_ref th_join_open_slot(thorp_village *village, id_ref choice);

void th_answer_slot(thorp_village *village, board_slot *slot);
void th_record_answer(thorp_village *village, uint32_t opportunity, uint32_t day);

#endif
