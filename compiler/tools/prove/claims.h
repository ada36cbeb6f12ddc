/* Writes what has been shown into a proof. */
#ifndef TOOLS_PROVE_CLAIMS_H
#define TOOLS_PROVE_CLAIMS_H

#include "tools/prove/attempts.h"
#include "tools/prove/bounds.h"
#include "tools/prove/prove.h"

/* Of the script's first `length` calls, in the game's scratch arena. */
witness witness_of(game *words, const char *seed, const call_list *script, uint32_t length);

/* For a game that was trapped. Of those with the same last step, the shortest is kept. */
void add_softlock(proof *found, const story *tale, const char *seed, const attempt *made);

/* `within` gives the reason. With the last ending, the start becomes a softlock under that seed. */
void rule_out_ending(proof *found, uint32_t ending, const char *seed, bounds *within);

#endif
