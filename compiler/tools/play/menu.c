#include "tools/play/menu.h"

#include "tools/play/board_rows.h"
#include "tools/play/queries.h"
#include "tools/play/words.h"

#include <inttypes.h>

menu_kind current_menu(const console *ui) {
    thorp_village_info status = game_status(&ui->play);
    if (status.scenario && ui->in_scene) {
        return MENU_SCENE;
    }
    if (status.open_spawnpoint || open_conversation(&ui->play).villager) {
        return MENU_TALK;
    }
    return status.day ? MENU_BOARD : MENU_TITLE;
}

static entry_slice board_entries(game *play) {
    board_row_slice rows = rows_of_board(play, THORP_TODAY);
    entry_slice entries = {ARENA_NEW(&play->scratch, menu_entry, rows.count), 0};
    for (const board_row *row = rows.items; row < rows.items + rows.count; row++) {
        if (row->number != NO_INDEX) {
            entries.items[entries.count++] =
                row_is_visit(row)
                    ? (menu_entry){"visit", THORP_DB_VILLAGERS, row->presence->villager}
                    : (menu_entry){"open", THORP_DB_SPAWNPOINTS, row->slot->spawnpoint};
        }
    }
    return entries;
}

/* While a slot is live its row opens it, so the way to a visit leads through its menu. */
static entry_slice talk_entries(game *play) {
    id_slice choices;
    FETCH(&play->scratch, choices, thorp_conversation_list_menu, play->village);
    entry_slice entries = {ARENA_NEW(&play->scratch, menu_entry, (size_t)choices.count + 1), 0};
    for (uint32_t i = 0; i < choices.count; i++) {
        entries.items[entries.count++] = (menu_entry){"choose", THORP_DB_CHOICES, choices.items[i]};
    }
    thorp_conversation talk = open_conversation(play);
    if (talk.spawnpoint && talk.is_live && is_worth_a_visit(play, talk.villager)) {
        entries.items[entries.count++] = (menu_entry){"visit", THORP_DB_VILLAGERS, talk.villager};
    }
    return entries;
}

static id_slice running_objects(game *play) {
    SLICE(thorp_object_state) settings;
    FETCH(&play->scratch, settings, thorp_run_list_objects, play->village);
    id_slice objects = {ARENA_NEW(&play->scratch, thorp_id, settings.count), settings.count};
    for (uint32_t i = 0; i < settings.count; i++) {
        objects.items[i] = settings.items[i].object;
    }
    return objects;
}

static entry_slice entries_for(game *play, const char *verb, thorp_id database, id_slice items) {
    entry_slice entries = {ARENA_NEW(&play->scratch, menu_entry, items.count), items.count};
    for (uint32_t i = 0; i < items.count; i++) {
        entries.items[i] = (menu_entry){verb, database, items.items[i]};
    }
    return entries;
}

entry_slice menu_entries(game *play, menu_kind kind) {
    switch (kind) {
    case MENU_TITLE:
        return entries_for(play, "scenario", THORP_DB_SCENARIOS,
                           all_items(play, THORP_DB_SCENARIOS));
    case MENU_BOARD: return board_entries(play);
    case MENU_TALK: return talk_entries(play);
    default: return entries_for(play, "click", THORP_DB_SYMBOLS, running_objects(play));
    }
}

static const char *verb_for_zero(game *play, menu_kind kind) {
    switch (kind) {
    case MENU_TALK: return "close";
    case MENU_SCENE: return "leave";
    default: return next_phase(play) ? "phase" : "day";
    }
}

const char *expand_numbers(console *ui, text_slice *words) {
    game *play = &ui->play;
    int64_t number = 0;
    if (!parse_integer(words->items[0], &number)) {
        return NULL;
    }
    menu_kind kind = current_menu(ui);
    if (words->count > 1 && kind != MENU_SCENE) {
        return "give one number at a time";
    }
    if (words->count == 1 && number == 0) {
        words->items[0] = verb_for_zero(play, kind);
        return NULL;
    }
    entry_slice entries = menu_entries(play, kind);
    text_slice command = {ARENA_NEW(&play->scratch, const char *, words->count + 1), 1};
    for (uint32_t i = 0; i < words->count; i++) {
        if (!parse_integer(words->items[i], &number) || number < 1 || number > entries.count) {
            return phrase(play, "%s is not on the menu; `look` shows it", words->items[i]);
        }
        const menu_entry *entry = &entries.items[number - 1];
        command.items[0] = words->count > 1 ? "drag" : entry->verb;
        command.items[command.count++] = id_of(play, entry->database, entry->item);
    }
    *words = command;
    return NULL;
}

void begin_row(console *ui, uint32_t number, bool usable) {
    if (number != NO_INDEX) {
        page_write(&ui->text, usable ? INK_BOLD : INK_FAINT,
                   usable ? phrase(&ui->play, "%4" PRIu32, number) : "   -");
    }
    page_tab(&ui->text, MENU_INDENT);
}

void offer_zero(console *ui, const char *label) {
    if (ui->by_hand) {
        begin_row(ui, 0, true);
        page_write(&ui->text, INK_PLAIN, label);
        page_end_line(&ui->text);
    }
}
