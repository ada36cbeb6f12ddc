/* Tallies for two items together, such as an opportunity and the rival that took its slot. */
#ifndef TOOLS_SIMULATE_PAIRINGS_H
#define TOOLS_SIMULATE_PAIRINGS_H

#include "tools/simulate/results.h"

void pairings_init(pairing_table *table, uint32_t first_item_count);
void pairings_free(pairing_table *table);
void pairings_add(results *sum, const results *part, relation kind);
void pairings_finish(pairing_table *table);

/* NULL for a rival that is not among those kept. The pointer lasts until the next call. */
tally *pairing_tally(results *found, relation kind, uint32_t first, uint32_t second);

/* As tally_note, if the pair is kept. */
void pairing_note(results *found, relation kind, uint32_t first, uint32_t second, moment now);

#endif
