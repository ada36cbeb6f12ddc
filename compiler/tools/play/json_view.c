/* Answers for programs: one object on one line for each command. */
#include "tools/enum_name.h"
#include "tools/play/json_parts.h"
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

static void answer_refused(console *ui, const char *reason) {
    put_string(begin(ui, "refused"), "reason", reason);
    if (ui->why.count > 0) {
        put_outline(&ui->json, "why", ui->why);
    }
    finish(ui);
}

/* ---- Days and conversations ---- */

static void answer_history(console *ui, uint32_t day) {
    begin(ui, "day");
    put_board(ui, day);
    finish(ui);
}

static void answer_new_board(console *ui, const char *event, event_slice events) {
    json_writer *out = begin(ui, event);
    put_board(ui, THORP_TODAY);
    put_array(out, "automatic");
    for (event_slice making; (making = take_making(&events)).count > 0;) {
        put_choice(ui, NULL, making, &events);
    }
    end_array(out);
    finish(ui);
}

static void answer_day(console *ui, event_slice events) {
    answer_new_board(ui, "day", events);
}

static void answer_phase(console *ui, event_slice events) {
    answer_new_board(ui, "phase", events);
}

static void answer_open(console *ui, event_slice events) {
    begin(ui, "open");
    put_id(ui, "opportunity", THORP_DB_OPPORTUNITIES, events.items[0].item);
    put_ids(ui, "choices", THORP_DB_CHOICES, offered_choices(&ui->play));
    put_said(ui, events);
    put_first_choice(ui, "topic", events);
    finish(ui);
}

static void answer_visit(console *ui, event_slice events) {
    begin(ui, "visit");
    put_id(ui, "villager", THORP_DB_VILLAGERS, events.items[0].item);
    put_first_choice(ui, "topic", events);
    put_ids(ui, "choices", THORP_DB_CHOICES, offered_choices(&ui->play));
    finish(ui);
}

static void answer_close(console *ui) {
    begin(ui, "close");
    finish(ui);
}

/* ---- Choices and stats ---- */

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

static void answer_choose(console *ui, event_slice events) {
    event_slice making = take_making(&events);
    put_object(&ui->json, NULL);
    put_choice_keys(ui, making, &events);
    put_ids(ui, "offers", THORP_DB_CHOICES, offered_choices(&ui->play));
    finish(ui);
}

static void answer_make(console *ui, event_slice events) {
    put_first_choice(ui, NULL, events);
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
    put_first_choice(ui, "made", events);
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
    put_id(ui, "phase", THORP_DB_PHASES, board_of(&ui->play, THORP_TODAY).phase);
    put_id(ui, "visit", THORP_DB_VILLAGERS,
           status.open_spawnpoint ? 0 : open_conversation(&ui->play).villager);
}

static void answer_state(console *ui) {
    json_writer *out = begin(ui, "state");
    put_string(out, "seed", game_status(&ui->play).seed.data);
    put_progress(ui);
    put_stats(ui);
    text_slice disabled = disabled_items(&ui->play);
    put_strings(out, "disabled", disabled.items, disabled.count);
    finish(ui);
}

static void put_verdict(console *ui, const explanation *why) {
    if (why->database == THORP_DB_OPPORTUNITIES) {
        put_id(ui, "opportunity", why->database, why->item);
        put_bool(&ui->json, "placed", reasons_say_placed(why->reasons));
    } else if (why->database == THORP_DB_VILLAGERS) {
        thorp_presence presence = {0};
        thorp_villager_locate(ui->play.village, why->item, &presence);
        put_id(ui, "villager", why->database, why->item);
        put_id(ui, "destination", THORP_DB_DESTINATIONS, presence.destination);
    } else {
        put_id(ui, "choice", why->database, why->item);
        put_id(ui, "villager", THORP_DB_VILLAGERS, why->speaker);
        put_bool(&ui->json, "available", why->reasons.count == 0);
    }
}

static void answer_why(console *ui, const explanation *why) {
    game *play = &ui->play;
    reason_slice reasons = why->reasons;
    json_writer *out = begin(ui, "why");
    put_verdict(ui, why);
    put_array(out, "reasons");
    for (const thorp_reason *one = reasons.items; one < reasons.items + reasons.count; one++) {
        put_object(out, NULL);
        put_string(out, "kind", reason_kind_name(one->kind));
        put_string(out, "about", qualified_id(play, one->database, one->item));
        put_string(out, "text", reason_sentence(play, why->database, one));
        put_integer(out, "depth", thorp_reason_depth(one));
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
    for (uint32_t i = 0; i < findings.count; i++) {
        const thorp_finding *one = &findings.items[i];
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

static void answer_text(console *ui, const char *text) {
    put_string(begin(ui, "text"), "text", text);
    finish(ui);
}

static void answer_filled(console *ui) {
    json_writer *out = begin(ui, "fill");
    placeholder_slice given = ui->play.given;
    put_object(out, "values");
    for (uint32_t i = 0; i < given.count; i++) {
        put_string(out, given.items[i].name, given.items[i].text);
    }
    end_object(out);
    finish(ui);
}

static void answer_seed(console *ui) {
    put_string(begin(ui, "seed"), "seed", game_status(&ui->play).seed.data);
    finish(ui);
}

/* A command has one answer, and that of `talk` is its opening. */
static void answer_nothing(console *ui) {
    (void)ui;
}

static void answer_expected(console *ui) {
    begin(ui, "expect");
    finish(ui);
}

const view json_view = {
    .refused = answer_refused,
    .day = answer_day,
    .phase = answer_phase,
    .history = answer_history,
    .open = answer_open,
    .visit = answer_visit,
    .close = answer_close,
    .preview = answer_preview,
    .choose = answer_choose,
    .make = answer_make,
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
    .text = answer_text,
    .filled = answer_filled,
    .seed = answer_seed,
    .waited = answer_nothing,
    .expected = answer_expected,
};
