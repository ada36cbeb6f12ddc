/* What fills the blanks of wording/sentences.def. */
#ifndef TOOLS_PLAY_BLANKS_H
#define TOOLS_PLAY_BLANKS_H

#include "tools/play/game.h"

/* What a sentence is about. A finding sets `database`, `item` and `other` of the reason too. */
typedef struct topic {
    game *play;
    thorp_id asked; /* the database of the item that was asked about */
    thorp_reason reason;
    thorp_finding finding;
    uint32_t clause;                      /* the entry of `requires` that decided, or 0 */
    const thorp_requirement *requirement; /* what that is, or NULL */
    uint32_t filter;                      /* the one that failed, if one did */
} topic;

/* NULL if the blank has nothing to say. `database` is the one that it was passed, or 0. */
const char *fill_blank(const topic *about, const char *name, thorp_id database);

#endif
