/* Why an item is or is not there, in plain words. */
#ifndef TOOLS_PLAY_REASONS_H
#define TOOLS_PLAY_REASONS_H

#include "tools/play/game.h"

typedef SLICE(thorp_reason) reason_slice;

/* A stable name for programs, such as "villager-busy". */
const char *reason_kind_name(uint32_t kind);

/* Of an opportunity's reasons: whether it has a slot today. */
bool reasons_say_placed(reason_slice reasons);

/* One sentence, in which "it" is the opportunity or the choice that was asked about. */
const char *reason_sentence(game *play, const thorp_reason *reason);

#endif
