/* Making a choice. */
#ifndef THORP_SRC_RULES_CHOICE_H
#define THORP_SRC_RULES_CHOICE_H

#include "src/pack/records.h"
#include "src/rules/village.h"

/* th_prepare, for a call that makes `choice` and queues `other_events` besides. */
thorp_result th_prepare_choice(thorp_village *village, uint32_t choice, size_t other_events);

/* `slot` is NULL for a choice that is made outside any opportunity. */
void th_make_choice(thorp_village *village, uint32_t choice, const board_slot *slot);

/* Puts this record in place of the choice's old one. */
void th_record_made(thorp_village *village, uint32_t choice, const made_fact *record);

/* The villager whose stat an effect changes; NONE if the stat has none, or the speaker is absent.
 */
uint32_t th_effect_villager(const thorp_pack *pack, const choice_effect *effect, uint32_t speaker);

#endif
