/* Patterns as in .gitignore. */
#ifndef SOURCE_IGNORE_H
#define SOURCE_IGNORE_H

#include <stdbool.h>
#include <stdint.h>

/* The last pattern that matches decides. This looks at the path itself, not at the folders above
 * it: the caller leaves out all that lies in an ignored folder. */
bool is_ignored(const char *const *patterns, uint32_t count, const char *path, bool is_folder);

#endif
