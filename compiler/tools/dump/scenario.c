#include "tools/dump/parts.h"

typedef SLICE(thorp_state) state_slice;

static void dump_art(dumper *dump, thorp_text image, state_slice states) {
    json_writer *out = &dump->json;
    dump_text(dump, "image", image);
    put_array(out, "frames");
    for (const thorp_state *state = states.items; state < states.items + states.count; state++) {
        put_array(out, NULL);
        put_integer(out, NULL, state->x);
        put_integer(out, NULL, state->y);
        put_integer(out, NULL, state->width);
        put_integer(out, NULL, state->height);
        end_array(out);
    }
    end_array(out);
}

static void dump_object(dumper *dump, thorp_id scenario, const thorp_object *object) {
    game *play = &dump->play;
    json_writer *out = &dump->json;
    state_slice states;
    FETCH(&play->scratch, states, thorp_object_list_states, play->pack, scenario, object->id);
    put_object(out, id_of(play, THORP_DB_SYMBOLS, object->id));
    dump_text(dump, "name", object->name);
    put_array(out, "states");
    for (uint32_t i = 0; i < states.count; i++) {
        dump_id(dump, NULL, THORP_DB_SYMBOLS, states.items[i].id);
    }
    end_array(out);
    put_integer(out, "x", object->x);
    put_integer(out, "y", object->y);
    put_bool(out, "movable", object->mobile);
    if (object->image.length) {
        dump_art(dump, object->image, states);
    }
    end_object(out);
}

static void dump_step(dumper *dump, const thorp_step *step) {
    game *play = &dump->play;
    json_writer *out = &dump->json;
    SLICE(thorp_object_state) after;
    FETCH(&play->scratch, after, thorp_step_list_postconditions, play->pack, step);
    put_object(out, step_key(play, step));
    put_array(out, "postconditions");
    for (uint32_t i = 0; i < after.count; i++) {
        put_string(out, NULL, object_state_key(play, after.items[i]));
    }
    end_array(out);
    put_string(out, "messageType", step_type_name(step->type));
    put_string(out, "message", step_message(play, step));
    end_object(out);
}

void dump_scenario(dumper *dump, thorp_id scenario) {
    game *play = &dump->play;
    thorp_text background = {0};
    thorp_scenario_read_background(play->pack, scenario, &background);
    dump_text(dump, "background", background);

    SLICE(thorp_object) objects;
    FETCH(&play->scratch, objects, thorp_scenario_list_objects, play->pack, scenario, play->locale);
    put_object(&dump->json, "objects");
    for (uint32_t i = 0; i < objects.count; i++) {
        dump_object(dump, scenario, &objects.items[i]);
    }
    end_object(&dump->json);

    SLICE(thorp_step) steps;
    FETCH(&play->scratch, steps, thorp_scenario_list_steps, play->pack, scenario);
    put_object(&dump->json, "steps");
    for (uint32_t i = 0; i < steps.count; i++) {
        dump_step(dump, &steps.items[i]);
    }
    end_object(&dump->json);
}
