/* Many steered games, each under a seed of its own, on all threads. */
#ifndef TOOLS_PROVE_ATTEMPTS_H
#define TOOLS_PROVE_ATTEMPTS_H

#include "tools/prove/steering.h"

typedef enum {
    SEEK_ENDING, /* until one game gets there */
    SEEK_TRAP,   /* the same */
    SEEK_TRAPS,  /* recklessly, for as long as the steps last */
    SEEK_VARIETY /* wandering, for as long as the steps last */
} purpose;

typedef struct attempt_plan {
    const story *tale;
    origin from;
    purpose aim;
    const signposts *posts; /* NULL to go by a route */
    uint32_t goal;          /* of a route */
    uint32_t first;         /* the number of the first game, from 1, which is its seed */
    uint32_t most;
    search_limits limits;
    uint64_t steps_for_one;
} attempt_plan;

typedef struct attempt {
    char seed[sizeof "4294967295"]; /* a game from a save has that of the save instead */
    play_end end;
    uint64_t steps;
    call_list script;
    move last_move;
    uint32_t day;
    buffer why; /* of a trap */
    bool is_done;
} attempt;

typedef LIST(attempt) attempt_list;

/* The games that count, in order: the same ones on any number of threads. */
attempt_list run_attempts(const attempt_plan *plan, uint64_t *steps);
void attempts_free(attempt_list *attempts);

#endif
