/* Looks for a save that a patch strands. A claim rests on a real game of the old pack that went on
 * from that save to an ending, and on a proof that, loaded under the new pack, it cannot. */
#ifndef TOOLS_PROVE_STRANDS_H
#define TOOLS_PROVE_STRANDS_H

#include "tools/prove/prove.h"

typedef struct stranded_save {
    /* Only if the packs play differently, and an old game got to an ending. */
    bool were_saves_tried;
    witness play;       /* on the old pack; it has no seed if no such save was found */
    const char *ending; /* the ID of the new pack's first */
    const char *reason;
} stranded_save;

/* A pack without endings borrows the other's. The text is in the arena, or in the packs. */
stranded_save find_stranded_save(const thorp_pack *before, const thorp_pack *after, arena *pool);

#endif
