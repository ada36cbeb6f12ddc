/* Puts a proof into a writer's words: one chain of causes, from an ending back to what is lost. */
#ifndef TOOLS_PROVE_EXPLAIN_H
#define TOOLS_PROVE_EXPLAIN_H

#include "tools/prove/bounds.h"

/* Adds sentences on why a choice that the bounds do not reach cannot be made. */
void explain_unmade(buffer *out, bounds *found, thorp_id choice);

/* Such as `the stat "coins"`, in the game's scratch arena. */
const char *name_variable(game *names, const variable *of);

#endif
