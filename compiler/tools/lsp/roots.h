/* Tells which content folder a file is in, where nobody has said. */
#ifndef TOOLS_LSP_ROOTS_H
#define TOOLS_LSP_ROOTS_H

#include "tools/lsp/documents.h"

/* Whether a file directly in it has `project`. */
bool holds_project(const char *folder);

/* The nearest folder above the document that holds a project. Failing that, if the document looks
 * like content: the nearest that is named "content", or else the workspace, or else its own. The
 * search stays within `workspace`, which may be NULL. Returns false if there is none. */
bool find_root(const open_document *document, const char *workspace, buffer *root);

#endif
