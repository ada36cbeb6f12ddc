/* Scenarios. */
#include "support/plain.h"

#include "base/hash.h"

static const scenario *running(const plain_village *village) {
    return plain_record(village, DB_SCENARIOS, village->run.scenario)->as.scenario;
}

void plain_reset(plain_village *village) {
    plain_run *run = &village->run;
    run->won = false;
    run->log.count = 0;
    run->states.count = 0;
    for (uint32_t i = 0; i < running(village)->objects.count; i++) {
        LIST_PUSH(run->states, 0);
    }
}

thorp_event *plain_start(plain_village *village, uint32_t started, uint32_t on_gold) {
    village->run.scenario = started;
    village->run.on_gold = on_gold;
    plain_reset(village);
    return plain_report(village, THORP_EVENT_SCENARIO, DB_SCENARIOS, started);
}

thorp_object_state plain_setting(const plain_village *village, uint32_t object) {
    if (object == NO_INDEX) {
        return (thorp_object_state){0};
    }
    const scenario_object *thing = &running(village)->objects.items[object];
    return (thorp_object_state){
        hash_text(thing->id), hash_text(thing->states.items[village->run.states.items[object]].id)};
}

static uint32_t find_object(const plain_village *village, thorp_id id) {
    for (uint32_t i = 0; i < running(village)->objects.count; i++) {
        if (hash_text(running(village)->objects.items[i].id) == id) {
            return i;
        }
    }
    return NO_INDEX;
}

static bool stands_as(const plain_village *village, object_state needed, uint32_t object) {
    return needed.object == object &&
           (object == NO_INDEX || needed.state == village->run.states.items[object]);
}

static const scenario_step *find_step(const plain_village *village, uint32_t actor,
                                      uint32_t receiver) {
    for (uint32_t i = 0; i < running(village)->steps.count; i++) {
        const scenario_step *step = &running(village)->steps.items[i];
        if (stands_as(village, step->actor, actor) &&
            stands_as(village, step->receiver, receiver)) {
            return step;
        }
    }
    return NULL;
}

static void run_step(plain_village *village, uint32_t actor, uint32_t receiver) {
    plain_run *run = &village->run;
    const scenario_step *step = find_step(village, actor, receiver);
    bool no_match = !step && receiver != NO_INDEX;
    thorp_step move = {.scenario = plain_id(village, DB_SCENARIOS, run->scenario),
                       .actor = plain_setting(village, actor),
                       .receiver = plain_setting(village, receiver),
                       .type = no_match ? THORP_STEP_ERROR : THORP_STEP_NONE,
                       .matched = step != NULL};
    if (step) {
        move.type = step->type;
        for (uint32_t i = 0; i < step->postconditions.count; i++) {
            run->states.items[step->postconditions.items[i].object] =
                step->postconditions.items[i].state;
        }
    }
    if (no_match || (step && step->message.source)) {
        LIST_PUSH(run->log, move);
    }
    move.won = run->won = run->won || move.type == THORP_STEP_GOLD;
    plain_report(village, THORP_EVENT_STEP, DB_SCENARIOS, run->scenario)->step = move;
    if (move.type == THORP_STEP_GOLD && run->on_gold != NO_INDEX) {
        uint32_t prize = run->on_gold;
        run->on_gold = NO_INDEX;
        plain_make(village, prize, NO_INDEX, THORP_CAUSE_CALL);
    }
}

thorp_result plain_move(plain_village *village, const call *made) {
    uint32_t actor = find_object(village, made->item);
    if (actor == NO_INDEX) {
        return THORP_ERROR_UNKNOWN_ID;
    }
    if (made->receiver_count > 0 && !running(village)->objects.items[actor].mobile) {
        return THORP_ERROR_NOT_MOBILE;
    }
    uint32_t receiver = NO_INDEX;
    for (uint32_t i = 0; i < made->receiver_count; i++) {
        uint32_t next = find_object(village, made->receivers[i]);
        if (next == NO_INDEX || next == actor) {
            return next == actor ? THORP_ERROR_ONTO_ITSELF : THORP_ERROR_UNKNOWN_ID;
        }
        if (i == 0 || (!find_step(village, actor, receiver) && find_step(village, actor, next))) {
            receiver = next;
        }
    }
    run_step(village, actor, receiver);
    return THORP_OK;
}
