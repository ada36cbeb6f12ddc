/* Which published add-ons a patch would keep from linking. */
#ifndef TOOLS_DIFF_ADD_ONS_H
#define TOOLS_DIFF_ADD_ONS_H

#include "base/arena.h"
#include "diagnostics/diagnostics.h"

#include <thorp.h>

typedef struct published_add_on {
    const char *path;
    const thorp_pack *pack;
} published_add_on;

typedef SLICE(published_add_on) published_add_ons;

/* What add-ons are linked to: a game's pack, and then any add-ons'. Empty where it is not known. */
typedef SLICE(const thorp_pack *) pack_stack;

typedef enum {
    ADD_ON_LINKS,
    ADD_ON_BREAKS,
    ADD_ON_WAS_REFUSED /* by both versions, so the patch may not be to blame */
} add_on_fate;

typedef struct add_on_verdict {
    add_on_fate fate;
    const char *path;
    const char *project;
    const char *message;
    const char *suggestion; /* NULL if it links */
    const char *database;   /* of the record that the linker names; both empty without one */
    const char *record;
} add_on_verdict;

typedef SLICE(add_on_verdict) add_on_verdicts;

/* One for each add-on, in `pool`. Without `before`, every refusal counts as a break. */
add_on_verdicts judge_add_ons(pack_stack before, pack_stack after, published_add_ons add_ons,
                              arena *pool);

/* Of a fate other than ADD_ON_LINKS. */
diagnostic_code code_of_fate(add_on_fate fate);

#endif
