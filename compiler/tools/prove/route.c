/* A guide that works back from its goal through the causes that the linear proof found. That gives
 * the acts to make, and for each variable on the way the direction to wish for or to fear. */
#include "base/memory.h"
#include "tools/prove/steering.h"
#include "tools/prove/verdict.h"

#include <string.h>

enum { LOOKS_TO_A_PLAN = 200, MOST_LURES_TRIED = 24, RATED_ON_ROUTE = RATED_HELPFUL + 1 };

static const uint32_t never = UINT32_MAX;

/* A formula on one variable that the route rests on. */
typedef struct watch {
    uint32_t formula;
    bool wanted;
    bool is_met;
    int32_t best; /* the nearest that its variable has come, while it is not met */
} watch;

typedef struct route {
    guide base;
    const story *tale;
    uint32_t goal;
    uint32_t turn_by;
    bool seeks_lure;
    uint32_t lure; /* an act, or NO_INDEX */
    uint32_t looks_left;
    walker *game_now;
    bounds found;
    bool (*wishes)[DIRECTIONS]; /* by variable */
    bool (*fears)[DIRECTIONS];
    bool *is_on_route;  /* by act */
    bool *is_awaited;   /* by talk */
    index_list waiting; /* acts */
    LIST(watch) watches;
} route;

/* ---- Planning ---- */

static bool is_met(route *self, uint32_t index, bool wanted) {
    return truth_of(&self->game_now->now, index) == (wanted ? TRUTH_YES : TRUTH_NO);
}

static bool can_be_met(route *self, uint32_t index, bool wanted) {
    return truth_of(&self->found.ever, index) != (wanted ? TRUTH_NO : TRUTH_YES);
}

/* The way in which a variable must go for a range that is not as wanted. */
static int direction_to(const route *self, const formula *range, bool wanted) {
    return (wanted ? self->game_now->now.values[range->variable].low < range->within.low
                   : self->found.ever.values[range->variable].high > range->within.high)
               ? UP
               : DOWN;
}

static void want_act(route *self, uint32_t index) {
    if (!self->is_on_route[index]) {
        self->is_on_route[index] = true;
        LIST_PUSH(self->waiting, index);
    }
}

/* NOLINTBEGIN(misc-no-recursion): formulas nest only so deep, and a wish is followed once. */

/* When the linear proof first has it as wanted. Causes that come earlier cannot go in a circle. */
static uint32_t time_of(route *self, uint32_t index, bool wanted) {
    const formula *read = &self->tale->formulas.items[index];
    bool is_met_now = is_met(self, index, wanted);
    if (is_met_now || !can_be_met(self, index, wanted)) {
        return is_met_now ? 0 : never;
    }
    if (read->kind == FORMULA_RANGE) {
        return 1 + self->found.movers[read->variable][direction_to(self, read, wanted)].time;
    }
    wanted = wanted != (read->kind == FORMULA_NOT);
    bool needs_all = read->kind == (wanted ? FORMULA_ALL : FORMULA_ANY);
    uint32_t time = needs_all ? 1 : never - 1;
    for (uint32_t i = 0; i < read->parts.count; i++) {
        uint32_t part = time_of(self, read->parts.items[i], wanted);
        time = (needs_all ? part > time : part > 0 && part < time) ? part : time;
    }
    return time;
}

static void want(route *self, uint32_t index, bool wanted);

static void wish(route *self, uint32_t index, int direction) {
    if (self->wishes[index][direction]) {
        return;
    }
    self->wishes[index][direction] = true;
    const variable *of = &self->tale->variables.items[index];
    mover cause = self->found.movers[index][direction];
    if (of->kind == VAR_DAWN) {
        if (self->game_now->now.values[of->link].low != (direction == UP)) {
            wish(self, of->link, direction);
        }
    } else if (cause.time > 0) {
        want_act(self, cause.act);
        want(self, cause.condition, true);
    }
}

static void want_range(route *self, uint32_t index, bool wanted) {
    const formula *range = &self->tale->formulas.items[index];
    const variable *of = &self->tale->variables.items[range->variable];
    if (range->variable < CALENDAR_VARIABLES) {
        return;
    }
    int32_t now = self->game_now->now.values[range->variable].low;
    bool met = is_met(self, index, wanted);
    LIST_PUSH(self->watches, (watch){index, wanted, met, now});
    bool *fears = self->fears[of->kind == VAR_DAWN ? of->link : range->variable];
    if (!met) {
        int direction = direction_to(self, range, wanted);
        wish(self, range->variable, direction);
        fears[direction == UP ? DOWN : UP] = true;
    } else if (wanted) {
        fears[DOWN] |= range->within.low > of->limits.low;
        fears[UP] |= range->within.high < of->limits.high;
    } else {
        fears[now < range->within.low ? UP : DOWN] = true;
    }
}

static void want_earliest(route *self, const formula *whole, bool wanted, bool only_unmet) {
    uint32_t best = NO_INDEX;
    uint32_t earliest = never;
    for (uint32_t i = 0; i < whole->parts.count; i++) {
        uint32_t part = whole->parts.items[i];
        uint32_t time = counts_part(self->tale, whole, part) ? time_of(self, part, wanted) : never;
        if (time < earliest && (time > 0 || !only_unmet)) {
            earliest = time;
            best = part;
        }
    }
    if (best != NO_INDEX) {
        want(self, best, wanted);
    }
}

static void want(route *self, uint32_t index, bool wanted) {
    const formula *read = &self->tale->formulas.items[index];
    if (!can_be_met(self, index, wanted)) {
        return;
    }
    if (read->kind == FORMULA_RANGE) {
        want_range(self, index, wanted);
    } else if (read->kind == FORMULA_COUNT && !is_met(self, index, wanted)) {
        want_earliest(self, read, true, true);
    } else if (read->kind == FORMULA_COUNT) {
        bool has_ceiling =
            wanted ? read->within.high < (int64_t)read->parts.count : read->within.low > 0;
        for (uint32_t i = 0; has_ceiling && i < read->parts.count; i++) {
            want(self, read->parts.items[i], false);
        }
    } else if (read->kind == (wanted ? FORMULA_ANY : FORMULA_ALL)) {
        want_earliest(self, read, wanted, false);
    } else {
        for (uint32_t i = 0; i < read->parts.count; i++) {
            want(self, read->parts.items[i], wanted != (read->kind == FORMULA_NOT));
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

static void want_talk(route *self, uint32_t index) {
    const talk *chat = &self->tale->talks.items[index];
    if (self->game_now->now.values[chat->state].low >= TALK_IN_MENU ||
        !can_be_met(self, chat->may_stand, true)) {
        self->looks_left = 0; /* the route lasts no longer than this board */
    }
    if (!self->is_awaited[index]) {
        self->is_awaited[index] = true;
        want(self, can_be_met(self, chat->may_stand, true) ? chat->may_stand : chat->is_live, true);
    }
}

static void want_causes_of(route *self, uint32_t index) {
    act_source source = self->found.sources[index];
    if (source.kind == FROM_PRIZE) {
        want(self, self->tale->prizes.items[source.index].is_running, true);
        return;
    }
    const index_list *by_game = &self->tale->made_by_game;
    if (!lists_index((index_slice){by_game->items, by_game->count}, index)) {
        want(self, self->tale->acts.items[index].guard, true);
    }
    if (source.kind == FROM_TALK) {
        want_talk(self, source.index);
    } else if (source.kind == FROM_ACT) {
        want_act(self, source.index);
    }
}

static void clear_route(route *self) {
    const story *tale = self->tale;
    memset((void *)self->wishes, 0, tale->variables.count * sizeof *self->wishes);
    memset((void *)self->fears, 0, tale->variables.count * sizeof *self->fears);
    memset(self->is_on_route, 0, tale->acts.count * sizeof(bool));
    memset(self->is_awaited, 0, tale->talks.count * sizeof(bool));
    self->waiting.count = self->watches.count = 0;
    self->looks_left = LOOKS_TO_A_PLAN;
}

static void follow_causes(route *self) {
    for (uint32_t i = 0; i < self->waiting.count; i++) {
        want_causes_of(self, self->waiting.items[i]);
    }
}

static int32_t rate_act(const route *self, uint32_t index);

/* A guess, by the switches that it would throw now. */
static bool would_rule_out_goal(route *self, uint32_t index) {
    const story *tale = self->tale;
    reading after = reading_create(tale);
    memcpy(after.values, self->game_now->now.values, tale->variables.count * sizeof(span));
    const act *deed = &tale->acts.items[index];
    for (uint32_t i = 0; i < deed->updates.count; i++) {
        const update *step = &deed->updates.items[i];
        const index_list *group = group_of(tale, step);
        for (uint32_t k = 0; group && k < group->count; k++) {
            after.values[group->items[k]] = exactly(group->items[k] == step->variable);
        }
        variable_kind kind = group ? VAR_CHAPTER : tale->variables.items[step->variable].kind;
        if ((kind == VAR_ENABLED || kind == VAR_TIMES) && step->condition == FORMULA_TRUE) {
            after.values[step->variable] = step->amount;
        }
    }
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        const variable *of = &tale->variables.items[i];
        after.values[i] = of->kind == VAR_DAWN ? after.values[of->link] : after.values[i];
    }
    bounds then;
    bounds_find(&then, tale, after.values, NULL, 0);
    bool would = bounds_rule_out(&then, self->goal);
    self->game_now->now.steps += then.ever.steps;
    bounds_free(&then);
    reading_free(&after);
    return would;
}

/* Among the acts that would harm the route to the goal. */
static uint32_t find_lure(route *self) {
    uint32_t count = self->tale->acts.count;
    for (uint32_t i = 0, tried = 0; i < count && tried < MOST_LURES_TRIED; i++) {
        uint32_t index = (i + self->turn_by % count) % count;
        if (self->found.is_made[index] && rate_act(self, index) == RATED_RUINOUS) {
            tried++;
            if (would_rule_out_goal(self, index)) {
                return index;
            }
        }
    }
    return NO_INDEX;
}

static void find_route(route *self) {
    if (self->lure == NO_INDEX || !self->found.is_made[self->lure]) {
        want(self, self->goal, true);
        follow_causes(self);
        self->lure = self->seeks_lure ? find_lure(self) : NO_INDEX;
        self->seeks_lure = false;
    }
    if (self->lure != NO_INDEX) {
        clear_route(self);
        want_act(self, self->lure);
        follow_causes(self);
    }
}

static play_end plan_route(route *self, buffer *why) {
    walker *game_now = self->game_now;
    clear_route(self);
    walker_read_all(game_now);
    bounds_find(&self->found, self->tale, game_now->now.values, NULL, self->turn_by);
    play_end end = PLAY_GOES_ON;
    bool is_understood = walker_is_understood(game_now);
    if (is_understood && bounds_rule_out(&self->found, self->tale->has_ended)) {
        explain_endings(why, &self->found);
        end = PLAY_TRAPPED;
    } else if (is_understood && bounds_rule_out(&self->found, self->goal)) {
        end = PLAY_GIVEN_UP;
    } else {
        find_route(self);
        self->looks_left = is_understood ? self->looks_left : 0;
    }
    game_now->now.steps += self->found.ever.steps;
    bounds_free(&self->found);
    return end;
}

/* Returns whether the route still stands. */
static bool check_watch(route *self, watch *kept) {
    const formula *range = &self->tale->formulas.items[kept->formula];
    walker_read(self->game_now, range->variable);
    bool met = is_met(self, kept->formula, kept->wanted);
    int32_t now = self->game_now->now.values[range->variable].low;
    variable_kind kind = self->tale->variables.items[range->variable].kind;
    const bool *wishes = self->wishes[range->variable];
    bool is_nearer = (kind == VAR_STAT || kind == VAR_TIMES) &&
                     ((wishes[UP] && now > kept->best) || (wishes[DOWN] && now < kept->best));
    if (!kept->is_met && (met || is_nearer)) {
        kept->best = now;
        self->base.has_progressed = true;
    }
    return met == kept->is_met;
}

static play_end look(guide *base, walker *game_now, buffer *why) {
    route *self = (route *)base;
    self->game_now = game_now;
    if (walker_ask(game_now, self->goal) == TRUTH_YES) {
        return PLAY_ENDED;
    }
    bool stands = self->looks_left > 0;
    self->looks_left -= stands;
    if (cause_of(self->tale, game_now->last_move) == self->lure) {
        self->lure = NO_INDEX;
        stands = false;
    }
    for (uint32_t i = 0; i < self->watches.count; i++) {
        stands &= check_watch(self, &self->watches.items[i]);
    }
    return stands ? PLAY_GOES_ON : plan_route(self, why);
}

/* ---- Rating ---- */

static int32_t worse(int32_t one, int32_t other) {
    return one < RATED_NEUTRAL || other < RATED_NEUTRAL ? (one < other ? one : other)
                                                        : (one > other ? one : other);
}

static int32_t rate_change(const route *self, const update *step, uint32_t index) {
    const variable *of = &self->tale->variables.items[index];
    int32_t rating = RATED_NEUTRAL;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (!(self->wishes[index][direction] || self->fears[index][direction]) ||
            !update_moves(self->tale, step, index, self->game_now->now.values[index], direction)) {
            continue;
        }
        int32_t harm = of->kind == VAR_STAT ? RATED_HARMFUL : RATED_RUINOUS;
        rating = worse(rating, self->wishes[index][direction] ? RATED_HELPFUL : harm);
    }
    return rating;
}

static int32_t rate_act(const route *self, uint32_t index) {
    if (self->is_on_route[index]) {
        return RATED_ON_ROUTE;
    }
    const act *deed = &self->tale->acts.items[index];
    int32_t rating = RATED_NEUTRAL;
    for (uint32_t i = 0; i < deed->updates.count; i++) {
        const update *step = &deed->updates.items[i];
        const index_list *group = group_of(self->tale, step);
        for (uint32_t k = 0; k < (group ? group->count : 1); k++) {
            rating =
                worse(rating, rate_change(self, step, group ? group->items[k] : step->variable));
        }
    }
    return rating;
}

static int32_t rate_choice(const route *self, move made) {
    const talk *chat = &self->tale->talks.items[made.subject];
    int32_t rating = rate_act(self, made.detail);
    bool spends_it = chat->is_once && self->is_awaited[made.subject] &&
                     self->tale->acts.items[made.detail].then == THORP_THEN_END;
    return spends_it && rating <= RATED_NEUTRAL ? RATED_RUINOUS : rating;
}

static int32_t rate_setting(const route *self, move made) {
    int32_t rating = RATED_NEUTRAL;
    for (uint32_t i = 0; i < self->watches.count; i++) {
        const watch *kept = &self->watches.items[i];
        const formula *range = &self->tale->formulas.items[kept->formula];
        if (range->variable == made.subject && !kept->is_met) {
            bool is_within = clamp_to(range->within, (int32_t)made.detail) == (int32_t)made.detail;
            rating += is_within == kept->wanted;
        }
    }
    return rating;
}

static int32_t rate(guide *base, const walker *game_now, move made) {
    const route *self = (const route *)base;
    switch (made.kind) {
    case MOVE_OPEN: {
        int32_t state = game_now->now.values[self->tale->talks.items[made.subject].state].low;
        return self->is_awaited[made.subject] && state == TALK_UNOPENED ? RATED_ON_ROUTE
                                                                        : RATED_NEUTRAL;
    }
    case MOVE_CHOOSE: return rate_choice(self, made);
    case MOVE_MAKE: return rate_act(self, made.detail);
    case MOVE_WIN: return rate_act(self, self->tale->prizes.items[made.subject].act);
    case MOVE_SET: return rate_setting(self, made);
    default: return RATED_RUINOUS;
    }
}

static void destroy(guide *base) {
    route *self = (route *)base;
    free((void *)self->wishes);
    free((void *)self->fears);
    free(self->is_on_route);
    free(self->is_awaited);
    LIST_FREE(self->waiting);
    LIST_FREE(self->watches);
    free(self);
}

guide *route_guide(const story *tale, uint32_t goal, uint32_t turn_by, bool seeks_lure) {
    route *self = memory_allocate(1, sizeof *self);
    *self = (route){.tale = tale,
                    .goal = goal,
                    .turn_by = turn_by,
                    .seeks_lure = seeks_lure,
                    .lure = NO_INDEX,
                    .wishes = memory_allocate(tale->variables.count, sizeof *self->wishes),
                    .fears = memory_allocate(tale->variables.count, sizeof *self->fears),
                    .is_on_route = memory_allocate(tale->acts.count, sizeof(bool)),
                    .is_awaited = memory_allocate(tale->talks.count, sizeof(bool))};
    self->base = (guide){look, rate, destroy, self->is_awaited, .tries = 1};
    return &self->base;
}
