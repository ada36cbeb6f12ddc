/* The time at which availability is read, and the value that each filter then has. */
#ifndef THORP_SRC_RULES_FILTERS_H
#define THORP_SRC_RULES_FILTERS_H

#include "src/rules/makings.h"

typedef struct filter_value {
    uint32_t position; /* NONE while there is no value, or the pack lacks it */
    id_ref record;     /* NONE if it is no record */
    uint32_t shown;    /* the number that a reason gives */
} filter_value;

filter_value th_filter_value(const thorp_village *village, filter_kind filter, as_of when);

typedef struct moment {
    const thorp_village *village;
    as_of when;
    id_ref destination;                    /* of the open conversation, or NONE */
    const uint64_t *passing[FILTER_COUNT]; /* as th_filter_row gives them */
} moment;

moment th_moment(const thorp_village *village, as_of when);

/* Those of 64 items, or clauses of filters, that pass all their filters. */
static inline uint64_t th_passing_word(const moment *at, uint32_t word) {
    uint64_t passing = UINT64_MAX;
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        passing &= at->passing[filter] ? at->passing[filter][word] : UINT64_MAX;
    }
    return passing;
}

static inline bool th_passes_filters(const moment *at, uint32_t bit) {
    return th_passing_word(at, bit / 64) >> bit % 64 & 1;
}

static inline bool th_passes_filter(const moment *at, filter_kind filter, uint32_t bit) {
    return !at->passing[filter] || th_bit(at->passing[filter], bit);
}

#endif
