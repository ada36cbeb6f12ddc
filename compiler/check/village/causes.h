/* A verdict's cause, in words. */
#ifndef CHECK_VILLAGE_CAUSES_H
#define CHECK_VILLAGE_CAUSES_H

#include "check/village/propagation.h"
#include "diagnostics/diagnostics.h"

/* The code for a verdict that has no blocker. */
diagnostic_code fault_code(const item_table *village, const verdict *found);

/* What is said of the item, such as `must be enabled by choice "a"`. */
void write_cause(buffer *out, const item_table *village, const verdict *found);

/* The notes and the suggestion for a verdict that has no blocker. */
void explain_fault(diagnostic *entry, const item_table *village, const verdict *found);

#endif
