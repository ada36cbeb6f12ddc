/* Diagnostics as text for people. */
#ifndef DRIVER_RENDER_H
#define DRIVER_RENDER_H

#include "source/tree.h"

typedef struct render_style {
    bool colour;
    unsigned width; /* of the terminal; 0 where there is none */
} render_style;

/* The entries that get a reader's attention: the first hundred, errors before warnings, in their
 * own order. Looks up their nearest words, which would cost too much for all. */
diagnostic_list choose_foremost(diagnostic_list entries, arena *pool);

/* Adds the foremost entries, and then a line that counts them all; nothing if there are none. */
void render_diagnostics(const source_tree *tree, diagnostic_list entries, render_style style,
                        buffer *out);

#endif
