/* Does a job on a content folder again after each change. */
#ifndef CLI_WATCH_H
#define CLI_WATCH_H

#include "cli/cli.h"
#include "driver/pipeline.h"

typedef struct watched_job {
    const char *root;
    path_slice bases;           /* are watched too */
    const char *const *outputs; /* at most 16; an entry may be NULL */
    int output_count;
    /* Leaves the pipeline that it ran in `run`, whatever the outcome. */
    exit_status (*round)(const void *context, pipeline *run);
    const void *context;
} watched_job;

/* Does a round, and another after each change or the loss of an output, until the process is
 * stopped. Returns only if there is no such folder to begin with, or if nobody reads the output any
 * more. */
exit_status watch_folder(const watched_job *job);

#endif
