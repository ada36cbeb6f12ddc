/* thorp solve: all that a search of one scenario finds. */
#include "base/json_writer.h"
#include "check/solver/notation.h"
#include "check/solver/solver.h"
#include "cli/scenario_operand.h"
#include "cli/source.h"
#include "tools/play/page.h"

#include <inttypes.h>

enum { LIMB_BASE = 1000000000, MOST_STATES = 1000000000, INDENT = 2 };

/* The solution in words. An absent play has no items, not even a pointer to none. */
typedef struct findings {
    bool complete;
    bool has_gold;
    const char *states;
    const char *dead_ends;
    text_slice win;
    text_slice way_to_dead_end;
    text_slice unreached_states;
    text_slice unreached_steps;
} findings;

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

static findings solve(arena *pool, const scenario *scene, uint32_t max_states) {
    solution solved = solve_scenario(scene, SOLVE_AND_COUNT, max_states);
    findings found = {solved.complete, solved.has_gold, product_of(pool, &solved.state_counts),
                      "0"};
    if (solved.can_win) {
        found.win = commands_of(pool, scene, &solved.win);
    } else if (!solved.complete) {
        found.win = find_win_alone(pool, scene, max_states);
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

static void put_texts(json_writer *out, const char *key, text_slice texts) {
    put_array(out, key);
    for (uint32_t i = 0; i < texts.count; i++) {
        put_string(out, NULL, texts.items[i]);
    }
    end_array(out);
}

static void put_play(json_writer *out, const char *key, text_slice commands) {
    if (commands.items) {
        put_texts(out, key, commands);
    } else {
        put_null(out, key);
    }
}

static void show_json(const findings *found) {
    json_writer out = {.stream = stdout, .spaced = true};
    put_object(&out, NULL);
    put_digits(&out, "states", found->states);
    put_bool(&out, "complete", found->complete);
    put_play(&out, "solution", found->win);
    put_digits(&out, "deadEnds", found->dead_ends);
    put_play(&out, "deadEndExample", found->way_to_dead_end);
    put_texts(&out, "unreachedStates", found->unreached_states);
    put_texts(&out, "unreachedSteps", found->unreached_steps);
    end_object(&out);
    json_writer_finish(&out);
    json_writer_free(&out);
}

static void show_section(page *out, ink style, const char *heading, text_slice lines) {
    page_line(out, 0, style, heading);
    for (uint32_t i = 0; i < lines.count; i++) {
        page_line(out, INDENT, INK_PLAIN, lines.items[i]);
    }
}

static void show_win(page *out, game *play, const findings *found) {
    if (found->win.items) {
        const char *moves = counted(play, found->win.count, "move");
        show_section(out, INK_GOOD, phrase(play, "Shortest win, in %s:", moves), found->win);
    } else if (!found->has_gold) {
        page_line(out, 0, INK_PLAIN, "There is no gold step, and so nothing to win.");
    } else {
        page_line(out, 0, INK_BAD,
                  found->complete ? "It cannot be won." : "No shortest win was found.");
    }
}

static void show_faults(page *out, game *play, const findings *found) {
    if (found->way_to_dead_end.count > 0) {
        show_section(out, INK_WARNING,
                     phrase(play, "Dead ends: %s. A shortest play into one:", found->dead_ends),
                     found->way_to_dead_end);
    } else if (found->win.items) {
        page_line(out, 0, INK_GOOD, "There is no dead end.");
    }
    bool any = found->unreached_states.count > 0;
    show_section(out, any ? INK_WARNING : INK_GOOD,
                 any ? "States never reached:" : "Every state is reached.",
                 found->unreached_states);
    any = found->unreached_steps.count > 0;
    show_section(out, any ? INK_WARNING : INK_GOOD,
                 any ? "Steps that never run:" : "Every step can run.", found->unreached_steps);
}

static void show_text(game *play, const findings *found) {
    page out = page_open(stdout);
    out.width = 0; /* a wrapped command could not be pasted */
    page_line(
        &out, 0, INK_BOLD,
        phrase(play, "Reachable states: %s%s", found->complete ? "" : "at least ", found->states));
    show_win(&out, play, found);
    if (found->complete) {
        show_faults(&out, play, found);
    } else {
        page_line(
            &out, 0, INK_WARNING,
            "The search is incomplete, so nothing is called unreachable. Raise --max-states.");
    }
    page_flush(&out);
    page_close(&out);
}

static exit_status run(const invocation *call) {
    uint32_t max_states = DEFAULT_MAX_STATES;
    if (!option_number(call, "max-states", 1, MOST_STATES, &max_states)) {
        return EXIT_USAGE;
    }
    opened_source source;
    exit_status status = source_open(call->operands[0], false, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    game play = {source.pack};
    scenario scene;
    status = read_scenario_operand(&play, call->operands[1], &scene);
    if (status == EXIT_DONE) {
        findings found = solve(&play.scratch, &scene, max_states);
        if (option_given(call, "json")) {
            show_json(&found);
        } else {
            show_text(&play, &found);
        }
    }
    arena_free(&play.scratch);
    source_close(&source);
    return status;
}

const command command_solve = {
    .name = "solve",
    .operands = "SRC SCENARIO",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Find a scenario's shortest win, its dead ends and what is never reached",
    .details =
        "Plays are commands for `thorp play`, to follow `scenario SCENARIO`. Objects that have\n"
        "no bearing on each other are searched apart, so the count of states may be far\n"
        "above the budget and still exact.\n",
    .example = "thorp solve content tea\n"
               "thorp solve game.pack tea --json --max-states 5000000\n",
    .options = (const flag[]){{"json", NULL, "print one JSON object"},
                              {"max-states", "N", "search at most so many states (1000000)"},
                              {0}},
    .run = run,
};
