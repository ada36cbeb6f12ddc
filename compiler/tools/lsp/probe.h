/* What may stand at the cursor? A half-typed text seldom parses, so a made-up word is put there,
 * with each ending that might make the text whole, and the outline says what that word would be.
 * So completion needs no grammar of its own. */
#ifndef TOOLS_LSP_PROBE_H
#define TOOLS_LSP_PROBE_H

#include "tools/names/parsed_file.h"

#define PROBE_WORD "thorpProbe0"

typedef struct probe {
    written_format format;
    const buffer *text;

    /* What is being typed, with its quotes. A completion replaces it. */
    uint32_t start;
    uint32_t end;
    bool has_quotes;
    bool is_placeholder; /* it follows a brace in a text */
    bool is_in_comment;

    buffer closers; /* of the brackets that are open before it */
} probe;

probe probe_at(written_format format, const buffer *text, uint32_t offset);
void probe_free(probe *site);

/* The text, or a script's record, with the made-up word, for each attempt from 0; NULL past the
 * last. Its root is absent if it does not parse. */
parsed_file *probe_attempt(const probe *site, uint32_t attempt);

#endif
