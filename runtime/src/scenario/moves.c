/* Playing a scenario. */
#include "src/pack/find.h"
#include "src/pack/scenarios.h"
#include "src/rules/choice.h"
#include "src/rules/events.h"
#include "src/rules/journal.h"
#include "src/rules/run.h"
#include "src/rules/state.h"

thorp_result thorp_run_start(thorp_village *village, thorp_id scenario) {
    uint32_t index;
    TRY(th_village_find(village, DB_SCENARIOS, scenario, &index));
    TRY(th_prepare(village, 1));
    th_run_begin(village, index, NONE);
    id_ref item = th_item(village->pack, DB_SCENARIOS, index);
    th_report(village, THORP_EVENT_SCENARIO, item);
    th_journal_add_simple(village, CALL_START, item);
    return THORP_OK;
}

static thorp_result need_run(const thorp_village *village) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    return th_need(village->run.scenario != NONE, THORP_ERROR_NO_RUN);
}

thorp_result thorp_run_reset(thorp_village *village) {
    TRY(need_run(village));
    TRY(th_prepare(village, 0));
    th_run_reset(village);
    th_journal_add_simple(village, CALL_RESET, 0);
    return THORP_OK;
}

thorp_result thorp_run_leave(thorp_village *village) {
    TRY(need_run(village));
    TRY(th_prepare(village, 0));
    th_run_begin(village, NONE, NONE);
    th_journal_add_simple(village, CALL_LEAVE, 0);
    return THORP_OK;
}

/* The states that meet in a move, and the step that they run. The last two may be NONE. */
typedef struct run_move {
    uint32_t actor;
    uint32_t receiver;
    uint32_t step;
} run_move;

/* Steps with a message join the log, and so does a drag with no match. A click with no step changes
 * nothing, so the journal does without it. */
static void record_move(thorp_village *village, run_move move, uint32_t type) {
    const thorp_pack *pack = village->pack;
    bool matched = move.step != NONE;
    bool dragged = move.receiver != NONE;
    log_fact entry = {th_symbols_of(pack, move.actor), th_symbols_of(pack, move.receiver), type,
                      matched};
    if (matched ? th_cell(pack, STEP_MESSAGE, move.step) != 0 : dragged) {
        ARRAY_PUSH(village->run.log, entry);
    }
    if (matched || dragged) {
        th_journal_add(village, &(save_entry){dragged ? CALL_DRAG : CALL_CLICK,
                                              {{entry.actor.object, entry.receiver.object}}});
    }
}

static void set_postconditions(thorp_village *village, uint32_t step) {
    const thorp_pack *pack = village->pack;
    row_range rows = th_range(pack, STEP_POSTCONDITIONS, step);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t state = th_cell(pack, POSTCONDITION_STATE, row);
        village->run.states[th_cell(pack, STATE_OBJECT, state)] = state;
    }
}

/* The choice may start another run, so this one's objects are set aside for the game to show. */
static void make_on_gold(thorp_village *village, uint32_t choice) {
    scenario_run *run = &village->run;
    uint32_t scenario = run->scenario;
    memcpy(run->outcome_states, run->states,
           village->pack->extents[N_OBJECTS] * sizeof *run->states);
    run->on_gold = NONE;
    th_make_choice(village, choice, BY_THE_GAME);
    run->outcome_scenario = scenario;
}

static thorp_result play_move(thorp_village *village, run_move move, thorp_step *out) {
    const thorp_pack *pack = village->pack;
    scenario_run *run = &village->run;
    thorp_step step = th_name_move(pack, run->scenario, move.actor, move.receiver, move.step);
    bool is_gold = step.type == THORP_STEP_GOLD;
    uint32_t prize = is_gold ? th_index(pack, DB_CHOICES, run->on_gold) : NONE;
    TRY(ARRAY_RESERVE(&village->allocator, run->log, 1));
    TRY(prize != NONE ? th_prepare_choice(village, prize, 1) : th_prepare(village, 1));

    set_postconditions(village, move.step);
    record_move(village, move, step.type);
    run->won = run->won || is_gold;
    run->outcome_scenario = NONE;
    step.won = run->won;
    th_report(village, THORP_EVENT_STEP, th_item(pack, DB_SCENARIOS, run->scenario))->step = step;
    if (prize != NONE) {
        make_on_gold(village, prize);
    }
    if (out) {
        *out = step;
    }
    return THORP_OK;
}

static thorp_result find_in_run(const thorp_village *village, thorp_id hash, uint32_t *object) {
    TRY(need_run(village));
    *object = th_find_object(village->pack, village->run.scenario, hash);
    return th_need(*object != NONE, THORP_ERROR_UNKNOWN_ID);
}

thorp_result thorp_run_click(thorp_village *village, thorp_id object, thorp_step *step) {
    uint32_t clicked;
    TRY(find_in_run(village, object, &clicked));
    uint32_t state = village->run.states[clicked];
    return play_move(village, (run_move){state, NONE, th_find_step(village->pack, state, NONE)},
                     step);
}

/* The first receiver that has a step runs it. With none, the no match names the nearest. */
thorp_result thorp_run_drag(thorp_village *village, thorp_id object, const thorp_id *receivers,
                            uint32_t receiver_count, thorp_step *step) {
    TRY(th_need(receivers && receiver_count > 0, THORP_ERROR_ARGUMENT));
    uint32_t dragged;
    TRY(find_in_run(village, object, &dragged));
    TRY(th_need(th_cell(village->pack, OBJECT_MOBILE, dragged), THORP_ERROR_NOT_MOBILE));
    run_move move = {village->run.states[dragged], NONE, NONE};
    for (uint32_t i = 0; i < receiver_count; i++) {
        uint32_t receiver;
        TRY(find_in_run(village, receivers[i], &receiver));
        TRY(th_need(receiver != dragged, THORP_ERROR_ONTO_ITSELF));
        uint32_t state = village->run.states[receiver];
        uint32_t found = th_find_step(village->pack, move.actor, state);
        if (i == 0 || (move.step == NONE && found != NONE)) {
            move = (run_move){move.actor, state, found};
        }
    }
    return play_move(village, move, step);
}

static thorp_result list_states(const thorp_pack *pack, uint32_t scenario, const uint32_t *states,
                                out_list *list) {
    row_range layers = th_range(pack, SCENARIO_OBJECTS, scenario);
    for (uint32_t layer = layers.first; layer < layers.end; layer++) {
        thorp_object_state entry = th_name_state(pack, states[th_cell(pack, DRAWN_OBJECT, layer)]);
        th_list_add(list, &entry);
    }
    return th_list_finish(list);
}

thorp_result thorp_run_list_objects(const thorp_village *village, thorp_object_state *out,
                                    uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(need_run(village));
    return list_states(village->pack, village->run.scenario, village->run.states, &list);
}

thorp_result thorp_run_list_outcome(const thorp_village *village, thorp_object_state *out,
                                    uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(need_run(village));
    const scenario_run *run = &village->run;
    if (run->outcome_scenario == NONE) {
        return thorp_run_list_objects(village, out, capacity, count);
    }
    return list_states(village->pack, run->outcome_scenario, run->outcome_states, &list);
}

static thorp_object_state name_symbols(const thorp_village *village, object_fact symbols) {
    return (thorp_object_state){th_ref_hash(village, symbols.object),
                                th_ref_hash(village, symbols.state)};
}

thorp_result thorp_run_list_log(const thorp_village *village, thorp_step *out, uint32_t capacity,
                                uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    TRY(need_run(village));
    for (uint32_t i = 0; i < village->run.log.count; i++) {
        const log_fact *entry = &village->run.log.items[i];
        thorp_step step = {
            .scenario = th_index_hash(village->pack, DB_SCENARIOS, village->run.scenario),
            .actor = name_symbols(village, entry->actor),
            .receiver = name_symbols(village, entry->receiver),
            .type = entry->type,
            .matched = entry->matched,
        };
        th_list_add(&list, &step);
    }
    return th_list_finish(&list);
}
