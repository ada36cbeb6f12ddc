#ifndef SOURCE_WALK_H
#define SOURCE_WALK_H

#include "source/tree.h"

/* Fills the tree's files, folders and aliases, in order. Every file is left SOURCE_OTHER. Returns
 * false, having reported it, if the root cannot be listed. */
bool walk_tree(source_tree *tree, unsaved_list unsaved, diagnostics *log);

#endif
