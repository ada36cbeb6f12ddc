/* The current value of each filter. */
#ifndef THORP_SRC_RULES_FILTERS_H
#define THORP_SRC_RULES_FILTERS_H

#include "src/rules/enabling.h"

typedef struct filter_value {
    uint32_t position; /* NONE while there is no value, or the pack lacks it */
    id_ref record;     /* NONE if it is no record */
    uint32_t shown;    /* the number that a reason gives */
} filter_value;

filter_value th_filter_value(const thorp_village *village, filter_kind filter, as_of when);

#endif
