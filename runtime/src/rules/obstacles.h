/* Why an item is not available. */
#ifndef THORP_SRC_RULES_OBSTACLES_H
#define THORP_SRC_RULES_OBSTACLES_H

#include "src/base/api.h"
#include "src/rules/filters.h"

typedef struct inquiry {
    moment at;
    out_list reasons;
    uint32_t depth;        /* of the next reason */
    uint32_t clauses_read; /* to find the parts that decide */
    uint64_t steps;        /* that reading clauses has taken */
    thorp_reason unlisted; /* filled in, where the buffer has no room */
} inquiry;

/* Adds a reason, and gives it to be filled in. */
thorp_reason *th_give_reason(inquiry *ask, uint32_t item, uint32_t kind);

/* Each gives no reason if nothing is in the way. */
void th_explain_enabling(inquiry *ask, uint32_t item);
void th_explain_availability(inquiry *ask, uint32_t item, uint32_t speaker);

#endif
