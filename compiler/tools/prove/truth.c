#include "tools/prove/truth.h"

#include "base/memory.h"

reading reading_create(const story *tale) {
    reading at = {tale, memory_allocate(tale->variables.count, sizeof(span)), 0};
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        at.values[i] = tale->variables.items[i].limits;
    }
    return at;
}

void reading_free(reading *at) {
    free(at->values);
    at->values = NULL;
}

static truth is_within(span number, span within) {
    if (number.high < within.low || number.low > within.high || within.low > within.high) {
        return TRUTH_NO;
    }
    return number.low >= within.low && number.high <= within.high ? TRUTH_YES : TRUTH_MAYBE;
}

/* NOLINTBEGIN(misc-no-recursion): formulas nest no deeper than clauses and conditions. */

static truth truth_of_count(reading *at, const formula *whole) {
    span count = {0, 0};
    for (uint32_t i = 0; i < whole->parts.count; i++) {
        if (counts_part(at->tale, whole, whole->parts.items[i])) {
            truth part = truth_of(at, whole->parts.items[i]);
            count.low += part == TRUTH_YES;
            count.high += part != TRUTH_NO;
        }
    }
    return is_within(count, whole->within);
}

static truth truth_of_parts(reading *at, index_slice parts, truth decisive, truth otherwise) {
    for (uint32_t i = 0; i < parts.count; i++) {
        truth part = truth_of(at, parts.items[i]);
        if (part == decisive) {
            return decisive;
        }
        otherwise = part == TRUTH_MAYBE ? TRUTH_MAYBE : otherwise;
    }
    return otherwise;
}

truth truth_of(reading *at, uint32_t index) {
    const formula *read = &at->tale->formulas.items[index];
    at->steps++;
    switch (read->kind) {
    case FORMULA_FALSE: return TRUTH_NO;
    case FORMULA_TRUE: return TRUTH_YES;
    case FORMULA_RANGE: return is_within(at->values[read->variable], read->within);
    case FORMULA_COUNT: return truth_of_count(at, read);
    case FORMULA_ANY: return truth_of_parts(at, read->parts, TRUTH_YES, TRUTH_NO);
    case FORMULA_ALL: return truth_of_parts(at, read->parts, TRUTH_NO, TRUTH_YES);
    case FORMULA_NOT: return (truth)(TRUTH_YES - truth_of(at, read->parts.items[0]));
    default: return TRUTH_MAYBE;
    }
}

void visit_variables(const story *tale, uint32_t index, variable_visitor *visit, void *user) {
    const formula *read = &tale->formulas.items[index];
    if (read->kind == FORMULA_RANGE) {
        visit(user, read->variable);
    }
    for (uint32_t i = 0; i < read->parts.count; i++) {
        visit_variables(tale, read->parts.items[i], visit, user);
    }
}

/* NOLINTEND(misc-no-recursion) */
