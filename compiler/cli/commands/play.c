/* thorp play: a session on a script, or on standard input. */
#include "cli/save_game.h"
#include "cli/source.h"
#include "platform/platform.h"
#include "tools/play/recording.h"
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
    ui->has_begun = save != NULL;
    if (ui->recording) {
        record_beginning(ui, save);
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

static exit_status keep_recording(const console *ui, const invocation *call) {
    return ui->recording ? write_output(ui->play.guard, option_text(call, "record"), ui->recording)
                         : EXIT_DONE;
}

/* A game by hand may be interrupted, so its recording is written before each turn. */
static exit_status play_lines(console *ui, const invocation *call, script *input) {
    do {
        if (ui->by_hand && keep_recording(ui, call) != EXIT_DONE) {
            return EXIT_FAULT;
        }
    } while (session_play_line(ui, input));
    return ferror(input->stream) ? fail("cannot read %s: %s", input->name, strerror(errno))
                                 : keep_recording(ui, call);
}

static exit_status play_stream(console *ui, const invocation *call, FILE *stream) {
    const char *path = ui->script_path;
    file_status found;
    bool is_regular_file = path && platform_stat(path, &found) && found.kind == FILE_REGULAR;
    script input;
    buffer error = {0};
    exit_status status =
        script_open(&input, path ? path : "standard input", stream, is_regular_file, &error)
            ? play_lines(ui, call, &input)
            : fail("%s", buffer_text(&error));
    script_close(&input);
    buffer_free(&error);
    return status;
}

static exit_status play_script(console *ui, const invocation *call) {
    if (!ui->script_path) {
        return play_stream(ui, call, stdin);
    }
    FILE *stream = platform_open(ui->script_path, "rb");
    if (!stream) {
        return fail("cannot read %s: %s", ui->script_path, strerror(errno));
    }
    exit_status status = play_stream(ui, call, stream);
    fclose(stream);
    return status;
}

static exit_status play_village(const invocation *call, game *play) {
    const char *path = option_text(call, "script");
    bool as_json = option_given(call, "json");
    buffer recording = {0};
    console ui =
        session_open(*play, as_json ? &json_view : &text_view, stdout, wants_colour(stdout));
    ui.script_path = path && strcmp(path, "-") != 0 ? path : NULL;
    ui.by_hand = !as_json && !ui.script_path && platform_is_terminal(stdin);
    ui.save = save_game;
    ui.recording = option_given(call, "record") ? &recording : NULL;
    exit_status status = begin(&ui, option_text(call, "load"));
    if (status == EXIT_DONE) {
        status = play_script(&ui, call);
    }
    play->village = ui.play.village;
    session_close(&ui);
    buffer_free(&recording);
    return status;
}

/* Why the options do not go together, or NULL. */
static const char *misuse(const invocation *call) {
    const char *seed = option_text(call, "seed");
    if (option_given(call, "load") && (seed || option_given(call, "counter"))) {
        return "a save has its own seed and counter, so --load takes neither";
    }
    if (!option_given(call, "record")) {
        return NULL;
    }
    if (option_given(call, "counter")) {
        return "a story test starts from a new game, so --record takes no --counter";
    }
    if (seed && strpbrk(seed, "\r\n")) {
        return "a seed with a line break cannot be recorded";
    }
    return is_standard_output(option_text(call, "record"))
               ? "the game is shown on standard output, so --record needs a file"
               : NULL;
}

static exit_status check_recording(const invocation *call, const output_guard *guard) {
    const char *path = option_text(call, "record");
    if (option_given(call, "load") && is_same_file(path, option_text(call, "load"))) {
        return fail("cannot write %s: it is the save that is being loaded", path);
    }
    return check_output(guard, path);
}

static exit_status run(const invocation *call) {
    thorp_village_desc desc = {.size = sizeof desc, .seed = option_text(call, "seed")};
    if (!option_number(call, "counter", 0, INT32_MAX - 1, &desc.counter)) {
        return EXIT_USAGE;
    }
    if (misuse(call)) {
        return fail_usage(call, "%s", misuse(call));
    }
    opened_source source;
    exit_status status = source_open_operand(call, false, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    if (option_given(call, "script")) {
        guard_file(&source.guard, option_text(call, "script"),
                   "it is the script that is being played");
    }
    if (option_given(call, "record")) {
        status = check_recording(call, &source.guard);
    }
    game play = {
        .pack = source.pack, .locale = option_text(call, "locale"), .guard = &source.guard};
    desc.flags = transcript_flag(source.pack);
    if (status == EXIT_DONE) {
        thorp_result result = thorp_village_create(source.pack, &desc, &play.village);
        status = result == THORP_OK ? play_village(call, &play)
                                    : fail("cannot start a village: %s", thorp_result_text(result));
    }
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
    {"record", "FILE", "write the game as a story test"},
    {"json", NULL, "answer each command with one line of JSON"},
    BASE_FLAG,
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
