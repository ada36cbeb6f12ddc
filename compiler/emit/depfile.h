/* What a bake depended on, as rules for Make and Ninja. */
#ifndef EMIT_DEPFILE_H
#define EMIT_DEPFILE_H

#include "source/tree.h"

/* Lists every input, every folder (whose time changes when a file comes or goes) and `packs`.
 * Returns NULL, or else a path that no depfile can express: the rules then make every
 * build bake again, which is slow but never stale. */
const char *emit_depfile(const source_tree *tree, const char *target, path_slice packs,
                         buffer *out);

#endif
