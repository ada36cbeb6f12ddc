/* Why the village refused a call, in words. Each function gives NULL for THORP_OK. */
#ifndef TOOLS_PLAY_REFUSALS_H
#define TOOLS_PLAY_REFUSALS_H

#include "tools/play/game.h"

const char *refusal(thorp_result result);
const char *stat_refusal(thorp_result result);
const char *conversation_refusal(const game *play, thorp_result result);
const char *phase_refusal(game *play, thorp_id phase, thorp_result result);
const char *slot_refusal(game *play, thorp_id spawnpoint, thorp_result result);
const char *visit_refusal(game *play, thorp_id villager, thorp_result result);
const char *choice_refusal(game *play, thorp_id choice, thorp_result result);

#endif
