/* One table for all that linking finds by name. */
#ifndef THORP_LINK_ADD_ONS_NAMES_H
#define THORP_LINK_ADD_ONS_NAMES_H

#include "link/draft.h"

/* What a name is of, and what the number in its scope counts. */
typedef enum scope_kind {
    SCOPE_PROJECTS,
    SCOPE_EXTENDED, /* projects, by the position of the pack that extends them */
    SCOPE_DATABASES,
    SCOPE_RECORDS,   /* IDs and former IDs, by database */
    SCOPE_FIELDS,    /* by database */
    SCOPE_ARGUMENTS, /* by the behavior's record, as it was admitted */
    SCOPE_LINE_FIELDS,
    SCOPE_LINES,
    SCOPE_LOCALES,
    SCOPE_ASSETS,
    SCOPE_EQUAL_TEXTS, /* by item, plus one */
    SCOPE_TEXTS        /* the same */
} scope_kind;

/* All the packs together are too small to have as many items as there is room for. */
static inline uint32_t scope_of(scope_kind kind, uint32_t number) {
    return (uint32_t)kind << 28 | number;
}

typedef struct scoped_name {
    uint64_t hash;
    uint32_t scope;
    uint32_t value;
} scoped_name;

typedef struct name_index {
    const thorp_allocator *allocator;
    uint64_t salt; /* a hash of the packs, so that none can choose names that crowd one bucket */
    ARRAY_OF(scoped_name) names;
    number_list buckets; /* positions in `names`, plus one */
} name_index;

thorp_result th_names_reserve(name_index *index, uint32_t extra);
void th_names_release(name_index *index);

/* Its value, or NONE. */
uint32_t th_names_find(const name_index *index, uint32_t scope, uint64_t hash);

/* Where the name's value is kept, until the next call; a new name's is NONE. NULL without memory.
 */
uint32_t *th_names_enter(name_index *index, uint32_t scope, uint64_t hash);

/* Forgets all but the first `count` that were entered. */
void th_names_truncate(name_index *index, uint32_t count);

#endif
