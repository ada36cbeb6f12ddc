/* Reads gettext's PO files. */
#ifndef SOURCE_PO_H
#define SOURCE_PO_H

#include "source/tree.h"

/* A stretch of the file as it is written, without a line end after it. */
typedef SLICE(const char) po_span;

/* Strings are composed, as copy_as_text leaves them. */
typedef struct po_entry {
    const char *context; /* empty if there is none */
    const char *source;
    const char *translation; /* empty if there is none; the first form of a plural */
    place at;
    place translation_at;
    bool fuzzy;
    bool is_plural; /* it has gettext's own plural forms */
    bool is_obsolete;

    /* For writing it again. Those of an obsolete entry are without their "#~". */
    SLICE(po_span) comments; /* each from its "#" */
    po_span written_context;
    po_span written_source;
    po_span written_translation; /* all that follows the source */
} po_entry;

/* All zeroes is an empty one. */
typedef struct po_file {
    LIST(po_entry) entries; /* but for the header */
    po_entry header;        /* its translation is NULL if there is none */
    LIST(po_span) last_comments;
} po_file;

/* Returns false, having reported why, if the file is faulty. An obsolete entry that is faulty
 * counts as comments. Call po_free in either case. */
bool po_read(const source_tree *tree, uint32_t file, arena *pool, po_file *out, diagnostics *log);
void po_free(po_file *file);

/* Whether the comment begins with `start`, such as "#:". If so, `rest` is what follows, trimmed. */
bool po_comment_is(po_span comment, const char *start, po_span *rest);

/* What follows "#," or "#="; empty in any other comment. */
po_span po_flags_of(po_span comment);

/* Takes the first of them, and returns false if there is none. */
bool po_next_flag(po_span *flags, po_span *flag);

bool po_span_is(po_span span, const char *text);

/* The value of a line of the header, such as "Language:", or NULL. */
const char *po_header_value(const po_file *file, const char *name, arena *pool);

/* The name of the charset in a file's header, if that is not UTF-8 and the file has a byte that it
 * would change. Otherwise NULL. */
const char *po_find_foreign_charset(const buffer *text, size_t *length);

#endif
