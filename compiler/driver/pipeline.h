/* Runs the passes in order, from a content folder to the bytes of its pack. */
#ifndef DRIVER_PIPELINE_H
#define DRIVER_PIPELINE_H

#include "driver/bases.h"
#include "model/read.h"

typedef enum {
    GOAL_PACK,
    GOAL_MODEL,             /* resolved, with its translations */
    GOAL_UNTRANSLATED_MODEL /* so that a faulty translation is no obstacle */
} pipeline_goal;

/* All zeroes is a plain bake on every core, without the proofs. */
typedef struct pipeline_options {
    pipeline_goal goal;
    unsigned threads;
    bool embed_assets;
    bool prove;
    bool undated;     /* nothing will read a warning's `since`, which can spare a second proof */
    path_slice bases; /* for an add-on: the game's pack, and then other add-ons' */
    village_cache *cache; /* may be NULL; serves one pipeline at a time */
    unsaved_list unsaved; /* read in place of the disk; they must outlast the pipeline */
} pipeline_options;

/* Its parts point at one another, so it must not be moved. */
typedef struct pipeline {
    diagnostics *log;
    source_tree tree;
    model content;
    opened_bases bases;
    buffer pack;
    buffer linked; /* an add-on's pack with its bases, as a game would play it */
} pipeline;

/* Returns whether the goal was reached without an error. Prints and writes nothing. Call
 * pipeline_free afterwards in either case, but only once the log has been shown. */
bool pipeline_run(pipeline *run, const char *root, const pipeline_options *options);
void pipeline_free(pipeline *run);

/* Goes on to GOAL_PACK, from a GOAL_MODEL that was reached. */
void pipeline_finish(pipeline *run, const pipeline_options *options);

#endif
