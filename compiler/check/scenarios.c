/* Turns what the solver proves into warnings. */
#include "check/check.h"
#include "check/solver/notation.h"
#include "check/solver/puzzle.h"
#include "check/solver/solver.h"
#include "model/add_on/add_on.h"

#include <inttypes.h>

enum {
    /* A setting's size grows with the objects, so each so many of them share the budget. */
    OBJECTS_PER_BUDGET = 256,
    MOVES_SHOWN = 40
};

typedef struct scenario_check {
    const record *owner;
    const scenario *scene;
    solution solved;
    object_state_list unreached;
    diagnostics *log;
    buffer key_text;
    buffer state_text;
} scenario_check;

/* The text lasts until the next call of the same function. */
static const char *key_of(scenario_check *check, uint32_t step) {
    buffer_truncate(&check->key_text, 0);
    write_step_key(&check->key_text, check->scene, step);
    return buffer_text(&check->key_text);
}

static const char *state_of(scenario_check *check, object_state setting) {
    buffer_truncate(&check->state_text, 0);
    write_object_state(&check->state_text, check->scene, setting);
    return buffer_text(&check->state_text);
}

static place place_of(const scenario_check *check, object_state setting) {
    return check->scene->objects.items[setting.object].states.items[setting.state].at;
}

static int compare_object_states(const void *left, const void *right) {
    const object_state *a = left;
    const object_state *b = right;
    int order = compare_indices(&a->object, &b->object);
    return order ? order : compare_indices(&a->state, &b->state);
}

/* NULL if the state is not among the unreached. */
static const object_state *find_unreached(const scenario_check *check, object_state setting) {
    if (check->unreached.count == 0) {
        return NULL;
    }
    return bsearch(&setting, check->unreached.items, check->unreached.count, sizeof setting,
                   compare_object_states);
}

static void warn_of_dead_end(scenario_check *check) {
    const index_list *way = &check->solved.way_to_dead_end;
    buffer play = {0};
    for (uint32_t i = 0; i < way->count && i < MOVES_SHOWN; i++) {
        buffer_add_text(&play, i > 0 ? "; " : "");
        write_step_command(&play, check->scene, way->items[i]);
    }
    if (way->count > MOVES_SHOWN) {
        buffer_printf(&play, "; and %" PRIu32 " more, which `thorp solve` lists",
                      way->count - MOVES_SHOWN);
    }
    place last = check->scene->steps.items[way->items[way->count - 1]].at;
    diagnostic *entry = report(check->log, CODE_DEAD_END, last,
                               "scenario \"%s\" has a dead end: it can no longer be won after: %s",
                               check->owner->id, buffer_text(&play));
    diagnostic_suggest(entry, "add a step that undoes this one, unless players are meant to reset");
    buffer_free(&play);
}

static void warn_of_refused_drag(scenario_check *check, uint32_t index) {
    const scenario_step *step = &check->scene->steps.items[index];
    const scenario_object *actor = &check->scene->objects.items[step->actor.object];
    bool onto_itself = step->receiver.object == step->actor.object;
    diagnostic *entry =
        report(check->log, onto_itself ? CODE_UNREACHED_STEP : CODE_IMMOBILE_DRAG, step->at,
               "%s \"%s\" of scenario \"%s\" never runs: it drags \"%s\"%s",
               step->type == THORP_STEP_GOLD ? "gold step" : "step", key_of(check, index),
               check->owner->id, actor->id, onto_itself ? " onto itself" : ", which is not mobile");
    if (onto_itself) {
        diagnostic_suggest(entry, "for a click, write \"%s+self\"", state_of(check, step->actor));
        return;
    }
    diagnostic_note(entry, actor->at, "\"%s\" is defined here", actor->id);
    diagnostic_suggest(entry, "give it \"mobile\": true, or put the dragged object first");
}

static void warn_of_unreached_step(scenario_check *check, uint32_t index) {
    const scenario_step *step = &check->scene->steps.items[index];
    bool gold = step->type == THORP_STEP_GOLD;
    const object_state *lacking = find_unreached(check, step->actor);
    lacking = lacking ? lacking : find_unreached(check, step->receiver);
    diagnostic *entry = report(check->log, gold ? CODE_UNREACHABLE_GOLD : CODE_UNREACHED_STEP,
                               step->at, "%s \"%s\" of scenario \"%s\" never runs%s",
                               gold ? "gold step" : "step", key_of(check, index), check->owner->id,
                               gold && check->solved.complete && !check->solved.can_win
                                   ? ", and the scenario cannot be won"
                                   : "");
    if (lacking) {
        diagnostic_note(entry, place_of(check, *lacking), "it needs \"%s\", which is never reached",
                        state_of(check, *lacking));
    } else {
        diagnostic_note(entry, place_of(check, step->actor),
                        "\"%s\" is reached, but never together with the other state",
                        state_of(check, step->actor));
    }
}

/* For each unreached state, the first step that names it among its postconditions. */
static index_list find_setters(const scenario_check *check) {
    index_list setters = {0};
    for (uint32_t i = 0; i < check->unreached.count; i++) {
        LIST_PUSH(setters, NO_INDEX);
    }
    for (uint32_t i = check->scene->steps.count; setters.count > 0 && i-- > 0;) {
        const scenario_step *step = &check->scene->steps.items[i];
        for (uint32_t j = 0; j < step->postconditions.count; j++) {
            const object_state *state = find_unreached(check, step->postconditions.items[j]);
            if (state) {
                setters.items[state - check->unreached.items] = i;
            }
        }
    }
    return setters;
}

static void warn_of_unreached_states(scenario_check *check) {
    index_list setters = find_setters(check);
    for (uint32_t i = 0; i < setters.count; i++) {
        uint32_t setter = setters.items[i];
        object_state state = check->unreached.items[i];
        diagnostic *entry =
            report(check->log, CODE_UNREACHED_STATE, place_of(check, state),
                   "state \"%s\" of scenario \"%s\" is never reached%s", state_of(check, state),
                   check->owner->id, setter == NO_INDEX ? ": no step sets it" : "");
        if (setter != NO_INDEX) {
            bool runs = check->solved.steps[setter] != STEP_NEVER_RUNS;
            diagnostic_note(entry, check->scene->steps.items[setter].at, "\"%s\" sets it, but %s",
                            key_of(check, setter),
                            runs ? "a later postcondition sets another" : "never runs");
        }
    }
    LIST_FREE(setters);
}

static void warn_of_steps(scenario_check *check) {
    for (uint32_t i = 0; i < check->scene->steps.count; i++) {
        if (!step_can_be_tried(check->scene, &check->scene->steps.items[i])) {
            warn_of_refused_drag(check, i);
        } else if (check->solved.steps[i] == STEP_NEVER_RUNS) {
            warn_of_unreached_step(check, i);
        }
    }
}

void check_scenario(const record *owner, diagnostics *log) {
    if (place_is_in_base(owner->at)) {
        return;
    }
    scenario_check check = {.owner = owner, .scene = owner->as.scenario, .log = log};
    uint32_t budget = DEFAULT_MAX_STATES / (1 + check.scene->objects.count / OBJECTS_PER_BUDGET);
    check.solved = solve_scenario(check.scene, SOLVE_ONLY, budget);
    check.unreached = unreached_states(check.scene, &check.solved);
    if (!check.solved.complete) {
        diagnostic *entry = report(log, CODE_INCOMPLETE_SEARCH, owner->at,
                                   "the search of scenario \"%s\" is incomplete: it stopped at "
                                   "%" PRIu32 " states, and may have missed faults",
                                   owner->id, budget);
        diagnostic_suggest(entry, "`thorp solve --max-states N` can search further");
    }
    if (check.solved.can_win && check.solved.can_get_stuck) {
        warn_of_dead_end(&check);
    }
    warn_of_steps(&check);
    warn_of_unreached_states(&check);
    LIST_FREE(check.unreached);
    solution_free(&check.solved);
    buffer_free(&check.key_text);
    buffer_free(&check.state_text);
}
