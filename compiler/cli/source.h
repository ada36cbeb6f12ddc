/* A command's SRC: a pack, or a content folder that is baked in memory. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "cli/cli.h"

#include <thorp.h>

struct pipeline;
struct pipeline_options;

typedef struct opened_source {
    thorp_pack *pack;
    buffer bytes;     /* of the pack */
    buffer add_on;    /* the add-on's own pack, where `pack` is what that was linked into */
    source_tree tree; /* a folder's files; all zeroes for a pack */
    LIST(const char *) removed; /* a folder's `project.removed`, in `pool` */
    arena pool;
    output_guard guard; /* of the pack or the folder's files; a command adds its other inputs */
} opened_source;

/* Opens a command's first operand as a game would play it: an add-on, whether a folder or a pack,
 * is linked to the call's bases, and is refused without any. Says why on standard error if it
 * fails. A folder is baked without the proofs, and only its errors are shown: warnings are for
 * `check`. */
exit_status source_open_operand(const invocation *call, bool embed_assets, opened_source *source);

/* The same for one side of a comparison, where a game's pack is taken as it is despite bases. */
exit_status source_open_version(const char *path, path_slice bases, opened_source *source);

/* For a folder whose files the caller wants to know even after an error. They stay in `run`, which
 * needs pipeline_free in either case. */
exit_status source_bake(const char *path, const struct pipeline_options *options,
                        struct pipeline *run, opened_source *source);

/* Opens any pack as it is; a folder is refused. */
exit_status source_open_pack(const char *path, opened_source *source);

/* The same for bytes that were read from `path`, which it takes over. */
exit_status source_open_bytes(const char *path, buffer bytes, opened_source *source);

void source_close(opened_source *source);

bool is_folder(const char *path);

#endif
