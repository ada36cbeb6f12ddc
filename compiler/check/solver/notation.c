#include "check/solver/notation.h"

#include "base/shell_word.h"

void write_object_state(buffer *out, const scenario *scene, object_state setting) {
    const scenario_object *object = &scene->objects.items[setting.object];
    buffer_printf(out, "%s/%s", object->id, object->states.items[setting.state].id);
}

void write_step_key(buffer *out, const scenario *scene, uint32_t step) {
    const scenario_step *written = &scene->steps.items[step];
    write_object_state(out, scene, written->actor);
    buffer_add_char(out, '+');
    if (written->receiver.object == NO_INDEX) {
        buffer_add_text(out, "self");
    } else {
        write_object_state(out, scene, written->receiver);
    }
}

void write_step_command(buffer *out, const scenario *scene, uint32_t step) {
    const scenario_step *written = &scene->steps.items[step];
    bool is_drag = written->receiver.object != NO_INDEX;
    buffer_add_text(out, is_drag ? "drag " : "click ");
    buffer_add_shell_word(out, scene->objects.items[written->actor.object].id);
    if (is_drag) {
        buffer_add_char(out, ' ');
        buffer_add_shell_word(out, scene->objects.items[written->receiver.object].id);
    }
}
