/* What an item's gate waits for, stated as clauses. */
#ifndef CHECK_VILLAGE_GATE_CLAUSES_H
#define CHECK_VILLAGE_GATE_CLAUSES_H

#include "check/village/propagation.h"

/* Adds a clause on the search's scratch inputs, and empties those. An empty list can never do. */
void wait_for_inputs(propagation *search, uint32_t item, clause_kind kind, uint32_t wanted);

/* For the conditions and the villagers that it requires, and for each `any`. */
void wait_for_required_items(propagation *search, uint32_t item);

/* For the choices that it needs. */
void wait_for_terms(propagation *search, uint32_t item);

#endif
