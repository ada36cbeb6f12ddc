/* thorp replay: holds a save against its own journal. */
#include "cli/save_game.h"
#include "cli/source.h"
#include "platform/platform.h"
#include "tools/play/saves.h"

#include <inttypes.h>

/* Under other rules, or without a journal, a load begins an empty stretch, which proves nothing. */
static exit_status verify(FILE *notes, game *play, const char *path) {
    thorp_replay_report report = {0};
    thorp_result result = thorp_village_replay(play->village, &report);
    if (result == THORP_ERROR_DIVERGED) {
        return fail("%s differs from its journal, first on day %" PRIu32, path,
                    report.diverged_day);
    }
    bool has_a_past = report.skipped > 0 || game_status(play).day > 0;
    if (result == THORP_ERROR_NO_JOURNAL ||
        (result == THORP_OK && has_a_past && report.calls == 0)) {
        return fail("nothing in %s can be replayed: %s", path,
                    report.skipped ? "it was played on content with other rules"
                                   : "it was saved without a journal");
    }
    if (result != THORP_OK) {
        return fail("cannot replay %s: %s", path, thorp_result_text(result));
    }
    fprintf(notes, "The save agrees with its journal: %s and %s replayed.\n",
            counted(play, report.days, "day"), counted(play, report.calls, "call"));
    if (report.skipped) {
        fprintf(notes,
                "Skipped %" PRIu32 " of %" PRIu32
                " stretches, played on content with other rules.\n",
                report.skipped, report.stretches);
    }
    return EXIT_DONE;
}

static exit_status rewind_to(FILE *notes, game *play, const char *path, uint32_t day) {
    uint32_t today = game_status(play).day;
    if (day > today) {
        return fail("%s has no day %" PRIu32 ": it ends at day %" PRIu32, path, day, today);
    }
    thorp_result result = thorp_village_rewind(play->village, day);
    if (result != THORP_OK) {
        return fail("cannot go back to day %" PRIu32 ": %s", day, thorp_result_text(result));
    }
    fprintf(notes, "Went back to the start of day %" PRIu32 ".\n", day);
    return EXIT_DONE;
}

/* A save that diverges late may still be rewound to a sound day, which is how it is rescued. */
static exit_status replay(const invocation *call, game *play, uint32_t day) {
    const char *path = call->operands[1];
    finding_slice findings;
    const char *fault = load_game(play, path, &findings);
    if (fault) {
        return fail("%s", fault);
    }
    print_findings(stderr, play, findings);
    const char *output = option_text(call, "output");
    FILE *notes = output && platform_names_standard_output(output) ? stderr : stdout;
    exit_status status = verify(notes, play, path);
    bool rewinds = option_given(call, "to-day");
    if (rewinds ? rewind_to(notes, play, path, day) != EXIT_DONE : status != EXIT_DONE) {
        return EXIT_FAULT;
    }
    fault = output ? save_game(play, output) : NULL;
    return fault ? fail("%s", fault) : status;
}

static exit_status run(const invocation *call) {
    uint32_t day = 0;
    if (!option_number(call, "to-day", 0, INT32_MAX, &day)) {
        return EXIT_USAGE;
    }
    opened_source source;
    exit_status status = source_open_operand(call, false, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    game play = {.pack = source.pack, .guard = &source.guard};
    thorp_village_desc desc = {.size = sizeof desc,
                               .flags = THORP_VILLAGE_NO_EVENTS | transcript_flag(source.pack),
                               .seed = ""};
    thorp_result result = thorp_village_create(source.pack, &desc, &play.village);
    status = result == THORP_OK ? replay(call, &play, day)
                                : fail("cannot start a village: %s", thorp_result_text(result));
    arena_free(&play.scratch);
    thorp_village_destroy(play.village);
    source_close(&source);
    return status;
}

static const flag options[] = {
    {"to-day", "N", "then go back to just after day N's first board; 0 is the start"},
    {"output", "SAVE", "save the game as it then stands", 'o'},
    BASE_FLAG,
    {0},
};

const command command_replay = {
    .name = "replay",
    .operands = "SRC SAVE",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Play a save's journal again, and compare",
    .details =
        "Exits with 1, naming the first day that differs, if the two disagree, and also if no\n"
        "part of the journal was played under these rules.\n",
    .example = "thorp replay game.pack bug.save\n"
               "thorp replay game.pack bug.save --to-day 12 -o morning.save\n",
    .options = options,
    .run = run,
};
