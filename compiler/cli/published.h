/* The packs that --add-on names. */
#ifndef CLI_PUBLISHED_H
#define CLI_PUBLISHED_H

#include "cli/source.h"
#include "tools/diff/add_ons.h"

#define ADD_ON_FLAG                                                                                \
    { "add-on", "PACK", "a published add-on that must still link; again for each" }

typedef struct opened_add_ons {
    published_add_ons list;
    opened_source *sources; /* for each of those */
} opened_add_ons;

/* Says why on standard error if it fails. Call published_close in either case. */
exit_status published_open(path_slice paths, opened_add_ons *out);
void published_close(opened_add_ons *opened);

/* What going from one version to the other does to the call's add-ons. */
exit_status published_judge(const invocation *call, const opened_source *before,
                            const opened_source *after, arena *pool, add_on_verdicts *verdicts);

#endif
