#include "base/memory.h"
#include "tools/play/board_rows.h"
#include "tools/play/menu.h"
#include "tools/play/queries.h"
#include "tools/play/show.h"

#include <inttypes.h>
#include <string.h>

enum {
    WIDEST_NAME = 20,
    WIDEST_CAPTION = 44,
    NARROWEST_CAPTION = 16,
    WIDEST_TAG = 36,
    MOST_WAITING = 12
};

/* Where the villager and the caption start in a row, and whether rows stand under headings. */
typedef struct columns {
    unsigned who;
    unsigned what;
    bool has_headings;
} columns;

static unsigned widened(page *out, unsigned width, const char *name) {
    unsigned needed = page_measure(out, name);
    return needed > WIDEST_NAME ? WIDEST_NAME : needed > width ? needed : width;
}

/* A villager's own row has no spawnpoint. It names the destination, unless a heading does. */
static const char *where_of(game *play, const board_row *row, bool has_heading) {
    if (row->slot) {
        return name_of(play, THORP_DB_SPAWNPOINTS, row->slot->spawnpoint);
    }
    return has_heading ? "(visit)" : name_of(play, THORP_DB_DESTINATIONS, row->destination);
}

/* A slot names those of its cast who have no row of their own. */
static const char *who_of(game *play, uint32_t day, const board_row *row) {
    if (!row->slot) {
        return name_of(play, THORP_DB_VILLAGERS, row->presence->villager);
    }
    const char *names =
        row->slot->villager ? name_of(play, THORP_DB_VILLAGERS, row->slot->villager) : "";
    id_slice cast = cast_at(play, day, row->slot);
    for (uint32_t i = 0; i < cast.count; i++) {
        if (!is_worth_a_visit(play, cast.items[i])) {
            names = phrase(play, "%s, %s", names, name_of(play, THORP_DB_VILLAGERS, cast.items[i]));
        }
    }
    return names;
}

static columns fit_columns(console *ui, uint32_t day, board_row_slice rows, bool has_headings) {
    unsigned where = 0;
    unsigned who = 0;
    for (const board_row *row = rows.items; row < rows.items + rows.count; row++) {
        if (row->slot || row->presence) {
            where = widened(&ui->text, where, where_of(&ui->play, row, has_headings));
            who = widened(&ui->text, who, who_of(&ui->play, day, row));
        }
    }
    return (columns){MENU_INDENT + where + 2, MENU_INDENT + where + 2 + (who ? who + 2 : 0),
                     has_headings};
}

/* The opportunity's ID, for `why`; and, where there is room, its type if that is more than filler.
 */
static const char *tag_of(console *ui, thorp_id opportunity) {
    game *play = &ui->play;
    const page *out = &ui->text;
    const char *id = id_of(play, THORP_DB_OPPORTUNITIES, opportunity);
    thorp_opportunity_info info = {0};
    thorp_opportunity_describe(play->pack, opportunity, &info);
    bool has_room = out->width == 0 || out->width >= out->column + NARROWEST_CAPTION + WIDEST_TAG;
    return info.rank > 0 && has_room
               ? phrase(play, " [%s, %s]", id, name_of(play, THORP_DB_OPPORTUNITY_TYPES, info.type))
               : phrase(play, " [%s]", id);
}

/* The caption is cut to leave room for the tag. */
static void show_caption(page *out, const char *caption, const char *tag, bool faded) {
    unsigned taken = out->column + page_measure(out, tag) + 1;
    unsigned room = out->width > taken + NARROWEST_CAPTION ? out->width - taken : NARROWEST_CAPTION;
    page_write_cut(out, faded ? INK_FAINT : INK_PLAIN, caption, out->width ? room : WIDEST_CAPTION);
    page_write(out, INK_FAINT, tag);
}

static void show_opportunity(console *ui, const thorp_slot *slot, columns at, bool faded) {
    if (at.what > at.who) {
        page_tab(&ui->text, at.what);
    }
    const char *caption =
        caption_of(&ui->play, THORP_DB_OPPORTUNITIES, slot->opportunity, slot->villager);
    show_caption(&ui->text, caption, tag_of(ui, slot->opportunity), faded);
}

/* Its name says what the villager is doing. */
static void show_schedule(console *ui, thorp_id schedule, columns at) {
    game *play = &ui->play;
    const char *id = id_of(play, THORP_DB_SCHEDULES, schedule);
    const char *name = name_of(play, THORP_DB_SCHEDULES, schedule);
    page_tab(&ui->text, at.what);
    if (strcmp(name, id) != 0) {
        show_caption(&ui->text, name, phrase(play, " [%s]", id), true);
    } else {
        page_write(&ui->text, INK_FAINT, phrase(play, "[%s]", id));
    }
}

/* Whose cast they are of. */
static void show_company(console *ui, uint32_t day, const thorp_presence *presence, columns at) {
    game *play = &ui->play;
    thorp_slot slot = {0};
    thorp_slot_describe(play->village, day, presence->spawnpoint, &slot);
    if (slot.villager != presence->villager) {
        page_tab(&ui->text, at.what);
        show_caption(&ui->text,
                     phrase(play, "With %s", name_of(play, THORP_DB_VILLAGERS, slot.villager)), "",
                     true);
    }
}

/* Of a slot or a villager. */
static void show_row(console *ui, uint32_t day, const board_row *row, bool numbered, columns at) {
    game *play = &ui->play;
    page *out = &ui->text;
    bool is_empty = row->number == NO_INDEX;
    bool faded = is_empty || (numbered && !row_is_live(row));
    begin_row(ui, numbered ? row->number : NO_INDEX, !faded);
    page_write_cut(out, faded || !row->slot ? INK_FAINT : INK_PLAIN,
                   where_of(play, row, at.has_headings), WIDEST_NAME);
    page_tab(out, at.who);
    page_write_cut(out, faded ? INK_FAINT : INK_NAME, is_empty ? "nobody" : who_of(play, day, row),
                   WIDEST_NAME);
    if (row->slot && !is_empty) {
        show_opportunity(ui, row->slot, at, faded || (numbered && row_is_visit(row)));
    } else if (row->presence && row->presence->schedule) {
        show_schedule(ui, row->presence->schedule, at);
    } else if (row->presence) {
        show_company(ui, day, row->presence, at);
    }
    page_end_line(out);
}

/* A slot's choices hold its topic and their outcomes too, which the player did not say. */
static void show_answers(console *ui, uint32_t day, const thorp_slot *slot, unsigned indent) {
    game *play = &ui->play;
    id_slice made = made_at(play, day, slot);
    for (uint32_t i = 0; i < made.count; i++) {
        id_slice picked_from =
            i == 0
                ? linked_items(play, THORP_DB_OPPORTUNITIES, slot->opportunity, THORP_LINK_TOPICS)
                : linked_items(play, THORP_DB_CHOICES, made.items[i - 1], THORP_LINK_OUTCOMES);
        if (!lists_id(picked_from, made.items[i])) {
            page_line(&ui->text, indent, INK_GOOD,
                      phrase(play, "» %s",
                             caption_of(play, THORP_DB_CHOICES, made.items[i], slot->villager)));
        }
    }
}

/* "Thursday 13 August 2026", or "Oakday 3 Spring, year 1". */
static const char *date_in_words(game *play, const thorp_day_info *day, const thorp_board *board) {
    const char *weekday = board->weekday_id ? name_of(play, THORP_DB_WEEKDAYS, board->weekday_id)
                                            : weekday_names[day->weekday % COUNT_OF(weekday_names)];
    uint32_t month = (uint32_t)day->date.month - 1;
    if (!board->month_id && month >= COUNT_OF(month_names)) {
        return date_text(play, day->date);
    }
    const char *month_name =
        board->month_id ? phrase(play, "%s, year", name_of(play, THORP_DB_MONTHS, board->month_id))
                        : month_names[month];
    return phrase(play, "%s %" PRId32 " %s %" PRId32, weekday, day->date.day, month_name,
                  day->date.year);
}

static const char *with_name(game *play, const char *heading, thorp_id database, thorp_id item) {
    return item ? phrase(play, "%s · %s", heading, name_of(play, database, item)) : heading;
}

void show_heading(console *ui, uint32_t day) {
    game *play = &ui->play;
    thorp_day_info info;
    thorp_day_describe(play->village, day, &info);
    thorp_board board = board_of(play, day);
    const char *heading =
        phrase(play, "Day %" PRIu32 " · %s", info.number, date_in_words(play, &info, &board));
    heading = with_name(play, heading, THORP_DB_PHASES, board.phase);
    heading = with_name(play, heading, THORP_DB_WEATHERS, info.weather);
    heading = with_name(play, heading, THORP_DB_CHAPTERS, info.chapter);
    page_line(&ui->text, 0, INK_BOLD, heading);
}

/* Those who are not enabled are no part of the village, and so are not missed. */
static text_slice away_villagers(game *play) {
    id_slice villagers = all_items(play, THORP_DB_VILLAGERS);
    text_slice names = {ARENA_NEW(&play->scratch, const char *, villagers.count), 0};
    for (uint32_t i = 0; i < villagers.count; i++) {
        thorp_presence presence = {0};
        uint32_t status = 0;
        thorp_villager_locate(play->village, villagers.items[i], &presence);
        thorp_item_read_status(play->village, THORP_DB_VILLAGERS, villagers.items[i], &status);
        if (!presence.destination && status & THORP_STATUS_ENABLED) {
            names.items[names.count++] = name_of(play, THORP_DB_VILLAGERS, villagers.items[i]);
        }
    }
    return names;
}

static void offer_next_board(console *ui) {
    game *play = &ui->play;
    thorp_id phase = next_phase(play);
    offer_zero(ui, phase ? phrase(play, "Next phase: %s", name_of(play, THORP_DB_PHASES, phase))
                         : "Next day");
}

void show_board(console *ui, uint32_t day, bool numbered) {
    game *play = &ui->play;
    board_row_slice rows = rows_of_board(play, day);
    columns at = fit_columns(ui, day, rows, true);
    for (const board_row *row = rows.items; row < rows.items + rows.count; row++) {
        if (row->slot || row->presence) {
            show_row(ui, day, row, numbered, at);
        } else {
            page_line(&ui->text, 2, INK_BOLD,
                      name_of(play, THORP_DB_DESTINATIONS, row->destination));
        }
        if (row->slot) {
            show_answers(ui, day, row->slot, at.what);
        }
    }
    if (rows.count == 0) {
        page_line(&ui->text, 2, INK_FAINT, "No destination is open.");
    }
    if (numbered && !has_first_rules(play->pack)) {
        show_names(ui, "Away", away_villagers(play));
    }
    if (numbered) {
        offer_next_board(ui);
    }
}

void show_waiting(console *ui) {
    game *play = &ui->play;
    board_row_slice rows = rows_of_board(play, THORP_TODAY);
    for (board_row *row = rows.items; row < rows.items + rows.count; row++) {
        row->slot = row_is_visit(row) ? NULL : row->slot; /* one that is done with */
    }
    columns at = fit_columns(ui, THORP_TODAY, rows, false);
    uint32_t waiting = 0;
    for (const board_row *row = rows.items; row < rows.items + rows.count; row++) {
        if (row_is_live(row) && ++waiting <= MOST_WAITING) {
            show_row(ui, THORP_TODAY, row, true, at);
        }
    }
    if (waiting > MOST_WAITING) {
        page_line(&ui->text, MENU_INDENT, INK_FAINT,
                  phrase(play, "and %" PRIu32 " more; `look` shows all", waiting - MOST_WAITING));
    } else if (waiting == 0) {
        page_line(&ui->text, MENU_INDENT, INK_FAINT,
                  phrase(play, "Nobody else is waiting %s.", for_now(play)));
    }
    offer_next_board(ui);
}
