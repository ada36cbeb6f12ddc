/* Answers for programs: one object on one line for each command. */
#include "tools/enum_name.h"
#include "tools/play/queries.h"
#include "tools/play/verbs.h"
#include "tools/play/words.h"

typedef SLICE(thorp_object_state) setting_slice;

static json_writer *begin(console *ui, const char *event) {
    put_object(&ui->json, NULL);
    put_string(&ui->json, "event", event);
    return &ui->json;
}

static void finish(console *ui) {
    end_object(&ui->json);
    json_writer_finish(&ui->json);
}

static void put_id(console *ui, const char *key, thorp_id database, thorp_id item) {
    put_string(&ui->json, key, id_or_null(&ui->play, database, item));
}

static void put_ids(console *ui, const char *key, thorp_id database, id_slice items) {
    put_array(&ui->json, key);
    for (uint32_t i = 0; i < items.count; i++) {
        put_id(ui, NULL, database, items.items[i]);
    }
    end_array(&ui->json);
}

static void put_strings(json_writer *out, const char *key, text_slice texts) {
    put_array(out, key);
    for (uint32_t i = 0; i < texts.count; i++) {
        put_string(out, NULL, texts.items[i]);
    }
    end_array(out);
}

static void answer_refused(console *ui, const char *reason) {
    put_string(begin(ui, "refused"), "reason", reason);
    finish(ui);
}

/* ---- Days and slots ---- */

static void put_slots(console *ui, uint32_t day, slot_slice slots) {
    json_writer *out = &ui->json;
    put_array(out, "slots");
    for (const thorp_slot *slot = slots.items; slot < slots.items + slots.count; slot++) {
        put_object(out, NULL);
        put_id(ui, "spawnpoint", THORP_DB_SPAWNPOINTS, slot->spawnpoint);
        put_id(ui, "villager", THORP_DB_VILLAGERS, slot->villager);
        put_id(ui, "opportunity", THORP_DB_OPPORTUNITIES, slot->opportunity);
        put_bool(out, "opened", slot->flags & THORP_SLOT_OPENED);
        put_bool(out, "answered", slot->flags & THORP_SLOT_ANSWERED);
        put_ids(ui, "choices", THORP_DB_CHOICES, made_at(&ui->play, day, slot));
        end_object(out);
    }
    end_array(out);
}

static void answer_history(console *ui, uint32_t day) {
    game *play = &ui->play;
    thorp_day_info info;
    thorp_day_describe(play->village, day, &info);
    id_slice destinations;
    FETCH(&play->scratch, destinations, thorp_day_list_destinations, play->village, day);
    slot_slice slots = slots_of_day(play, day);

    json_writer *out = begin(ui, "day");
    put_integer(out, "number", info.number);
    put_string(out, "date", date_text(play, info.date));
    put_id(ui, "weather", THORP_DB_WEATHERS, info.weather);
    put_id(ui, "chapter", THORP_DB_CHAPTERS, info.chapter);
    put_array(out, "destinations");
    for (uint32_t i = 0; i < destinations.count; i++) {
        put_object(out, NULL);
        put_id(ui, "id", THORP_DB_DESTINATIONS, destinations.items[i]);
        put_slots(ui, day, take_slots_at(&slots, destinations.items[i]));
        end_object(out);
    }
    end_array(out);
    finish(ui);
}

static void answer_day(console *ui, event_slice events) {
    (void)events;
    answer_history(ui, THORP_TODAY);
}

static void answer_open(console *ui) {
    game *play = &ui->play;
    id_slice offers;
    FETCH(&play->scratch, offers, thorp_slot_list_offers, play->village);
    begin(ui, "open");
    put_id(ui, "opportunity", THORP_DB_OPPORTUNITIES, game_status(play).open_opportunity);
    put_ids(ui, "choices", THORP_DB_CHOICES, offers);
    finish(ui);
}

static void answer_close(console *ui) {
    begin(ui, "close");
    finish(ui);
}

/* ---- Choices and stats ---- */

static void put_stat(console *ui, thorp_id stat, thorp_id villager) {
    put_id(ui, "stat", THORP_DB_STATS, stat);
    put_id(ui, "villager", THORP_DB_VILLAGERS, villager);
}

static void answer_preview(console *ui, preview_slice stats) {
    json_writer *out = begin(ui, "preview");
    put_array(out, "stats");
    for (uint32_t i = 0; i < stats.count; i++) {
        put_object(out, NULL);
        put_stat(ui, stats.items[i].stat, stats.items[i].villager);
        put_integer(out, "min", stats.items[i].min);
        put_integer(out, "max", stats.items[i].max);
        end_object(out);
    }
    end_array(out);
    finish(ui);
}

static void put_effect(console *ui, const thorp_event *event) {
    json_writer *out = &ui->json;
    switch (event->kind) {
    case THORP_EVENT_STAT:
        put_stat(ui, event->item, event->villager);
        put_integer(out, "rolled", event->rolled);
        put_integer(out, "value", event->value);
        break;
    case THORP_EVENT_CHAPTER: put_id(ui, "chapter", THORP_DB_CHAPTERS, event->item); break;
    case THORP_EVENT_SCENARIO: put_id(ui, "scenario", THORP_DB_SCENARIOS, event->item); break;
    default:
        put_id(ui, "behavior", THORP_DB_BEHAVIORS, event->item);
        put_rolled_arguments(out, "args", &ui->play, event);
    }
}

static bool is_effect(const thorp_event *event) {
    return event->kind == THORP_EVENT_STAT || event->kind == THORP_EVENT_CHAPTER ||
           event->kind == THORP_EVENT_BEHAVIOR || event->kind == THORP_EVENT_SCENARIO;
}

static void put_choice(console *ui, const char *key, event_slice events) {
    json_writer *out = &ui->json;
    if (events.count == 0) {
        put_null(out, key);
        return;
    }
    put_object(out, key);
    put_string(out, "event", "choice");
    put_id(ui, "choice", THORP_DB_CHOICES, events.items[0].item);
    put_array(out, "effects");
    for (uint32_t i = 0; i < events.count; i++) {
        if (is_effect(&events.items[i])) {
            put_object(out, NULL);
            put_effect(ui, &events.items[i]);
            end_object(out);
        }
    }
    end_array(out);
    put_strings(out, "enabled", switched_items(&ui->play, events, THORP_EVENT_ENABLED));
    put_strings(out, "disabled", switched_items(&ui->play, events, THORP_EVENT_DISABLED));
    end_object(out);
}

static void answer_choice(console *ui, event_slice events) {
    put_choice(ui, NULL, choice_events(events));
    json_writer_finish(&ui->json);
}

static void answer_chapter(console *ui, thorp_id chapter) {
    begin(ui, "chapter");
    put_id(ui, "chapter", THORP_DB_CHAPTERS, chapter);
    finish(ui);
}

static void answer_stat(console *ui, thorp_id stat, thorp_id villager, int32_t value) {
    json_writer *out = begin(ui, "stat");
    put_stat(ui, stat, villager);
    put_integer(out, "value", value);
    finish(ui);
}

static void answer_roll(console *ui, uint32_t value) {
    put_integer(begin(ui, "roll"), "value", value);
    finish(ui);
}

/* ---- Scenarios ---- */

static void put_objects(console *ui, setting_slice objects) {
    put_object(&ui->json, "objects");
    for (uint32_t i = 0; i < objects.count; i++) {
        put_id(ui, id_of(&ui->play, THORP_DB_SYMBOLS, objects.items[i].object), THORP_DB_SYMBOLS,
               objects.items[i].state);
    }
    end_object(&ui->json);
}

static void answer_scenario(console *ui) {
    game *play = &ui->play;
    setting_slice objects;
    FETCH(&play->scratch, objects, thorp_run_list_objects, play->village);
    begin(ui, "scenario");
    put_id(ui, "scenario", THORP_DB_SCENARIOS, game_status(play).scenario);
    put_objects(ui, objects);
    finish(ui);
}

static void put_move(console *ui, const thorp_step *step) {
    game *play = &ui->play;
    put_string(&ui->json, "move", move_command(play, step));
    put_string(&ui->json, "step", step->matched ? step_key(play, step) : NULL);
    put_string(&ui->json, "type", step_type_name(step->type));
    put_string(&ui->json, "message", step_message(play, step));
}

static void answer_step(console *ui, const thorp_step *step, event_slice events) {
    setting_slice objects;
    FETCH(&ui->play.scratch, objects, thorp_run_list_outcome, ui->play.village);
    json_writer *out = begin(ui, "step");
    put_move(ui, step);
    put_choice(ui, "made", choice_events(events));
    put_bool(out, "won", step->won);
    put_objects(ui, objects);
    finish(ui);
}

static void answer_leave(console *ui) {
    begin(ui, "leave");
    finish(ui);
}

static void answer_log(console *ui, step_slice entries) {
    json_writer *out = begin(ui, "log");
    put_id(ui, "scenario", THORP_DB_SCENARIOS, game_status(&ui->play).scenario);
    put_array(out, "entries");
    for (uint32_t i = 0; i < entries.count; i++) {
        put_object(out, NULL);
        put_move(ui, &entries.items[i]);
        end_object(out);
    }
    end_array(out);
    finish(ui);
}

static void answer_hint(console *ui, const thorp_hint *hint) {
    static const char *const kinds[] = {[THORP_HINT_MOVE] = "move",
                                        [THORP_HINT_WON] = "won",
                                        [THORP_HINT_STUCK] = "stuck",
                                        [THORP_HINT_NO_GOAL] = "no-goal"};
    game *play = &ui->play;
    json_writer *out = begin(ui, "hint");
    put_string(out, "kind", ENUM_NAME(kinds, hint->kind));
    if (hint->kind == THORP_HINT_MOVE) {
        put_string(out, "move", move_command(play, &hint->step));
        put_integer(out, "moves", hint->moves);
    } else {
        put_null(out, "move");
        put_null(out, "moves");
    }
    put_string(out, "text", hint_sentence(play, hint));
    finish(ui);
}

/* ---- The game as a whole ---- */

static void put_stat_value(console *ui, const char *key, thorp_id stat, thorp_id villager) {
    int32_t value = 0;
    thorp_stat_read(ui->play.village, stat, villager, &value);
    put_integer(&ui->json, key, value);
}

static void put_stats(console *ui) {
    game *play = &ui->play;
    id_slice stats = all_items(play, THORP_DB_STATS);
    id_slice villagers = all_items(play, THORP_DB_VILLAGERS);
    put_object(&ui->json, "stats");
    for (const thorp_id *stat = stats.items; stat < stats.items + stats.count; stat++) {
        const char *key = id_of(play, THORP_DB_STATS, *stat);
        thorp_stat_info info = {0};
        thorp_stat_describe(play->pack, *stat, &info);
        if (!info.per_villager) {
            put_stat_value(ui, key, *stat, 0);
            continue;
        }
        put_object(&ui->json, key);
        for (uint32_t i = 0; i < villagers.count; i++) {
            put_stat_value(ui, id_of(play, THORP_DB_VILLAGERS, villagers.items[i]), *stat,
                           villagers.items[i]);
        }
        end_object(&ui->json);
    }
    end_object(&ui->json);
}

static void put_progress(console *ui) {
    thorp_village_info status = game_status(&ui->play);
    put_integer(&ui->json, "counter", status.counter);
    put_integer(&ui->json, "day", status.day);
    put_id(ui, "chapter", THORP_DB_CHAPTERS, status.chapter);
    put_id(ui, "open", THORP_DB_SPAWNPOINTS, status.open_spawnpoint);
    put_id(ui, "scenario", THORP_DB_SCENARIOS, status.scenario);
}

static void answer_state(console *ui) {
    json_writer *out = begin(ui, "state");
    put_string(out, "seed", game_status(&ui->play).seed.data);
    put_progress(ui);
    put_stats(ui);
    put_strings(out, "disabled", disabled_items(&ui->play));
    finish(ui);
}

static void answer_why(console *ui, thorp_id opportunity, reason_slice reasons) {
    game *play = &ui->play;
    json_writer *out = begin(ui, "why");
    put_id(ui, "opportunity", THORP_DB_OPPORTUNITIES, opportunity);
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
    finish(ui);
}

static void answer_saved(console *ui, const char *path) {
    put_string(begin(ui, "saved"), "file", path);
    finish(ui);
}

static void answer_loaded(console *ui, const char *path, finding_slice findings) {
    game *play = &ui->play;
    json_writer *out = begin(ui, "loaded");
    put_string(out, "file", path);
    put_progress(ui);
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
    finish(ui);
}

static void answer_undo(console *ui) {
    begin(ui, "undo");
    put_progress(ui);
    finish(ui);
}

static void answer_help(console *ui) {
    json_writer *out = begin(ui, "help");
    put_array(out, "commands");
    for (const verb *known = verbs; known->name; known++) {
        put_object(out, NULL);
        put_string(out, "name", known->name);
        put_string(out, "operands", known->operands);
        put_string(out, "summary", known->summary);
        end_object(out);
    }
    end_array(out);
    finish(ui);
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
