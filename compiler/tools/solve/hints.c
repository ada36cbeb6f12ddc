#include "tools/solve/hints.h"

#include "base/memory.h"

thorp_result play_move(thorp_village *village, const thorp_step *move) {
    return move->receiver.object
               ? thorp_run_drag(village, move->actor.object, &move->receiver.object, 1, NULL)
               : thorp_run_click(village, move->actor.object, NULL);
}

/* Each move must come nearer the win: in a pack that is nonsense, hints can lead in a circle. */
hinted_win follow_hints(const thorp_pack *pack, thorp_id scenario_id, uint32_t max_states,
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
        result = thorp_run_hint(village, max_states, &hint);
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
