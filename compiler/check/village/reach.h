/* Spreads from what is there at the start to all that may follow. Whatever it does not reach can
 * never appear. */
#ifndef CHECK_VILLAGE_REACH_H
#define CHECK_VILLAGE_REACH_H

#include "check/village/clauses.h"
#include "check/village/exclusion.h"

/* Why an item is not reached freely. */
typedef struct verdict {
    uint32_t item; /* first, so that verdicts sort as indices do */
    clause cause;
    conflict rivals; /* with CLAUSE_CONFLICT */
} verdict;

typedef LIST(verdict) verdict_list;

/* Fills in the survey's reaches and single shots. The verdicts are by item, and the culprit of each
 * has a verdict too, and the same reach. */
verdict_list search_village(survey *village);

/* Of an item that is not reached freely. */
verdict *find_verdict(const verdict_list *verdicts, uint32_t item);

#endif
