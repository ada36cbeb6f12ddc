/* Reads gettext's PO files. */
#ifndef SOURCE_PO_H
#define SOURCE_PO_H

#include "source/tree.h"

/* Strings are NFC. */
typedef struct po_entry {
    const char *context; /* empty if there is none */
    const char *source;
    const char *translation; /* empty if there is none; the first form of a plural */
    place at;
    place translation_at;
    bool fuzzy;
} po_entry;

typedef LIST(po_entry) po_entry_list;

/* Adds every entry but the header and those that are obsolete. Returns false, having reported why,
 * if the file is faulty. */
bool po_read(const source_tree *tree, uint32_t file, arena *pool, po_entry_list *entries,
             diagnostics *log);

#endif
