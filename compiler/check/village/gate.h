/* What a gate means, for all the proofs: they ask here, and never read its enabling or its
 * requirements themselves. A gate may be NULL, and then asks for nothing.
 *
 * It is seen from two sides. Its TERMS and BOUNDS each hold whenever the item is available, so one
 * that cannot hold proves that the item never appears. Its FAILURES are each enough to make the
 * item unavailable. Neither list need be whole: what is left out loses a warning, and makes no
 * "never" false. Entries of `requires` that are no numbers give no term and no bound here:
 * implied.h spells out those that follow from them, and narrowing.h reads their filters. */
#ifndef CHECK_VILLAGE_GATE_H
#define CHECK_VILLAGE_GATE_H

#include "model/model.h"

/* What a gate has, so that it need not be read to learn that it has nothing to say. One without any
 * is always passed. */
enum gate_trait {
    HAS_FILTERS = 1,
    HAS_REQUIREMENTS = 2,
    HAS_DISABLERS = 4,
    STARTS_DISABLED = 8,
    HAS_CLAUSES = 16,  /* requirements that say more than their own bounds; see implied.h */
    HAS_DEADLINE = 32, /* an upper bound on the day's number, or on the days since a choice */
    RESTS = 64,        /* no gate's: a choice that is `once` or has a cooldown */

    MAY_NEED_CHOICES = STARTS_DISABLED | HAS_REQUIREMENTS,
    MAY_BE_CLOSED = HAS_DISABLERS | HAS_REQUIREMENTS
};

uint8_t gate_traits(const gate *rules);

/* ---- Terms: how many of a list of choices must have been made ---- */

typedef enum {
    TERM_ENABLING,
    TERM_DISABLING, /* unlike the others, it is overruled when the enabling fires later */
    TERM_REQUIRED
} term_kind;

typedef struct gate_term {
    term_kind kind;
    reference_list choices; /* sorted. May be empty */
    int64_t at_least;       /* 0 or less where none need be made */
    int64_t at_most;        /* their count or more where all may be */
} gate_term;

/* How many of its choices fire it. One with an empty list needs one too, and so never fires. */
static inline int64_t choices_to_fire(const trigger *rule) {
    return rule->condition == THORP_CONDITION_ALL ? rule->choices.count : 1;
}

/* These two take no NULL. */
static inline gate_term gate_enabling(const gate *rules) {
    int64_t at_least = rules->starts_enabled ? 0 : choices_to_fire(&rules->enable);
    return (gate_term){TERM_ENABLING, rules->enable.choices, at_least, INT64_MAX};
}

static inline gate_term gate_disabling(const gate *rules) {
    return (gate_term){TERM_DISABLING, rules->disable.choices, 0,
                       choices_to_fire(&rules->disable) - 1};
}

/* One with no choices for an entry that counts none. */
static inline gate_term gate_term_of(const requirement *bound) {
    switch (bound->quantity) {
    case THORP_QUANTITY_MADE:
        return (gate_term){TERM_REQUIRED, bound->choices, bound->at_least, bound->at_most};
    case THORP_QUANTITY_DAYS_SINCE: return (gate_term){TERM_REQUIRED, bound->choices, 1, INT64_MAX};
    default: break;
    }
    return (gate_term){TERM_REQUIRED, .at_most = INT64_MAX};
}

/* A gate's terms are these two, and then those of its requirements. */
enum { ENABLING_TERM, DISABLING_TERM, FIRST_REQUIRED_TERM };

static inline uint32_t gate_term_count(const gate *rules) {
    return rules ? FIRST_REQUIRED_TERM + rules->requirements.count : 0;
}

static inline gate_term gate_term_at(const gate *rules, uint32_t index) {
    switch (index) {
    case ENABLING_TERM: return gate_enabling(rules);
    case DISABLING_TERM: return gate_disabling(rules);
    default: return gate_term_of(&rules->requirements.items[index - FIRST_REQUIRED_TERM]);
    }
}

bool term_lists(gate_term term, uint32_t chosen);

static inline bool term_needs_all(gate_term term) {
    return term.at_least >= term.choices.count;
}

static inline bool term_allows_none(gate_term term) {
    return term.at_most < 1;
}

/* Whether it requires that the choice has not been made, which no enabler can overrule. */
bool gate_forbids(const gate *rules, uint32_t chosen);

/* Whether making the choice can close it, if only with other choices or for a while. */
bool gate_may_be_closed_by(const gate *rules, uint32_t chosen);

/* ---- Bounds: where a quantity must lie ---- */

typedef SLICE(const requirement) bound_list;

/* Among them may be entries that are no bounds, to be passed over. */
bound_list gate_bounds(const gate *rules);

static inline bool is_bound(const requirement *entry) {
    return entry->quantity <= THORP_QUANTITY_YEAR;
}

typedef struct interval {
    int64_t low;
    int64_t high;
} interval;

/* All that a bound's quantity can ever be. */
interval quantity_limits(const model *content, const requirement *bound);

/* Whether the bound reads a stat or a record of the speaker's, and so fails without one. */
bool reads_speaker(const model *content, const requirement *bound);

const gate *condition_gate(const model *content, const requirement *entry);

/* ---- Failures ---- */

typedef enum {
    FAILURE_NONE, /* this gate cannot fail in the way of that number */
    FAILURE_FILTER,
    FAILURE_TOO_LOW,
    FAILURE_TOO_HIGH,
    FAILURE_NEVER_MADE, /* the choice that a bound counts the days since */
    FAILURE_CLAUSE,     /* an entry that is no bound */
    FAILURE_NOT_ENABLED,
    FAILURE_DISABLED,
    FAILURE_RESTING /* no gate's, but a choice's own */
} failure_kind;

typedef struct gate_failure {
    failure_kind kind;
    filter_kind filter;       /* with FAILURE_FILTER */
    const requirement *bound; /* the entry that fails */
    gate_term term;           /* that fails, or that goes with the bound */
    const reference *choice;  /* that is never made, has not enabled it, or has disabled it */
} gate_failure;

/* By filter, then by bound, by enabler and by disabler. These two take no NULL. */
uint32_t gate_failure_count(const gate *rules);
gate_failure gate_failure_at(const gate *rules, uint32_t index);

#endif
