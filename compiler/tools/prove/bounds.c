#include "tools/prove/bounds.h"

#include "base/memory.h"

/* Sweeps are quadratic in a chain's length at worst. */
static const uint64_t most_steps = 200000000;

bool update_moves(const story *tale, const update *step, uint32_t index, span now, int direction) {
    if (step->variable != index) {
        variable_kind kind = tale->variables.items[index].kind;
        return direction == DOWN && ((step->kind == UPDATE_CHAPTER && kind == VAR_CHAPTER) ||
                                     (step->kind == UPDATE_RUN && kind == VAR_RUN));
    }
    switch (step->kind) {
    case UPDATE_ADD: return direction == UP ? step->amount.high > 0 : step->amount.low < 0;
    case UPDATE_SET:
        return direction == UP ? step->amount.high > now.high : step->amount.low < now.low;
    default: return direction == UP;
    }
}

static void widen(bounds *found, uint32_t index, span to, mover cause) {
    span most =
        found->ceiling ? found->ceiling[index] : found->ever.tale->variables.items[index].limits;
    span *ever = &found->ever.values[index];
    const bool grows[DIRECTIONS] = {clamp_to(most, to.low) < ever->low,
                                    clamp_to(most, to.high) > ever->high};
    ever->low = grows[DOWN] ? clamp_to(most, to.low) : ever->low;
    ever->high = grows[UP] ? clamp_to(most, to.high) : ever->high;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        found->has_grown |= grows[direction];
        if (grows[direction]) {
            found->movers[index][direction] = cause;
        }
    }
}

static void apply(bounds *found, const update *step, uint32_t deed) {
    mover cause = {++found->time, deed, step->condition};
    const index_list *group = group_of(found->ever.tale, step);
    for (uint32_t i = 0; group && i < group->count; i++) {
        widen(found, group->items[i], exactly(group->items[i] == step->variable), cause);
    }
    if (step->kind == UPDATE_SET) {
        widen(found, step->variable, step->amount, cause);
    } else if (step->kind == UPDATE_ADD) {
        span ever = found->ever.values[step->variable];
        widen(found, step->variable,
              (span){step->amount.low < 0 ? INT32_MIN : ever.low,
                     step->amount.high > 0 ? INT32_MAX : ever.high},
              cause);
    }
}

static void offer(bounds *found, index_slice acts, act_source source) {
    for (uint32_t i = 0; i < acts.count; i++) {
        if (found->sources[acts.items[i]].kind == FROM_NOWHERE) {
            found->sources[acts.items[i]] = source;
            LIST_PUSH(found->waiting_acts, acts.items[i]);
            found->has_grown = true;
        }
    }
}

/* Returns whether it has done all that it can. */
static bool make(bounds *found, uint32_t index) {
    const act *deed = &found->ever.tale->acts.items[index];
    found->is_made[index] = true;
    offer(found, deed->follow_ups, (act_source){FROM_ACT, index});
    offer(found, deed->outcomes, (act_source){FROM_ACT, index});
    bool is_done = true;
    for (uint32_t i = 0; i < deed->updates.count; i++) {
        if (may_hold(&found->ever, deed->updates.items[i].condition)) {
            apply(found, &deed->updates.items[i], index);
        } else {
            is_done = false;
        }
    }
    return is_done;
}

static void sweep_acts(bounds *found) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->waiting_acts.count; i++) {
        uint32_t index = found->waiting_acts.items[i];
        if (!may_hold(&found->ever, found->ever.tale->acts.items[index].guard) ||
            !make(found, index)) {
            found->waiting_acts.items[kept++] = index;
        }
    }
    found->waiting_acts.count = kept;
}

static void sweep_talks(bounds *found, const span *now) {
    const story *tale = found->ever.tale;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->waiting_talks.count; i++) {
        uint32_t index = found->waiting_talks.items[i];
        const talk *chat = &tale->talks.items[index];
        int32_t state = now[chat->state].low;
        bool has_room = !found->ceiling || found->ceiling[chat->state].high != TALK_ABSENT;
        if ((state == TALK_ABSENT && !(has_room && may_hold(&found->ever, chat->may_stand))) ||
            !may_hold(&found->ever, chat->is_live)) {
            found->waiting_talks.items[kept++] = index;
            continue;
        }
        act_source source = {FROM_TALK, index};
        offer(found, chat->menu, source);
        offer(found, chat->topics, source);
        if (state >= TALK_IN_MENU) {
            offer(found, tale->acts.items[state - TALK_IN_MENU].follow_ups, source);
        }
    }
    found->waiting_talks.count = kept;
}

/* What is made whether or not it is available. */
static void make_outright(bounds *found, uint32_t index, act_source source) {
    if (!found->is_made[index]) {
        found->sources[index] = source;
    }
    make(found, index);
}

static void sweep_others(bounds *found, const index_list *dawns) {
    const story *tale = found->ever.tale;
    for (uint32_t i = 0; i < tale->made_by_game.count; i++) {
        make_outright(found, tale->made_by_game.items[i], (act_source){FROM_ITSELF, 0});
    }
    for (uint32_t i = 0; i < tale->prizes.count; i++) {
        const prize *reward = &tale->prizes.items[i];
        if (may_be_won(reward) && may_hold(&found->ever, reward->is_running)) {
            make_outright(found, reward->act, (act_source){FROM_PRIZE, i});
        }
    }
    for (uint32_t t = 0; t < tale->turns.count; t++) {
        const turn *next = &tale->turns.items[t];
        for (uint32_t i = 0; i < next->acts.count; i++) {
            if (may_hold(&found->ever, next->speaker_is_enabled.items[i])) {
                offer(found, (index_slice){&next->acts.items[i], 1}, (act_source){FROM_ITSELF, 0});
            }
        }
    }
    for (uint32_t i = 0; i < dawns->count; i++) {
        uint32_t enabled = tale->variables.items[dawns->items[i]].link;
        widen(found, dawns->items[i], found->ever.values[enabled], found->movers[enabled][UP]);
    }
}

/* What changes without any act. */
static span drift(const variable *of, span now) {
    if ((int)of->kind < CALENDAR_VARIABLES || of->kind == VAR_BEGUN || of->is_set_by_game) {
        return of->limits;
    }
    bool is_clock = of->kind == VAR_DAY || of->kind == VAR_YEAR || of->kind == VAR_SINCE;
    return is_clock ? (span){now.low, INT32_MAX} : now;
}

void bounds_find(bounds *out, const story *tale, const span *now, const span *ceiling,
                 uint32_t turn_by) {
    *out = (bounds){reading_create(tale),
                    ceiling,
                    memory_allocate_zeroed(tale->acts.count, sizeof(act_source)),
                    memory_allocate_zeroed(tale->acts.count, sizeof(bool)),
                    memory_allocate_zeroed(tale->variables.count, sizeof *out->movers),
                    .has_grown = true};
    index_list dawns = {0};
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        out->ever.values[i] = drift(&tale->variables.items[i], now[i]);
        if (tale->variables.items[i].kind == VAR_DAWN) {
            LIST_PUSH(dawns, i);
        }
    }
    for (uint32_t i = 0; i < tale->talks.count; i++) {
        LIST_PUSH(out->waiting_talks, (i + turn_by % tale->talks.count) % tale->talks.count);
    }
    while (out->has_grown && out->ever.steps < most_steps) {
        out->has_grown = false;
        sweep_others(out, &dawns);
        sweep_talks(out, now);
        sweep_acts(out);
    }
    out->is_whole = !out->has_grown;
    out->ever.steps += tale->variables.count + out->time;
    LIST_FREE(dawns);
    LIST_FREE(out->waiting_talks);
    LIST_FREE(out->waiting_acts);
}

void bounds_free(bounds *found) {
    reading_free(&found->ever);
    free(found->sources);
    free(found->is_made);
    free((void *)found->movers);
    *found = (bounds){.is_whole = false};
}
