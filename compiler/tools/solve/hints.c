#include "tools/solve/hints.h"

#include "base/memory.h"
#include "check/solver/solver.h"

enum { FEWEST_STATES = 64, GROWTH = 4 };

thorp_result play_move(thorp_village *village, const thorp_step *move) {
    return move->receiver.object
               ? thorp_run_drag(village, move->actor.object, &move->receiver.object, 1, NULL)
               : thorp_run_click(village, move->actor.object, NULL);
}

typedef struct allowance {
    uint32_t first; /* the states of the first search for each hint */
    uint32_t most;  /* and of the last */
    uint64_t left;  /* for all searches together */
} allowance;

/* The runtime does not say how many states a search took. So each counts as all that it was given,
 * and the first is given few. */
static thorp_result ask_for_hint(const thorp_village *village, allowance *states,
                                 thorp_hint *hint) {
    thorp_result result = THORP_ERROR_LIMIT;
    uint32_t given = 0;
    for (uint64_t wanted = states->first; result == THORP_ERROR_LIMIT; wanted *= GROWTH) {
        uint64_t most = states->most < states->left ? states->most : states->left;
        if (most <= given) {
            break;
        }
        given = (uint32_t)(wanted < most ? wanted : most);
        states->left -= given;
        result = thorp_run_hint(village, given, hint);
    }
    return result;
}

/* Each move must come nearer the win: in a pack that is nonsense, hints can lead in a circle. */
static hinted_win follow(const thorp_pack *pack, thorp_id scenario_id, allowance *states,
                         arena *pool) {
    thorp_village_desc desc = {.size = sizeof desc, .flags = THORP_VILLAGE_NO_EVENTS, .seed = ""};
    thorp_village *village = NULL;
    if (thorp_village_create(pack, &desc, &village) != THORP_OK) {
        memory_exhausted();
    }
    LIST(thorp_step) moves = {0};
    thorp_hint hint = {.kind = THORP_HINT_STUCK};
    uint32_t moves_left = UINT32_MAX;
    thorp_result result = thorp_run_start(village, scenario_id);
    while (result == THORP_OK) {
        result = ask_for_hint(village, states, &hint);
        if (result != THORP_OK || hint.kind != THORP_HINT_MOVE || hint.moves >= moves_left) {
            break;
        }
        moves_left = hint.moves;
        LIST_PUSH(moves, hint.step);
        result = play_move(village, &hint.step);
    }
    hinted_win win = {.moves.count = hint.kind == THORP_HINT_WON ? moves.count : 0,
                      .gave_up = result == THORP_ERROR_LIMIT || result == THORP_ERROR_MEMORY};
    win.moves.items = ARENA_NEW(pool, thorp_step, win.moves.count + 1);
    for (uint32_t i = 0; i < win.moves.count && i < moves.count; i++) {
        win.moves.items[i] = moves.items[i];
    }
    LIST_FREE(moves);
    thorp_village_destroy(village);
    return win;
}

hinted_win follow_hints(const thorp_pack *pack, thorp_id scenario_id, uint32_t max_states,
                        arena *pool) {
    uint32_t each = max_states ? max_states : DEFAULT_MAX_STATES;
    return follow(pack, scenario_id, &(allowance){each, each, UINT64_MAX}, pool);
}

hinted_win follow_hints_within(const thorp_pack *pack, thorp_id scenario_id, uint64_t *states_left,
                               arena *pool) {
    allowance states = {FEWEST_STATES, DEFAULT_MAX_STATES, *states_left};
    hinted_win win = follow(pack, scenario_id, &states, pool);
    *states_left = states.left;
    return win;
}
