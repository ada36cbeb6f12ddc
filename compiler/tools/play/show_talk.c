#include "tools/play/menu.h"
#include "tools/play/queries.h"
#include "tools/play/show.h"

#include <inttypes.h>

enum { MOST_NAMES = 30 };

static void show_lines(console *ui, thorp_id database, thorp_id item) {
    game *play = &ui->play;
    page *out = &ui->text;
    SLICE(thorp_line) lines;
    FETCH(&play->scratch, lines, thorp_item_list_lines, play->pack, database, item, play->locale);
    for (const thorp_line *said = lines.items; said < lines.items + lines.count; said++) {
        page_tab(out, 2);
        if (said->speaker) {
            page_write(out, INK_NAME,
                       phrase(play, "%s:", name_of(play, THORP_DB_VILLAGERS, said->speaker)));
            page_tab(out, 0);
        }
        page_write(out, INK_PLAIN, readable(play, said->text));
        page_end_line(out);
    }
}

static thorp_slot open_slot(const game *play) {
    thorp_slot slot = {0};
    thorp_slot_describe(play->village, THORP_TODAY, game_status(play).open_spawnpoint, &slot);
    return slot;
}

void show_greeting(console *ui) {
    game *play = &ui->play;
    thorp_slot slot = open_slot(play);
    thorp_item_info info = {0};
    thorp_item_describe(play->pack, THORP_DB_OPPORTUNITIES, slot.opportunity, play->locale, &info);

    const char *heading =
        phrase(play, "%s, %s", name_of(play, THORP_DB_DESTINATIONS, slot.destination),
               name_of(play, THORP_DB_SPAWNPOINTS, slot.spawnpoint));
    if (slot.villager) {
        heading =
            phrase(play, "%s · %s", name_of(play, THORP_DB_VILLAGERS, slot.villager), heading);
    }
    if (info.name.length) {
        heading = phrase(play, "%s · %s", heading, readable(play, info.name));
    }
    page_line(&ui->text, 0, INK_BOLD, heading);
    if (info.text.length) {
        page_line(&ui->text, 2, INK_PLAIN, readable(play, info.text));
    }
    show_lines(ui, THORP_DB_OPPORTUNITIES, slot.opportunity);
}

const char *preview_text(game *play, const thorp_preview *preview) {
    int32_t now = 0;
    thorp_stat_read(play->village, preview->stat, preview->villager, &now);
    const char *change =
        phrase(play, "%s %" PRId32 " → %" PRId32, stat_name(play, preview->stat, preview->villager),
               now, preview->min);
    return preview->min == preview->max ? change
                                        : phrase(play, "%s..%" PRId32, change, preview->max);
}

/* What an offered choice could do, or why another is not offered. */
static const char *choice_note(game *play, thorp_id choice, bool *offered) {
    preview_slice stats;
    *offered =
        FETCH(&play->scratch, stats, thorp_choice_list_previews, play->village, choice) == THORP_OK;
    const char *note = "";
    for (uint32_t i = 0; i < stats.count && i < MOST_NAMES; i++) {
        note = phrase(play, "%s%s%s", note, i ? ", " : "", preview_text(play, &stats.items[i]));
    }
    reason_slice obstacles;
    FETCH(&play->scratch, obstacles, thorp_item_list_obstacles, play->village, THORP_DB_CHOICES,
          choice);
    return obstacles.count ? reason_sentence(play, obstacles.items) : note;
}

void show_choices(console *ui) {
    game *play = &ui->play;
    page *out = &ui->text;
    id_slice choices = menu_entries(play, MENU_TALK);
    if (!(open_slot(play).flags & THORP_SLOT_LIVE)) {
        page_line(out, MENU_INDENT, INK_FAINT, "There is nothing more to say here.");
        choices.count = 0;
    }
    for (uint32_t i = 0; i < choices.count; i++) {
        bool offered = false;
        const char *note = choice_note(play, choices.items[i], &offered);
        begin_row(ui, i + 1, offered);
        page_write(out, offered ? INK_PLAIN : INK_FAINT,
                   caption_of(play, THORP_DB_CHOICES, choices.items[i]));
        page_write(out, INK_FAINT,
                   phrase(play, " [%s]", id_of(play, THORP_DB_CHOICES, choices.items[i])));
        if (*note) {
            page_write(out, offered ? INK_WARNING : INK_FAINT, phrase(play, "  %s", note));
        }
        page_end_line(out);
    }
    offer_zero(ui, "Walk away");
}

static void show_stat_effect(console *ui, const thorp_event *event) {
    game *play = &ui->play;
    SLICE(thorp_effect) effects;
    FETCH(&play->scratch, effects, thorp_choice_list_effects, play->pack, event->choice);
    const char *name = stat_name(play, event->item, event->villager);
    bool adds =
        event->effect < effects.count && effects.items[event->effect].kind == THORP_EFFECT_ADD;
    const char *text =
        adds ? phrase(play, "%s %+" PRId64 ", now %" PRId64, name, event->rolled, event->value)
             : phrase(play, "%s is now %" PRId64, name, event->value);
    page_line(&ui->text, 2, INK_WARNING, text);
}

static const char *behavior_text(game *play, const thorp_event *event) {
    json_writer arguments = {.spaced = true};
    put_rolled_arguments(&arguments, NULL, play, event);
    const char *text = phrase(play, "%s %s", name_of(play, THORP_DB_BEHAVIORS, event->item),
                              buffer_text(&arguments.pending));
    json_writer_free(&arguments);
    return text;
}

static void show_effect(console *ui, const thorp_event *event) {
    game *play = &ui->play;
    page *out = &ui->text;
    switch (event->kind) {
    case THORP_EVENT_STAT: show_stat_effect(ui, event); break;
    case THORP_EVENT_BEHAVIOR: page_line(out, 2, INK_WARNING, behavior_text(play, event)); break;
    case THORP_EVENT_CHAPTER:
        page_line(out, 2, INK_BOLD,
                  phrase(play, "Chapter: %s", name_of(play, THORP_DB_CHAPTERS, event->item)));
        break;
    case THORP_EVENT_SCENARIO:
        ui->in_scene = true;
        page_line(out, 2, INK_BOLD,
                  phrase(play, "Scenario: %s", name_of(play, THORP_DB_SCENARIOS, event->item)));
        break;
    default: break;
    }
}

void show_names(console *ui, const char *label, text_slice names) {
    game *play = &ui->play;
    const char *text = label;
    for (uint32_t i = 0; i < names.count && i < MOST_NAMES; i++) {
        text = phrase(play, "%s%s %s", text, i ? "," : ":", names.items[i]);
    }
    if (names.count > MOST_NAMES) {
        text = phrase(play, "%s and %" PRIu32 " more", text, names.count - MOST_NAMES);
    }
    if (names.count > 0) {
        page_line(&ui->text, 2, INK_FAINT, text);
    }
}

void show_choice(console *ui, event_slice events) {
    game *play = &ui->play;
    thorp_id choice = events.items[0].item;
    page_line(&ui->text, 0, INK_GOOD,
              phrase(play, "» %s", caption_of(play, THORP_DB_CHOICES, choice)));
    show_lines(ui, THORP_DB_CHOICES, choice);
    for (uint32_t i = 1; i < events.count; i++) {
        show_effect(ui, &events.items[i]);
    }
    show_names(ui, "Enabled", switched_items(play, events, THORP_EVENT_ENABLED));
    show_names(ui, "Disabled", switched_items(play, events, THORP_EVENT_DISABLED));
}
