/* Why an item is or is not there, in plain words. */
#ifndef TOOLS_PLAY_REASONS_H
#define TOOLS_PLAY_REASONS_H

#include "tools/play/game.h"

typedef SLICE(thorp_reason) reason_slice;

/* What was asked about, and the reasons. */
typedef struct explanation {
    thorp_id database;
    thorp_id item;
    thorp_id speaker; /* with whom a choice was read, or 0 */
    reason_slice reasons;
} explanation;

/* An opportunity or a villager has no reasons before the first day, and a choice has none if it is
 * available. A choice is read as if `speaker` were visited, or for 0 as it stands. */
explanation explain(game *play, thorp_id database, thorp_id item, thorp_id speaker);

/* A stable name for programs, such as "villager-busy". */
const char *reason_kind_name(uint32_t kind);

/* Of an opportunity's reasons: whether it has a slot today. */
bool reasons_say_placed(reason_slice reasons);

/* One sentence, in which "it" is the opportunity or the choice that was asked about. `asked` is
 * that item's database. */
const char *reason_sentence(game *play, thorp_id asked, const thorp_reason *reason);

/* A sentence, and how many others it stands under. */
typedef struct outline_row {
    const char *text;
    uint32_t depth;
} outline_row;

typedef SLICE(outline_row) outline;

/* The reasons for a person to read: a requirement that is no number is left to its clause. */
outline outline_of(game *play, const explanation *why);

#endif
