#include "check/village/implied.h"

enum { STEPS_FOR_AN_ENTRY = 64 };

typedef struct speller {
    const model *content;
    bool may_lack_speaker;
    uint32_t steps_left;
    LIST(requirement) entries;
} speller;

static void add_count_made(speller *work, place at, reference_list choices, interval count) {
    LIST_PUSH(work->entries, (requirement){.quantity = THORP_QUANTITY_MADE,
                                           .at = at,
                                           .stat.index = NO_INDEX,
                                           .villager.index = NO_INDEX,
                                           .choices = choices,
                                           .at_least = count.low,
                                           .at_most = count.high});
}

/* That one villager has not made a choice says nothing of the others. */
static void add_whether_made(speller *work, const requirement *bound) {
    if (bound->quantity != THORP_QUANTITY_TIMES_MADE) {
        return;
    }
    if (bound->at_least > 0) {
        add_count_made(work, bound->at, bound->choices, (interval){1, INT64_MAX});
    } else if (bound->at_most == 0 && !bound->villager.id && !reads_speaker(work->content, bound)) {
        add_count_made(work, bound->at, bound->choices, (interval){INT64_MIN, 0});
    }
}

static void add_bound(speller *work, const requirement *bound) {
    LIST_PUSH(work->entries, *bound);
    add_whether_made(work, bound);
}

/* There is one only where the quantity is sure to have a value, and can miss on just one side. */
static void add_opposite(speller *work, const requirement *bound) {
    interval limits = quantity_limits(work->content, bound);
    bool can_be_lower = bound->at_least > limits.low;
    bool can_be_higher = bound->at_most < limits.high;
    if (can_be_lower == can_be_higher || bound->quantity == THORP_QUANTITY_DAYS_SINCE ||
        (work->may_lack_speaker && reads_speaker(work->content, bound))) {
        return;
    }
    requirement opposite = *bound;
    opposite.at_least = can_be_higher ? bound->at_most + 1 : INT64_MIN;
    opposite.at_most = can_be_lower ? bound->at_least - 1 : INT64_MAX;
    add_bound(work, &opposite);
}

/* Its disabling counts only where no enabler can overrule it. */
static void add_enabling(speller *work, place at, const gate *condition) {
    gate_term enabling = gate_enabling(condition);
    gate_term disabling = gate_disabling(condition);
    if (enabling.choices.count > 0 && enabling.at_least > 0) {
        add_count_made(work, at, enabling.choices, (interval){enabling.at_least, INT64_MAX});
    } else if (enabling.choices.count == 0 && disabling.choices.count > 0) {
        add_count_made(work, at, disabling.choices, (interval){INT64_MIN, disabling.at_most});
    }
}

/* NOLINTBEGIN(misc-no-recursion): `steps_left` bounds it. */

static void add_entry(speller *work, const requirement *entry, bool holds);

static void add_each(speller *work, const requirement_list *entries, bool holds) {
    for (uint32_t i = 0; i < entries->count && work->steps_left > 0; i++) {
        add_entry(work, &entries->items[i], holds);
    }
}

static void add_condition(speller *work, const requirement *entry, bool holds) {
    const gate *condition = condition_gate(work->content, entry);
    if (!condition) {
        return;
    }
    if (holds) {
        add_enabling(work, entry->at, condition);
        add_each(work, &condition->requirements, true);
    } else if (condition->requirements.count == 1 &&
               !(gate_traits(condition) & (HAS_FILTERS | HAS_DISABLERS | STARTS_DISABLED))) {
        add_each(work, &condition->requirements, false);
    }
}

static void add_entry(speller *work, const requirement *entry, bool holds) {
    work->steps_left--;
    switch (entry->quantity) {
    case THORP_QUANTITY_ALL:
    case THORP_QUANTITY_ANY:
        if (holds == (entry->quantity == THORP_QUANTITY_ALL) || entry->parts.count == 1) {
            add_each(work, &entry->parts, holds);
        }
        break;
    case THORP_QUANTITY_NOT: add_each(work, &entry->parts, !holds); break;
    case THORP_QUANTITY_CONDITION: add_condition(work, entry, holds); break;
    default:
        if (is_bound(entry)) {
            (holds ? add_bound : add_opposite)(work, entry);
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

const gate *spell_out_bounds(const model *content, const gate *rules, bool may_lack_speaker,
                             arena *pool) {
    speller work = {content, may_lack_speaker};
    for (uint32_t i = 0; i < rules->requirements.count; i++) {
        LIST_PUSH(work.entries, rules->requirements.items[i]);
    }
    for (uint32_t i = 0; i < rules->requirements.count; i++) {
        const requirement *entry = &rules->requirements.items[i];
        work.steps_left = STEPS_FOR_AN_ENTRY;
        if (is_bound(entry)) {
            add_whether_made(&work, entry);
        } else {
            add_entry(&work, entry, true);
        }
    }
    if (work.entries.count > rules->requirements.count) {
        gate *longer = arena_copy(pool, rules, sizeof *rules);
        longer->requirements = (requirement_list){
            arena_copy(pool, work.entries.items, work.entries.count * sizeof(requirement)),
            work.entries.count};
        rules = longer;
    }
    LIST_FREE(work.entries);
    return rules;
}
