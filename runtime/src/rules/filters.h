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
    uint32_t day;
    id_ref destination;                    /* of the open conversation, or NONE */
    const uint64_t *passing[FILTER_COUNT]; /* as th_filter_row gives them */
} moment;

moment th_moment(const thorp_village *village, as_of when);

/* `bit` is an item, or the bit of a clause of filters. */
static inline bool th_passes_filter(const moment *at, filter_kind filter, uint32_t bit) {
    return !at->passing[filter] || th_bit(at->passing[filter], bit);
}

/* FILTER_COUNT if it passes them all. */
static inline filter_kind th_first_failing_filter(const moment *at, uint32_t bit) {
    filter_kind filter = 0;
    while (filter < FILTER_COUNT && th_passes_filter(at, filter, bit)) {
        filter++;
    }
    return filter;
}

static inline bool th_passes_filters(const moment *at, uint32_t bit) {
    return th_first_failing_filter(at, bit) == FILTER_COUNT;
}

#endif
