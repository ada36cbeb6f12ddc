#include "model/scenario.h"

static void spell_state(const scenario *scene, object_state which, buffer *out) {
    const scenario_object *object = &scene->objects.items[which.object];
    buffer_printf(out, "%s/%s", object->id, object->states.items[which.state].id);
}

void scenario_spell_step(const scenario *scene, const scenario_step *step, buffer *out) {
    spell_state(scene, step->actor, out);
    buffer_add_char(out, '+');
    if (step->receiver.object == NO_INDEX) {
        buffer_add_text(out, "self");
    } else {
        spell_state(scene, step->receiver, out);
    }
}
