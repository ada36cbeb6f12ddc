#include "tools/unpack.h"

#include "base/fetch.h"
#include "base/hash_map.h"
#include "format/limits.h"

typedef SLICE(thorp_state) state_slice;

typedef struct unpacker {
    const thorp_pack *pack;
    thorp_id id;
    arena *pool;
    hash_map objects;
    state_slice *states; /* for each object */
    bool damaged;
} unpacker;

static const char *symbol_text(const unpacker *work, thorp_id symbol) {
    thorp_item_info info = {.id_text.data = ""};
    thorp_item_describe(work->pack, THORP_DB_SYMBOLS, symbol, NULL, &info);
    return info.id_text.data;
}

static scenario_object unpack_object(unpacker *work, const thorp_object *packed, uint32_t index) {
    state_slice *states = &work->states[index];
    FETCH(work->pool, *states, thorp_object_list_states, work->pack, work->id, packed->id);
    work->damaged |= states->count == 0 || states->count > MAX_OBJECT_STATES;
    hash_map_add(&work->objects, packed->id, index);
    scenario_object object = {
        .id = symbol_text(work, packed->id),
        .mobile = packed->mobile,
        .states = {ARENA_NEW(work->pool, scenario_state, states->count), states->count},
    };
    for (uint32_t i = 0; i < states->count; i++) {
        object.states.items[i].id = symbol_text(work, states->items[i].id);
    }
    return object;
}

static object_state find_state(unpacker *work, thorp_object_state named) {
    uint32_t object = hash_map_find(&work->objects, named.object);
    for (uint32_t i = 0; object != NO_INDEX && i < work->states[object].count; i++) {
        if (work->states[object].items[i].id == named.state) {
            return (object_state){object, i};
        }
    }
    work->damaged = true;
    return (object_state){0};
}

static scenario_step unpack_step(unpacker *work, const thorp_step *packed) {
    SLICE(thorp_object_state) results;
    FETCH(work->pool, results, thorp_step_list_postconditions, work->pack, packed);
    thorp_text message = {0};
    thorp_step_read_message(work->pack, packed, NULL, &message);
    work->damaged |= packed->type > THORP_STEP_GOLD;
    scenario_step step = {
        .actor = find_state(work, packed->actor),
        .receiver = packed->receiver.object ? find_state(work, packed->receiver)
                                            : (object_state){NO_INDEX, NO_INDEX},
        .postconditions = {ARENA_NEW(work->pool, object_state, results.count), results.count},
        .type = (enum thorp_step_type)packed->type,
        .message.source = message.length > 0 ? message.data : NULL,
    };
    for (uint32_t i = 0; i < results.count; i++) {
        step.postconditions.items[i] = find_state(work, results.items[i]);
    }
    return step;
}

thorp_result unpack_scenario(const thorp_pack *pack, thorp_id id, arena *pool, scenario *scene) {
    SLICE(thorp_object) objects;
    SLICE(thorp_step) steps;
    FETCH(pool, steps, thorp_scenario_list_steps, pack, id);
    thorp_result result = FETCH(pool, objects, thorp_scenario_list_objects, pack, id, NULL);
    unpacker work = {pack, id, pool, .states = ARENA_NEW(pool, state_slice, objects.count)};
    *scene = (scenario){
        .objects = {ARENA_NEW(pool, scenario_object, objects.count), objects.count},
        .steps = {ARENA_NEW(pool, scenario_step, steps.count), steps.count},
    };
    for (uint32_t i = 0; i < objects.count; i++) {
        scene->objects.items[i] = unpack_object(&work, &objects.items[i], i);
    }
    for (uint32_t i = 0; i < steps.count; i++) {
        scene->steps.items[i] = unpack_step(&work, &steps.items[i]);
    }
    hash_map_free(&work.objects);
    return work.damaged ? THORP_ERROR_DAMAGED : result;
}
