/* What changed between two packs, and what that does to players' saves. Both packs are read through
 * thorp.h alone. */
#ifndef TOOLS_DIFF_PATCH_H
#define TOOLS_DIFF_PATCH_H

#include "base/arena.h"
#include "diagnostics/diagnostics.h"
#include "tools/diff/add_ons.h"

#include <thorp.h>

typedef enum { CHANGE_ADDED, CHANGE_REMOVED, CHANGE_RENAMED, CHANGE_EDITED } change_kind;

/* What is no record has one of these in place of a database: "project", "databases", "locales",
 * "assets" or "addOns". A record that is renamed and edited has a change for each. */
typedef struct change {
    change_kind kind;
    const char *database;
    const char *id;
    const char *former_id;     /* of one that is renamed */
    SLICE(const char *) parts; /* of one that is edited, such as "effects" and "lines" */
    bool touches_rules;        /* and not only text or art */
} change;

typedef struct harm {
    diagnostic_code code;
    const char *database;
    const char *id;
    const char *record; /* the ID of the new pack's record to look at, or NULL */
    const char *message;
    const char *suggestion;
    release since; /* that first found it, where that is later than its code's */
    /* Of a stranded save: the play commands that make it on the old pack. */
    const char *seed;
    SLICE(const char *) script;
} harm;

/* Its strings last as long as it and both packs do. */
typedef struct patch {
    bool replayable;      /* the rules hash is the same */
    LIST(change) changes; /* by database, in the packs' order */
    LIST(harm) harms;
    bool were_saves_tried;   /* in search of one that is stranded */
    add_on_verdicts add_ons; /* left to the caller */
    arena pool;
} patch;

/* Each "database/id" of a `project.removed`, which a pack does not keep. */
typedef SLICE(const char *const) removed_ids;

void patch_compare(const thorp_pack *before, const thorp_pack *after, removed_ids removed,
                   patch *out);
void patch_free(patch *found);

#endif
