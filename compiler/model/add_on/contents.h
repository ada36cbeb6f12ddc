/* What an add-on's pack holds that thorp.h does not show; see format/add_on.h. */
#ifndef MODEL_ADD_ON_CONTENTS_H
#define MODEL_ADD_ON_CONTENTS_H

#include "base/arena.h"
#include "base/list.h"
#include "format/add_on.h"

#include <thorp.h>

/* ITEM_IS_OWN for every record of a game's pack. */
enum item_role role_in_pack(const thorp_pack *pack, thorp_id database, thorp_id item);

/* One field that one step of a patch names. */
typedef struct packed_patch {
    thorp_id database;
    thorp_id target;
    thorp_id carrier;
    enum patch_step step;
    const char *field; /* as content spells it */
} packed_patch;

typedef SLICE(packed_patch) packed_patches;

/* By target, and then by step. */
packed_patches list_packed_patches(const thorp_pack *pack, arena *pool);

typedef struct packed_placeholder {
    const char *id;
    const char *declaration; /* its type and values, as notes.h has them */
} packed_placeholder;

typedef SLICE(packed_placeholder) packed_placeholders;

/* Those that any pack declares, each once: where a linked pack repeats an ID, the first counts. */
packed_placeholders list_packed_placeholders(const thorp_pack *pack, arena *pool);

#endif
