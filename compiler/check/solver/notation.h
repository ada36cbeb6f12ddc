/* A scenario's states, steps and moves as people write them. Each adds to a buffer. */
#ifndef CHECK_SOLVER_NOTATION_H
#define CHECK_SOLVER_NOTATION_H

#include "base/buffer.h"
#include "model/scenario.h"

/* "object/state". */
void write_object_state(buffer *out, const scenario *scene, object_state setting);

/* "a/state+b/state" or "a/state+self". */
void write_step_key(buffer *out, const scenario *scene, uint32_t step);

/* The play command that runs the step: "drag a b" or "click a". */
void write_step_command(buffer *out, const scenario *scene, uint32_t step);

#endif
