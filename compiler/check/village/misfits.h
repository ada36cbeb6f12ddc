/* Why the filters and requirements of an item, and of those that it needs, can never hold at once.
 */
#ifndef CHECK_VILLAGE_MISFITS_H
#define CHECK_VILLAGE_MISFITS_H

#include "check/village/propagation.h"
#include "diagnostics/diagnostics.h"

/* Each takes a verdict whose cause is a misfit, a season, or a listing without a blocker. */
diagnostic_code misfit_code(const item_table *village, const verdict *found);
void write_misfit(buffer *out, const item_table *village, const verdict *found);
void explain_misfit(diagnostic *entry, const item_table *village, const verdict *found);

/* Notes for the item's filters, and for those of its entries that limit its days. */
void note_filters(diagnostic *entry, const item_table *village, uint32_t item);

/* Notes for the first few of a villager's stands. */
void note_stands(diagnostic *entry, const item_table *village, uint32_t villager_index);

#endif
