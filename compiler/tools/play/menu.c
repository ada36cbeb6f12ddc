#include "tools/play/menu.h"

#include "tools/play/queries.h"
#include "tools/play/words.h"

#include <inttypes.h>

static const struct menu_meaning {
    thorp_id database;
    const char *pick; /* the command for a number from 1 */
    const char *zero;
} meanings[] = {
    [MENU_TITLE] = {THORP_DB_SCENARIOS, "scenario", "day"},
    [MENU_BOARD] = {THORP_DB_SPAWNPOINTS, "open", "day"},
    [MENU_TALK] = {THORP_DB_CHOICES, "choose", "close"},
    [MENU_SCENE] = {THORP_DB_SYMBOLS, "click", "leave"},
};

menu_kind current_menu(const console *ui) {
    thorp_village_info status = game_status(&ui->play);
    if (status.scenario && ui->in_scene) {
        return MENU_SCENE;
    }
    if (status.open_spawnpoint) {
        return MENU_TALK;
    }
    return status.day ? MENU_BOARD : MENU_TITLE;
}

static id_slice filled_spawnpoints(game *play) {
    slot_slice slots = slots_of_day(play, THORP_TODAY);
    id_slice filled = {ARENA_NEW(&play->scratch, thorp_id, slots.count), 0};
    for (uint32_t i = 0; i < slots.count; i++) {
        if (slots.items[i].opportunity) {
            filled.items[filled.count++] = slots.items[i].spawnpoint;
        }
    }
    return filled;
}

static id_slice open_choices(game *play) {
    id_slice choices;
    FETCH(&play->scratch, choices, thorp_item_list_links, play->pack, THORP_DB_OPPORTUNITIES,
          game_status(play).open_opportunity, THORP_LINK_CHOICES);
    return choices;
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

id_slice menu_entries(game *play, menu_kind kind) {
    switch (kind) {
    case MENU_TITLE: return all_items(play, THORP_DB_SCENARIOS);
    case MENU_BOARD: return filled_spawnpoints(play);
    case MENU_TALK: return open_choices(play);
    default: return running_objects(play);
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
        words->items[0] = meanings[kind].zero;
        return NULL;
    }
    id_slice entries = menu_entries(play, kind);
    text_slice command = {ARENA_NEW(&play->scratch, const char *, words->count + 1), 1};
    command.items[0] = words->count > 1 ? "drag" : meanings[kind].pick;
    for (uint32_t i = 0; i < words->count; i++) {
        if (!parse_integer(words->items[i], &number) || number < 1 || number > entries.count) {
            return phrase(play, "%s is not on the menu; `look` shows it", words->items[i]);
        }
        command.items[command.count++] =
            id_of(play, meanings[kind].database, entries.items[number - 1]);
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
