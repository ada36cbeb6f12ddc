#include "tools/diff/digest.h"

typedef SLICE(thorp_object) object_slice;
typedef SLICE(thorp_state) state_slice;

static object_slice objects_of(digest *sum) {
    object_slice objects;
    FETCH(sum->pool, objects, thorp_scenario_list_objects, sum->item.pack, sum->item.id,
          sum->locale);
    return objects;
}

static state_slice states_of(digest *sum, const thorp_object *object) {
    state_slice states;
    FETCH(sum->pool, states, thorp_object_list_states, sum->item.pack, sum->item.id, object->id);
    return states;
}

static step_slice steps_of(digest *sum) {
    step_slice steps;
    FETCH(sum->pool, steps, thorp_scenario_list_steps, sum->item.pack, sum->item.id);
    return steps;
}

static uint64_t hash_move(const thorp_step *step) {
    thorp_object_state move[] = {step->actor, step->receiver};
    return hash_bytes(move, sizeof move);
}

/* Their order is only that of drawing, and steps have none, so the hashes of both are summed. */
void digest_objects(digest *sum) {
    object_slice objects = objects_of(sum);
    for (uint32_t i = 0; i < objects.count; i++) {
        state_slice states = states_of(sum, &objects.items[i]);
        uint64_t hash = hash_pair(objects.items[i].id, objects.items[i].mobile);
        for (uint32_t s = 0; s < states.count; s++) {
            hash = hash_pair(hash, states.items[s].id);
        }
        sum->hash += hash;
    }
}

void digest_steps(digest *sum) {
    step_slice steps = steps_of(sum);
    for (uint32_t i = 0; i < steps.count; i++) {
        const thorp_step *step = &steps.items[i];
        SLICE(thorp_object_state) set;
        FETCH(sum->pool, set, thorp_step_list_postconditions, sum->item.pack, step);
        sum->hash += hash_pair(hash_pair(hash_move(step), step->type),
                               hash_bytes(set.items, set.count * sizeof *set.items));
    }
}

/* A state's source text is its ID, so only a translation counts. */
static void digest_state_names(digest *sum, const thorp_object *object) {
    state_slice states = states_of(sum, object);
    for (uint32_t i = 0; i < states.count; i++) {
        thorp_id state = states.items[i].id;
        thorp_text name = {"", 0};
        thorp_state_read_name(sum->item.pack, sum->item.id, object->id, state, sum->locale, &name);
        thorp_id shown = thorp_id_hash(name.data);
        sum->hash += shown != state ? hash_pair(hash_pair(object->id, state), shown) : 0;
    }
}

void digest_messages(digest *sum) {
    object_slice objects = objects_of(sum);
    for (uint32_t i = 0; i < objects.count; i++) {
        thorp_text name = objects.items[i].name;
        sum->hash += name.length ? hash_pair(objects.items[i].id, hash_text(name.data)) : 0;
        digest_state_names(sum, &objects.items[i]);
    }
    step_slice steps = steps_of(sum);
    for (uint32_t i = 0; i < steps.count; i++) {
        thorp_text text = {0};
        thorp_step_read_message(sum->item.pack, &steps.items[i], sum->locale, &text);
        sum->hash += text.length ? hash_pair(hash_move(&steps.items[i]), hash_text(text.data)) : 0;
    }
}

void digest_scene(digest *sum) {
    thorp_text background = {0};
    thorp_scenario_read_background(sum->item.pack, sum->item.id, &background);
    add_text(sum, background);
    object_slice objects = objects_of(sum);
    for (uint32_t i = 0; i < objects.count; i++) {
        const thorp_object *object = &objects.items[i];
        add(sum, object->id);
        add_signed(sum, object->x);
        add_signed(sum, object->y);
        add_text(sum, object->image);
        state_slice states = states_of(sum, object);
        if (object->image.length > 0) {
            add(sum, hash_bytes(states.items, states.count * sizeof *states.items));
        }
    }
}
