/* The random player. What it does depends on the seed, the start, the answers a day and the run's
 * number alone, so any run can be played again to write its script. */
#ifndef TOOLS_SIMULATE_PLAYER_H
#define TOOLS_SIMULATE_PLAYER_H

#include "tools/simulate/results.h"

/* Plays one run and adds it to `found`. `last_day` is where it ended, or failed. */
thorp_result play_run(results *found, uint32_t run, uint32_t *last_day);

/* Where in its last day a script stops. All but the last are on the board of the moment's phase. */
typedef enum { STOP_ON_ARRIVING, STOP_ON_OPENING, STOP_ON_VISITING, STOP_IN_EVENING } stop_kind;

typedef struct script_end {
    moment when;
    stop_kind kind;
    uint32_t item; /* the opportunity to open or the villager to visit; otherwise NO_INDEX */
} script_end;

/* Adds the commands for `thorp play` that take a run to that point. */
thorp_result add_script(buffer *out, const catalog *index, const plan *asked, script_end end);

#endif
