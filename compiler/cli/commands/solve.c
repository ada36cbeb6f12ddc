/* thorp solve: all that a search of one scenario finds. */
#include "check/solver/solver.h"
#include "cli/scenario_operand.h"
#include "cli/source.h"
#include "tools/play/words.h"
#include "tools/solve/report.h"

enum { MOST_STATES = 1000000000 };

static exit_status run(const invocation *call) {
    uint32_t max_states = DEFAULT_MAX_STATES;
    if (!option_number(call, "max-states", 1, MOST_STATES, &max_states)) {
        return EXIT_USAGE;
    }
    opened_source source;
    exit_status status = source_open_operand(call, false, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    game play = {source.pack};
    scenario scene;
    status = read_scenario_operand(&play, call->operands[1], &scene);
    if (status == EXIT_DONE) {
        thorp_id id = word_id(&play, call->operands[1]);
        solve_report found = solve_report_make(&play, id, &scene, max_states);
        if (option_given(call, "json")) {
            print_solve_json(stdout, &found);
        } else {
            print_solve_text(stdout, wants_colour(stdout), &play, &found);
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
                              BASE_FLAG,
                              {0}},
    .run = run,
};
