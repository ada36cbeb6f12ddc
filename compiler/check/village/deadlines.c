#include "check/village/deadlines.h"

#include "check/village/exclusion.h"

enum { MAX_EARLIER_NEEDS = 32 };

/* To count fewer days than there are makes no "never" false. */
static uint32_t as_days(int64_t count) {
    return count < 0 ? 0 : (uint32_t)(count < INT32_MAX ? count : INT32_MAX);
}

static void wait_until(earliest_day *first, int64_t day, uint32_t cause) {
    if (as_days(day) > first->day) {
        *first = (earliest_day){as_days(day), cause};
    }
}

/* One that is not reached yet has day 0. */
static earliest_day after_choice(const item_table *village, uint32_t item, uint32_t chosen,
                                 uint32_t days) {
    uint32_t cause = item_of(village, DB_CHOICES, chosen);
    if (days == 0 && is_read_for_board(village, item) && !board_may_follow(village, chosen)) {
        days = 1;
    }
    return (earliest_day){as_days((int64_t)village->earliest[cause].day + days), cause};
}

static void wait_for_term(const item_table *village, uint32_t item, gate_term term,
                          earliest_day *first) {
    earliest_day fired = {0, NO_INDEX};
    for (uint32_t i = 0; term.at_least > 0 && i < term.choices.count; i++) {
        earliest_day made = after_choice(village, item, term.choices.items[i].index, 0);
        if (i == 0 || (term_needs_all(term) ? made.day > fired.day : made.day < fired.day)) {
            fired = made;
        }
    }
    wait_until(first, fired.day, fired.cause);
}

static void wait_for_gate(const item_table *village, uint32_t item, earliest_day *first) {
    const gate *rules = village->gates[item];
    bound_list bounds = gate_bounds(rules);
    for (uint32_t i = 0; i < bounds.count; i++) {
        const requirement *bound = &bounds.items[i];
        if (bound->quantity == THORP_QUANTITY_DAY) {
            wait_until(first, bound->at_least, NO_INDEX);
        } else if (bound->quantity == THORP_QUANTITY_DAYS_SINCE) {
            earliest_day rested = after_choice(village, item, bound->choices.items[0].index,
                                               as_days(bound->at_least));
            wait_until(first, rested.day, rested.cause);
        }
    }
    for (uint32_t i = 0; i < gate_term_count(rules); i++) {
        wait_for_term(village, item, gate_term_at(rules, i), first);
    }
}

static void wait_for_destination(const item_table *village, uint32_t stand, earliest_day *first) {
    earliest_day opened = {0, NO_INDEX};
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, stand, &cursor)) != NO_INDEX;) {
        if (opened.cause == NO_INDEX || village->earliest[at].day < opened.day) {
            opened = (earliest_day){village->earliest[at].day, at};
        }
    }
    wait_until(first, opened.day, opened.cause);
}

static earliest_day find_earliest(const item_table *village, const item_group *members) {
    uint32_t item = members->items[0];
    uint32_t chosen = choice_of(village, item);
    bool needs_a_day = chosen != NO_INDEX ? !village->choices[chosen].is_outcome
                                          : is_read_for_board(village, item);
    earliest_day first = {needs_a_day ? 1 : 0, NO_INDEX};
    if (has_trait(village, item, MAY_NEED_CHOICES)) {
        wait_for_gate(village, item, &first);
    }
    for (uint32_t i = 1; i < members->count; i++) {
        wait_until(&first, village->earliest[members->items[i]].day, members->items[i]);
    }
    if (chosen != NO_INDEX && sole_parent(village, chosen) != NO_INDEX) {
        uint32_t parent = village->choices[chosen].offered_by;
        wait_until(&first, village->earliest[parent].day, parent);
    }
    if (is_stand(village, item)) {
        wait_for_destination(village, item, &first);
    }
    return first;
}

/* ---- Deadlines ---- */

/* A bound of the item's that this day is too late for, or NULL. */
static const requirement *find_last_day(const item_table *village, uint32_t item, uint32_t day) {
    bound_list bounds =
        gate_bounds(has_trait(village, item, HAS_DEADLINE) ? village->gates[item] : NULL);
    for (uint32_t i = 0; i < bounds.count; i++) {
        if (bounds.items[i].quantity == THORP_QUANTITY_DAY && bounds.items[i].at_most < day) {
            return &bounds.items[i];
        }
    }
    return NULL;
}

/* One of them, if each of the stand's destinations has one. */
static const requirement *find_closing_day(const item_table *village, uint32_t stand,
                                           uint32_t day) {
    const requirement *closing = NULL;
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, stand, &cursor)) != NO_INDEX;) {
        closing = find_last_day(village, at, day);
        if (!closing) {
            break;
        }
    }
    return closing;
}

/* The days that the group's bounds put between the choice and the group. */
static uint32_t days_waited(const item_table *village, const item_group *members, uint32_t chosen) {
    uint32_t most = 0;
    for (uint32_t member = 0; member < members->count; member++) {
        bound_list bounds = gate_bounds(village->gates[members->items[member]]);
        for (uint32_t i = 0; i < bounds.count; i++) {
            const requirement *bound = &bounds.items[i];
            if (bound->quantity == THORP_QUANTITY_DAYS_SINCE &&
                bound->choices.items[0].index == chosen && as_days(bound->at_least) > most) {
                most = as_days(bound->at_least);
            }
        }
    }
    return most;
}

/* A choice that the group needs, which comes so long after the deadline's own choice, or is waited
 * on so long, that the deadline has passed. That holds only if nothing can start the count again.
 */
static lateness find_long_wait(const item_table *village, const item_group *members,
                               const requirement *deadline, choice_set *needs) {
    uint32_t start = deadline->choices.items[0].index;
    if (!village->choices[start].is_made_once) {
        return (lateness){0};
    }
    gather_needs(village, members, MAX_EARLIER_NEEDS, needs);
    for (uint32_t i = 0; i < needs->members.count; i++) {
        uint32_t step = needs->members.items[i];
        item_group makers = group_of_choice(village, step);
        int64_t before = days_waited(village, &makers, start);
        int64_t in_all = before + days_waited(village, members, step);
        if (in_all > deadline->at_most && (before > 0 || choice_needs(village, step, start))) {
            return (lateness){deadline, as_days(in_all), item_of(village, DB_CHOICES, step)};
        }
    }
    return (lateness){0};
}

static lateness find_missed_count(const item_table *village, const item_group *members,
                                  uint32_t owner, choice_set *needs) {
    lateness found = {0};
    bound_list bounds = gate_bounds(village->gates[owner]);
    for (uint32_t i = 0; i < bounds.count && !found.deadline; i++) {
        const requirement *bound = &bounds.items[i];
        if (bound->quantity == THORP_QUANTITY_DAYS_SINCE && bound->at_most != INT64_MAX) {
            found = find_long_wait(village, members, bound, needs);
        }
    }
    return found;
}

/* A conversation is held on the day of its board, so a choice has its opportunity's deadlines. */
lateness find_lateness(item_table *village, uint32_t item, choice_set *scratch) {
    item_group members = group_of(village, item);
    earliest_day first = village->earliest[item] = find_earliest(village, &members);
    lateness found = {NULL, first.day, first.cause};
    for (uint32_t i = 0; i < members.count && !found.deadline; i++) {
        found.deadline = find_last_day(village, members.items[i], first.day);
    }
    if (!found.deadline && is_stand(village, item)) {
        found.deadline = find_closing_day(village, item, first.day);
    }
    for (uint32_t i = 0; i < members.count && !found.deadline; i++) {
        if (has_trait(village, members.items[i], HAS_DEADLINE)) {
            found = find_missed_count(village, &members, members.items[i], scratch);
        }
    }
    return found;
}
