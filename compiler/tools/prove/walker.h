/* A game on the real runtime, played by the story's moves and read as its variables. */
#ifndef TOOLS_PROVE_WALKER_H
#define TOOLS_PROVE_WALKER_H

#include "tools/prove/machine.h"

typedef enum {
    VERB_DAY,
    VERB_PHASE,
    VERB_OPEN,
    VERB_VISIT,
    VERB_CHOOSE,
    VERB_MAKE,
    VERB_SET,
    VERB_CLICK,
    VERB_DRAG,
    VERB_RESET,
    VERB_LEAVE
} play_verb;

/* One command of a play script. */
typedef struct play_call {
    play_verb verb;
    thorp_id item;
    thorp_id other;  /* the villager of a stat, or the receiver of a drag */
    int32_t number;  /* that a stat is set to */
    thorp_date date; /* of a day; zeroes for the next */
} play_call;

typedef LIST(play_call) call_list;

thorp_result make_call(thorp_village *village, const play_call *call);
const char *call_text(game *names, const play_call *call);

/* Where games begin. */
typedef struct origin {
    const thorp_save *save; /* NULL for a new game */
    thorp_date start;       /* of its first day; zeroes for the calendar's first */
} origin;

typedef struct board_talk {
    uint32_t talk;
    thorp_id spawnpoint; /* 0 for a visit */
} board_talk;

typedef struct walker {
    const story *tale;
    thorp_village *village;
    thorp_date start;
    reading now; /* a variable is up to date after walker_read; a VAR_TALK always is */
    LIST(board_talk) board;
    uint32_t *answered_on; /* by talk: the day, or 0 */
    uint32_t open;         /* the talk that the script has left open, or NO_INDEX */
    bool is_patched;       /* today is not as these rules could have made it */
    bool must_reset;       /* the scenario comes from a save */
    call_list script;
    move last_move;
    arena scratch;
} walker;

/* A save has its own seed. Call walker_free whatever the result. */
thorp_result walker_create(walker *self, const story *tale, origin from, const char *seed);
void walker_free(walker *self);

void walker_read(walker *self, uint32_t index);
void walker_read_all(walker *self);
truth walker_ask(walker *self, uint32_t index);

/* Whether the variables say all that the rules will read, so that a proof may start from them. Only
 * a save from before a patch can keep them from it. */
bool walker_is_understood(const walker *self);

/* Returns false if the runtime refuses. */
bool walker_play(walker *self, move made);

#endif
