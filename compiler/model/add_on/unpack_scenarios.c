#include "model/add_on/unpack.h"

static const char *symbol_of(unpacker *from, pack_section section, uint32_t row) {
    return unpack_reference(from, DB_SYMBOLS, th_cell(from->pack, section, row)).id;
}

static scenario_object unpack_object(unpacker *from, uint32_t row) {
    const thorp_pack *pack = from->pack;
    scenario_object object = {.id = symbol_of(from, OBJECT_SYMBOL, row), .image = NO_INDEX};
    object.at = next_place(from);
    object.name =
        unpack_text(from, pack_string_if_any(pack, OBJECT_NAME, row), TEXT_OF_OBJECT, row);
    row_range states = th_range(pack, OBJECT_STATES, row);
    object.states.items = ARENA_NEW(from->pool, scenario_state, range_length(states));
    for (uint32_t state = states.first; state < states.end; state++) {
        const char *id = symbol_of(from, STATE_SYMBOL, state);
        object.states.items[object.states.count++] =
            (scenario_state){id, object.at, unpack_text(from, id, TEXT_OF_STATE, state)};
    }
    return object;
}

static object_state state_among(unpacker *from, row_range objects, uint32_t state) {
    if (state == NONE) {
        return (object_state){NO_INDEX, NO_INDEX};
    }
    uint32_t object = th_cell(from->pack, STATE_OBJECT, state);
    row_range states = th_range(from->pack, OBJECT_STATES, object);
    from->is_damaged |= object < objects.first || object >= objects.end || state < states.first ||
                        state >= states.end;
    return (object_state){object - objects.first, state - states.first};
}

static void unpack_steps(unpacker *from, row_range objects, scenario *scene) {
    const thorp_pack *pack = from->pack;
    row_range states = {th_cell(pack, OBJECT_STATES, objects.first),
                        th_cell(pack, OBJECT_STATES, objects.end)};
    row_range all = {th_cell(pack, STATE_STEPS, states.first),
                     th_cell(pack, STATE_STEPS, states.end)};
    scene->steps.items = ARENA_NEW(from->pool, scenario_step, range_length(all));
    for (uint32_t state = states.first; state < states.end; state++) {
        row_range steps = th_range(pack, STATE_STEPS, state);
        for (uint32_t row = steps.first; row < steps.end; row++) {
            scenario_step *step = &scene->steps.items[scene->steps.count++];
            step->at = next_place(from);
            step->actor = state_among(from, objects, state);
            step->receiver = state_among(from, objects, th_optional(pack, STEP_RECEIVER, row));
            step->message =
                unpack_text(from, pack_string_if_any(pack, STEP_MESSAGE, row), TEXT_OF_STEP, row);
        }
    }
}

scenario *unpack_base_scenario(unpacker *from, uint32_t index) {
    row_range objects = th_range(from->pack, SCENARIO_OBJECTS, index);
    scenario scene = {.background = NO_INDEX, .menu_position = NO_INDEX};
    scene.objects.items = ARENA_NEW(from->pool, scenario_object, range_length(objects));
    for (uint32_t row = objects.first; row < objects.end; row++) {
        scene.objects.items[scene.objects.count++] = unpack_object(from, row);
    }
    unpack_steps(from, objects, &scene);
    return arena_copy(from->pool, &scene, sizeof scene);
}
