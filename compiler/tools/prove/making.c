/* Making a choice, and picking a topic or an outcome, on the states of a slice. */
#include "format/limits.h"
#include "tools/prove/machine.h"

/* ---- Updates ---- */

static int32_t fork_over(machine *self, span results, bool is_in_doubt) {
    uint64_t count = (uint64_t)((int64_t)results.high - results.low) + 1;
    uint32_t ways = count > UINT32_MAX ? UINT32_MAX : (uint32_t)count;
    uint32_t way = is_in_doubt ? fork_in_doubt(self, ways) : fork_by_draw(self, ways);
    return (int32_t)((int64_t)results.low + way);
}

/* How many of its edges a value has reached. */
static int32_t level_of(const variable *stat, int64_t number) {
    int32_t within = clamp_to(stat->limits, number);
    uint32_t level = 0;
    while (level < stat->edges.count && (int32_t)stat->edges.items[level] <= within) {
        level++;
    }
    return (int32_t)level;
}

static span values_at_level(const variable *stat, int32_t level) {
    const uint32_t *edges = stat->edges.items;
    return (span){level > 0 ? (int32_t)edges[level - 1] : stat->limits.low,
                  (uint32_t)level < stat->edges.count ? (int32_t)edges[level] - 1
                                                      : stat->limits.high};
}

/* Such a stat is known only by the edges that it lies between. */
static void update_stat_of_game(machine *self, const update *step) {
    const variable *stat = &self->now.tale->variables.items[step->variable];
    span base = step->kind == UPDATE_ADD
                    ? values_at_level(stat, level_of(stat, value_of(self, step->variable)))
                    : exactly(0);
    span levels = {level_of(stat, (int64_t)base.low + step->amount.low),
                   level_of(stat, (int64_t)base.high + step->amount.high)};
    store(self, step->variable,
          values_at_level(stat, fork_over(self, levels, base.low != base.high)).low);
}

static void update_number(machine *self, const update *step) {
    const variable *of = &self->now.tale->variables.items[step->variable];
    if (of->is_set_by_game) {
        update_stat_of_game(self, step);
        return;
    }
    span window = slot_for(self->part, step->variable)->window;
    int32_t now = value_of(self, step->variable);
    span base = exactly(step->kind == UPDATE_ADD ? now : 0);
    if (step->kind == UPDATE_ADD) {
        base.low = now == window.low ? of->limits.low : now;
        base.high = now == window.high ? of->limits.high : now;
    }
    span from_lowest = {clamp_to(window, (int64_t)base.low + step->amount.low),
                        clamp_to(window, (int64_t)base.low + step->amount.high)};
    span from_highest = {clamp_to(window, (int64_t)base.high + step->amount.low),
                         clamp_to(window, (int64_t)base.high + step->amount.high)};
    bool is_in_doubt = from_lowest.low != from_highest.low || from_lowest.high != from_highest.high;
    store(self, step->variable,
          fork_over(self, (span){from_lowest.low, from_highest.high}, is_in_doubt));
}

static void apply_update(machine *self, const update *step) {
    if (step->kind == UPDATE_CHAPTER || step->kind == UPDATE_RUN) {
        const index_list *group = group_of(self->now.tale, step);
        for (uint32_t i = 0; i < group->count; i++) {
            store(self, group->items[i], group->items[i] == step->variable);
        }
    } else if (step->kind == UPDATE_RENEW) {
        change_all(self);
        self->now.values[step->variable] = exactly(INT32_MAX);
        slice_rank_ages(self->part, self->now.values);
    } else if (self->now.values[step->variable].low == self->now.values[step->variable].high) {
        update_number(self, step);
    }
}

static void make_one(machine *self, const act *deed) {
    uint32_t first = self->stack.count;
    for (uint32_t i = 0; i < deed->updates.count; i++) {
        const update *step = &deed->updates.items[i];
        if (update_matters(self->part, step) && decide(self, step->condition)) {
            LIST_PUSH(self->stack, i);
        }
    }
    for (uint32_t i = first; i < self->stack.count; i++) {
        const update *step = &deed->updates.items[self->stack.items[i]];
        if (step->chance >= 100 || fork_by_draw(self, 2) == 0) {
            apply_update(self, step);
        }
    }
    self->stack.count = first;
    self->now.steps += deed->updates.count;
}

sequel make_act(machine *self, uint32_t index) {
    sequel next = {NO_INDEX, NO_INDEX};
    for (uint32_t depth = 0; index != NO_INDEX && depth <= MAX_OUTCOME_DEPTH; depth++) {
        const act *deed = &self->now.tale->acts.items[index];
        make_one(self, deed);
        next.deciding = deed->decides ? index : next.deciding;
        next.with_follow_ups = deed->follow_ups.count > 0 ? index : next.with_follow_ups;
        index = pick_act(self, deed->outcomes, false);
    }
    return next;
}

/* ---- Picking ---- */

/* Whether `one`, if it is available, keeps `other` from being picked. */
static truth comes_before(machine *self, const act *one, const act *other, bool are_topics) {
    if (!are_topics && one->priority != other->priority) {
        return one->priority > other->priority ? TRUTH_YES : TRUTH_NO;
    }
    const uint32_t ages[] = {one->age, other->age};
    if (!self->part->is_kept[ages[0]] || !self->part->is_kept[ages[1]]) {
        for (int i = 0; self->maybe_counts && i < 2; i++) {
            self->maybe_counts[ages[i]]++;
        }
        return TRUTH_MAYBE;
    }
    int32_t age = value_of(self, ages[0]);
    int32_t other_age = value_of(self, ages[1]);
    bool is_before = age != other_age ? age < other_age : one->priority > other->priority;
    return is_before ? TRUTH_YES : TRUTH_NO;
}

/* The stack holds the availability of each, from `first` on. */
static truth can_be_picked(machine *self, index_slice acts, uint32_t at, uint32_t first,
                           bool are_topics) {
    const act *all = self->now.tale->acts.items;
    truth result = (truth)self->stack.items[first + at];
    for (uint32_t i = 0; i < acts.count && result != TRUTH_NO; i++) {
        truth rival = (truth)self->stack.items[first + i];
        if (i != at && rival != TRUTH_NO) {
            truth before =
                comes_before(self, &all[acts.items[i]], &all[acts.items[at]], are_topics);
            truth left = (truth)(TRUTH_YES - (before < rival ? before : rival));
            result = left < result ? left : result;
        }
    }
    self->now.steps += acts.count;
    return result;
}

uint32_t pick_act(machine *self, index_slice acts, bool are_topics) {
    uint32_t first = self->stack.count;
    bool may_be_none = true;
    for (uint32_t i = 0; i < acts.count; i++) {
        truth is_available = ask(self, self->now.tale->acts.items[acts.items[i]].guard);
        may_be_none &= is_available != TRUTH_YES;
        LIST_PUSH(self->stack, is_available);
    }
    bool is_in_doubt = false;
    for (uint32_t i = 0; i < acts.count; i++) {
        truth can = can_be_picked(self, acts, i, first, are_topics);
        is_in_doubt |= can == TRUTH_MAYBE;
        if (can != TRUTH_NO) {
            LIST_PUSH(self->stack, acts.items[i]);
        }
    }
    uint32_t options = first + acts.count;
    if (may_be_none || self->stack.count == options) {
        LIST_PUSH(self->stack, NO_INDEX);
    }
    uint32_t count = self->stack.count - options;
    uint32_t way = is_in_doubt ? fork_in_doubt(self, count) : fork_by_draw(self, count);
    self->stack.count = first;
    return self->stack.items[options + way];
}
