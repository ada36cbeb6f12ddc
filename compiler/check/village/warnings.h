/* The warnings about a village. Each needs an item table that has been searched. `as_of_1_0` is one
 * that was searched with the proofs of release 1.0, to tell which findings came later. */
#ifndef CHECK_VILLAGE_WARNINGS_H
#define CHECK_VILLAGE_WARNINGS_H

#include "check/village/propagation.h"
#include "diagnostics/diagnostics.h"

void warn_of_unreached(const item_table *village, const item_table *as_of_1_0,
                       const verdict_list *verdicts, diagnostics *log);
void warn_of_empty_offers(const item_table *village, const item_table *as_of_1_0, diagnostics *log);
void warn_of_lines_and_effects(const item_table *village, diagnostics *log);
void warn_of_revivals(const item_table *village, diagnostics *log);

#endif
