#include "check/village/supposing.h"

#include "check/village/narrowing.h"

enum { STEPS_FOR_AN_ENTRY = 64 };

/* To go back to, when one way turns out not to be possible. */
typedef struct checkpoint {
    uint32_t fact_count;
    day_set days;
} checkpoint;

static checkpoint checkpoint_of(const situation *moment) {
    return (checkpoint){moment->facts.count, moment->days};
}

static void go_back(situation *moment, const checkpoint *before) {
    moment->facts.count = before->fact_count;
    moment->days = before->days;
}

static bool has_free_days(const situation *moment) {
    return day_set_fit(&moment->days, &moment->village->year) == FIT_FREELY;
}

static fact truth_fact(fact_kind kind, uint32_t about, bool is_so) {
    return (fact){kind, {about}, is_so ? 1 : 0, is_so ? 1 : 0};
}

/* ---- Bounds ---- */

/* Whether the choice that led to the menu may have brought the stat within the bound. */
static bool is_set_by_lister(const situation *moment, const requirement *bound) {
    uint32_t lister = choice_of(moment->village, moment->members.items[0]);
    if (lister == NO_INDEX || bound->quantity != THORP_QUANTITY_STAT) {
        return false;
    }
    const choice *answer = choice_record(moment->village, lister);
    for (uint32_t i = 0; i < answer->effects.count - extras_of(answer)->cost_count; i++) {
        const effect *change = &answer->effects.items[i];
        if ((change->kind == THORP_EFFECT_ADD || change->kind == THORP_EFFECT_SET) &&
            change->target.index == bound->stat.index) {
            return true;
        }
    }
    return false;
}

static bool suppose_within(situation *moment, uint32_t owner, const requirement *bound,
                           interval wanted) {
    bool counts_makings = bound->quantity == THORP_QUANTITY_TIMES_MADE;
    if (bound->quantity == THORP_QUANTITY_DAYS_SINCE || (counts_makings && wanted.low > 0)) {
        if (!suppose_made(moment, bound->choices.items[0].index)) {
            return false;
        }
    } else if (counts_makings && wanted.high < 1 &&
               !suppose_unmade(moment, bound->choices.items[0].index)) {
        return false;
    }
    fact limits = fact_limits(moment->village, &moment->members, owner, bound);
    return suppose(moment, fact_within(limits, wanted.low, wanted.high));
}

static bool suppose_bound(situation *moment, uint32_t owner, const requirement *bound) {
    if (bound->quantity == THORP_QUANTITY_MADE) {
        return suppose_term(moment, gate_term_of(bound));
    }
    return suppose_within(moment, owner, bound, (interval){bound->at_least, bound->at_most});
}

static bool suppose_out_of_bounds(situation *moment, uint32_t owner, const gate_failure *failure) {
    const requirement *bound = failure->bound;
    bool is_low = failure->kind == FAILURE_TOO_LOW;
    if (bound->quantity == THORP_QUANTITY_MADE) {
        return is_low ? suppose_too_few(moment, failure->term)
                      : suppose_too_many(moment, failure->term);
    }
    return !is_set_by_lister(moment, bound) &&
           suppose_within(moment, owner, bound,
                          is_low ? (interval){INT64_MIN, bound->at_least - 1}
                                 : (interval){bound->at_most + 1, INT64_MAX});
}

/* ---- Gates ---- */

/* NOLINTBEGIN(misc-no-recursion): the limits of content bound how entries and conditions nest. */

static bool suppose_entry(situation *moment, uint32_t owner, const requirement *entry, bool holds);

static bool suppose_gate_fails(situation *moment, uint32_t owner, const gate *rules,
                               const gate_failure *failure) {
    switch (failure->kind) {
    case FAILURE_NONE: break;
    case FAILURE_FILTER:
        day_set_drop(&moment->days, failure->filter, &rules->filters[failure->filter],
                     &moment->village->year);
        return rules->filters[failure->filter].count > 0 && has_free_days(moment);
    case FAILURE_TOO_LOW:
    case FAILURE_TOO_HIGH: return suppose_out_of_bounds(moment, owner, failure);
    case FAILURE_NEVER_MADE: return suppose_unmade(moment, failure->choice->index);
    case FAILURE_CLAUSE: return suppose_entry(moment, owner, failure->bound, false);
    case FAILURE_NOT_ENABLED:
        return term_needs_all(failure->term) ? suppose_unmade(moment, failure->choice->index)
                                             : suppose_too_few(moment, failure->term);
    case FAILURE_DISABLED:
        return (term_allows_none(failure->term) || suppose_too_many(moment, failure->term)) &&
               suppose_disabled_by(moment, rules, failure->choice->index);
    case FAILURE_RESTING: return suppose_made(moment, choice_of(moment->village, owner));
    }
    return false;
}

static bool suppose_closed(situation *moment, uint32_t owner, const gate *rules) {
    checkpoint before = checkpoint_of(moment);
    for (uint32_t i = 0; rules && i < gate_failure_count(rules) && i < MAX_FACTS; i++) {
        gate_failure failure = gate_failure_at(rules, i);
        if (suppose_gate_fails(moment, owner, rules, &failure) && can_still_open(moment)) {
            return true;
        }
        go_back(moment, &before);
    }
    return false;
}

static bool suppose_each(situation *moment, uint32_t owner, const requirement_list *entries,
                         bool holds) {
    bool possible = true;
    for (uint32_t i = 0; i < entries->count && possible; i++) {
        possible = suppose_entry(moment, owner, &entries->items[i], holds);
    }
    return possible;
}

static bool suppose_one(situation *moment, uint32_t owner, const requirement_list *entries,
                        bool holds) {
    checkpoint before = checkpoint_of(moment);
    for (uint32_t i = 0; i < entries->count && moment->steps_left > 0; i++) {
        if (suppose_entry(moment, owner, &entries->items[i], holds)) {
            return true;
        }
        go_back(moment, &before);
    }
    return false;
}

/* ---- Entries ---- */

static bool suppose_condition(situation *moment, uint32_t owner, const requirement *entry,
                              bool holds) {
    const gate *rules = condition_gate(moment->village->content, entry);
    if (!suppose(moment, truth_fact(FACT_CONDITION, entry->named.items[0].index, holds))) {
        return false;
    }
    if (!holds) {
        return suppose_closed(moment, owner, rules);
    }
    narrow_to_entry(moment->village, &moment->days, entry, true);
    return has_free_days(moment) &&
           (!rules || (suppose_term(moment, gate_enabling(rules)) &&
                       suppose_term(moment, gate_disabling(rules)) &&
                       suppose_each(moment, owner, &rules->requirements, true)));
}

static bool is_member(const situation *moment, uint32_t item) {
    bool found = false;
    for (uint32_t i = 0; i < moment->members.count; i++) {
        found |= moment->members.items[i] == item;
    }
    return found;
}

static bool suppose_one_absent(situation *moment, const reference_list *villagers) {
    for (uint32_t i = 0; i < villagers->count && i < MAX_FACTS; i++) {
        uint32_t villager = villagers->items[i].index;
        if (!is_member(moment, item_of(moment->village, DB_VILLAGERS, villager)) &&
            suppose(moment, truth_fact(FACT_PRESENT, villager, false))) {
            return true;
        }
    }
    return false;
}

static bool suppose_all_present(situation *moment, const requirement *entry) {
    narrow_to_entry(moment->village, &moment->days, entry, true);
    bool possible = has_free_days(moment);
    for (uint32_t i = 0; i < entry->named.count && possible; i++) {
        possible = suppose(moment, truth_fact(FACT_PRESENT, entry->named.items[i].index, true));
    }
    return possible;
}

/* A bound, or the filters of an entry, fails as a gate with nothing else would. */
static bool suppose_plain_entry_fails(situation *moment, uint32_t owner, const requirement *entry) {
    requirement bound = *entry;
    gate alone = {.starts_enabled = true};
    if (is_bound(entry)) {
        alone.requirements = (requirement_list){&bound, 1};
    }
    for (filter_kind filter = 0; !is_bound(entry) && filter < FILTER_COUNT; filter++) {
        alone.filters[filter] = entry->filters[filter];
    }
    return suppose_closed(moment, owner, &alone);
}

static bool suppose_entry(situation *moment, uint32_t owner, const requirement *entry, bool holds) {
    if (moment->steps_left == 0) {
        return false;
    }
    moment->steps_left--;
    switch (entry->quantity) {
    case THORP_QUANTITY_ALL:
    case THORP_QUANTITY_ANY:
        return holds == (entry->quantity == THORP_QUANTITY_ALL)
                   ? suppose_each(moment, owner, &entry->parts, holds)
                   : suppose_one(moment, owner, &entry->parts, holds);
    case THORP_QUANTITY_NOT: return suppose_each(moment, owner, &entry->parts, !holds);
    case THORP_QUANTITY_CONDITION: return suppose_condition(moment, owner, entry, holds);
    case THORP_QUANTITY_PRESENT:
        return holds ? suppose_all_present(moment, entry)
                     : suppose_one_absent(moment, &entry->named);
    case THORP_QUANTITY_SPEAKERS:
    case THORP_QUANTITY_AT: break;
    default:
        if (!holds) {
            return suppose_plain_entry_fails(moment, owner, entry);
        }
        if (is_bound(entry)) {
            return suppose_bound(moment, owner, entry);
        }
    }
    narrow_to_entry(moment->village, &moment->days, entry, holds);
    return has_free_days(moment);
}

/* NOLINTEND(misc-no-recursion) */

/* The choices that a gate's own bounds count are among its terms, which may be met in several ways.
 */
static bool suppose_requirements(situation *moment, uint32_t owner) {
    bound_list entries = gate_bounds(moment->village->gates[owner]);
    bool possible = true;
    for (uint32_t i = 0; i < entries.count && possible; i++) {
        const requirement *entry = &entries.items[i];
        moment->steps_left = STEPS_FOR_AN_ENTRY;
        if (is_bound(entry)) {
            fact limits = fact_limits(moment->village, &moment->members, owner, entry);
            possible = suppose(moment, fact_within(limits, entry->at_least, entry->at_most));
        } else {
            possible = suppose_entry(moment, owner, entry, true);
        }
    }
    return possible;
}

bool suppose_open(situation *moment, item_group members, const day_set *days) {
    bool possible = suppose_needs_met(moment, members, days) && has_free_days(moment);
    const earliest_day *earliest = moment->village->earliest;
    if (possible && earliest) {
        possible =
            suppose(moment, (fact){FACT_DAY, {0}, earliest[members.items[0]].day, INT64_MAX});
    }
    for (uint32_t i = 0; i < members.count && possible; i++) {
        possible = suppose_requirements(moment, members.items[i]);
    }
    return possible;
}

bool suppose_failure(situation *moment, uint32_t item, const gate_failure *failure) {
    moment->steps_left = STEPS_FOR_AN_ENTRY;
    return suppose_gate_fails(moment, item, moment->village->gates[item], failure);
}
