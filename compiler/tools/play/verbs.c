#include "tools/play/verbs.h"

#include "tools/play/expectations.h"
#include "tools/play/fill_verb.h"
#include "tools/play/operands.h"
#include "tools/play/refusals.h"
#include "tools/play/saves.h"
#include "tools/play/seeds.h"
#include "tools/play/talk_verb.h"
#include "tools/play/text_verb.h"
#include "tools/play/words.h"

#include <string.h>

event_slice take_events(console *ui) {
    uint32_t first = ui->brought.count;
    for (thorp_event event; thorp_event_take(ui->play.village, &event) == THORP_OK;) {
        LIST_PUSH(ui->brought, event);
    }
    uint32_t count = ui->brought.count - first;
    return (event_slice){
        count ? &ui->brought.items[first] : ARENA_NEW(&ui->play.scratch, thorp_event, 1), count};
}

/* ---- Days and conversations ---- */

static const char *run_day(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_day_desc desc = {.size = sizeof desc};
    if (operands.count > 0 && !parse_date(operands.items[0], &desc.date)) {
        return phrase(play, "\"%s\" is not a date such as 2026-08-13", operands.items[0]);
    }
    const char *fault = operands.count > 1 ? find_item(play, THORP_DB_WEATHERS, "weather",
                                                       operands.items[1], &desc.weather)
                                           : NULL;
    fault = fault ? fault : refusal(thorp_day_generate(play->village, &desc));
    if (!fault) {
        ui->view->day(ui, take_events(ui));
    }
    return fault;
}

static const char *run_phase(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id phase = 0;
    const char *fault = find_phase(play, operands.count ? operands.items[0] : NULL, &phase);
    fault = fault ? fault : phase_refusal(play, phase, thorp_phase_advance(play->village, phase));
    if (!fault) {
        ui->view->phase(ui, take_events(ui));
    }
    return fault;
}

static const char *run_history(console *ui, text_slice operands) {
    uint32_t day = 0;
    thorp_day_info info;
    const char *fault = find_count(&ui->play, operands.items[0], &day);
    fault = fault ? fault : refusal(thorp_day_describe(ui->play.village, day, &info));
    if (!fault && operands.count > 1) {
        fault = find_board(&ui->play, day, operands.items[1], &day);
    }
    if (!fault) {
        ui->view->history(ui, day);
    }
    return fault;
}

static const char *run_open(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id spawnpoint = 0;
    const char *fault =
        find_item(play, THORP_DB_SPAWNPOINTS, "spawnpoint", operands.items[0], &spawnpoint);
    fault =
        fault ? fault : slot_refusal(play, spawnpoint, thorp_slot_open(play->village, spawnpoint));
    if (!fault) {
        ui->view->open(ui, take_events(ui));
    }
    return fault;
}

static const char *run_visit(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id who = 0;
    const char *fault = find_item(play, THORP_DB_VILLAGERS, "villager", operands.items[0], &who);
    fault = fault ? fault : visit_refusal(play, who, thorp_villager_visit(play->village, who));
    if (!fault) {
        ui->view->visit(ui, take_events(ui));
    }
    return fault;
}

static const char *run_close(console *ui, text_slice operands) {
    (void)operands;
    const char *fault = conversation_refusal(&ui->play, thorp_slot_close(ui->play.village));
    if (!fault) {
        ui->view->close(ui);
    }
    return fault;
}

/* ---- Choices and stats ---- */

static const char *run_preview(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id choice = 0;
    preview_slice stats;
    const char *fault = find_item(play, THORP_DB_CHOICES, "choice", operands.items[0], &choice);
    if (fault) {
        return fault;
    }
    thorp_result result =
        FETCH(&play->scratch, stats, thorp_choice_list_previews, play->village, choice);
    if (result == THORP_OK) {
        ui->view->preview(ui, stats);
    }
    return choice_refusal(play, choice, result);
}

static const char *decide(console *ui, const char *word,
                          thorp_result call(thorp_village *, thorp_id),
                          void answer(console *, event_slice)) {
    game *play = &ui->play;
    thorp_id choice = 0;
    const char *fault = find_item(play, THORP_DB_CHOICES, "choice", word, &choice);
    fault = fault ? fault : choice_refusal(play, choice, call(play->village, choice));
    if (!fault) {
        answer(ui, take_events(ui));
    }
    return fault;
}

static const char *run_choose(console *ui, text_slice operands) {
    return decide(ui, operands.items[0], thorp_choice_choose, ui->view->choose);
}

static const char *run_make(console *ui, text_slice operands) {
    return decide(ui, operands.items[0], thorp_choice_make, ui->view->make);
}

static const char *run_chapter(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id chapter = 0;
    const char *fault = find_item(play, THORP_DB_CHAPTERS, "chapter", operands.items[0], &chapter);
    fault = fault ? fault : refusal(thorp_chapter_set(play->village, chapter));
    if (!fault) {
        ui->view->chapter(ui, chapter);
    }
    return fault;
}

static const char *run_set(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id stat = 0;
    thorp_id villager = 0;
    int64_t value = 0;
    int32_t stored = 0;
    const char *fault = find_item(play, THORP_DB_STATS, "stat", operands.items[0], &stat);
    if (!fault && !parse_integer(operands.items[1], &value)) {
        fault = phrase(play, "\"%s\" is not a whole number", operands.items[1]);
    }
    if (!fault && operands.count > 2) {
        fault = find_item(play, THORP_DB_VILLAGERS, "villager", operands.items[2], &villager);
    }
    fault =
        fault ? fault : stat_refusal(thorp_stat_set(play->village, stat, villager, value, &stored));
    if (!fault) {
        ui->view->stat(ui, stat, villager, stored);
    }
    return fault;
}

static const char *run_roll(console *ui, text_slice operands) {
    uint32_t below = 0;
    uint32_t value = 0;
    const char *fault = find_count(&ui->play, operands.items[0], &below);
    fault = fault ? fault : refusal(thorp_village_roll(ui->play.village, below, &value));
    if (!fault) {
        ui->view->roll(ui, value);
    }
    return fault;
}

/* ---- Scenarios ---- */

/* For a call that needs no operand, and an answer that needs no fact. */
static const char *answer_if_done(console *ui, thorp_result result, void answer(console *)) {
    if (result == THORP_OK) {
        answer(ui);
    }
    return refusal(result);
}

static const char *run_scenario(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id scenario = 0;
    const char *fault =
        find_item(play, THORP_DB_SCENARIOS, "scenario", operands.items[0], &scenario);
    return fault ? fault
                 : answer_if_done(ui, thorp_run_start(play->village, scenario), ui->view->scenario);
}

/* A click is a move with no receivers. */
static const char *run_move(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id *objects = ARENA_NEW(&play->scratch, thorp_id, operands.count);
    for (uint32_t i = 0; i < operands.count; i++) {
        const char *fault = find_object(play, operands.items[i], &objects[i]);
        if (fault) {
            return fault;
        }
    }
    thorp_step step;
    thorp_result result =
        operands.count == 1
            ? thorp_run_click(play->village, objects[0], &step)
            : thorp_run_drag(play->village, objects[0], objects + 1, operands.count - 1, &step);
    if (result == THORP_OK) {
        ui->view->step(ui, &step, take_events(ui));
    }
    return refusal(result);
}

static const char *run_reset(console *ui, text_slice operands) {
    (void)operands;
    return answer_if_done(ui, thorp_run_reset(ui->play.village), ui->view->scenario);
}

static const char *run_leave(console *ui, text_slice operands) {
    (void)operands;
    return answer_if_done(ui, thorp_run_leave(ui->play.village), ui->view->leave);
}

static const char *run_log(console *ui, text_slice operands) {
    (void)operands;
    step_slice entries;
    thorp_result result = FETCH(&ui->play.scratch, entries, thorp_run_list_log, ui->play.village);
    if (result == THORP_OK) {
        ui->view->log(ui, entries);
    }
    return refusal(result);
}

static const char *run_hint(console *ui, text_slice operands) {
    (void)operands;
    thorp_hint hint;
    thorp_result result = thorp_run_hint(ui->play.village, 0, &hint);
    if (result == THORP_OK) {
        ui->view->hint(ui, &hint);
    }
    return result == THORP_ERROR_LIMIT ? "this scenario has too many states to search for a hint"
                                       : refusal(result);
}

/* ---- The game as a whole ---- */

static const char *run_state(console *ui, text_slice operands) {
    (void)operands;
    ui->view->state(ui);
    return NULL;
}

static const char *run_why(console *ui, text_slice operands) {
    game *play = &ui->play;
    thorp_id database = 0;
    thorp_id item = 0;
    thorp_id speaker = 0;
    const char *fault = find_explainable(play, operands.items[0], &database, &item);
    if (!fault && operands.count > 1) {
        fault = database == THORP_DB_CHOICES
                    ? find_item(play, THORP_DB_VILLAGERS, "villager", operands.items[1], &speaker)
                    : "only a choice is explained with a villager";
    }
    if (!fault && database != THORP_DB_CHOICES && game_status(play).day == 0) {
        fault = "no day has begun";
    }
    if (!fault) {
        explanation why = explain(play, database, item, speaker);
        ui->view->why(ui, &why);
    }
    return fault;
}

static const char *run_save(console *ui, text_slice operands) {
    const char *fault = save_as(ui, operands.items[0]);
    if (!fault) {
        ui->view->saved(ui, operands.items[0]);
    }
    return fault;
}

static const char *run_load(console *ui, text_slice operands) {
    finding_slice findings;
    const char *fault = load_from(ui, operands.items[0], &findings);
    if (!fault) {
        ui->view->loaded(ui, operands.items[0], findings);
    }
    return fault;
}

static const char *run_undo(console *ui, text_slice operands) {
    (void)operands;
    thorp_result result = thorp_village_undo(ui->play.village);
    return result == THORP_ERROR_NO_JOURNAL ? "there is nothing to undo"
                                            : answer_if_done(ui, result, ui->view->undo);
}

static const char *run_help(console *ui, text_slice operands) {
    (void)operands;
    ui->view->help(ui);
    return NULL;
}

const verb verbs[] = {
    {"day", "[YYYY-MM-DD [WEATHER]]", 0, 2, "generate the next day", run_day},
    {"phase", "[ID]", 0, 1, "go on to the next phase, or to a later one", run_phase},
    {"history", "N [PHASE]", 1, 2, "show day N as it stands now", run_history},
    {"open", "SPAWNPOINT", 1, 1, "walk up to whoever is there", run_open},
    {"talk", "OPPORTUNITY [DAYS]", 1, 2, "open it wherever it is, waiting up to DAYS", run_talk},
    {"visit", "VILLAGER", 1, 1, "walk up to anyone who is present", run_visit},
    {"close", "", 0, 0, "walk away", run_close},
    {"preview", "CHOICE", 1, 1, "see what a choice could do to stats", run_preview},
    {"choose", "CHOICE", 1, 1, "answer with a choice that is offered", run_choose},
    {"make", "CHOICE", 1, 1, "make any choice, as the game itself can", run_make},
    {"chapter", "ID", 1, 1, "go to a chapter", run_chapter},
    {"set", "STAT VALUE [VILLAGER]", 2, 3, "set a stat", run_set},
    {"roll", "N", 1, 1, "roll a number below N", run_roll},
    {"scenario", "ID", 1, 1, "start a scenario", run_scenario},
    {"click", "A", 1, 1, "click an object", run_move},
    {"drag", "A B [C...]", 2, UINT32_MAX, "drag A onto others, nearest first", run_move},
    {"reset", "", 0, 0, "put every object back", run_reset},
    {"leave", "", 0, 0, "end the scenario", run_leave},
    {"log", "", 0, 0, "show the scenario's messages so far", run_log},
    {"hint", "", 0, 0, "give the next move of a shortest win", run_hint},
    {"state", "", 0, 0, "show the stats, and what is disabled", run_state},
    {"why", "ID [VILLAGER]", 1, 2, "explain an opportunity, a villager or a choice", run_why},
    {"text", "DATABASE/ID [NAME=VALUE...]", 1, UINT32_MAX, "show a text, filled in", run_text},
    {"fill", "NAME=VALUE...", 1, UINT32_MAX, "give placeholders values, such as player=Lou",
     run_fill},
    {"expect", "WHAT...", 1, UINT32_MAX, "check something, as a story test does", run_expect},
    {"seed", "TEXT...", 1, UINT32_MAX, "as the first command, choose the seed", run_seed},
    {"seeds", "N", 1, 1, "the same, with a story test's N seeds", run_seeds},
    {"save", "FILE", 1, 1, "save the game", run_save},
    {"load", "FILE", 1, 1, "load a game, and say what has changed", run_load},
    {"undo", "", 0, 0, "take back the last change", run_undo},
    {"help", "", 0, 0, "list the commands", run_help},
    {0},
};

const verb *find_verb(const verb *table, const char *name) {
    for (const verb *known = table; known->name; known++) {
        if (strcmp(known->name, name) == 0) {
            return known;
        }
    }
    return NULL;
}

const char *run_verb(console *ui, const verb *known, text_slice words) {
    text_slice operands = {words.items + 1, words.count - 1};
    if (operands.count >= known->min_operands && operands.count <= known->max_operands) {
        return known->run(ui, operands);
    }
    const char *advice = known->max_operands && operands.count > known->max_operands
                             ? "; quote a word that holds a space"
                             : "";
    return phrase(&ui->play, "%s takes %s%s", known->name,
                  *known->operands ? known->operands : "nothing more", advice);
}

const char *attempt(console *ui, text_slice words) {
    const verb *known = find_verb(verbs, words.items[0]);
    ui->why = (outline){0};
    if (!known) {
        return phrase(&ui->play, "there is no command \"%s\"; `help` lists them", words.items[0]);
    }
    if (known->run != run_expect) {
        ui->brought.count = 0;
    }
    const char *fault = run_verb(ui, known, words);
    take_events(ui); /* those that the answer had no use for */
    ui->has_begun = ui->has_begun || !fault;
    return fault;
}
