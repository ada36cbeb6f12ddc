/* Answers for programs: one object on one line for each command. */
#include "cli/play/survey.h"
#include "cli/play/verbs.h"
#include "cli/play/words.h"

typedef SLICE(thorp_object_state) setting_slice;

static json_writer *begin(session *sitting, const char *event) {
    put_object(&sitting->json, NULL);
    put_string(&sitting->json, "event", event);
    return &sitting->json;
}

static void finish(session *sitting) {
    end_object(&sitting->json);
    json_writer_finish(&sitting->json);
}

static void put_id(session *sitting, const char *key, thorp_id database, thorp_id item) {
    put_string(&sitting->json, key, id_of(&sitting->play, database, item));
}

static void put_ids(session *sitting, const char *key, thorp_id database, id_slice items) {
    put_array(&sitting->json, key);
    for (uint32_t i = 0; i < items.count; i++) {
        put_id(sitting, NULL, database, items.items[i]);
    }
    end_array(&sitting->json);
}

static void put_strings(json_writer *out, const char *key, text_slice texts) {
    put_array(out, key);
    for (uint32_t i = 0; i < texts.count; i++) {
        put_string(out, NULL, texts.items[i]);
    }
    end_array(out);
}

static void answer_refused(session *sitting, const char *reason) {
    put_string(begin(sitting, "refused"), "reason", reason);
    finish(sitting);
}

/* ---- Days and slots ---- */

static void put_slots(session *sitting, uint32_t day, slot_slice slots) {
    json_writer *out = &sitting->json;
    put_array(out, "slots");
    for (const thorp_slot *slot = slots.items; slot < slots.items + slots.count; slot++) {
        put_object(out, NULL);
        put_id(sitting, "spawnpoint", THORP_DB_SPAWNPOINTS, slot->spawnpoint);
        put_id(sitting, "villager", THORP_DB_VILLAGERS, slot->villager);
        put_id(sitting, "opportunity", THORP_DB_OPPORTUNITIES, slot->opportunity);
        put_bool(out, "opened", slot->flags & THORP_SLOT_OPENED);
        put_bool(out, "answered", slot->flags & THORP_SLOT_ANSWERED);
        put_ids(sitting, "choices", THORP_DB_CHOICES, made_at(&sitting->play, day, slot));
        end_object(out);
    }
    end_array(out);
}

static void answer_history(session *sitting, uint32_t day) {
    game *play = &sitting->play;
    thorp_day_info info;
    thorp_day_describe(play->village, day, &info);
    id_slice destinations;
    FETCH(&play->scratch, destinations, thorp_day_list_destinations, play->village, day);
    slot_slice slots = slots_of_day(play, day);

    json_writer *out = begin(sitting, "day");
    put_integer(out, "number", info.number);
    put_string(out, "date", date_text(play, info.date));
    put_id(sitting, "weather", THORP_DB_WEATHERS, info.weather);
    put_id(sitting, "chapter", THORP_DB_CHAPTERS, info.chapter);
    put_array(out, "destinations");
    for (uint32_t i = 0; i < destinations.count; i++) {
        put_object(out, NULL);
        put_id(sitting, "id", THORP_DB_DESTINATIONS, destinations.items[i]);
        put_slots(sitting, day, take_slots_at(&slots, destinations.items[i]));
        end_object(out);
    }
    end_array(out);
    finish(sitting);
}

static void answer_day(session *sitting, event_slice events) {
    (void)events;
    answer_history(sitting, THORP_TODAY);
}

static void answer_open(session *sitting) {
    game *play = &sitting->play;
    id_slice offers;
    FETCH(&play->scratch, offers, thorp_slot_list_offers, play->village);
    begin(sitting, "open");
    put_id(sitting, "opportunity", THORP_DB_OPPORTUNITIES, game_status(play).open_opportunity);
    put_ids(sitting, "choices", THORP_DB_CHOICES, offers);
    finish(sitting);
}

static void answer_close(session *sitting) {
    begin(sitting, "close");
    finish(sitting);
}

/* ---- Choices and stats ---- */

static void put_stat(session *sitting, thorp_id stat, thorp_id villager) {
    put_id(sitting, "stat", THORP_DB_STATS, stat);
    put_id(sitting, "villager", THORP_DB_VILLAGERS, villager);
}

static void answer_preview(session *sitting, preview_slice stats) {
    json_writer *out = begin(sitting, "preview");
    put_array(out, "stats");
    for (uint32_t i = 0; i < stats.count; i++) {
        put_object(out, NULL);
        put_stat(sitting, stats.items[i].stat, stats.items[i].villager);
        put_integer(out, "min", stats.items[i].min);
        put_integer(out, "max", stats.items[i].max);
        end_object(out);
    }
    end_array(out);
    finish(sitting);
}

static void put_effect(session *sitting, const thorp_event *event) {
    json_writer *out = &sitting->json;
    switch (event->kind) {
    case THORP_EVENT_STAT:
        put_stat(sitting, event->item, event->villager);
        put_integer(out, "rolled", event->rolled);
        put_integer(out, "value", event->value);
        break;
    case THORP_EVENT_CHAPTER: put_id(sitting, "chapter", THORP_DB_CHAPTERS, event->item); break;
    case THORP_EVENT_SCENARIO: put_id(sitting, "scenario", THORP_DB_SCENARIOS, event->item); break;
    default:
        put_id(sitting, "behavior", THORP_DB_BEHAVIORS, event->item);
        put_rolled_arguments(out, "args", &sitting->play, event);
    }
}

static bool is_effect(const thorp_event *event) {
    return event->kind == THORP_EVENT_STAT || event->kind == THORP_EVENT_CHAPTER ||
           event->kind == THORP_EVENT_BEHAVIOR || event->kind == THORP_EVENT_SCENARIO;
}

static void put_choice(session *sitting, const char *key, event_slice events) {
    json_writer *out = &sitting->json;
    if (events.count == 0) {
        put_null(out, key);
        return;
    }
    put_object(out, key);
    put_string(out, "event", "choice");
    put_id(sitting, "choice", THORP_DB_CHOICES, events.items[0].item);
    put_array(out, "effects");
    for (uint32_t i = 0; i < events.count; i++) {
        if (is_effect(&events.items[i])) {
            put_object(out, NULL);
            put_effect(sitting, &events.items[i]);
            end_object(out);
        }
    }
    end_array(out);
    put_strings(out, "enabled", switched_items(&sitting->play, events, THORP_EVENT_ENABLED));
    put_strings(out, "disabled", switched_items(&sitting->play, events, THORP_EVENT_DISABLED));
    end_object(out);
}

static void answer_choice(session *sitting, event_slice events) {
    put_choice(sitting, NULL, choice_events(events));
    json_writer_finish(&sitting->json);
}

static void answer_chapter(session *sitting, thorp_id chapter) {
    begin(sitting, "chapter");
    put_id(sitting, "chapter", THORP_DB_CHAPTERS, chapter);
    finish(sitting);
}

static void answer_stat(session *sitting, thorp_id stat, thorp_id villager, int32_t value) {
    json_writer *out = begin(sitting, "stat");
    put_stat(sitting, stat, villager);
    put_integer(out, "value", value);
    finish(sitting);
}

static void answer_roll(session *sitting, uint32_t value) {
    put_integer(begin(sitting, "roll"), "value", value);
    finish(sitting);
}

/* ---- Scenarios ---- */

static void put_objects(session *sitting, setting_slice objects) {
    put_object(&sitting->json, "objects");
    for (uint32_t i = 0; i < objects.count; i++) {
        put_id(sitting, id_of(&sitting->play, THORP_DB_SYMBOLS, objects.items[i].object),
               THORP_DB_SYMBOLS, objects.items[i].state);
    }
    end_object(&sitting->json);
}

static void answer_scenario(session *sitting) {
    game *play = &sitting->play;
    setting_slice objects;
    FETCH(&play->scratch, objects, thorp_run_list_objects, play->village);
    begin(sitting, "scenario");
    put_id(sitting, "scenario", THORP_DB_SCENARIOS, game_status(play).scenario);
    put_objects(sitting, objects);
    finish(sitting);
}

static void put_move(session *sitting, const thorp_step *step) {
    game *play = &sitting->play;
    put_string(&sitting->json, "move", move_command(play, step));
    put_string(&sitting->json, "step", step->matched ? step_key(play, step) : NULL);
    put_string(&sitting->json, "type", step_type_names[step->type]);
    put_string(&sitting->json, "message", step_message(play, step));
}

static void answer_step(session *sitting, const thorp_step *step, event_slice events) {
    setting_slice objects;
    FETCH(&sitting->play.scratch, objects, thorp_run_list_outcome, sitting->play.village);
    json_writer *out = begin(sitting, "step");
    put_move(sitting, step);
    put_choice(sitting, "made", choice_events(events));
    put_bool(out, "won", step->won);
    put_objects(sitting, objects);
    finish(sitting);
}

static void answer_leave(session *sitting) {
    begin(sitting, "leave");
    finish(sitting);
}

static void answer_log(session *sitting, step_slice entries) {
    json_writer *out = begin(sitting, "log");
    put_id(sitting, "scenario", THORP_DB_SCENARIOS, game_status(&sitting->play).scenario);
    put_array(out, "entries");
    for (uint32_t i = 0; i < entries.count; i++) {
        put_object(out, NULL);
        put_move(sitting, &entries.items[i]);
        end_object(out);
    }
    end_array(out);
    finish(sitting);
}

static void answer_hint(session *sitting, const thorp_hint *hint) {
    static const char *const kinds[] = {[THORP_HINT_MOVE] = "move",
                                        [THORP_HINT_WON] = "won",
                                        [THORP_HINT_STUCK] = "stuck",
                                        [THORP_HINT_NO_GOAL] = "no-goal"};
    game *play = &sitting->play;
    json_writer *out = begin(sitting, "hint");
    put_string(out, "kind", kinds[hint->kind]);
    if (hint->kind == THORP_HINT_MOVE) {
        put_string(out, "move", move_command(play, &hint->step));
        put_integer(out, "moves", hint->moves);
    } else {
        put_null(out, "move");
        put_null(out, "moves");
    }
    put_string(out, "text", hint_sentence(play, hint));
    finish(sitting);
}

/* ---- The game as a whole ---- */

static void put_stat_value(session *sitting, const char *key, thorp_id stat, thorp_id villager) {
    int32_t value = 0;
    thorp_stat_read(sitting->play.village, stat, villager, &value);
    put_integer(&sitting->json, key, value);
}

static void put_stats(session *sitting) {
    game *play = &sitting->play;
    id_slice stats = all_items(play, THORP_DB_STATS);
    id_slice villagers = all_items(play, THORP_DB_VILLAGERS);
    put_object(&sitting->json, "stats");
    for (const thorp_id *stat = stats.items; stat < stats.items + stats.count; stat++) {
        const char *key = id_of(play, THORP_DB_STATS, *stat);
        thorp_stat_info info;
        thorp_stat_describe(play->pack, *stat, &info);
        if (!info.per_villager) {
            put_stat_value(sitting, key, *stat, 0);
            continue;
        }
        put_object(&sitting->json, key);
        for (uint32_t i = 0; i < villagers.count; i++) {
            put_stat_value(sitting, id_of(play, THORP_DB_VILLAGERS, villagers.items[i]), *stat,
                           villagers.items[i]);
        }
        end_object(&sitting->json);
    }
    end_object(&sitting->json);
}

static void put_progress(session *sitting) {
    thorp_village_info status = game_status(&sitting->play);
    put_integer(&sitting->json, "counter", status.counter);
    put_integer(&sitting->json, "day", status.day);
    put_id(sitting, "chapter", THORP_DB_CHAPTERS, status.chapter);
    put_id(sitting, "open", THORP_DB_SPAWNPOINTS, status.open_spawnpoint);
    put_id(sitting, "scenario", THORP_DB_SCENARIOS, status.scenario);
}

static void answer_state(session *sitting) {
    json_writer *out = begin(sitting, "state");
    put_string(out, "seed", game_status(&sitting->play).seed.data);
    put_progress(sitting);
    put_stats(sitting);
    put_strings(out, "disabled", disabled_items(&sitting->play));
    finish(sitting);
}

static void answer_why(session *sitting, thorp_id opportunity, reason_slice reasons) {
    game *play = &sitting->play;
    json_writer *out = begin(sitting, "why");
    put_id(sitting, "opportunity", THORP_DB_OPPORTUNITIES, opportunity);
    put_bool(out, "placed", reasons_say_placed(reasons));
    put_array(out, "reasons");
    for (const thorp_reason *one = reasons.items; one < reasons.items + reasons.count; one++) {
        put_object(out, NULL);
        put_string(out, "kind", reason_kind_name(one->kind));
        put_string(out, "about", qualified_id(play, one->database, one->item));
        put_string(out, "text", reason_sentence(play, one));
        end_object(out);
    }
    end_array(out);
    finish(sitting);
}

static void answer_saved(session *sitting, const char *path) {
    put_string(begin(sitting, "saved"), "file", path);
    finish(sitting);
}

static void answer_loaded(session *sitting, const char *path, finding_slice findings) {
    game *play = &sitting->play;
    json_writer *out = begin(sitting, "loaded");
    put_string(out, "file", path);
    put_progress(sitting);
    put_array(out, "findings");
    for (const thorp_finding *one = findings.items; one < findings.items + findings.count; one++) {
        put_object(out, NULL);
        put_string(out, "kind", finding_kind_name(one->kind));
        put_string(out, "database", database_name(play, one->database));
        put_string(out, "id", text_or_null(one->text));
        put_string(out, "text", finding_sentence(play, one));
        end_object(out);
    }
    end_array(out);
    finish(sitting);
}

static void answer_undo(session *sitting) {
    begin(sitting, "undo");
    put_progress(sitting);
    finish(sitting);
}

static void answer_help(session *sitting) {
    json_writer *out = begin(sitting, "help");
    put_array(out, "commands");
    for (const verb *known = verbs; known->name; known++) {
        put_object(out, NULL);
        put_string(out, "name", known->name);
        put_string(out, "operands", known->operands);
        put_string(out, "summary", known->summary);
        end_object(out);
    }
    end_array(out);
    finish(sitting);
}

const view json_view = {
    .refused = answer_refused,
    .day = answer_day,
    .history = answer_history,
    .open = answer_open,
    .close = answer_close,
    .preview = answer_preview,
    .choice = answer_choice,
    .chapter = answer_chapter,
    .stat = answer_stat,
    .roll = answer_roll,
    .scenario = answer_scenario,
    .step = answer_step,
    .leave = answer_leave,
    .log = answer_log,
    .hint = answer_hint,
    .state = answer_state,
    .why = answer_why,
    .saved = answer_saved,
    .loaded = answer_loaded,
    .undo = answer_undo,
    .help = answer_help,
};
