/* The PO files of a content folder, gathered by locale. */
#ifndef MODEL_LOCALES_CATALOGS_H
#define MODEL_LOCALES_CATALOGS_H

#include "source/po.h"

typedef struct catalog_file {
    uint32_t file; /* of the source tree */
    po_file parsed;
} catalog_file;

/* All that one locale has. */
typedef struct po_catalog {
    const char *locale;       /* with `pt_BR` for `pt-BR` */
    LIST(catalog_file) files; /* by path */
    /* Of all its files. Where two files have an entry for one text, only the better is here. */
    LIST(const po_entry *) entries;
    arena pool;
} po_catalog;

typedef LIST(po_catalog) catalog_list;

/* By locale, bytewise, and not yet read. The names are put in `pool`. */
catalog_list po_catalogs_find(const source_tree *tree, arena *pool, diagnostics *log);

/* Returns false, having reported why, if a file is faulty. */
bool po_catalog_read(po_catalog *locale, const source_tree *tree, diagnostics *log);
void po_catalog_free(po_catalog *locale);

static inline bool entry_is_usable(const po_entry *entry) {
    return !entry->fuzzy && *entry->translation;
}

#endif
