/* Items in the order of a figure, for the parts of a report that show only the first few. */
#ifndef TOOLS_SIMULATE_RANKING_H
#define TOOLS_SIMULATE_RANKING_H

#include "tools/simulate/results.h"

typedef struct ranked {
    uint32_t item;
    uint32_t other; /* a second item, or NO_INDEX */
    double weight;
    moment when; /* an example */
} ranked;

typedef LIST(ranked) ranking;

/* The heaviest first, and then in the order of the items. */
void ranking_sort(ranking *entries);

/* Those that some runs had, but not all; the fewest first. */
ranking rank_rarest(const results *found, measure kind);

/* Those that happened at all; the most times first. */
ranking rank_commonest(const results *found, measure kind);

/* The same, by another figure of each item. */
ranking rank_by(const results *found, measure kind, double (*figure)(const results *, uint32_t));

#endif
