/* Makes up play commands. The runtime is asked what is possible, so that most are not refused. */
#include "base/memory.h"
#include "support/all_tools.h"
#include "support/dice.h"
#include "tools/play/menu.h"
#include "tools/play/queries.h"
#include "tools/play/session.h"
#include "tools/play/show.h"
#include "tools/play/verbs.h"

enum { ROUNDS = 3, MOVES = 6, TURNS = 2 };

/* The words are those before the first NULL. */
static void type(console *ui, const char *name, const char *first, const char *second) {
    const char *words[] = {name, first, second};
    uint32_t count = 1;
    while (count < COUNT_OF(words) && words[count]) {
        count++;
    }
    const char *fault = attempt(ui, (text_slice){words, count});
    if (fault) {
        ui->view->refused(ui, fault);
    }
    page_flush(&ui->text);
}

static const char *any_of(console *ui, dice *rng, thorp_id database, id_slice items) {
    return items.count ? id_of(&ui->play, database, items.items[dice_below(rng, items.count)])
                       : NULL;
}

static const char *any_item(console *ui, dice *rng, thorp_id database) {
    return any_of(ui, rng, database, all_items(&ui->play, database));
}

/* One without a verb if the menu is empty. */
static menu_entry any_entry(console *ui, dice *rng, menu_kind menu) {
    entry_slice entries = menu_entries(&ui->play, menu);
    return entries.count ? entries.items[dice_below(rng, entries.count)] : (menu_entry){0};
}

static const char *any_operand(console *ui, dice *rng, menu_kind menu) {
    menu_entry entry = any_entry(ui, rng, menu);
    return id_or_null(&ui->play, entry.database, entry.item);
}

/* What `look` does, which only people have. */
static void look(console *ui) {
    if (ui->by_hand) {
        show_menu(ui);
    }
}

static void converse(console *ui, dice *rng) {
    for (int turn = 0; turn < TURNS; turn++) {
        const char *choice = any_operand(ui, rng, MENU_TALK);
        type(ui, "why", choice, NULL);
        type(ui, "preview", choice, NULL);
        type(ui, "choose", choice, NULL);
    }
    look(ui);
    type(ui, "close", NULL, NULL);
}

static void play_board(console *ui, dice *rng) {
    const char *villager = any_item(ui, rng, THORP_DB_VILLAGERS);
    type(ui, "why", any_item(ui, rng, THORP_DB_OPPORTUNITIES), NULL);
    type(ui, "why", villager, NULL);
    type(ui, "why", any_item(ui, rng, THORP_DB_CHOICES), villager);
    menu_entry entry = any_entry(ui, rng, MENU_BOARD);
    type(ui, entry.verb ? entry.verb : "open", id_or_null(&ui->play, entry.database, entry.item),
         NULL);
    converse(ui, rng);
    type(ui, "visit", villager, NULL);
    converse(ui, rng);
    look(ui);
}

/* The commands of story tests. */
static void play_story(console *ui, dice *rng) {
    const char *choice = any_item(ui, rng, THORP_DB_CHOICES);
    type(ui, "save", "kept", NULL);
    type(ui, "load", "kept", NULL);
    type(ui, "talk", any_item(ui, rng, THORP_DB_OPPORTUNITIES), "1");
    type(ui, "expect", "said", "a");
    type(ui, "expect", "offers", choice);
    type(ui, "expect", "here", any_item(ui, rng, THORP_DB_OPPORTUNITIES));
    type(ui, "expect", "away", any_item(ui, rng, THORP_DB_VILLAGERS));
    type(ui, "expect", "refused", "close");
    type(ui, "text", phrase(&ui->play, "choices/%s", choice ? choice : ""), "n=2");
}

static void play_day(console *ui, dice *rng) {
    type(ui, "day", NULL, NULL);
    play_board(ui, rng);
    const char *phase = any_item(ui, rng, THORP_DB_PHASES);
    if (phase) {
        type(ui, "phase", dice_below(rng, 2) ? phase : NULL, NULL);
        play_board(ui, rng);
        type(ui, "history", "1", phase);
    }
    type(ui, "make", any_item(ui, rng, THORP_DB_CHOICES), NULL);
    type(ui, "chapter", any_item(ui, rng, THORP_DB_CHAPTERS), NULL);
    type(ui, "set", any_item(ui, rng, THORP_DB_STATS), "3");
    type(ui, "roll", "6", NULL);
    type(ui, "history", "1", NULL);
    type(ui, "state", NULL, NULL);
}

static void play_scenario(console *ui, dice *rng) {
    type(ui, "scenario", any_item(ui, rng, THORP_DB_SCENARIOS), NULL);
    type(ui, "hint", NULL, NULL);
    for (int move = 0; move < MOVES; move++) {
        const char *actor = any_operand(ui, rng, MENU_SCENE);
        type(ui, "click", actor, NULL);
        type(ui, "drag", actor, any_operand(ui, rng, MENU_SCENE));
    }
    type(ui, "log", NULL, NULL);
    type(ui, "reset", NULL, NULL);
    type(ui, "undo", NULL, NULL);
    type(ui, "leave", NULL, NULL);
}

static void play_in_view(FILE *out, const thorp_pack *pack, uint64_t seed, const view *answers) {
    game play = {.pack = pack, .locale = seed % 2 ? "fr" : NULL};
    thorp_village_desc desc = {
        .size = sizeof desc, .flags = transcript_flag(pack), .seed = "tools"};
    if (thorp_village_create(pack, &desc, &play.village) != THORP_OK) {
        return;
    }
    console ui = session_open(play, answers, out, false);
    ui.by_hand = answers == &text_view;
    if (ui.by_hand && has_its_language(&ui.play)) {
        session_greet(&ui, NULL, (finding_slice){0});
    }
    dice rng = {seed};
    for (int round = 0; round < ROUNDS; round++) {
        play_day(&ui, &rng);
        play_scenario(&ui, &rng);
    }
    play_story(&ui, &rng);
    session_close(&ui);
    thorp_village_destroy(play.village);
}

void play_in_both_views(FILE *out, const thorp_pack *pack, uint64_t seed) {
    play_in_view(out, pack, seed, &text_view);
    play_in_view(out, pack, seed, &json_view);
}
