#include "tools/play/session.h"

#include "tools/play/menu.h"
#include "tools/play/placeholders.h"
#include "tools/play/recording.h"
#include "tools/play/show.h"
#include "tools/play/verbs.h"
#include "tools/play/words.h"

#include <string.h>

console session_open(game play, const view *answers, FILE *stream, bool coloured) {
    /* Programs get the very answers of release 1.0 for its content. */
    play.omits_speakers = answers == &json_view && has_first_rules(play.pack);
    name_the_player(&play);
    return (console){.play = play,
                     .view = answers,
                     .json = {.stream = stream},
                     .text = page_open(stream, coloured)};
}

void session_close(console *ui) {
    page_close(&ui->text);
    json_writer_free(&ui->json);
    for (uint32_t i = 0; i < ui->kept_saves.count; i++) {
        buffer_free(&ui->kept_saves.items[i].name);
        buffer_free(&ui->kept_saves.items[i].bytes);
    }
    LIST_FREE(ui->kept_saves);
    LIST_FREE(ui->brought);
    arena_free(&ui->given_pool);
    arena_free(&ui->play.scratch);
}

/* ---- The beginning ---- */

bool has_its_language(game *play) {
    thorp_pack_info info;
    thorp_pack_describe(play->pack, &info);
    SLICE(thorp_text) locales;
    FETCH(&play->scratch, locales, thorp_pack_list_locales, play->pack);
    bool known = !play->locale || same_language(play->locale, info.locale.data);
    for (uint32_t i = 0; i < locales.count; i++) {
        known = known || same_language(play->locale, locales.items[i].data);
    }
    return known;
}

static void show_title(console *ui) {
    game *play = &ui->play;
    thorp_text name = {0};
    thorp_pack_read_name(play->pack, play->locale, &name);
    if (name.length) {
        page_line(&ui->text, 0, INK_BOLD, readable(play, name));
    }
    if (ui->by_hand) {
        page_line(&ui->text, 0, INK_FAINT, "Type a number or a command; `help` lists them.");
    }
    const char *usage = ui->by_hand ? fill_usage(play) : NULL;
    if (usage) {
        page_line(&ui->text, 0, INK_FAINT,
                  phrase(play, "To choose what is filled into texts: `%s`", usage));
    }
}

void session_greet(console *ui, const char *save, finding_slice findings) {
    game *play = &ui->play;
    show_title(ui);
    page_line(&ui->text, 0, INK_FAINT, phrase(play, "Seed: %s", game_status(play).seed.data));
    if (save) {
        ui->view->loaded(ui, save, findings);
    } else if (ui->by_hand) {
        page_end_line(&ui->text);
        show_menu(ui);
    }
    page_flush(&ui->text);
}

/* ---- Turns ---- */

static bool is_for_people(const console *ui) {
    return ui->view == &text_view;
}

static bool is_alone(text_slice words, const char *word) {
    return words.count == 1 && strcmp(words.items[0], word) == 0;
}

played_line session_attempt(console *ui, const char *line) {
    played_line taken = {0};
    ui->why = (outline){0};
    taken.fault = split_words(&ui->play, line, &taken.words);
    if (!taken.fault && is_for_people(ui)) { /* who have a few words more than programs do */
        taken.quits = is_alone(taken.words, "quit") || is_alone(taken.words, "exit");
        if (taken.quits) {
            return taken;
        }
        if (is_alone(taken.words, "look")) {
            show_menu(ui);
            return taken;
        }
        taken.fault = expand_numbers(ui, &taken.words);
    }
    taken.fault = taken.fault ? taken.fault : attempt(ui, taken.words);
    if (!taken.fault && ui->recording) {
        record_command(ui, taken.words);
    }
    return taken;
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
    played_line taken = fault ? (played_line){.fault = fault} : session_attempt(ui, line);
    if (taken.fault) {
        ui->view->refused(ui, taken.fault);
    }
    return !taken.quits;
}

bool session_play_line(console *ui, script *input) {
    bool goes_on = !ferror(ui->text.stream) && take_turn(ui, input);
    if (!goes_on && ui->by_hand && feof(input->stream)) {
        page_end_line(&ui->text);
    }
    page_flush(&ui->text);
    ui->why = (outline){0};
    arena_reset(&ui->play.scratch);
    return goes_on;
}
