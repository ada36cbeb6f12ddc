/* Works out lines and columns. Each file is read again and gone through once, however many
 * diagnostics it has. */
#ifndef SOURCE_LOCATE_H
#define SOURCE_LOCATE_H

#include "diagnostics/excerpt.h"
#include "source/tree.h"

typedef struct location {
    place at;
    const char *path;    /* as the system knows it; the content folder's for NOWHERE */
    uint32_t line;       /* from 1 */
    uint32_t column;     /* from 1, in characters */
    uint32_t end_column; /* just past the string, word or sign that starts there */
    const char *cell;    /* in a sheet, such as "B3" or "recipes!B3"; otherwise NULL */
    excerpt excerpt;     /* its text is NULL if there is none */
} location;

typedef struct location_table {
    LIST(location) locations; /* by place */
    arena pool;
} location_table;

/* Locates the entries and their notes, with excerpts `excerpt_width` columns wide unless that is 0.
 */
location_table location_table_make(const source_tree *tree, diagnostic_list entries,
                                   unsigned excerpt_width);

/* The place must be that of one of the entries or notes. */
const location *location_table_find(const location_table *places, place at);

void location_table_free(location_table *places);

#endif
