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
    hash_map saved_choices;  /* those that an old save can hold, by their new IDs */
    index_list old_choices;  /* for each of those, how many of the old choices it stands for */
    bool has_merged_choices; /* one stands for several */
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

/* ---- compare.c ---- */

void add_change(comparison *packs, change_kind kind, const char *database, const char *id);
void add_edit(comparison *packs, const char *database, const char *id, const char **parts,
              uint32_t count, bool touches_rules);

/* ---- placeholders.c ---- */

void compare_placeholders(comparison *packs);

/* ---- items.c ---- */

/* Its ID as text, or NULL if the pack has no such record. */
const char *item_id(pack_item item);

bool has_follow_ups(pack_item item);

/* Whether its database is. The game's own may bear the name of one that came later. */
bool is_built_in(comparison *packs, pack_item item);

void index_former_ids(comparison *packs, thorp_id database, id_slice new_items);

/* What the new pack calls an ID of either pack: the record that has it among its former IDs, or
 * else the ID itself. */
thorp_id current_id(const comparison *packs, thorp_id database, thorp_id id);

/* ---- aspects.c ---- */

enum { ASPECT_COUNT = 48 };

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

/* printf, into the patch's own arena. */
const char *worded(comparison *packs, const char *format, ...) PRINTF_LIKE(2, 3);

/* `subject` has its database, ID and record. The message follows "database/id". */
void add_harm(comparison *packs, harm subject, diagnostic_code code, const char *message,
              const char *suggestion);

void judge_project(comparison *packs);

/* `was` and `now` are one record in the two packs. */
void judge_edit(comparison *packs, const char *database_name, pack_item was, pack_item now);

/* ---- losses.c: IDs that are gone ---- */

/* Of one database, which both packs need not have. */
typedef struct added_and_removed {
    thorp_id database;
    const char *name;
    LIST(thorp_id) added;
    LIST(thorp_id) removed;
} added_and_removed;

/* What its going does to saves; NULL if no save can hold the record's ID. */
const char *loss_of(comparison *packs, pack_item gone);

void judge_removals(comparison *packs, const added_and_removed *records);
void judge_former_ids(comparison *packs, const char *database_name, pack_item was);

/* ---- identities.c: IDs that mean something else ---- */

/* Both are of the old pack, and have become one record. */
void judge_merge(comparison *packs, const char *database_name, pack_item first, pack_item second);

/* `user` is the new pack's record with that ID, and `past` says what else the ID has been. */
void judge_reuse(comparison *packs, const char *database_name, const char *id, pack_item user,
                 const char *past);
void judge_removed_ids(comparison *packs, removed_ids removed);

/* ---- endings.c ---- */

void judge_endings(comparison *packs);

/* ---- time_harms.c ---- */

void judge_calendar(comparison *packs);
void judge_month(comparison *packs, harm subject, pack_item was, pack_item now);

/* Of a built-in database whose records have changed places. */
void judge_order(comparison *packs, const thorp_database *database);

/* ---- switches.c ---- */

typedef enum {
    SWITCH_KEPT,
    SWITCH_AT_START, /* in a save that has made none of its choices */
    SWITCH_AFTER,    /* in a save that has made `choice`, perhaps among others */
    SWITCH_MERGED    /* in a save that has made one of those that `choice` stands for */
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
