/* A number that only `once` opportunities read is of no use when they are all spent. A loose slice
 * then forgets it, which is always sound, so that it no longer multiplies the states. */
#ifndef TOOLS_PROVE_FADING_H
#define TOOLS_PROVE_FADING_H

#include "tools/prove/slice.h"

static inline bool can_fade(const variable *of) {
    return of->kind == VAR_STAT || of->kind == VAR_SINCE || of->kind == VAR_DAY;
}

/* Fills `part->fading`. */
void find_fading(slice *part);

bool has_faded(const slice *part, const fading_number *number, const span *values);

#endif
