/* Turns what the solver proves into warnings. */
#include "check/check.h"
#include "check/solver/notation.h"
#include "check/solver/puzzle.h"
#include "check/solver/solver.h"

#include <inttypes.h>

enum {
    /* A setting's size grows with the objects, so each so many of them share the budget. */
    OBJECTS_PER_BUDGET = 256,
    MOVES_SHOWN = 40
};

typedef struct review {
    const record *owner;
    const scenario *scene;
    solution solved;
    object_state_list unreached;
    diagnostics *log;
    buffer words[2];
} review;

/* The text lasts until the next call of the same function. */
static const char *key_of(review *look, uint32_t step) {
    buffer_truncate(&look->words[0], 0);
    write_step_key(&look->words[0], look->scene, step);
    return buffer_text(&look->words[0]);
}

static const char *state_of(review *look, object_state setting) {
    buffer_truncate(&look->words[1], 0);
    write_object_state(&look->words[1], look->scene, setting);
    return buffer_text(&look->words[1]);
}

static place place_of(const review *look, object_state setting) {
    return look->scene->objects.items[setting.object].states.items[setting.state].at;
}

static int compare_object_states(const void *left, const void *right) {
    const object_state *a = left;
    const object_state *b = right;
    int order = compare_indices(&a->object, &b->object);
    return order ? order : compare_indices(&a->state, &b->state);
}

/* NULL if the state is not among the unreached. */
static const object_state *find_unreached(const review *look, object_state setting) {
    if (look->unreached.count == 0) {
        return NULL;
    }
    return bsearch(&setting, look->unreached.items, look->unreached.count, sizeof setting,
                   compare_object_states);
}

static void warn_of_dead_end(review *look) {
    const index_list *way = &look->solved.way_to_dead_end;
    buffer play = {0};
    for (uint32_t i = 0; i < way->count && i < MOVES_SHOWN; i++) {
        buffer_add_text(&play, i > 0 ? "; " : "");
        write_step_command(&play, look->scene, way->items[i]);
    }
    if (way->count > MOVES_SHOWN) {
        buffer_printf(&play, "; and %" PRIu32 " more, which `thorp solve` lists",
                      way->count - MOVES_SHOWN);
    }
    place last = look->scene->steps.items[way->items[way->count - 1]].at;
    diagnostic *entry = report(look->log, CODE_DEAD_END, last,
                               "scenario \"%s\" has a dead end: it can no longer be won after: %s",
                               look->owner->id, buffer_text(&play));
    diagnostic_suggest(entry, "add a step that undoes this one, unless players are meant to reset");
    buffer_free(&play);
}

static void warn_of_refused_drag(review *look, uint32_t index) {
    const scenario_step *step = &look->scene->steps.items[index];
    const scenario_object *actor = &look->scene->objects.items[step->actor.object];
    bool onto_itself = step->receiver.object == step->actor.object;
    diagnostic *entry =
        report(look->log, onto_itself ? CODE_UNREACHED_STEP : CODE_IMMOBILE_DRAG, step->at,
               "%s \"%s\" of scenario \"%s\" never runs: it drags \"%s\"%s",
               step->type == THORP_STEP_GOLD ? "gold step" : "step", key_of(look, index),
               look->owner->id, actor->id, onto_itself ? " onto itself" : ", which is not mobile");
    if (onto_itself) {
        diagnostic_suggest(entry, "for a click, write \"%s+self\"", state_of(look, step->actor));
        return;
    }
    diagnostic_note(entry, actor->at, "\"%s\" is defined here", actor->id);
    diagnostic_suggest(entry, "give it \"mobile\": true, or put the dragged object first");
}

static void warn_of_unreached_step(review *look, uint32_t index) {
    const scenario_step *step = &look->scene->steps.items[index];
    bool gold = step->type == THORP_STEP_GOLD;
    const object_state *lacking = find_unreached(look, step->actor);
    lacking = lacking ? lacking : find_unreached(look, step->receiver);
    diagnostic *entry = report(look->log, gold ? CODE_UNREACHABLE_GOLD : CODE_UNREACHED_STEP,
                               step->at, "%s \"%s\" of scenario \"%s\" never runs%s",
                               gold ? "gold step" : "step", key_of(look, index), look->owner->id,
                               gold && look->solved.complete && !look->solved.can_win
                                   ? ", and the scenario cannot be won"
                                   : "");
    if (lacking) {
        diagnostic_note(entry, place_of(look, *lacking), "it needs \"%s\", which is never reached",
                        state_of(look, *lacking));
    } else {
        diagnostic_note(entry, place_of(look, step->actor),
                        "\"%s\" is reached, but never together with the other state",
                        state_of(look, step->actor));
    }
}

/* For each unreached state, the first step that names it among its postconditions. */
static index_list find_setters(const review *look) {
    index_list setters = {0};
    for (uint32_t i = 0; i < look->unreached.count; i++) {
        LIST_PUSH(setters, NO_INDEX);
    }
    for (uint32_t i = look->scene->steps.count; setters.count > 0 && i-- > 0;) {
        const scenario_step *step = &look->scene->steps.items[i];
        for (uint32_t j = 0; j < step->postconditions.count; j++) {
            const object_state *state = find_unreached(look, step->postconditions.items[j]);
            if (state) {
                setters.items[state - look->unreached.items] = i;
            }
        }
    }
    return setters;
}

static void warn_of_unreached_states(review *look) {
    index_list setters = find_setters(look);
    for (uint32_t i = 0; i < setters.count; i++) {
        uint32_t setter = setters.items[i];
        object_state state = look->unreached.items[i];
        diagnostic *entry =
            report(look->log, CODE_UNREACHED_STATE, place_of(look, state),
                   "state \"%s\" of scenario \"%s\" is never reached%s", state_of(look, state),
                   look->owner->id, setter == NO_INDEX ? ": no step sets it" : "");
        if (setter != NO_INDEX) {
            bool runs = look->solved.steps[setter] != STEP_NEVER_RUNS;
            diagnostic_note(entry, look->scene->steps.items[setter].at, "\"%s\" sets it, but %s",
                            key_of(look, setter),
                            runs ? "a later postcondition sets another" : "never runs");
        }
    }
    LIST_FREE(setters);
}

static void warn_of_steps(review *look) {
    for (uint32_t i = 0; i < look->scene->steps.count; i++) {
        if (!step_can_be_tried(look->scene, &look->scene->steps.items[i])) {
            warn_of_refused_drag(look, i);
        } else if (look->solved.steps[i] == STEP_NEVER_RUNS) {
            warn_of_unreached_step(look, i);
        }
    }
}

static void check_scenario(const record *owner, diagnostics *log) {
    review look = {.owner = owner, .scene = owner->as.scenario, .log = log};
    uint32_t budget = DEFAULT_MAX_STATES / (1 + look.scene->objects.count / OBJECTS_PER_BUDGET);
    look.solved = solve_scenario(look.scene, SOLVE_ONLY, budget);
    look.unreached = unreached_states(look.scene, &look.solved);
    if (!look.solved.complete) {
        diagnostic *entry = report(log, CODE_INCOMPLETE_SEARCH, owner->at,
                                   "the search of scenario \"%s\" is incomplete: it stopped at "
                                   "%" PRIu32 " states, and may have missed faults",
                                   owner->id, budget);
        diagnostic_suggest(entry, "`thorp solve --max-states N` can search further");
    }
    if (look.solved.can_win && look.solved.can_get_stuck) {
        warn_of_dead_end(&look);
    }
    warn_of_steps(&look);
    warn_of_unreached_states(&look);
    LIST_FREE(look.unreached);
    solution_free(&look.solved);
    buffer_free(&look.words[0]);
    buffer_free(&look.words[1]);
}

void check_scenarios(const model *content, diagnostics *log) {
    for (uint32_t i = 0; i < model_count(content, DB_SCENARIOS); i++) {
        check_scenario(model_record(content, DB_SCENARIOS, i), log);
    }
}
