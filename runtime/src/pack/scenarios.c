/* Reading scenarios: their objects, states and steps. */
#include "src/pack/scenarios.h"

#include "src/pack/find.h"
#include "src/pack/text.h"

uint32_t th_find_object(const thorp_pack *pack, uint32_t scenario, thorp_id object) {
    uint32_t symbol;
    if (th_find_index(pack, DB_SYMBOLS, object, &symbol) != THORP_OK) {
        return NONE;
    }
    return th_search(pack, OBJECT_SYMBOL, th_range(pack, SCENARIO_OBJECTS, scenario), symbol);
}

uint32_t th_find_state(const thorp_pack *pack, uint32_t object, thorp_id state) {
    row_range states = th_range(pack, OBJECT_STATES, object);
    for (uint32_t row = states.first; row < states.end; row++) {
        if (th_cell_hash(pack, STATE_SYMBOL, row) == state) {
            return row;
        }
    }
    return NONE;
}

uint32_t th_find_step(const thorp_pack *pack, uint32_t actor_state, uint32_t receiver_state) {
    return th_search(pack, STEP_RECEIVER, th_range(pack, STATE_STEPS, actor_state),
                     receiver_state + 1);
}

object_fact th_symbols_of(const thorp_pack *pack, uint32_t state) {
    if (state == NONE) {
        return (object_fact){NONE, NONE};
    }
    uint32_t object = th_cell(pack, STATE_OBJECT, state);
    return (object_fact){th_item(pack, DB_SYMBOLS, th_cell(pack, OBJECT_SYMBOL, object)),
                         th_item(pack, DB_SYMBOLS, th_cell(pack, STATE_SYMBOL, state))};
}

thorp_object_state th_name_state(const thorp_pack *pack, uint32_t state) {
    object_fact symbols = th_symbols_of(pack, state);
    return (thorp_object_state){th_item_hash(pack, symbols.object),
                                th_item_hash(pack, symbols.state)};
}

thorp_step th_name_move(const thorp_pack *pack, uint32_t scenario, uint32_t actor_state,
                        uint32_t receiver_state, uint32_t step) {
    uint32_t unmatched_type = receiver_state == NONE ? THORP_STEP_NONE : THORP_STEP_ERROR;
    return (thorp_step){
        .scenario = th_index_hash(pack, DB_SCENARIOS, scenario),
        .actor = th_name_state(pack, actor_state),
        .receiver = th_name_state(pack, receiver_state),
        .type = step == NONE ? unmatched_type : th_cell(pack, STEP_TYPE, step),
        .matched = step != NONE,
    };
}

thorp_result thorp_scenario_read_background(const thorp_pack *pack, thorp_id scenario,
                                            thorp_text *path) {
    TRY(th_need(path != NULL, THORP_ERROR_ARGUMENT));
    uint32_t index;
    TRY(th_find_index(pack, DB_SCENARIOS, scenario, &index));
    *path = th_string(pack, SCENARIO_BACKGROUND, index);
    return THORP_OK;
}

thorp_result thorp_scenario_list_objects(const thorp_pack *pack, thorp_id scenario,
                                         const char *locale, thorp_object *out, uint32_t capacity,
                                         uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t index;
    TRY(th_find_index(pack, DB_SCENARIOS, scenario, &index));
    row_range layers = th_range(pack, SCENARIO_OBJECTS, index);
    for (uint32_t layer = layers.first; layer < layers.end; layer++) {
        uint32_t object = th_cell(pack, DRAWN_OBJECT, layer);
        row_range states = th_range(pack, OBJECT_STATES, object);
        thorp_object entry = {
            .id = th_cell_hash(pack, OBJECT_SYMBOL, object),
            .x = unzigzag(th_cell(pack, OBJECT_X, object)),
            .y = unzigzag(th_cell(pack, OBJECT_Y, object)),
            .mobile = th_cell(pack, OBJECT_MOBILE, object),
            .state_count = states.end - states.first,
            .name = th_translate_cell(pack, locale, TEXT_OF_OBJECT, object, OBJECT_NAME),
            .image = th_string(pack, OBJECT_IMAGE, object),
        };
        th_list_add(&list, &entry);
    }
    return th_list_finish(&list);
}

thorp_result thorp_object_list_states(const thorp_pack *pack, thorp_id scenario, thorp_id object,
                                      thorp_state *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t index;
    TRY(th_find_index(pack, DB_SCENARIOS, scenario, &index));
    uint32_t owner = th_find_object(pack, index, object);
    TRY(th_need(owner != NONE, THORP_ERROR_UNKNOWN_ID));
    row_range states = th_range(pack, OBJECT_STATES, owner);
    for (uint32_t state = states.first; state < states.end; state++) {
        const pack_frame *frame = (const pack_frame *)th_array(pack, STATE_FRAME) + state;
        th_list_add(&list, &(thorp_state){th_cell_hash(pack, STATE_SYMBOL, state), frame->x,
                                          frame->y, frame->width, frame->height});
    }
    return th_list_finish(&list);
}

thorp_result thorp_scenario_list_steps(const thorp_pack *pack, thorp_id scenario, thorp_step *out,
                                       uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t index;
    TRY(th_find_index(pack, DB_SCENARIOS, scenario, &index));
    row_range objects = th_range(pack, SCENARIO_OBJECTS, index);
    uint32_t states_end = th_cell(pack, OBJECT_STATES, objects.end);
    for (uint32_t state = th_cell(pack, OBJECT_STATES, objects.first); state < states_end;
         state++) {
        row_range steps = th_range(pack, STATE_STEPS, state);
        for (uint32_t step = steps.first; step < steps.end; step++) {
            thorp_step entry =
                th_name_move(pack, index, state, th_optional(pack, STEP_RECEIVER, step), step);
            th_list_add(&list, &entry);
        }
    }
    return th_list_finish(&list);
}

static uint32_t find_named_state(const thorp_pack *pack, uint32_t scenario,
                                 thorp_object_state named) {
    return th_find_state(pack, th_find_object(pack, scenario, named.object), named.state);
}

thorp_result thorp_state_read_name(const thorp_pack *pack, thorp_id scenario, thorp_id object,
                                   thorp_id state, const char *locale, thorp_text *name) {
    TRY(th_need(name != NULL, THORP_ERROR_ARGUMENT));
    uint32_t index;
    TRY(th_find_index(pack, DB_SCENARIOS, scenario, &index));
    uint32_t row = find_named_state(pack, index, (thorp_object_state){object, state});
    TRY(th_need(row != NONE, THORP_ERROR_UNKNOWN_ID));
    *name = th_translate(pack, locale, TEXT_OF_STATE, row,
                         th_string(pack, ITEM_ID, th_symbols_of(pack, row).state));
    return THORP_OK;
}

static thorp_result find_named_step(const thorp_pack *pack, const thorp_step *move,
                                    uint32_t *step) {
    TRY(th_need(move != NULL, THORP_ERROR_ARGUMENT));
    uint32_t scenario;
    TRY(th_find_index(pack, DB_SCENARIOS, move->scenario, &scenario));
    uint32_t actor = find_named_state(pack, scenario, move->actor);
    uint32_t receiver = find_named_state(pack, scenario, move->receiver);
    bool receiver_is_gone = move->receiver.object != 0 && receiver == NONE;
    *step = receiver_is_gone ? NONE : th_find_step(pack, actor, receiver);
    return THORP_OK;
}

thorp_result thorp_step_read_message(const thorp_pack *pack, const thorp_step *step,
                                     const char *locale, thorp_text *message) {
    TRY(th_need(message != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(find_named_step(pack, step, &row));
    *message = th_translate_cell(pack, locale, TEXT_OF_STEP, row, STEP_MESSAGE);
    return THORP_OK;
}

thorp_result thorp_step_list_postconditions(const thorp_pack *pack, const thorp_step *step,
                                            thorp_object_state *out, uint32_t capacity,
                                            uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t owner;
    TRY(find_named_step(pack, step, &owner));
    row_range rows = th_range(pack, STEP_POSTCONDITIONS, owner);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        thorp_object_state entry = th_name_state(pack, th_cell(pack, POSTCONDITION_STATE, row));
        th_list_add(&list, &entry);
    }
    return th_list_finish(&list);
}
