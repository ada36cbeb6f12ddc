/* Tells a writer what made a search too large. */
#ifndef TOOLS_PROVE_SPRAWL_H
#define TOOLS_PROVE_SPRAWL_H

#include "tools/prove/states.h"

/* Of a graph that is not whole: how far it got, and what has the most values in its states. The
 * text is in the game's scratch arena. */
const char *describe_sprawl(game *words, const state_graph *map);

#endif
