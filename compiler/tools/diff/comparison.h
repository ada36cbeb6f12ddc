/* What the parts of patch_compare share. compare.c runs them. */
#ifndef TOOLS_DIFF_COMPARISON_H
#define TOOLS_DIFF_COMPARISON_H

#include "base/fetch.h"
#include "base/hash.h"
#include "base/hash_map.h"
#include "tools/diff/patch.h"

typedef SLICE(thorp_text) text_list;

typedef struct comparison {
    const thorp_pack *before;
    const thorp_pack *after;
    patch *found;
    arena lasting; /* for lists that are needed to the end */
    arena scratch; /* reset before each record */
    text_list shared_locales;
    hash_map new_ids_by_former_id; /* from a database and an ID, into `new_ids` */
    LIST(thorp_id) new_ids;
    hash_map saved_choices; /* those that an old save can hold, by their new IDs */
} comparison;

/* A record of one of the two packs. */
typedef struct pack_item {
    const thorp_pack *pack;
    thorp_id database;
    thorp_id id;
} pack_item;

static inline uint64_t hash_pair(uint64_t first, uint64_t second) {
    uint64_t both[] = {first, second};
    return hash_bytes(both, sizeof both);
}

/* ---- items.c ---- */

/* Its ID as text, or NULL if the pack has no such record. */
const char *item_id(pack_item item);

void index_former_ids(comparison *packs, thorp_id database, id_slice new_items);

/* What the new pack calls an ID of either pack: the record that has it among its former IDs, or
 * else the ID itself. */
thorp_id current_id(const comparison *packs, thorp_id database, thorp_id id);

/* ---- aspects.c ---- */

enum { ASPECT_COUNT = 28 };

typedef struct digest digest;

/* One side of a record, in which it may differ between packs. */
typedef struct aspect {
    const char *name;
    bool is_rule;
    unsigned evidence; /* how much it suggests that two records which share it are one */
    thorp_id database; /* the only one that has it, or 0 */
    void (*read)(digest *sum);
} aspect;

extern const aspect aspects[ASPECT_COUNT];

/* A hash for each aspect, which is 0 where the record has nothing of it. Renaming what the record
 * refers to changes none of them. */
typedef struct fingerprint {
    uint64_t of[ASPECT_COUNT];
} fingerprint;

fingerprint take_fingerprint(comparison *packs, pack_item item);

/* The same for the fields that a database declares. */
uint64_t hash_declared_fields(comparison *packs, const thorp_pack *pack, thorp_id database);

/* ---- harms.c ---- */

/* Of one database, which both packs need not have. */
typedef struct added_and_removed {
    thorp_id database;
    const char *name;
    LIST(thorp_id) added;
    LIST(thorp_id) removed;
} added_and_removed;

void judge_project(comparison *packs);
void judge_removals(comparison *packs, const added_and_removed *records);
void judge_former_ids(comparison *packs, const char *database_name, pack_item was);

/* `was` and `now` are one record in the two packs. */
void judge_edit(comparison *packs, const char *database_name, pack_item was, pack_item now);

/* ---- switches.c ---- */

typedef enum {
    SWITCH_KEPT,
    SWITCH_AT_START, /* in a save that has made none of its choices */
    SWITCH_AFTER     /* in a save that has made `choice`, perhaps among others */
} switch_outcome;

typedef struct switch_risk {
    switch_outcome outcome;
    thorp_id choice; /* by its new ID */
} switch_risk;

/* Whether the choices of an old save can leave the record disabled where it was enabled, and
 * enabled where a choice had disabled it. */
switch_risk risk_of_locking(comparison *packs, pack_item was, pack_item now);
switch_risk risk_of_return(comparison *packs, pack_item was, pack_item now);

/* ---- renames.c ---- */

/* For each removed record, the added one that it most likely became, or 0. */
thorp_id *guess_renames(comparison *packs, const added_and_removed *records);

#endif
