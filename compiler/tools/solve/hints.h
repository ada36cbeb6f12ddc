/* A whole win, from the runtime's hints. */
#ifndef TOOLS_SOLVE_HINTS_H
#define TOOLS_SOLVE_HINTS_H

#include "tools/play/game.h"

typedef struct hinted_win {
    step_slice moves; /* a shortest win; empty if none was found */
    bool gave_up;     /* the search ran out of states or memory, so there may be one */
} hinted_win;

/* From the scenario's start. `max_states` is as for thorp_run_hint; the moves are in the arena. */
hinted_win follow_hints(const thorp_pack *pack, thorp_id scenario_id, uint32_t max_states,
                        arena *pool);

/* The same, but all of its searches together have so many states, and take them off. */
hinted_win follow_hints_within(const thorp_pack *pack, thorp_id scenario_id, uint64_t *states_left,
                               arena *pool);

/* Makes one move of a win. */
thorp_result play_move(thorp_village *village, const thorp_step *move);

#endif
