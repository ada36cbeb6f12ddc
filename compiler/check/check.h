/* The proofs. Both need a resolved model without errors, only read it, and give only warnings. */
#ifndef CHECK_CHECK_H
#define CHECK_CHECK_H

#include "diagnostics/diagnostics.h"
#include "model/model.h"

/* Searches every scenario for dead ends, and for steps and states that no play reaches. */
void check_scenarios(const model *content, diagnostics *log);

/* Finds what can never appear in the village, opens with nothing to offer, or comes back. */
void check_reachability(const model *content, diagnostics *log);

#endif
