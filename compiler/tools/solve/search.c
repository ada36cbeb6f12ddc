/* Searches a scenario, and puts what the solver finds into words. */
#include "check/solver/notation.h"
#include "check/solver/solver.h"
#include "tools/keep_text.h"
#include "tools/play/words.h"
#include "tools/solve/hints.h"
#include "tools/solve/report.h"

#include <inttypes.h>

enum { LIMB_BASE = 1000000000 };

/* In decimal, by long multiplication in limbs of nine digits. No factor is 0. */
static const char *product_of(arena *pool, const index_list *factors) {
    index_list limbs = {0};
    LIST_PUSH(limbs, 1);
    for (uint32_t factor = 0; factor < factors->count; factor++) {
        uint64_t carry = 0;
        for (uint32_t i = 0; i < limbs.count || carry > 0; i++) {
            if (i == limbs.count) {
                LIST_PUSH(limbs, 0);
            }
            carry += (uint64_t)limbs.items[i] * factors->items[factor];
            limbs.items[i] = (uint32_t)(carry % LIMB_BASE);
            carry /= LIMB_BASE;
        }
    }
    buffer digits = {0};
    for (uint32_t i = limbs.count; i-- > 0;) {
        buffer_printf(&digits, digits.size > 0 ? "%09" PRIu32 : "%" PRIu32, limbs.items[i]);
    }
    LIST_FREE(limbs);
    return keep_text(pool, &digits);
}

static text_slice commands_of(arena *pool, const scenario *scene, const index_list *steps) {
    text_slice commands = {ARENA_NEW(pool, const char *, steps->count), steps->count};
    for (uint32_t i = 0; i < steps->count; i++) {
        buffer text = {0};
        write_step_command(&text, scene, steps->items[i]);
        commands.items[i] = keep_text(pool, &text);
    }
    return commands;
}

static text_slice name_unreached_states(arena *pool, const scenario *scene,
                                        const solution *solved) {
    object_state_list states = unreached_states(scene, solved);
    text_slice names = {ARENA_NEW(pool, const char *, states.count), states.count};
    for (uint32_t i = 0; i < states.count; i++) {
        buffer text = {0};
        write_object_state(&text, scene, states.items[i]);
        names.items[i] = keep_text(pool, &text);
    }
    LIST_FREE(states);
    LIST_SORT(names, compare_strings);
    return names;
}

static text_slice name_unreached_steps(arena *pool, const scenario *scene, const solution *solved) {
    text_slice names = {ARENA_NEW(pool, const char *, scene->steps.count), 0};
    for (uint32_t i = 0; i < scene->steps.count; i++) {
        if (solved->steps[i] == STEP_NEVER_RUNS) {
            buffer text = {0};
            write_step_key(&text, scene, i);
            names.items[names.count++] = keep_text(pool, &text);
        }
    }
    LIST_SORT(names, compare_strings);
    return names;
}

/* Where there is too much to count, the objects that bear on a win may still be few. */
static text_slice find_win_alone(arena *pool, const scenario *scene, uint32_t max_states) {
    solution solved = solve_scenario(scene, SOLVE_ONLY, max_states);
    text_slice win = solved.can_win ? commands_of(pool, scene, &solved.win) : (text_slice){0};
    solution_free(&solved);
    return win;
}

/* Hints spare themselves the orders that do not matter, which a count cannot. */
static text_slice find_win_by_hints(game *play, thorp_id id, uint32_t max_states) {
    step_slice moves = follow_hints(play->pack, id, max_states, &play->scratch).moves;
    if (moves.count == 0) {
        return (text_slice){0};
    }
    text_slice commands = {ARENA_NEW(&play->scratch, const char *, moves.count), moves.count};
    for (uint32_t i = 0; i < moves.count; i++) {
        commands.items[i] = move_command(play, &moves.items[i]);
    }
    return commands;
}

solve_report solve_report_make(game *play, thorp_id id, const scenario *scene,
                               uint32_t max_states) {
    arena *pool = &play->scratch;
    solution solved = solve_scenario(scene, SOLVE_AND_COUNT, max_states);
    solve_report found = {solved.complete, solved.has_gold, product_of(pool, &solved.state_counts),
                          "0"};
    if (solved.can_win) {
        found.win = commands_of(pool, scene, &solved.win);
    } else if (!solved.complete && win_needs_fewer_objects(scene)) {
        found.win = find_win_alone(pool, scene, max_states);
    }
    if (!solved.complete && !found.win.items) {
        found.win = find_win_by_hints(play, id, max_states);
    }
    if (solved.complete && solved.can_get_stuck) {
        found.dead_ends = product_of(pool, &solved.dead_end_counts);
        found.way_to_dead_end = commands_of(pool, scene, &solved.way_to_dead_end);
    }
    if (solved.complete) {
        found.unreached_states = name_unreached_states(pool, scene, &solved);
        found.unreached_steps = name_unreached_steps(pool, scene, &solved);
    }
    solution_free(&solved);
    return found;
}
