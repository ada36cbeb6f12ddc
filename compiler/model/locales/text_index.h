/* Says where a text is, and where an entry's text was, in terms that outlast an edit. */
#ifndef MODEL_LOCALES_TEXT_INDEX_H
#define MODEL_LOCALES_TEXT_INDEX_H

#include "model/texts.h"
#include "source/po.h"

/* Starts the comment that names who says an entry's text. */
#define SPEAKER_COMMENT "#. Speaker:"

/* All but the position are hashes, and 0 where there is no such thing. Records and speakers count
 * by their present IDs, also where an entry has a former one. */
typedef struct text_address {
    uint64_t source;
    uint64_t tagged;     /* its context, if that may name a line's ID */
    uint64_t field;      /* its context without positions, as in "choices/nod/lines[]" */
    uint64_t line_field; /* the last part of that, in a line */
    uint64_t speaker;    /* of a line */
    uint64_t position;   /* the numbers in its context, in one that sorts as they do */
    bool knows_speaker;  /* false for a line's entry that has lost its comments */
    bool has_former_id;
} text_address;

typedef struct text_index {
    site_list sites;
    text_address *addresses; /* for each site */
    hash_map fields;         /* from a field, under any of its record's IDs, to its first site */
    hash_map speakers;       /* from a villager's former ID to the villager */
    const model *content;
} text_index;

/* Takes over the list. */
text_index text_index_make(const model *content, site_list sites);
void text_index_free(text_index *texts);

text_address address_of_entry(const text_index *texts, const po_entry *entry);

#endif
