/* Works out lines and columns. Each file is read again and gone through once, however many
 * diagnostics it has. */
#ifndef SOURCE_LOCATE_H
#define SOURCE_LOCATE_H

#include "diagnostics/excerpt.h"
#include "source/tree.h"

typedef struct location {
    place at;
    const char *path; /* as the system knows it; the content folder's for NOWHERE */
    uint32_t line;    /* from 1 */
    uint32_t column;  /* from 1, in characters */
    excerpt excerpt;  /* its text is NULL if there is none */
} location;

typedef struct atlas {
    LIST(location) locations; /* by place */
    arena pool;
} atlas;

/* Locates the entries and their notes, with excerpts `excerpt_width` columns wide unless that is 0.
 */
atlas atlas_make(const source_tree *tree, diagnostic_list entries, unsigned excerpt_width);

/* The place must be that of one of the entries or notes. */
const location *atlas_find(const atlas *places, place at);

void atlas_free(atlas *places);

#endif
