/* The part of a source line that is shown with a diagnostic. */
#ifndef DIAGNOSTICS_EXCERPT_H
#define DIAGNOSTICS_EXCERPT_H

#include "base/arena.h"
#include "base/buffer.h"

typedef struct excerpt {
    const char *text; /* safe for a terminal, with spaces for tabs and "..." where it is cut */
    unsigned indent;  /* columns before the place */
    unsigned length;  /* columns of the string or word that starts there; at least 1 */
} excerpt;

/* Where the string or word that starts at `at` ends: on that line, and no later than `end`. */
const char *token_end(const char *at, const char *end);

/* The line around `offset`, in about `width` columns at most. */
excerpt excerpt_at(const buffer *text, size_t offset, unsigned width, arena *pool);

#endif
