/* A conversation, its menu, and why something is not there. */
#include "tools/play/menu.h"
#include "tools/play/queries.h"
#include "tools/play/show.h"
#include "tools/play/transcript.h"

#include <inttypes.h>

enum { MOST_PREVIEWS = 30, MOST_PASSAGES = 12, MOST_OBSTACLES = 5 };

/* ---- What is said ---- */

static const char *place_of(game *play, const thorp_conversation *talk) {
    const char *destination = name_of(play, THORP_DB_DESTINATIONS, talk->destination);
    return talk->spawnpoint ? phrase(play, "%s, %s", destination,
                                     name_of(play, THORP_DB_SPAWNPOINTS, talk->spawnpoint))
                            : destination;
}

static void show_introduction(console *ui, const thorp_conversation *talk) {
    game *play = &ui->play;
    const char *heading = place_of(play, talk);
    if (talk->villager) {
        thorp_slot slot = {.spawnpoint = talk->spawnpoint, .villager = talk->villager};
        heading = phrase(play, "%s · %s", names_at(play, THORP_TODAY, &slot), heading);
    }
    thorp_item_info info = {0};
    thorp_item_describe(play->pack, THORP_DB_OPPORTUNITIES, talk->opportunity, play->locale, &info);
    if (info.name.length) {
        heading =
            phrase(play, "%s · %s", heading,
                   caption_of(play, THORP_DB_OPPORTUNITIES, talk->opportunity, talk->villager));
    }
    page_line(&ui->text, 0, INK_BOLD, heading);
    if (info.text.length) {
        page_line(&ui->text, 2, INK_PLAIN, formatted(play, info.text, talk->villager));
    }
}

static void show_passages(console *ui, passage_slice passages, bool are_old) {
    uint32_t first = passages.count > MOST_PASSAGES ? passages.count - MOST_PASSAGES : 0;
    if (first > 0) {
        page_line(&ui->text, 2, INK_FAINT, "…");
    }
    for (uint32_t i = first; i < passages.count; i++) {
        show_words(ui, passages.items[i], are_old);
    }
}

/* It may have closed itself already. */
static thorp_conversation conversation_opened(const game *play, const thorp_event *opening) {
    thorp_slot slot;
    if (thorp_slot_describe(play->village, THORP_TODAY, opening->spawnpoint, &slot) != THORP_OK) {
        return open_conversation(play);
    }
    return (thorp_conversation){slot.villager, slot.destination, slot.spawnpoint, slot.opportunity};
}

void show_opening(console *ui, event_slice events) {
    game *play = &ui->play;
    thorp_conversation talk = conversation_opened(play, events.items);
    passage_slice earlier = conversation_so_far(play, &talk);
    /* The transcript ends with this very opening, if it has lines, and with its makings. */
    uint32_t fresh = said_positions(play, events).count > 0 ? 1 : 0;
    for (event_slice left = events; take_making(&left).count > 0;) {
        fresh++;
    }
    earlier.count -= fresh < earlier.count ? fresh : earlier.count;

    show_introduction(ui, &talk);
    show_passages(ui, earlier, true);
    show_words(ui, events, false);
    show_makings(ui, events);
}

void show_conversation(console *ui) {
    game *play = &ui->play;
    thorp_conversation talk = open_conversation(play);
    show_introduction(ui, &talk);
    if (has_first_rules(play->pack)) { /* which have no transcript, and say every line */
        thorp_event opening = {
            .kind = THORP_EVENT_OPEN, .database = THORP_DB_OPPORTUNITIES, .item = talk.opportunity};
        show_words(ui, (event_slice){&opening, 1}, false);
    } else {
        show_passages(ui, conversation_so_far(play, &talk), false);
    }
}

void show_board_lines(console *ui) {
    show_passages(ui, automatic_passages(&ui->play), true);
}

/* ---- Reasons ---- */

void show_outline(console *ui, outline rows, unsigned indent, ink style) {
    for (uint32_t i = 0; i < rows.count; i++) {
        page_line(&ui->text, indent + 2 * rows.items[i].depth, style, rows.items[i].text);
    }
}

static const char *verdict(game *play, const explanation *why) {
    if (why->database == THORP_DB_OPPORTUNITIES) {
        return phrase(play, "%s%s", reasons_say_placed(why->reasons) ? "" : "not ",
                      phase_count(play) ? "in the village in this phase" : "in today's village");
    }
    if (why->database == THORP_DB_VILLAGERS) {
        thorp_presence presence = {0};
        thorp_villager_locate(play->village, why->item, &presence);
        const char *destination = id_or_null(play, THORP_DB_DESTINATIONS, presence.destination);
        return destination ? phrase(play, "at \"%s\" %s", destination, for_now(play))
                           : phrase(play, "away %s", for_now(play));
    }
    const char *state = why->reasons.count ? "not available" : "available";
    const char *speaker = id_or_null(play, THORP_DB_VILLAGERS, why->speaker);
    return speaker ? phrase(play, "%s with \"%s\"", state, speaker) : state;
}

const char *why_heading(game *play, const explanation *why) {
    return phrase(play, "\"%s\" is %s.", id_of(play, why->database, why->item), verdict(play, why));
}

void show_why(console *ui, const explanation *why) {
    page_line(&ui->text, 0, INK_BOLD, why_heading(&ui->play, why));
    show_outline(ui, outline_of(&ui->play, why), 2, INK_PLAIN);
}

/* ---- The menu ---- */

const char *preview_text(game *play, const thorp_preview *preview) {
    int32_t now = 0;
    thorp_stat_read(play->village, preview->stat, preview->villager, &now);
    const char *change =
        phrase(play, "%s %" PRId32 " → %" PRId32, stat_name(play, preview->stat, preview->villager),
               now, preview->min);
    return preview->min == preview->max ? change
                                        : phrase(play, "%s..%" PRId32, change, preview->max);
}

/* " (price: Coins × 5, Eels × 1)", or nothing. A stat's name has no singular. */
static const char *price_text(game *play, thorp_id choice) {
    SLICE(thorp_cost) costs;
    FETCH(&play->scratch, costs, thorp_choice_list_costs, play->pack, choice);
    const char *price = " (price:";
    for (uint32_t i = 0; i < costs.count; i++) {
        price = phrase(play, "%s %s × %" PRId32 "%s", price,
                       name_of(play, THORP_DB_STATS, costs.items[i].stat), costs.items[i].amount,
                       i + 1 < costs.count ? "," : ")");
    }
    return costs.count ? price : "";
}

/* The row already shows the price, and if that is of one stat, only the purse is news. */
static const char *shortfall_or(game *play, const thorp_reason *reason, const char *sentence) {
    uint32_t cost_count = 0;
    thorp_choice_list_costs(play->pack, reason->item, NULL, 0, &cost_count);
    return reason->kind == THORP_REASON_COST && cost_count == 1
               ? phrase(play, "You have %" PRId64 ".", reason->value)
               : sentence;
}

/* A single one ends the row of its choice, and several stand below it. */
static void show_obstacles(console *ui, thorp_id choice) {
    game *play = &ui->play;
    explanation why = explain(play, THORP_DB_CHOICES, choice, 0);
    outline rows = outline_of(play, &why);
    if (rows.count == 1) {
        rows.items[0].text = shortfall_or(play, why.reasons.items, rows.items[0].text);
        page_write(&ui->text, INK_FAINT, phrase(play, "  %s", rows.items[0].text));
        rows.count = 0;
    }
    page_end_line(&ui->text);
    bool is_cut = rows.count > MOST_OBSTACLES;
    rows.count = is_cut ? MOST_OBSTACLES - 1 : rows.count;
    show_outline(ui, rows, MENU_INDENT + 2, INK_FAINT);
    if (is_cut) {
        page_line(&ui->text, MENU_INDENT + 2, INK_FAINT, "and more; `why` shows all");
    }
}

static void show_menu_choice(console *ui, uint32_t number, thorp_id choice) {
    game *play = &ui->play;
    page *out = &ui->text;
    preview_slice stats;
    bool offered =
        FETCH(&play->scratch, stats, thorp_choice_list_previews, play->village, choice) == THORP_OK;
    begin_row(ui, number, offered);
    page_write(out, offered ? INK_PLAIN : INK_FAINT,
               phrase(play, "%s%s", caption_of(play, THORP_DB_CHOICES, choice, 0),
                      price_text(play, choice)));
    page_write(out, INK_FAINT, phrase(play, " [%s]", id_of(play, THORP_DB_CHOICES, choice)));
    if (!offered) {
        show_obstacles(ui, choice);
        return;
    }
    for (uint32_t i = 0; i < stats.count && i < MOST_PREVIEWS; i++) {
        bool is_last = i + 1 == stats.count || i + 1 == MOST_PREVIEWS;
        page_write_whole(out, INK_WARNING,
                         phrase(play, "%s%s%s", i ? " " : "  ", preview_text(play, &stats.items[i]),
                                is_last ? "" : ","));
    }
    page_end_line(out);
}

static void show_menu_visit(console *ui, uint32_t number, thorp_id villager) {
    game *play = &ui->play;
    begin_row(ui, number, true);
    page_write(&ui->text, INK_FAINT, "Talk of something else");
    page_line(&ui->text, 0, INK_FAINT,
              phrase(play, "[visit %s]", id_of(play, THORP_DB_VILLAGERS, villager)));
}

void show_choices(console *ui) {
    entry_slice entries = menu_entries(&ui->play, MENU_TALK);
    if (entries.count == 0) {
        page_line(&ui->text, MENU_INDENT, INK_FAINT, "There is nothing more to say here.");
    }
    for (uint32_t i = 0; i < entries.count; i++) {
        if (entries.items[i].database == THORP_DB_CHOICES) {
            show_menu_choice(ui, i + 1, entries.items[i].item);
        } else {
            show_menu_visit(ui, i + 1, entries.items[i].item);
        }
    }
    offer_zero(ui, "Walk away");
}
