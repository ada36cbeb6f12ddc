/* What a choice said and did. */
#include "tools/play/queries.h"
#include "tools/play/show.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_NAMES = 30, MOST_SILENT_MAKINGS = 8 };

/* ---- Words ---- */

static void show_line(console *ui, const said_line *line, bool is_old) {
    game *play = &ui->play;
    page *out = &ui->text;
    page_tab(out, 2);
    if (line->speaker) {
        page_write(out, is_old ? INK_FAINT : INK_NAME,
                   phrase(play, "%s:", name_of(play, THORP_DB_VILLAGERS, line->speaker)));
        page_tab(out, 0);
    }
    page_write(out, is_old ? INK_FAINT : INK_PLAIN, line->text);
    page_end_line(out);
}

/* An automatic choice has no conversation to say what it is, or for whom it was made. */
static const char *title_of(game *play, const thorp_event *making) {
    thorp_item_info info = {0};
    thorp_item_describe(play->pack, THORP_DB_CHOICES, making->item, play->locale, &info);
    const char *whose =
        making->villager ? name_of(play, THORP_DB_VILLAGERS, making->villager) : NULL;
    if (!info.name.length && !info.text.length) {
        return whose;
    }
    const char *title = caption_of(play, THORP_DB_CHOICES, making->item, making->villager);
    return whose ? phrase(play, "%s · %s", title, whose) : title;
}

void show_words(console *ui, event_slice events, bool are_old) {
    game *play = &ui->play;
    const thorp_event *owner = events.items;
    /* The player did not say a topic, an outcome or an automatic choice. */
    if (owner->kind == THORP_EVENT_CHOICE && owner->value == THORP_CAUSE_CALL) {
        page_line(
            &ui->text, 0, are_old ? INK_FAINT : INK_GOOD,
            phrase(play, "» %s", caption_of(play, THORP_DB_CHOICES, owner->item, owner->villager)));
    }
    bool is_automatic = owner->kind == THORP_EVENT_CHOICE && owner->value == THORP_CAUSE_AUTOMATIC;
    said_slice said = lines_said(play, events);
    const char *title = is_automatic && said.count > 0 ? title_of(play, owner) : NULL;
    if (title) {
        page_line(&ui->text, 2, are_old ? INK_FAINT : INK_BOLD, phrase(play, "* %s", title));
    }
    for (uint32_t i = 0; i < said.count; i++) {
        show_line(ui, &said.items[i], are_old);
    }
}

/* ---- Effects ---- */

static const char *stat_effect_text(game *play, const thorp_event *event) {
    SLICE(thorp_effect) effects;
    FETCH(&play->scratch, effects, thorp_choice_list_effects, play->pack, event->choice);
    const char *name = stat_name(play, event->item, event->villager);
    bool adds =
        event->effect < effects.count && effects.items[event->effect].kind == THORP_EFFECT_ADD;
    return adds ? phrase(play, "%s %+" PRId64 ", now %" PRId64, name, event->rolled, event->value)
                : phrase(play, "%s is now %" PRId64, name, event->value);
}

static const char *behavior_text(game *play, const thorp_event *event) {
    json_writer arguments = {.spaced = true};
    put_rolled_arguments(&arguments, NULL, play, event);
    const char *text = phrase(play, "%s %s", name_of(play, THORP_DB_BEHAVIORS, event->item),
                              buffer_text(&arguments.pending));
    json_writer_free(&arguments);
    return text;
}

static const char *effect_text(game *play, const thorp_event *event) {
    switch (event->kind) {
    case THORP_EVENT_STAT: return stat_effect_text(play, event);
    case THORP_EVENT_BEHAVIOR: return behavior_text(play, event);
    case THORP_EVENT_CHAPTER:
        return phrase(play, "Chapter: %s", name_of(play, THORP_DB_CHAPTERS, event->item));
    default: return phrase(play, "Scenario: %s", name_of(play, THORP_DB_SCENARIOS, event->item));
    }
}

static bool turns_the_story(const thorp_event *event) {
    return event->kind == THORP_EVENT_CHAPTER || event->kind == THORP_EVENT_SCENARIO;
}

/* It names its choice, unless that is the one that the player has just made. */
static void show_effect(console *ui, const thorp_event *event, bool names_its_choice) {
    game *play = &ui->play;
    page *out = &ui->text;
    ui->in_scene = ui->in_scene || event->kind == THORP_EVENT_SCENARIO;
    page_tab(out, 2);
    page_write(out, turns_the_story(event) ? INK_BOLD : INK_WARNING, effect_text(play, event));
    if (names_its_choice) {
        page_write(out, INK_FAINT,
                   phrase(play, " [%s]", id_of(play, THORP_DB_CHOICES, event->choice)));
    }
    page_end_line(out);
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

/* "keepsakes/key (Keepsakes: A brass key)". */
static const char *switched_name(game *play, const thorp_event *event) {
    const char *id = qualified_id(play, event->database, event->item);
    thorp_text title;
    if ((describe_database(play, event->database).flags & THORP_DATABASE_BUILT_IN) ||
        thorp_database_read_title(play->pack, event->database, play->locale, &title) != THORP_OK) {
        return id;
    }
    const char *name = name_of(play, event->database, event->item);
    const char *bare = phrase(play, "%s/%s", title.data, name);
    return strcmp(bare, id) == 0 ? id
                                 : phrase(play, "%s (%s: %s)", id, readable(play, title), name);
}

void show_switched(console *ui, const char *label, event_slice events, uint32_t kind) {
    text_slice names = {ARENA_NEW(&ui->play.scratch, const char *, events.count), 0};
    for (uint32_t i = 0; i < events.count; i++) {
        if (events.items[i].kind == kind) {
            names.items[names.count++] = switched_name(&ui->play, &events.items[i]);
        }
    }
    LIST_SORT(names, compare_strings);
    show_names(ui, label, names);
}

/* ---- Makings ---- */

static void show_making(console *ui, event_slice making) {
    show_words(ui, making, false);
    for (uint32_t i = 1; i < making.count; i++) {
        if (is_effect(&making.items[i])) {
            show_effect(ui, &making.items[i], making.items[0].value != THORP_CAUSE_CALL);
        }
    }
    show_switched(ui, "Enabled", making, THORP_EVENT_ENABLED);
    show_switched(ui, "Disabled", making, THORP_EVENT_DISABLED);
}

void show_makings(console *ui, event_slice events) {
    for (event_slice making; (making = take_making(&events)).count > 0;) {
        show_making(ui, making);
    }
}

/* Whether it has effects on stats or behaviors, and nothing else to show. */
static bool is_bookkeeping(event_slice making) {
    bool has_effects = false;
    for (const thorp_event *event = making.items + 1; event < making.items + making.count;
         event++) {
        if (turns_the_story(event) || event->kind == THORP_EVENT_LINE ||
            event->kind == THORP_EVENT_ENABLED || event->kind == THORP_EVENT_DISABLED) {
            return false;
        }
        has_effects = has_effects || is_effect(event);
    }
    return has_effects;
}

static bool is_of_day_end(const game *play, thorp_id choice) {
    thorp_choice_info info = {0};
    thorp_choice_describe(play->pack, choice, &info);
    return info.when == THORP_WHEN_DAY_END;
}

/* A choice for each villager of a town would bury the rest, so bookkeeping is cut short. */
void show_automatic(console *ui, event_slice events, bool at_day_end) {
    uint32_t silent = 0;
    bool is_shown = false;
    for (event_slice making; (making = take_making(&events)).count > 0;) {
        if (making.items[0].value == THORP_CAUSE_AUTOMATIC) { /* an outcome goes with it */
            is_shown = is_of_day_end(&ui->play, making.items[0].item) == at_day_end;
        }
        if (is_shown && (!is_bookkeeping(making) || ++silent <= MOST_SILENT_MAKINGS)) {
            show_making(ui, making);
        }
    }
    if (silent > MOST_SILENT_MAKINGS) {
        page_line(
            &ui->text, 2, INK_FAINT,
            phrase(&ui->play, "and the effects of %s",
                   counted(&ui->play, silent - MOST_SILENT_MAKINGS, "more automatic choice")));
    }
}
