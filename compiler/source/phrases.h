/* The one-line forms of conditions, effects and costs, which scripts and sheets share:
 *
 *     trust >= 5 and not fair        coins += 1..3        5 coins, 1 eels
 *
 * docs/scripts.md defines them. A key that is only implied, such as "stat", is a token without
 * width: its start is its end. */
#ifndef SOURCE_PHRASES_H
#define SOURCE_PHRASES_H

#include "source/document.h"

/* So that a number, its neighbours and its opposite fit in 64 bits. */
enum { MAX_PHRASE_DIGITS = 18 };

typedef enum {
    PHRASE_REQUIRES, /* gives a list of entries that must all hold */
    PHRASE_ANY,      /* gives a list of entries of which one must hold */
    PHRASE_EFFECTS,  /* gives a list */
    PHRASE_COSTS     /* gives an object */
} phrase_kind;

/* Valid UTF-8, in which commas, semicolons and line feeds separate items. Its byte `i` has the
 * offset `start + i` in the document's file, or `end` if that is less. */
typedef struct phrase {
    const char *text;
    size_t length;
    uint32_t start;
    uint32_t end;
} phrase;

/* Whether `#name:` starts here. Only `#line:` means something yet; the others are refused, so that
 * a later release can give them a meaning. */
bool starts_tag(const char *at, const char *end);

/* Adds one value to the document. Or reports the first fault, adds nothing and returns false. */
bool phrase_read(source_document *document, phrase_kind kind, phrase written);

#endif
