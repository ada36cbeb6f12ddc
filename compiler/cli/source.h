/* A command's SRC: a pack, or a content folder that is baked in memory. */
#ifndef CLI_SOURCE_H
#define CLI_SOURCE_H

#include "cli/cli.h"

#include <thorp.h>

typedef struct opened_source {
    thorp_pack *pack;
    buffer bytes;       /* of a folder's pack; empty for a pack file, which is mapped */
    output_guard guard; /* of the pack or the folder's files; a command adds its other inputs */
} opened_source;

/* Says why on standard error if it fails. A folder is baked without the proofs, and only its errors
 * are shown: warnings are for `check`. */
exit_status source_open(const char *path, bool embed_assets, opened_source *source);
void source_close(opened_source *source);

/* Opens a pack file, with flags of thorp_pack_flag, and says why on standard error if it fails. */
exit_status source_open_pack(const char *path, uint32_t flags, thorp_pack **pack);

#endif
