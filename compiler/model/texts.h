/* All the text that a player reads, with the names by which translators know it. */
#ifndef MODEL_TEXTS_H
#define MODEL_TEXTS_H

#include "model/model.h"

typedef struct text_site {
    /* Its `msgctxt`, "database/id/field", which lasts only for the visit. Where the field holds
     * several texts, the last part says which, as in "lines[2]" or "objects.clay". */
    const char *context;
    bool is_numbered;    /* the context has a position in a list, which an edit may shift */
    const char *speaker; /* the ID of the villager who says it, or NULL */
    uint32_t file;       /* where its record is written, or NO_INDEX */
    translatable *text;  /* never absent or empty */
} text_site;

typedef void text_visitor(void *user, const text_site *site);

/* Visits the texts of a resolved model, in the order of its databases and records. */
void texts_walk(const model *content, text_visitor *visit, void *user);

/* Equal for two texts that gettext takes for one. */
uint64_t text_key(const char *context, const char *source);

/* Finds the next `{name}` from `*cursor` on, and moves the cursor past it. Gives its opening brace
 * and its length with both braces, or NULL if there is none. */
const char *text_next_placeholder(const char **cursor, size_t *length);

/* Adds how much of the text each locale has, as in "fr 98% (410 of 417), de 100%"; nothing if there
 * is no translation. A text that falls back from `fr_CA` to `fr` counts for both. */
void texts_describe_coverage(const model *content, buffer *out);

#endif
