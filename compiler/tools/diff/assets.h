/* Compares what is in the assets of two versions of a game, a piece at a time, since together they
 * may be larger than a pack or the memory. */
#ifndef TOOLS_DIFF_ASSETS_H
#define TOOLS_DIFF_ASSETS_H

#include "source/tree.h"
#include "tools/diff/patch.h"

typedef struct game_version {
    const thorp_pack *pack;
    const source_tree *tree; /* the files that it was baked from; all zeroes if they are unknown */
} game_version;

/* Adds a change for each asset whose bytes differ. Those are known where the pack embeds them or
 * the tree has them. Returns false, and says why in `error`, if a file cannot be read. */
bool patch_add_edited_assets(patch *found, game_version before, game_version after, buffer *error);

#endif
