/* A point-and-click scenario, with its references resolved. */
#ifndef MODEL_SCENARIO_H
#define MODEL_SCENARIO_H

#include "base/buffer.h"
#include "diagnostics/place.h"
#include "model/text.h"

#include <stdbool.h>
#include <thorp.h>

/* In pixels from the image's top left. All zeroes for an object without art. */
typedef struct frame {
    uint32_t x;
    uint32_t y;
    uint32_t width;
    uint32_t height;
} frame;

typedef struct scenario_state {
    const char *id;
    place at;
    translatable name; /* whose source is its ID */
    frame frame;
} scenario_state;

typedef struct scenario_object {
    const char *id;
    place at;
    translatable name;
    SLICE(scenario_state) states; /* in the author's order */
    int32_t x;
    int32_t y;
    bool mobile;
    uint32_t image; /* a file of the source tree, or NO_INDEX */
} scenario_object;

/* Indices into the scenario's objects, and into that object's states. */
typedef struct object_state {
    uint32_t object;
    uint32_t state;
} object_state;

typedef struct scenario_step {
    place at;
    object_state actor;
    object_state receiver; /* its object is NO_INDEX for a click */
    SLICE(object_state) postconditions;
    enum thorp_step_type type;
    translatable message;
} scenario_step;

typedef struct scenario {
    SLICE(scenario_object) objects; /* in drawing order */
    SLICE(scenario_step) steps;     /* in any order */
    uint32_t background;            /* a file of the source tree, or NO_INDEX */
    uint32_t menu_position;         /* NO_INDEX if unlisted: those come last, in ID order */
} scenario;

/* Adds the step's key: "a/state+b/state" or "a/state+self". */
void scenario_spell_step(const scenario *scene, const scenario_step *step, buffer *out);

#endif
