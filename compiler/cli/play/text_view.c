/* Answers for people. */
#include "cli/play/menu.h"
#include "cli/play/show.h"
#include "cli/play/survey.h"
#include "cli/play/verbs.h"

#include <inttypes.h>

enum { HELP_COLUMN = 31 };

static void say(session *sitting, const char *text) {
    page_line(&sitting->text, 0, INK_PLAIN, text);
}

static void show_title_menu(session *sitting) {
    game *play = &sitting->play;
    id_slice scenarios = menu_entries(play, MENU_TITLE);
    offer_zero(sitting, "Begin the first day");
    for (uint32_t i = 0; i < scenarios.count; i++) {
        begin_row(sitting, i + 1, true);
        page_write(&sitting->text, INK_PLAIN,
                   phrase(play, "Play the scenario %s",
                          name_of(play, THORP_DB_SCENARIOS, scenarios.items[i])));
        page_end_line(&sitting->text);
    }
}

void show_menu(session *sitting) {
    switch (current_menu(sitting)) {
    case MENU_TITLE: show_title_menu(sitting); break;
    case MENU_BOARD: show_board(sitting, THORP_TODAY, true); break;
    case MENU_SCENE: show_scene(sitting); break;
    case MENU_TALK:
        show_greeting(sitting);
        show_choices(sitting);
        break;
    }
}

/* After a change, reminds someone who is typing of what they can do now. */
static void show_what_next(session *sitting) {
    if (!sitting->by_hand) {
        return;
    }
    page_end_line(&sitting->text);
    switch (current_menu(sitting)) {
    case MENU_BOARD: show_waiting(sitting); break;
    case MENU_TALK: show_choices(sitting); break;
    default: show_menu(sitting);
    }
}

static void tell_refused(session *sitting, const char *reason) {
    page_line(&sitting->text, 0, INK_BAD, phrase(&sitting->play, "Refused: %s", reason));
}

static void tell_day(session *sitting, event_slice events) {
    sitting->in_scene = false;
    text_slice enabled = switched_items(&sitting->play, events, THORP_EVENT_ENABLED);
    text_slice disabled = switched_items(&sitting->play, events, THORP_EVENT_DISABLED);
    show_names(sitting, "Enabled overnight", enabled);
    show_names(sitting, "Disabled overnight", disabled);
    show_menu(sitting);
}

static void tell_history(session *sitting, uint32_t day) {
    show_board(sitting, day, false);
}

static void tell_open(session *sitting) {
    sitting->in_scene = false;
    show_menu(sitting);
}

static void tell_close(session *sitting) {
    say(sitting, "You walk away.");
    show_what_next(sitting);
}

static void tell_preview(session *sitting, preview_slice stats) {
    for (uint32_t i = 0; i < stats.count; i++) {
        say(sitting, preview_text(&sitting->play, &stats.items[i]));
    }
    if (stats.count == 0) {
        say(sitting, "It changes no stat.");
    }
}

static void tell_choice(session *sitting, event_slice events) {
    show_choice(sitting, choice_events(events));
    show_what_next(sitting);
}

static void tell_chapter(session *sitting, thorp_id chapter) {
    game *play = &sitting->play;
    say(sitting, phrase(play, "Chapter: %s", name_of(play, THORP_DB_CHAPTERS, chapter)));
}

static void tell_stat(session *sitting, thorp_id stat, thorp_id villager, int32_t value) {
    game *play = &sitting->play;
    say(sitting, phrase(play, "%s is now %" PRId32, stat_name(play, stat, villager), value));
}

static void tell_roll(session *sitting, uint32_t value) {
    say(sitting, phrase(&sitting->play, "You roll %" PRIu32 ".", value));
}

static void tell_scenario(session *sitting) {
    sitting->in_scene = true;
    show_menu(sitting);
}

static void tell_step(session *sitting, const thorp_step *step, event_slice events) {
    bool wins = step->type == THORP_STEP_GOLD;
    sitting->in_scene = !wins || game_status(&sitting->play).day == 0;
    show_step(sitting, step);
    if (wins) {
        page_line(&sitting->text, 2, INK_BOLD, "You have won.");
    }
    if (choice_events(events).count > 0) {
        show_choice(sitting, choice_events(events));
    }
    if (step->matched) {
        show_what_next(sitting);
    }
}

static void tell_leave(session *sitting) {
    say(sitting, "You leave the scenario.");
    show_what_next(sitting);
}

static void tell_log(session *sitting, step_slice entries) {
    for (uint32_t i = 0; i < entries.count; i++) {
        show_step(sitting, &entries.items[i]);
    }
    if (entries.count == 0) {
        say(sitting, "The log is empty.");
    }
}

static void tell_hint(session *sitting, const thorp_hint *hint) {
    say(sitting, hint_sentence(&sitting->play, hint));
}

/* A per-villager stat names only those who have moved from its start. */
static void show_stat(session *sitting, thorp_id stat, id_slice villagers) {
    game *play = &sitting->play;
    page *out = &sitting->text;
    thorp_stat_info info;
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

static void tell_state(session *sitting) {
    game *play = &sitting->play;
    thorp_village_info status = game_status(play);
    page_line(&sitting->text, 0, INK_BOLD,
              phrase(play, "Day %" PRIu32 " · seed %s · counter %" PRIu32, status.day,
                     status.seed.data, status.counter));
    if (status.chapter) {
        page_line(&sitting->text, 2, INK_PLAIN,
                  phrase(play, "Chapter: %s", name_of(play, THORP_DB_CHAPTERS, status.chapter)));
    }
    id_slice stats = all_items(play, THORP_DB_STATS);
    id_slice villagers = all_items(play, THORP_DB_VILLAGERS);
    for (uint32_t i = 0; i < stats.count; i++) {
        show_stat(sitting, stats.items[i], villagers);
    }
    show_names(sitting, "Disabled", disabled_items(play));
}

static void tell_why(session *sitting, thorp_id opportunity, reason_slice reasons) {
    game *play = &sitting->play;
    page_line(&sitting->text, 0, INK_BOLD,
              phrase(play, "\"%s\" is %sin today's village.",
                     id_of(play, THORP_DB_OPPORTUNITIES, opportunity),
                     reasons_say_placed(reasons) ? "" : "not "));
    for (uint32_t i = 0; i < reasons.count; i++) {
        page_line(&sitting->text, 2, INK_PLAIN, reason_sentence(play, &reasons.items[i]));
    }
}

static void tell_saved(session *sitting, const char *path) {
    say(sitting, phrase(&sitting->play, "Saved to %s.", path));
}

/* The game is suddenly elsewhere, so the whole menu is shown. */
static void resume(session *sitting) {
    thorp_village_info status = game_status(&sitting->play);
    sitting->in_scene = status.scenario && !status.won;
    if (sitting->by_hand) {
        page_end_line(&sitting->text);
        show_menu(sitting);
    }
}

static void tell_loaded(session *sitting, const char *path, finding_slice findings) {
    game *play = &sitting->play;
    say(sitting, phrase(play, "Loaded %s, at day %" PRIu32 ".", path, game_status(play).day));
    for (uint32_t i = 0; i < findings.count; i++) {
        page_line(&sitting->text, 2, INK_WARNING, finding_sentence(play, &findings.items[i]));
    }
    resume(sitting);
}

static void tell_undo(session *sitting) {
    say(sitting, "The last change is taken back.");
    resume(sitting);
}

static void show_usage(session *sitting, const char *usage, const char *summary) {
    page_tab(&sitting->text, 2);
    page_write(&sitting->text, INK_NAME, usage);
    page_line(&sitting->text, HELP_COLUMN, INK_PLAIN, summary);
}

static void tell_help(session *sitting) {
    show_usage(sitting, "1, 2, 3...", "pick from the menu");
    show_usage(sitting, "look", "show the menu again");
    for (const verb *known = verbs; known->name; known++) {
        show_usage(sitting, phrase(&sitting->play, "%s %s", known->name, known->operands),
                   known->summary);
    }
    show_usage(sitting, "quit", "stop playing");
}

const view text_view = {
    .refused = tell_refused,
    .day = tell_day,
    .history = tell_history,
    .open = tell_open,
    .close = tell_close,
    .preview = tell_preview,
    .choice = tell_choice,
    .chapter = tell_chapter,
    .stat = tell_stat,
    .roll = tell_roll,
    .scenario = tell_scenario,
    .step = tell_step,
    .leave = tell_leave,
    .log = tell_log,
    .hint = tell_hint,
    .state = tell_state,
    .why = tell_why,
    .saved = tell_saved,
    .loaded = tell_loaded,
    .undo = tell_undo,
    .help = tell_help,
};
