/* All the text that a player reads, with the names by which translators know it. */
#ifndef MODEL_TEXTS_H
#define MODEL_TEXTS_H

#include "model/model.h"

typedef struct text_site {
    /* Its `msgctxt`: "database/id/field", or "lines/ID/field" in a line that has an ID. Where the
     * field holds several texts, the last part says which, as in "lines[2]" or "objects.clay". */
    const char *context;
    const char *untagged_context; /* the same as if no line had an ID */
    bool is_numbered;             /* that has a position in a list, which an edit may shift */
    uint32_t database;
    const record *owner; /* NULL for the name of the project or of a database */
    const line *said;    /* NULL outside a line */
    const char *speaker; /* the ID of the villager who says it, or NULL */
    place at;            /* of its line or its record; may be NOWHERE */
    translatable *text;  /* never absent or empty */
} text_site;

typedef LIST(text_site) site_list;

/* The contexts last only for the visit. */
typedef void text_visitor(void *user, const text_site *site);

/* Visits the texts of a resolved model, in the order of its databases and records. */
void texts_walk(const model *content, text_visitor *visit, void *user);

/* The same for those that hold a "{", which costs far less: on many threads, and in no order. */
void texts_walk_braced(const model *content, unsigned threads, text_visitor *visit, void *user);

void texts_forget_translations(const model *content);

/* The texts in reading order: each database's records as they are written, and after a record the
 * choices that it leads to. */
site_list texts_list(const model *content, arena *pool);

/* Equal for two texts that gettext takes for one. */
uint64_t text_key(const char *context, const char *source);

#endif
