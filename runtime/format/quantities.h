/* The kinds of enum thorp_quantity. */
#ifndef THORP_FORMAT_QUANTITIES_H
#define THORP_FORMAT_QUANTITIES_H

#include <stdbool.h>
#include <thorp.h>

static inline bool quantity_is_number(uint32_t quantity) {
    return quantity <= THORP_QUANTITY_YEAR;
}

static inline bool quantity_has_parts(uint32_t quantity) {
    return quantity == THORP_QUANTITY_ANY || quantity == THORP_QUANTITY_ALL ||
           quantity == THORP_QUANTITY_NOT;
}

#endif
