/* thorp play: a session on a script, or on standard input. */
#include "cli/save_game.h"
#include "cli/source.h"
#include "platform/platform.h"
#include "tools/play/saves.h"
#include "tools/play/session.h"

#include <errno.h>
#include <string.h>

/* In JSON only commands are answered, so a first load's findings go to standard error. */
static exit_status begin(console *ui, const char *save) {
    game *play = &ui->play;
    finding_slice findings = {0};
    const char *fault = save ? load_game(play, save, &findings) : NULL;
    if (fault) {
        return fail("%s", fault);
    }
    if (!has_its_language(play)) { /* falling back is right, but should not be a surprise */
        fail("there is no translation for \"%s\"; showing the source text", play->locale);
    }
    if (ui->view == &json_view) {
        print_findings(stderr, play, findings);
    } else {
        session_greet(ui, save, findings);
    }
    return EXIT_DONE;
}

static exit_status play_stream(console *ui, const char *name, FILE *stream, bool is_regular_file) {
    script input;
    buffer error = {0};
    exit_status status = EXIT_DONE;
    if (script_open(&input, name, stream, is_regular_file, &error)) {
        session_play(ui, &input);
        status = ferror(stream) ? fail("cannot read %s: %s", name, strerror(errno)) : EXIT_DONE;
    } else {
        status = fail("%s", buffer_text(&error));
    }
    script_close(&input);
    buffer_free(&error);
    return status;
}

static exit_status play_script(console *ui, const char *path) {
    if (strcmp(path, "-") == 0) {
        return play_stream(ui, "standard input", stdin, false);
    }
    FILE *stream = platform_open(path, "rb");
    if (!stream) {
        return fail("cannot read %s: %s", path, strerror(errno));
    }
    file_status found;
    bool is_regular_file = platform_stat(path, &found) && found.kind == FILE_REGULAR;
    exit_status status = play_stream(ui, path, stream, is_regular_file);
    fclose(stream);
    return status;
}

static exit_status play_village(const invocation *call, game play) {
    const char *path = option_given(call, "script") ? option_text(call, "script") : "-";
    bool as_json = option_given(call, "json");
    console ui =
        session_open(play, as_json ? &json_view : &text_view, stdout, wants_colour(stdout));
    ui.by_hand = !as_json && strcmp(path, "-") == 0 && platform_is_terminal(stdin);
    ui.save = save_game;
    exit_status status = begin(&ui, option_text(call, "load"));
    if (status == EXIT_DONE) {
        status = play_script(&ui, path);
    }
    session_close(&ui);
    return status;
}

static exit_status run(const invocation *call) {
    thorp_village_desc desc = {.size = sizeof desc, .seed = option_text(call, "seed")};
    if (!option_number(call, "counter", 0, INT32_MAX - 1, &desc.counter)) {
        return EXIT_USAGE;
    }
    if (option_given(call, "load") && (desc.seed || option_given(call, "counter"))) {
        return fail_usage(call, "a save has its own seed and counter, so --load takes neither");
    }
    opened_source source;
    exit_status status = source_open(call->operands[0], false, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    if (option_given(call, "script")) {
        guard_file(&source.guard, option_text(call, "script"),
                   "it is the script that is being played");
    }
    game play = {
        .pack = source.pack, .locale = option_text(call, "locale"), .guard = &source.guard};
    desc.flags = transcript_flag(source.pack);
    thorp_result result = thorp_village_create(source.pack, &desc, &play.village);
    status = result == THORP_OK ? play_village(call, play)
                                : fail("cannot start a village: %s", thorp_result_text(result));
    thorp_village_destroy(play.village);
    source_close(&source);
    return status;
}

static const flag options[] = {
    {"seed", "TEXT", "the same seed gives the same game (default: a fresh one)"},
    {"counter", "N", "start as if N decisions had been taken"},
    {"load", "SAVE", "go on from a save"},
    {"locale", "L", "show the text in this language, such as fr or fr_CA"},
    {"script", "FILE", "read the commands from a file; - is standard input"},
    {"json", NULL, "answer each command with one line of JSON"},
    {0},
};

const command command_play = {
    .name = "play",
    .operands = "SRC",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play a pack or a content folder in the terminal",
    .details = "Pick from the numbered menus, or type commands; `help` lists them.\n",
    .example = "thorp play content\n"
               "thorp play game.pack --seed spring --script week.play --json\n",
    .options = options,
    .run = run,
};
