#include "tools/play/menu.h"
#include "tools/play/queries.h"
#include "tools/play/show.h"

#include <inttypes.h>

enum {
    WIDEST_NAME = 20,
    WIDEST_CAPTION = 44,
    NARROWEST_CAPTION = 16,
    WIDEST_TAG = 36,
    MOST_WAITING = 12
};

/* Where the villager and the caption start in a row. */
typedef struct columns {
    unsigned who;
    unsigned what;
} columns;

static unsigned widened(page *out, unsigned width, const char *name) {
    unsigned needed = page_measure(out, name);
    return needed > WIDEST_NAME ? WIDEST_NAME : needed > width ? needed : width;
}

static columns fit_columns(console *ui, slot_slice slots) {
    game *play = &ui->play;
    unsigned where = 0;
    unsigned who = 0;
    for (uint32_t i = 0; i < slots.count; i++) {
        where = widened(&ui->text, where,
                        name_of(play, THORP_DB_SPAWNPOINTS, slots.items[i].spawnpoint));
        if (slots.items[i].villager) {
            who =
                widened(&ui->text, who, name_of(play, THORP_DB_VILLAGERS, slots.items[i].villager));
        }
    }
    return (columns){MENU_INDENT + where + 2, MENU_INDENT + where + 2 + (who ? who + 2 : 0)};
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

static void show_occupant(console *ui, const thorp_slot *slot, columns at, bool faded) {
    game *play = &ui->play;
    page *out = &ui->text;
    if (slot->villager) {
        page_write_cut(out, faded ? INK_FAINT : INK_NAME,
                       name_of(play, THORP_DB_VILLAGERS, slot->villager), WIDEST_NAME);
    }
    if (at.what > at.who) {
        page_tab(out, at.what);
    }
    const char *tag = tag_of(ui, slot->opportunity);
    unsigned taken = out->column + page_measure(out, tag) + 1;
    unsigned room = out->width > taken + NARROWEST_CAPTION ? out->width - taken : NARROWEST_CAPTION;
    page_write_cut(out, faded ? INK_FAINT : INK_PLAIN,
                   caption_of(play, THORP_DB_OPPORTUNITIES, slot->opportunity),
                   out->width ? room : WIDEST_CAPTION);
    page_write(out, INK_FAINT, tag);
}

/* `number` is NO_INDEX outside a menu. */
static void show_slot(console *ui, const thorp_slot *slot, uint32_t number, columns at) {
    page *out = &ui->text;
    bool faded = !slot->opportunity || (number != NO_INDEX && !(slot->flags & THORP_SLOT_LIVE));
    begin_row(ui, slot->opportunity ? number : NO_INDEX, !faded);
    page_write_cut(out, faded ? INK_FAINT : INK_PLAIN,
                   name_of(&ui->play, THORP_DB_SPAWNPOINTS, slot->spawnpoint), WIDEST_NAME);
    page_tab(out, at.who);
    if (slot->opportunity) {
        show_occupant(ui, slot, at, faded);
    } else {
        page_write(out, INK_FAINT, "nobody");
    }
    page_end_line(out);
}

static void show_answers(console *ui, uint32_t day, const thorp_slot *slot, unsigned indent) {
    game *play = &ui->play;
    id_slice made = made_at(play, day, slot);
    for (uint32_t i = 0; i < made.count; i++) {
        page_line(&ui->text, indent, INK_GOOD,
                  phrase(play, "» %s", caption_of(play, THORP_DB_CHOICES, made.items[i])));
    }
}

static void show_heading(console *ui, uint32_t day) {
    game *play = &ui->play;
    thorp_day_info info;
    thorp_day_describe(play->village, day, &info);
    const char *heading = phrase(play, "Day %" PRIu32 " · %s %" PRId32 " %s %" PRId32, info.number,
                                 weekday_names[info.weekday], info.date.day,
                                 month_names[info.date.month - 1], info.date.year);
    if (info.weather) {
        heading = phrase(play, "%s · %s", heading, name_of(play, THORP_DB_WEATHERS, info.weather));
    }
    if (info.chapter) {
        heading = phrase(play, "%s · %s", heading, name_of(play, THORP_DB_CHAPTERS, info.chapter));
    }
    page_line(&ui->text, 0, INK_BOLD, heading);
}

void show_board(console *ui, uint32_t day, bool numbered) {
    game *play = &ui->play;
    id_slice destinations;
    FETCH(&play->scratch, destinations, thorp_day_list_destinations, play->village, day);
    slot_slice slots = slots_of_day(play, day);
    columns at = fit_columns(ui, slots);
    uint32_t filled = 0;

    show_heading(ui, day);
    for (uint32_t i = 0; i < destinations.count; i++) {
        page_line(&ui->text, 2, INK_BOLD,
                  name_of(play, THORP_DB_DESTINATIONS, destinations.items[i]));
        slot_slice here = take_slots_at(&slots, destinations.items[i]);
        for (const thorp_slot *slot = here.items; slot < here.items + here.count; slot++) {
            filled += slot->opportunity ? 1 : 0;
            show_slot(ui, slot, numbered ? filled : NO_INDEX, at);
            show_answers(ui, day, slot, at.what);
        }
    }
    if (destinations.count == 0) {
        page_line(&ui->text, 2, INK_FAINT, "No destination is open.");
    }
    if (numbered) {
        offer_zero(ui, "Next day");
    }
}

void show_waiting(console *ui) {
    game *play = &ui->play;
    slot_slice slots = slots_of_day(play, THORP_TODAY);
    columns at = fit_columns(ui, slots);
    uint32_t filled = 0;
    uint32_t waiting = 0;
    for (const thorp_slot *slot = slots.items; slot < slots.items + slots.count; slot++) {
        filled += slot->opportunity ? 1 : 0;
        if (slot->flags & THORP_SLOT_LIVE && ++waiting <= MOST_WAITING) {
            show_slot(ui, slot, filled, at);
        }
    }
    if (waiting > MOST_WAITING) {
        page_line(&ui->text, MENU_INDENT, INK_FAINT,
                  phrase(play, "and %" PRIu32 " more; `look` shows all", waiting - MOST_WAITING));
    } else if (waiting == 0) {
        page_line(&ui->text, MENU_INDENT, INK_FAINT, "Nobody else is waiting today.");
    }
    offer_zero(ui, "Next day");
}
