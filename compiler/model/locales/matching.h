/* Tells which entry of a locale was made for which text, after the content has been edited. */
#ifndef MODEL_LOCALES_MATCHING_H
#define MODEL_LOCALES_MATCHING_H

#include "model/locales/catalogs.h"
#include "model/locales/text_index.h"

typedef struct matching {
    const text_index *texts;
    const po_catalog *locale;
    uint32_t *entry_of; /* for each text, an index into the locale's entries, or NO_INDEX */
    bool *is_taken;     /* for each entry */
    bool *is_outdated;  /* for each text: its entry was made for something else, and is a draft */

    text_address *addresses; /* for each entry */
    bool *is_known_by_id;    /* for each text: the locale has an entry under its line's ID */
    arena pool;
} matching;

/* Gives texts the entries whose source they still have. Obsolete entries are left out. */
matching match_entries(const text_index *texts, const po_catalog *locale);

/* For updating the files. Of the texts that are left, gives those that have returned their obsolete
 * entries, and those that have changed their outdated ones. */
void match_leftovers(matching *pairs);

void matching_free(matching *pairs);

/* NULL if it has none. */
static inline const po_entry *matched_entry(const matching *pairs, uint32_t text) {
    uint32_t entry = pairs->entry_of[text];
    return entry == NO_INDEX ? NULL : pairs->locale->entries.items[entry];
}

#endif
