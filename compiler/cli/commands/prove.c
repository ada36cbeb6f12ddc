/* thorp prove: whether each ending can be made, and a player can always finish. */
#include "base/characters.h"
#include "cli/source.h"
#include "cli/story_options.h"
#include "platform/platform.h"
#include "tools/play/saves.h"
#include "tools/prove/report.h"
#include "tools/snapshot.h"

#include <inttypes.h>

enum { MOST_BUDGET = 1000000, PROGRESS_WIDTH = 72 };

/* ---- The request ---- */

static exit_status read_endings_option(const invocation *call, catalog *index, id_slice *endings) {
    const char *typed = option_text(call, "ending");
    if (mark_endings(index, typed ? typed : "") != EXIT_DONE) {
        return EXIT_FAULT;
    }
    uint32_t count = catalog_count(index, CATALOG_CHOICES);
    *endings = (id_slice){ARENA_NEW(&index->pool, thorp_id, count), 0};
    for (uint32_t i = 0; i < count; i++) {
        if (index->choices[i].ends_story) {
            endings->items[endings->count++] = catalog_item(index, CATALOG_CHOICES, i);
        }
    }
    return endings->count > 0
               ? EXIT_DONE
               : fail_usage(call, "there is no ending to prove: list the choices that end "
                                  "the story in project.endings, or give --ending");
}

/* It is loaded once here, for the sake of `play`'s words for a save that does not fit. */
static exit_status read_save(const char *path, const thorp_pack *pack, thorp_save **save) {
    game play = {.pack = pack};
    thorp_village_desc desc = {.size = sizeof desc, .seed = ""};
    thorp_result result = thorp_village_create(pack, &desc, &play.village);
    finding_slice findings;
    const char *fault =
        result == THORP_OK ? load_game(&play, path, &findings) : thorp_result_text(result);
    *save = fault ? NULL : open_snapshot(play.village);
    exit_status status = fault   ? fail("%s", fault)
                         : *save ? EXIT_DONE
                                 : fail("cannot load %s", path);
    thorp_village_destroy(play.village);
    arena_free(&play.scratch);
    return status;
}

static void show_progress(void *user, const char *task, uint64_t steps) {
    const proof_request *request = user;
    uint64_t percent = steps < request->steps ? 100 * steps / request->steps : 100;
    fprintf(stderr, "\r%3" PRIu64 "%% of the budget: %-*s\r", percent, PROGRESS_WIDTH - 20, task);
}

/* ---- The answer ---- */

static exit_status write_script(const output_guard *guard, const char *folder, const char *kind,
                                uint32_t number, const char *heading, const witness *play) {
    buffer path = {0};
    buffer text = {0};
    buffer_printf(&path, "%s/%s-%" PRIu32 ".play", folder, kind, number);
    buffer_add_text(&text, "# ");
    add_visible(&text, heading);
    buffer_add_text(&text, "\n# Seed: ");
    add_visible(&text, play->seed);
    buffer_add_char(&text, '\n');
    for (uint32_t i = 0; i < play->script.count; i++) {
        buffer_printf(&text, "%s\n", play->script.items[i]);
    }
    exit_status status = write_output(guard, buffer_text(&path), &text);
    buffer_free(&path);
    buffer_free(&text);
    return status;
}

static exit_status write_scripts(const output_guard *guard, const char *folder,
                                 const proof *found) {
    exit_status status = make_scripts_folder(folder);
    for (uint32_t i = 0; i < found->endings.count && status == EXIT_DONE; i++) {
        const ending_proof *ending = &found->endings.items[i];
        if (ending->verdict == VERDICT_REACHED) {
            status = write_script(guard, folder, "ending", i + 1, ending->choice, &ending->play);
        }
    }
    for (uint32_t i = 0; i < found->softlock_count && status == EXIT_DONE; i++) {
        const softlock *lock = &found->softlocks[i];
        status = write_script(guard, folder, "softlock", i + 1, lock->reason, &lock->play);
    }
    return status;
}

static exit_status show_proof(const invocation *call, const output_guard *guard,
                              const proof *found) {
    exit_status status = EXIT_DONE;
    if (option_given(call, "json")) {
        print_proof_json(stdout, found);
    } else {
        buffer text = {0};
        add_proof_text(&text, found);
        status = write_output(NULL, NULL, &text);
        buffer_free(&text);
    }
    if (status == EXIT_DONE && option_given(call, "scripts")) {
        status = write_scripts(guard, option_text(call, "scripts"), found);
    }
    if (found->softlock_count > 0 || count_verdicts(found, VERDICT_NEVER) > 0) {
        return EXIT_FAULT;
    }
    if (option_given(call, "complete") &&
        (!proof_is_complete(found) || count_verdicts(found, VERDICT_UNKNOWN) > 0)) {
        fflush(stdout);
        return fail("the proof is not complete; a larger --budget may help");
    }
    return status;
}

static exit_status prove_and_report(const invocation *call, const opened_source *source,
                                    proof_request *request) {
    bool shows_progress = platform_is_terminal(stderr);
    request->on_progress = shows_progress ? show_progress : NULL;
    request->user = request;
    proof found;
    thorp_result result = prove(source->pack, request, &found);
    if (shows_progress) {
        fprintf(stderr, "\r%*s\r", PROGRESS_WIDTH, "");
    }
    exit_status status = result == THORP_OK
                             ? show_proof(call, &source->guard, &found)
                             : fail("cannot start a village: %s", thorp_result_text(result));
    proof_free(&found);
    return status;
}

static exit_status prove_source(const invocation *call, opened_source *source,
                                proof_request *request) {
    catalog index;
    catalog_read_ids(&index, source->pack);
    thorp_save *save = NULL;
    exit_status status = read_endings_option(call, &index, &request->endings);
    status = status == EXIT_DONE ? read_start_option(call, &index, &request->start) : status;
    if (status == EXIT_DONE && option_given(call, "load")) {
        guard_file(&source->guard, option_text(call, "load"),
                   "it is the save that is being proved");
        status = read_save(option_text(call, "load"), source->pack, &save);
    }
    request->save = save;
    status = status == EXIT_DONE ? prove_and_report(call, source, request) : status;
    thorp_save_close(save);
    catalog_free(&index);
    return status;
}

static exit_status run(const invocation *call) {
    proof_request request = {.save = NULL};
    uint32_t budget = DEFAULT_BUDGET;
    if (!option_number(call, "budget", 1, MOST_BUDGET, &budget) ||
        !option_threads(call, &request.threads)) {
        return EXIT_USAGE;
    }
    if (option_given(call, "load") && option_given(call, "start")) {
        return fail_usage(call, "a save has its own date, so --load takes no --start");
    }
    request.steps = (uint64_t)budget * STEPS_IN_A_UNIT;
    opened_source source;
    exit_status status = source_open_operand(call, false, &source);
    if (status == EXIT_DONE) {
        status = prove_source(call, &source, &request);
        source_close(&source);
    }
    return status;
}

static const flag options[] = {
    {"ending", "CHOICES", "the choices that end the story, with commas between (project.endings)"},
    {"start", "DATE", "the first day, as YYYY-MM-DD (the calendar's first)"},
    {"load", "SAVE", "start from a save"},
    {"complete", NULL, "fail also if anything is left unknown"},
    {"budget", "N", "take about N million steps at most (1000)"},
    {"threads", "N", "how many threads to use (one for each core)"},
    {"scripts", "DIR", "also write each play as a script"},
    {"json", NULL, "print one JSON object"},
    BASE_FLAG,
    {0},
};

const command command_prove = {
    .name = "prove",
    .operands = "SRC",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Prove that each ending can be made, and that a player can always finish",
    .details =
        "The exit status is 1 for a softlock, or an ending that can never be made. The answer is\n"
        "the same on every machine.\n",
    .example = "thorp prove content\n"
               "thorp prove game.pack --ending key.take --complete --json\n",
    .options = options,
    .run = run,
};
