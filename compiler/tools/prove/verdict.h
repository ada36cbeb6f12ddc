/* Whether a real game, as it stands, is proved unable to end. */
#ifndef TOOLS_PROVE_VERDICT_H
#define TOOLS_PROVE_VERDICT_H

#include "tools/prove/bounds.h"
#include "tools/prove/states.h"
#include "tools/prove/walker.h"

/* The real game's state in that slice, for which `state` has room. */
void read_state(walker *game_now, const slice *part, span *values, uint32_t *state);

/* The states that can follow from that one. */
state_graph explore_from(walker *game_now, const slice *part, search_limits limits);

/* The linear proof, kept within what a whole graph has shown, so that it can explain that. */
void bounds_find_within(bounds *out, const state_graph *map, const span *now);

/* Tries the linear proof, and then a search of `part`, if it is given, of at most `steps`. With a
 * proof, it adds the reason to `why`. The steps that it takes go to the walker's count. */
bool cannot_end(walker *game_now, const slice *part, uint64_t steps, buffer *why);

/* Adds why none of the endings can be made, given bounds from a proof of that. */
void explain_endings(buffer *why, bounds *found);

#endif
