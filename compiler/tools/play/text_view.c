/* Answers for people. */
#include "tools/play/menu.h"
#include "tools/play/queries.h"
#include "tools/play/show.h"
#include "tools/play/verbs.h"

#include <inttypes.h>

enum { HELP_COLUMN = 31 };

static void say(console *ui, const char *text) {
    page_line(&ui->text, 0, INK_PLAIN, text);
}

static void show_title_menu(console *ui) {
    game *play = &ui->play;
    entry_slice scenarios = menu_entries(play, MENU_TITLE);
    offer_zero(ui, "Begin the first day");
    for (uint32_t i = 0; i < scenarios.count; i++) {
        begin_row(ui, i + 1, true);
        page_write(&ui->text, INK_PLAIN,
                   phrase(play, "Play the scenario %s",
                          name_of(play, THORP_DB_SCENARIOS, scenarios.items[i].item)));
        page_end_line(&ui->text);
    }
}

/* A blank line, if anything has been written since the page held `size` bytes. */
static void set_apart(console *ui, size_t size) {
    if (ui->text.pending.size > size) {
        page_end_line(&ui->text);
    }
}

static void show_board_menu(console *ui) {
    show_heading(ui, THORP_TODAY);
    size_t after_heading = ui->text.pending.size;
    show_board_lines(ui);
    set_apart(ui, after_heading);
    show_board(ui, THORP_TODAY, true);
}

void show_menu(console *ui) {
    switch (current_menu(ui)) {
    case MENU_TITLE: show_title_menu(ui); break;
    case MENU_BOARD: show_board_menu(ui); break;
    case MENU_SCENE: show_scene(ui); break;
    case MENU_TALK:
        show_conversation(ui);
        show_choices(ui);
        break;
    }
}

/* After a change, reminds someone who is typing of what they can do now. */
static void show_what_next(console *ui) {
    if (!ui->by_hand) {
        return;
    }
    page_end_line(&ui->text);
    switch (current_menu(ui)) {
    case MENU_BOARD: show_waiting(ui); break;
    case MENU_TALK: show_choices(ui); break;
    default: show_menu(ui);
    }
}

static void tell_refused(console *ui, const char *reason) {
    page_line(&ui->text, 0, INK_BAD, phrase(&ui->play, "Refused: %s", reason));
    show_outline(ui, ui->why, 2, INK_PLAIN);
}

/* An automatic choice may start a scenario, whose menu then comes before the board's. */
static void tell_new_board(console *ui, event_slice events) {
    game *play = &ui->play;
    event_slice overnight = overnight_events(play, events);
    ui->in_scene = false;
    show_automatic(ui, events, true);
    show_switched(ui, "Enabled overnight", overnight, THORP_EVENT_ENABLED);
    show_switched(ui, "Disabled overnight", overnight, THORP_EVENT_DISABLED);
    show_heading(ui, THORP_TODAY);
    size_t after_heading = ui->text.pending.size;
    show_automatic(ui, events, false);
    set_apart(ui, after_heading);
    show_board(ui, THORP_TODAY, !ui->in_scene);
    if (ui->in_scene) {
        show_what_next(ui);
    }
}

static void tell_history(console *ui, uint32_t day) {
    show_heading(ui, day);
    show_board(ui, day, false);
}

static void tell_opening(console *ui, event_slice events) {
    ui->in_scene = false;
    show_opening(ui, events);
    if (current_menu(ui) == MENU_TALK) {
        show_choices(ui);
    } else {
        show_what_next(ui);
    }
}

static void tell_close(console *ui) {
    say(ui, "You walk away.");
    show_what_next(ui);
}

static void tell_preview(console *ui, preview_slice stats) {
    for (uint32_t i = 0; i < stats.count; i++) {
        say(ui, preview_text(&ui->play, &stats.items[i]));
    }
    if (stats.count == 0) {
        say(ui, "It changes no stat.");
    }
}

static void tell_choice(console *ui, event_slice events) {
    show_makings(ui, events);
    show_what_next(ui);
}

static void tell_chapter(console *ui, thorp_id chapter) {
    game *play = &ui->play;
    say(ui, phrase(play, "Chapter: %s", name_of(play, THORP_DB_CHAPTERS, chapter)));
}

static void tell_stat(console *ui, thorp_id stat, thorp_id villager, int32_t value) {
    game *play = &ui->play;
    say(ui, phrase(play, "%s is now %" PRId32, stat_name(play, stat, villager), value));
}

static void tell_roll(console *ui, uint32_t value) {
    say(ui, phrase(&ui->play, "You roll %" PRIu32 ".", value));
}

static void tell_scenario(console *ui) {
    ui->in_scene = true;
    show_menu(ui);
}

static void tell_step(console *ui, const thorp_step *step, event_slice events) {
    bool wins = step->type == THORP_STEP_GOLD;
    ui->in_scene = !wins || game_status(&ui->play).day == 0;
    show_step(ui, step);
    if (wins) {
        page_line(&ui->text, 2, INK_BOLD, "You have won.");
    }
    show_makings(ui, events);
    if (step->matched) {
        show_what_next(ui);
    }
}

static void tell_leave(console *ui) {
    say(ui, "You leave the scenario.");
    show_what_next(ui);
}

static void tell_log(console *ui, step_slice entries) {
    for (uint32_t i = 0; i < entries.count; i++) {
        show_step(ui, &entries.items[i]);
    }
    if (entries.count == 0) {
        say(ui, "The log is empty.");
    }
}

static void tell_hint(console *ui, const thorp_hint *hint) {
    say(ui, hint_sentence(&ui->play, hint));
}

/* A per-villager stat names only those who have moved from its start. */
static void show_stat(console *ui, thorp_id stat, id_slice villagers) {
    game *play = &ui->play;
    page *out = &ui->text;
    thorp_stat_info info = {0};
    thorp_stat_describe(play->pack, stat, &info);
    int32_t value = 0;
    page_tab(out, 2);
    page_write(out, INK_NAME, phrase(play, "%s:", name_of(play, THORP_DB_STATS, stat)));
    if (!info.per_villager) {
        thorp_stat_read(play->village, stat, 0, &value);
        page_line(out, 0, INK_PLAIN, phrase(play, "%" PRId32, value));
        return;
    }
    uint32_t moved = 0;
    for (uint32_t i = 0; i < villagers.count; i++) {
        thorp_stat_read(play->village, stat, villagers.items[i], &value);
        if (value != info.start) {
            page_write(out, INK_PLAIN,
                       phrase(play, "%s %s %" PRId32, moved++ ? "," : "",
                              name_of(play, THORP_DB_VILLAGERS, villagers.items[i]), value));
        }
    }
    if (moved < villagers.count) {
        page_write(out, INK_PLAIN,
                   phrase(play, "%s %" PRId32, moved ? ", the others" : " everyone", info.start));
    }
    page_end_line(out);
}

static void tell_state(console *ui) {
    game *play = &ui->play;
    thorp_village_info status = game_status(play);
    page_line(&ui->text, 0, INK_BOLD,
              phrase(play, "Day %" PRIu32 " · seed %s · counter %" PRIu32, status.day,
                     status.seed.data, status.counter));
    thorp_id phase = board_of(play, THORP_TODAY).phase;
    if (phase) {
        page_line(&ui->text, 2, INK_PLAIN,
                  phrase(play, "Phase: %s", name_of(play, THORP_DB_PHASES, phase)));
    }
    if (status.chapter) {
        page_line(&ui->text, 2, INK_PLAIN,
                  phrase(play, "Chapter: %s", name_of(play, THORP_DB_CHAPTERS, status.chapter)));
    }
    id_slice stats = all_items(play, THORP_DB_STATS);
    id_slice villagers = all_items(play, THORP_DB_VILLAGERS);
    for (uint32_t i = 0; i < stats.count; i++) {
        show_stat(ui, stats.items[i], villagers);
    }
    show_names(ui, "Disabled", disabled_items(play));
}

static void tell_saved(console *ui, const char *path) {
    say(ui, phrase(&ui->play, "Saved to %s.", path));
}

/* The game is suddenly elsewhere, so the whole menu is shown. */
static void resume(console *ui) {
    thorp_village_info status = game_status(&ui->play);
    ui->in_scene = status.scenario && !status.won;
    if (ui->by_hand) {
        page_end_line(&ui->text);
        show_menu(ui);
    }
}

static void tell_loaded(console *ui, const char *path, finding_slice findings) {
    game *play = &ui->play;
    say(ui, phrase(play, "Loaded %s, at day %" PRIu32 ".", path, game_status(play).day));
    for (uint32_t i = 0; i < findings.count; i++) {
        page_line(&ui->text, 2, INK_WARNING, finding_sentence(play, &findings.items[i]));
    }
    resume(ui);
}

static void tell_undo(console *ui) {
    say(ui, "The last change is taken back.");
    resume(ui);
}

static void show_usage(console *ui, const char *usage, const char *summary) {
    page_tab(&ui->text, 2);
    page_write(&ui->text, INK_NAME, usage);
    page_line(&ui->text, HELP_COLUMN, INK_PLAIN, summary);
}

static void tell_help(console *ui) {
    show_usage(ui, "1, 2, 3...", "pick from the menu");
    show_usage(ui, "look", "show the menu again");
    for (const verb *known = verbs; known->name; known++) {
        show_usage(ui, phrase(&ui->play, "%s %s", known->name, known->operands), known->summary);
    }
    show_usage(ui, "quit", "stop playing");
}

static void tell_filled(console *ui) {
    placeholder_slice given = ui->play.given;
    for (uint32_t i = 0; i < given.count; i++) {
        say(ui, phrase(&ui->play, "{%s} is %s.", given.items[i].name, given.items[i].text));
    }
}

static void tell_seed(console *ui) {
    say(ui, phrase(&ui->play, "Seed: %s", game_status(&ui->play).seed.data));
}

static void tell_waited(console *ui) {
    show_heading(ui, THORP_TODAY);
}

static void tell_expected(console *ui) {
    page_line(&ui->text, 0, INK_GOOD, "As expected.");
}

const view text_view = {
    .refused = tell_refused,
    .day = tell_new_board,
    .phase = tell_new_board,
    .history = tell_history,
    .open = tell_opening,
    .visit = tell_opening,
    .close = tell_close,
    .preview = tell_preview,
    .choose = tell_choice,
    .make = tell_choice,
    .chapter = tell_chapter,
    .stat = tell_stat,
    .roll = tell_roll,
    .scenario = tell_scenario,
    .step = tell_step,
    .leave = tell_leave,
    .log = tell_log,
    .hint = tell_hint,
    .state = tell_state,
    .why = show_why,
    .saved = tell_saved,
    .loaded = tell_loaded,
    .undo = tell_undo,
    .help = tell_help,
    .text = say,
    .filled = tell_filled,
    .seed = tell_seed,
    .waited = tell_waited,
    .expected = tell_expected,
};
