/* Which items are available. */
#ifndef THORP_SRC_RULES_AVAILABILITY_H
#define THORP_SRC_RULES_AVAILABILITY_H

#include "src/rules/requirements.h"

/* The two halves of availability: what is the same for every speaker, and the rest. */
bool th_is_enabled_and_passes(const moment *at, uint32_t item);
bool th_suits_speaker(const moment *at, uint32_t item, uint32_t speaker);

static inline bool th_is_available(const moment *at, uint32_t item, uint32_t speaker) {
    return th_is_enabled_and_passes(at, item) && th_suits_speaker(at, item, speaker);
}

/* Fills `scratch.available`, as of the board, for destinations, villagers, and opportunities that
 * are not resting and whose cast is available. */
void th_find_available(const thorp_village *village);

#endif
