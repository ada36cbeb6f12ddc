/* Drives the runtime's linker, for all the commands that join packs. */
#ifndef DRIVER_LINKING_H
#define DRIVER_LINKING_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/list.h"

#include <stdbool.h>
#include <thorp.h>

/* A game's pack, and then any add-ons'. */
typedef LIST(const thorp_pack *) pack_list;

typedef struct linking {
    thorp_linker *linker;
    thorp_result result;
    SLICE(thorp_note) notes; /* they name packs by their positions in the list */
    arena pool;
} linking;

bool is_add_on(const thorp_pack *pack);

/* `flags` are of enum thorp_linker_flag. The packs must last until linking_free, which is needed
 * whatever the result. */
linking link_packs(const pack_list *packs, uint32_t flags);
void linking_free(linking *done);

/* Adds the bytes of the pack that it has made. */
void add_linked_pack(buffer *out, const linking *done);

#endif
