/* thorp play: reads commands, and hands each to its verb. */
#include "cli/play/menu.h"
#include "cli/play/saves.h"
#include "cli/play/script.h"
#include "cli/play/show.h"
#include "cli/play/verbs.h"
#include "cli/play/words.h"
#include "cli/source.h"
#include "platform/platform.h"

#include <ctype.h>
#include <string.h>

static bool is_for_people(const session *sitting) {
    return sitting->view == &text_view;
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

static void show_title(session *sitting) {
    game *play = &sitting->play;
    thorp_pack_info info;
    thorp_pack_describe(play->pack, &info);
    if (info.name.length) {
        page_line(&sitting->text, 0, INK_BOLD, info.name.data);
    }
    if (sitting->by_hand) {
        page_line(&sitting->text, 0, INK_FAINT, "Type a number or a command; `help` lists them.");
    }
}

/* In JSON only commands are answered, so a first load's findings go to standard error. */
static exit_status begin(session *sitting, const char *save) {
    game *play = &sitting->play;
    finding_slice findings = {0};
    const char *fault = save ? load_game(play, save, &findings) : NULL;
    if (fault) {
        return fail("%s", fault);
    }
    warn_if_untranslated(play);
    if (!is_for_people(sitting)) {
        print_findings(stderr, play, findings);
        return EXIT_DONE;
    }
    show_title(sitting);
    page_line(&sitting->text, 0, INK_FAINT, phrase(play, "Seed: %s", game_status(play).seed.data));
    if (save) {
        sitting->view->loaded(sitting, save, findings);
    } else if (sitting->by_hand) {
        page_end_line(&sitting->text);
        show_menu(sitting);
    }
    return EXIT_DONE;
}

static bool is_alone(text_slice words, const char *word) {
    return words.count == 1 && strcmp(words.items[0], word) == 0;
}

/* People have a few words more than programs do. Returns false once they quit. */
static bool obey_person(session *sitting, text_slice words) {
    if (is_alone(words, "quit") || is_alone(words, "exit")) {
        return false;
    }
    const char *fault = expand_numbers(sitting, &words);
    if (fault) {
        sitting->view->refused(sitting, fault);
    } else if (is_alone(words, "look")) {
        show_menu(sitting);
    } else {
        obey(sitting, words);
    }
    return true;
}

/* Returns false once there is no more to do. */
static bool take_turn(session *sitting, script *input) {
    if (sitting->by_hand) {
        page_prompt(&sitting->text);
    }
    const char *fault = NULL;
    const char *line = script_next_line(input, &fault);
    if (!line || is_comment(line) || (!fault && is_blank(line))) {
        return line != NULL;
    }
    if (is_for_people(sitting) && !sitting->by_hand) {
        page_end_line(&sitting->text);
        page_line(&sitting->text, 0, INK_FAINT, phrase(&sitting->play, "> %s", line));
    }
    text_slice words;
    fault = fault ? fault : split_words(&sitting->play, line, &words);
    if (fault) {
        sitting->view->refused(sitting, fault);
    } else if (is_for_people(sitting)) {
        return obey_person(sitting, words);
    } else {
        obey(sitting, words);
    }
    return true;
}

static exit_status play_script(session *sitting, const char *path) {
    script input;
    page_flush(&sitting->text);
    exit_status status = script_open(&input, path);
    while (status == EXIT_DONE && !ferror(stdout) && take_turn(sitting, &input)) {
        page_flush(&sitting->text);
        arena_reset(&sitting->play.scratch);
    }
    if (sitting->by_hand && feof(stdin)) {
        page_end_line(&sitting->text);
    }
    return script_close(&input) == EXIT_DONE ? status : EXIT_FAULT;
}

static exit_status play_village(const invocation *call, game play) {
    const char *path = option_given(call, "script") ? option_text(call, "script") : "-";
    bool as_json = option_given(call, "json");
    session sitting = {
        .play = play,
        .view = as_json ? &json_view : &text_view,
        .json = {.stream = stdout},
        .text = page_open(stdout),
        .by_hand = !as_json && strcmp(path, "-") == 0 && platform_is_terminal(stdin),
    };
    exit_status status = begin(&sitting, option_text(call, "load"));
    if (status == EXIT_DONE) {
        status = play_script(&sitting, path);
    }
    page_close(&sitting.text);
    json_writer_free(&sitting.json);
    arena_free(&sitting.play.scratch);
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
