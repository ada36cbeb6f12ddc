/* How early each item can appear, and the deadlines that it must miss even so. Dates may come in
 * any order, but the day's number only grows. */
#ifndef CHECK_VILLAGE_DEADLINES_H
#define CHECK_VILLAGE_DEADLINES_H

#include "check/village/needs.h"

typedef struct lateness {
    const requirement *deadline; /* NULL if none is missed */
    uint32_t least;              /* that its quantity can be by then */
    uint32_t cause;              /* the item that takes so long, or NO_INDEX */
} lateness;

/* Records the item's earliest day too. Ask only once all that the item needs has been reached. */
lateness find_lateness(item_table *village, uint32_t item, choice_set *scratch);

#endif
