/* Random content, split at random into a game and add-ons that together say the same. */
#ifndef SUPPORT_RANDOM_SPLIT_H
#define SUPPORT_RANDOM_SPLIT_H

#include "support/random_content.h"

enum { STAGES = 3 }; /* the game, and then each add-on, which extends all before it */

/* Writes each stage into its workshop. The recipe must be a first edition. */
void write_random_split(const recipe *plan, const workshop *shops);

#endif
