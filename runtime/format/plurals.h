/* CLDR's cardinal plural categories, for whole numbers. */
#ifndef THORP_FORMAT_PLURALS_H
#define THORP_FORMAT_PLURALS_H

#include "format/locale.h"

typedef enum {
    PLURAL_ZERO,
    PLURAL_ONE,
    PLURAL_TWO,
    PLURAL_FEW,
    PLURAL_MANY,
    PLURAL_OTHER,
    PLURAL_COUNT
} plural_category;

extern const char th_plural_names[PLURAL_COUNT][6];

/* A language that CLDR does not know has only `other`, and no language at all counts as English. */
plural_category th_plural_category(const locale_parts *locale, uint64_t number);

/* A bit for each category that a number below a thousand can have. Where millions have one of their
 * own, as in French, it is left out: few texts need it. */
uint32_t th_plural_categories_needed(const locale_parts *locale);

#endif
