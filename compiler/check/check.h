/* The proofs. Both need a resolved model without errors, only read it, and give only warnings. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "diagnostics/diagnostics.h"
#include "model/model.h"

/* Searches a record of DB_SCENARIOS for dead ends, and for steps and states that no play reaches.
 * The search has a budget of its own, which bounds its memory. */
void check_scenario(const record *owner, diagnostics *log);

/* Finds what can never appear in the village, opens with nothing to offer, or comes back. To
 * tell which warnings an earlier release would not have given, it may have to prove all again as
 * that did, which it does only if `dates_warnings`. */
void check_reachability(const model *content, bool dates_warnings, diagnostics *log);

#endif
