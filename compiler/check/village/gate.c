#include "check/village/gate.h"

static unsigned requirement_traits(const requirement *entry) {
    if (!is_bound(entry) || entry->quantity == THORP_QUANTITY_TIMES_MADE) {
        return HAS_REQUIREMENTS | HAS_CLAUSES;
    }
    bool counts_days =
        entry->quantity == THORP_QUANTITY_DAY || entry->quantity == THORP_QUANTITY_DAYS_SINCE;
    return HAS_REQUIREMENTS | (counts_days && entry->at_most != INT64_MAX ? HAS_DEADLINE : 0);
}

uint8_t gate_traits(const gate *rules) {
    if (!rules) {
        return 0;
    }
    unsigned traits = (gate_has_filters(rules) ? HAS_FILTERS : 0) |
                      (rules->disable.choices.count > 0 ? HAS_DISABLERS : 0) |
                      (rules->starts_enabled ? 0 : STARTS_DISABLED);
    for (uint32_t i = 0; i < rules->requirements.count; i++) {
        traits |= requirement_traits(&rules->requirements.items[i]);
    }
    return (uint8_t)traits;
}

/* ---- Terms ---- */

static int compare_with_reference(const void *index, const void *entry) {
    return compare_indices(index, &((const reference *)entry)->index);
}

bool term_lists(gate_term term, uint32_t chosen) {
    return term.choices.count > 0 && bsearch(&chosen, term.choices.items, term.choices.count,
                                             sizeof *term.choices.items, compare_with_reference);
}

bool gate_forbids(const gate *rules, uint32_t chosen) {
    for (uint32_t i = FIRST_REQUIRED_TERM; i < gate_term_count(rules); i++) {
        gate_term term = gate_term_at(rules, i);
        if (term_allows_none(term) && term_lists(term, chosen)) {
            return true;
        }
    }
    return false;
}

bool gate_may_be_closed_by(const gate *rules, uint32_t chosen) {
    return rules && (term_lists(gate_disabling(rules), chosen) || gate_forbids(rules, chosen));
}

/* ---- Bounds ---- */

bound_list gate_bounds(const gate *rules) {
    return rules ? (bound_list){rules->requirements.items, rules->requirements.count}
                 : (bound_list){0};
}

interval quantity_limits(const model *content, const requirement *bound) {
    enum { LAST_YEAR = 9999 };
    if (bound->quantity == THORP_QUANTITY_STAT) {
        const stat_limits *stat = &model_record(content, DB_STATS, bound->stat.index)->as.stat;
        return (interval){stat->min, stat->max};
    }
    if (bound->quantity == THORP_QUANTITY_MADE) {
        return (interval){0, bound->choices.count};
    }
    return (interval){0, bound->quantity == THORP_QUANTITY_YEAR ? LAST_YEAR : INT64_MAX};
}

bool reads_speaker(const model *content, const requirement *bound) {
    if (bound->villager.id) {
        return false;
    }
    switch (bound->quantity) {
    case THORP_QUANTITY_STAT:
        return model_record(content, DB_STATS, bound->stat.index)->as.stat.per_villager;
    case THORP_QUANTITY_DAYS_SINCE:
    case THORP_QUANTITY_TIMES_MADE:
        return extras_at(content, bound->choices.items[0].index)->per_villager;
    default: return false;
    }
}

const gate *condition_gate(const model *content, const requirement *entry) {
    return model_record(content, DB_CONDITIONS, entry->named.items[0].index)->gate;
}

/* ---- Failures ---- */

enum { TOO_LOW, TOO_HIGH, NEVER_MADE, FAILURES_OF_A_BOUND };

static gate_failure failure_of_bound(const requirement *bound, uint32_t way) {
    gate_failure failure = {FAILURE_NONE, .bound = bound, .term = gate_term_of(bound)};
    if (!is_bound(bound)) {
        failure.kind = way == 0 ? FAILURE_CLAUSE : FAILURE_NONE;
    } else if (way == TOO_LOW && bound->at_least != INT64_MIN) {
        failure.kind = FAILURE_TOO_LOW;
    } else if (way == TOO_HIGH && bound->at_most != INT64_MAX) {
        failure.kind = FAILURE_TOO_HIGH;
    } else if (way == NEVER_MADE && bound->quantity == THORP_QUANTITY_DAYS_SINCE) {
        failure.kind = FAILURE_NEVER_MADE;
        failure.choice = &bound->choices.items[0];
    }
    return failure;
}

/* Where any one enabler is enough there is only one way to fail, which the first stands for. */
static gate_failure failure_of_enabler(gate_term enabling, uint32_t position) {
    if (enabling.at_least == 0 || (position > 0 && !term_needs_all(enabling))) {
        return (gate_failure){FAILURE_NONE};
    }
    return (gate_failure){FAILURE_NOT_ENABLED, .term = enabling,
                          .choice = &enabling.choices.items[position]};
}

uint32_t gate_failure_count(const gate *rules) {
    return FILTER_COUNT + FAILURES_OF_A_BOUND * rules->requirements.count +
           rules->enable.choices.count + rules->disable.choices.count;
}

gate_failure gate_failure_at(const gate *rules, uint32_t index) {
    if (index < FILTER_COUNT) {
        return (gate_failure){FAILURE_FILTER, .filter = (filter_kind)index};
    }
    index -= FILTER_COUNT;
    if (index < FAILURES_OF_A_BOUND * rules->requirements.count) {
        return failure_of_bound(&rules->requirements.items[index / FAILURES_OF_A_BOUND],
                                index % FAILURES_OF_A_BOUND);
    }
    index -= FAILURES_OF_A_BOUND * rules->requirements.count;
    if (index < rules->enable.choices.count) {
        return failure_of_enabler(gate_enabling(rules), index);
    }
    index -= rules->enable.choices.count;
    return (gate_failure){FAILURE_DISABLED, .term = gate_disabling(rules),
                          .choice = &rules->disable.choices.items[index]};
}
