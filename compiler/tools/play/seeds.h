/* The seeds that a story test names in its first command. */
#ifndef TOOLS_PLAY_SEEDS_H
#define TOOLS_PLAY_SEEDS_H

#include "tools/play/console.h"

/* Of a test that names none, and the first of `seeds N`. */
#define DEFAULT_SEED "test"

/* The seeds that a command names: none unless it is a well-formed `seed` or `seeds`. */
text_slice seeds_of_command(game *play, text_slice words);

/* Both go on with the game's seed if they name it, and else begin anew with their first. */
const char *run_seed(console *ui, text_slice operands);
const char *run_seeds(console *ui, text_slice operands);

/* Replaces the game's village, if it has one. */
thorp_result begin_anew(game *play, const char *seed, uint32_t counter);

#endif
