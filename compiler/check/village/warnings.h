/* The warnings about a village. Each needs an item table that has been searched. */
#ifndef CHECK_VILLAGE_WARNINGS_H
#define CHECK_VILLAGE_WARNINGS_H

#include "check/village/propagation.h"
#include "diagnostics/diagnostics.h"

void warn_of_unreached(const item_table *village, const verdict_list *verdicts, diagnostics *log);
void warn_of_empty_offers(const item_table *village, diagnostics *log);
void warn_of_revivals(const item_table *village, diagnostics *log);

#endif
