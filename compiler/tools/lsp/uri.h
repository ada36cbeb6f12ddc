/* Between `file:` URIs and paths. Editors differ in what they escape and in the case of a drive's
 * letter, so only paths are ever compared. */
#ifndef TOOLS_LSP_URI_H
#define TOOLS_LSP_URI_H

#include "base/buffer.h"

#include <stdbool.h>

/* Puts the path, as tidy_path leaves it, in an empty buffer. Returns false if it is no file's URI.
 */
bool path_of_uri(const char *uri, buffer *path);

/* Adds the URI of an absolute path. */
void add_uri(buffer *out, const char *path);

/* Takes out `.`, `..` and spare slashes, and puts a drive's letter in lower case. A network share
 * keeps its two slashes. */
void tidy_path(buffer *path);

/* The rest of `path` if it lies in the folder, or NULL. In both, letter case does not count on a
 * drive. */
const char *path_within(const char *folder, const char *path);
bool is_same_path(const char *left, const char *right);

#endif
