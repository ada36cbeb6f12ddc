/* Reads a formula where each variable is known only to lie in a span. NO and YES hold for every
 * value in the spans, and so MAYBE is always a safe answer. */
#ifndef TOOLS_PROVE_TRUTH_H
#define TOOLS_PROVE_TRUTH_H

#include "tools/prove/story.h"

typedef enum { TRUTH_NO, TRUTH_MAYBE, TRUTH_YES } truth;

/* The budget is counted in steps, so that every machine gives the same answer. One is about the
 * work of reading one formula. */
typedef struct reading {
    const story *tale;
    span *values; /* by variable */
    uint64_t steps;
} reading;

/* Each variable starts at its limits. */
reading reading_create(const story *tale);
void reading_free(reading *at);

truth truth_of(reading *at, uint32_t index);

static inline bool may_hold(reading *at, uint32_t index) {
    return truth_of(at, index) != TRUTH_NO;
}

static inline bool must_hold(reading *at, uint32_t index) {
    return truth_of(at, index) == TRUTH_YES;
}

/* Whether a FORMULA_COUNT counts that part. */
static inline bool counts_part(const story *tale, const formula *whole, uint32_t part) {
    return whole->kind != FORMULA_COUNT || tale->formulas.items[part].variable != whole->variable;
}

/* Calls `visit` for each use of a variable in a formula. */
typedef void variable_visitor(void *user, uint32_t index);
void visit_variables(const story *tale, uint32_t index, variable_visitor *visit, void *user);

#endif
