/* Today's slots. */
#ifndef THORP_SRC_RULES_SLOT_H
#define THORP_SRC_RULES_SLOT_H

#include "src/rules/village.h"

/* Both take one of today's slots. */
bool th_slot_has_its_spawnpoint(const thorp_village *village, const board_slot *slot);
bool th_slot_is_live(const thorp_village *village, const board_slot *slot);

/* NULL if no slot is open. */
board_slot *th_open_slot(const thorp_village *village);

/* Finds a choice that the open slot, which must be live, offers now. */
thorp_result th_find_offered(const thorp_village *village, thorp_id hash, uint32_t *choice);

/* An event of this kind, naming the slot's villager and spawnpoint if there is a slot. */
thorp_event th_slot_event(const thorp_village *village, uint32_t kind, const board_slot *slot);

void th_record_answer(thorp_village *village, uint32_t opportunity, uint32_t day);

#endif
