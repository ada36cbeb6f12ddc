/* A small random game, and a patch of it that adds, removes, renames, merges, reorders and revises
 * its records. */
#ifndef SUPPORT_RANDOM_PATCH_H
#define SUPPORT_RANDOM_PATCH_H

#include "support/dice.h"

#include <thorp.h>

typedef struct patched_game {
    thorp_pack *before;
    thorp_pack *after;
} patched_game;

/* The caller closes both packs. */
patched_game bake_random_patch(dice *rng);

#endif
