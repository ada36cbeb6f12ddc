/* thorp play: reads commands, and hands each to its verb. */
#include "cli/source.h"
#include "platform/platform.h"
#include "tools/play/menu.h"
#include "tools/play/saves.h"
#include "tools/play/script.h"
#include "tools/play/show.h"
#include "tools/play/verbs.h"
#include "tools/play/words.h"

#include <ctype.h>
#include <string.h>

static bool is_for_people(const console *ui) {
    return ui->view == &text_view;
}

static bool same_language(const char *left, const char *right) {
    for (; isalpha((unsigned char)*left); left++, right++) {
        if (tolower((unsigned char)*left) != tolower((unsigned char)*right)) {
            return false;
        }
    }
    return !isalpha((unsigned char)*right);
}

/* Falling back to the source text is right, but should not be a surprise. */
static void warn_if_untranslated(game *play) {
    thorp_pack_info info;
    thorp_pack_describe(play->pack, &info);
    SLICE(thorp_text) locales;
    FETCH(&play->scratch, locales, thorp_pack_list_locales, play->pack);
    bool known = !play->locale || same_language(play->locale, info.locale.data);
    for (uint32_t i = 0; i < locales.count; i++) {
        known = known || same_language(play->locale, locales.items[i].data);
    }
    if (!known) {
        fail("there is no translation for \"%s\"; showing the source text", play->locale);
    }
}

static void show_title(console *ui) {
    game *play = &ui->play;
    thorp_pack_info info;
    thorp_pack_describe(play->pack, &info);
    if (info.name.length) {
        page_line(&ui->text, 0, INK_BOLD, info.name.data);
    }
    if (ui->by_hand) {
        page_line(&ui->text, 0, INK_FAINT, "Type a number or a command; `help` lists them.");
    }
}

/* In JSON only commands are answered, so a first load's findings go to standard error. */
static exit_status begin(console *ui, const char *save) {
    game *play = &ui->play;
    finding_slice findings = {0};
    const char *fault = save ? load_game(play, save, &findings) : NULL;
    if (fault) {
        return fail("%s", fault);
    }
    warn_if_untranslated(play);
    if (!is_for_people(ui)) {
        print_findings(stderr, play, findings);
        return EXIT_DONE;
    }
    show_title(ui);
    page_line(&ui->text, 0, INK_FAINT, phrase(play, "Seed: %s", game_status(play).seed.data));
    if (save) {
        ui->view->loaded(ui, save, findings);
    } else if (ui->by_hand) {
        page_end_line(&ui->text);
        show_menu(ui);
    }
    return EXIT_DONE;
}

static bool is_alone(text_slice words, const char *word) {
    return words.count == 1 && strcmp(words.items[0], word) == 0;
}

/* People have a few words more than programs do. Returns false once they quit. */
static bool obey_person(console *ui, text_slice words) {
    if (is_alone(words, "quit") || is_alone(words, "exit")) {
        return false;
    }
    const char *fault = expand_numbers(ui, &words);
    if (fault) {
        ui->view->refused(ui, fault);
    } else if (is_alone(words, "look")) {
        show_menu(ui);
    } else {
        obey(ui, words);
    }
    return true;
}

/* Returns false once there is no more to do. */
static bool take_turn(console *ui, script *input) {
    if (ui->by_hand) {
        page_prompt(&ui->text);
    }
    const char *fault = NULL;
    const char *line = script_next_line(input, &fault);
    if (!line || is_comment(line) || (!fault && is_blank(line))) {
        return line != NULL;
    }
    if (is_for_people(ui) && !ui->by_hand) {
        page_end_line(&ui->text);
        page_line(&ui->text, 0, INK_FAINT, phrase(&ui->play, "> %s", line));
    }
    text_slice words;
    fault = fault ? fault : split_words(&ui->play, line, &words);
    if (fault) {
        ui->view->refused(ui, fault);
    } else if (is_for_people(ui)) {
        return obey_person(ui, words);
    } else {
        obey(ui, words);
    }
    return true;
}

static exit_status play_script(console *ui, const char *path) {
    script input;
    page_flush(&ui->text);
    exit_status status = script_open(&input, path);
    while (status == EXIT_DONE && !ferror(stdout) && take_turn(ui, &input)) {
        page_flush(&ui->text);
        arena_reset(&ui->play.scratch);
    }
    if (ui->by_hand && feof(stdin)) {
        page_end_line(&ui->text);
    }
    return script_close(&input) == EXIT_DONE ? status : EXIT_FAULT;
}

static exit_status play_village(const invocation *call, game play) {
    const char *path = option_given(call, "script") ? option_text(call, "script") : "-";
    bool as_json = option_given(call, "json");
    console ui = {
        .play = play,
        .view = as_json ? &json_view : &text_view,
        .json = {.stream = stdout},
        .text = page_open(stdout),
        .by_hand = !as_json && strcmp(path, "-") == 0 && platform_is_terminal(stdin),
    };
    exit_status status = begin(&ui, option_text(call, "load"));
    if (status == EXIT_DONE) {
        status = play_script(&ui, path);
    }
    page_close(&ui.text);
    json_writer_free(&ui.json);
    arena_free(&ui.play.scratch);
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
    game play = {.pack = source.pack, .locale = option_text(call, "locale")};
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
