#include "tools/prove/slice.h"

#include "base/memory.h"
#include "tools/prove/fading.h"
#include "tools/prove/waiting.h"

#include <string.h>

enum {
    WHOLE_RANGE = 48, /* a stat is followed to a limit that is no further than this */
    LEAST_MARGIN = 8
};

/* ---- What is kept ---- */

static bool is_switch(const variable *of) {
    bool is_made = of->kind == VAR_TIMES && of->edges.count == 1 && of->edges.items[0] == 1;
    return is_made || (of->kind >= VAR_BEGUN && of->kind <= VAR_RUN);
}

static void keep(slice *part, uint32_t index) {
    const variable *of = &part->tale->variables.items[index];
    const uint32_t needed[] = {index, of->kind == VAR_DAWN ? of->link : index};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        part->kept_count += !part->is_kept[needed[i]];
        part->is_kept[needed[i]] = true;
    }
}

static void keep_if_wanted(void *user, uint32_t index) {
    slice *part = user;
    if (part->is_exact || is_switch(&part->tale->variables.items[index])) {
        keep(part, index);
    }
}

static void keep_formula(slice *part, uint32_t index) {
    visit_variables(part->tale, index, keep_if_wanted, part);
}

bool update_matters(const slice *part, const update *step) {
    const index_list *group = group_of(part->tale, step);
    for (uint32_t i = 0; group && i < group->count; i++) {
        if (part->is_kept[group->items[i]]) {
            return true;
        }
    }
    return !group && part->is_kept[step->variable];
}

static bool any_act_matters(const slice *part, index_slice acts) {
    for (uint32_t i = 0; i < acts.count; i++) {
        if (part->act_matters[acts.items[i]]) {
            return true;
        }
    }
    return false;
}

static void find_what_matters(slice *part) {
    const story *tale = part->tale;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (uint32_t a = tale->acts.count; a-- > 0;) {
            const act *deed = &tale->acts.items[a];
            bool matters = part->act_matters[a] || any_act_matters(part, deed->outcomes);
            for (uint32_t i = 0; i < deed->updates.count && !matters; i++) {
                matters = update_matters(part, &deed->updates.items[i]);
            }
            has_grown |= matters != part->act_matters[a];
            part->act_matters[a] = matters;
        }
    }
    for (uint32_t t = 0; t < tale->talks.count; t++) {
        const talk *chat = &tale->talks.items[t];
        uint32_t resting = chat->is_once ? chat->spent : chat->rest;
        if (!part->talk_matters[t] && (any_act_matters(part, chat->acts) ||
                                       (resting != NO_INDEX && part->is_kept[resting]))) {
            part->talk_matters[t] = true;
            LIST_PUSH(part->talks, t);
            keep(part, chat->state);
        }
    }
}

static void keep_what_act_reads(slice *part, uint32_t index) {
    const act *deed = &part->tale->acts.items[index];
    keep_formula(part, deed->guard);
    if (deed->age != NO_INDEX) {
        keep_if_wanted(part, deed->age);
    }
    for (uint32_t i = 0; i < deed->updates.count; i++) {
        if (update_matters(part, &deed->updates.items[i])) {
            keep_formula(part, deed->updates.items[i].condition);
        }
    }
}

static void keep_what_talk_reads(slice *part, const talk *chat) {
    keep_formula(part, chat->may_stand);
    keep_formula(part, chat->has_place);
    for (uint32_t i = 0; i < chat->acts.count; i++) {
        const act *deed = &part->tale->acts.items[chat->acts.items[i]];
        bool is_aside = !part->act_matters[chat->acts.items[i]] && deed->then == THORP_THEN_STAY &&
                        deed->outcomes.count == 0;
        if (part->is_exact || !is_aside) {
            keep_what_act_reads(part, chat->acts.items[i]);
        }
    }
}

static void keep_what_is_read(slice *part) {
    const story *tale = part->tale;
    for (uint32_t i = 0; i < part->talks.count; i++) {
        keep_what_talk_reads(part, &tale->talks.items[part->talks.items[i]]);
    }
    for (uint32_t a = 0; a < tale->acts.count; a++) {
        const act *deed = &tale->acts.items[a];
        if (part->act_matters[a] && !deed->is_in_talk) {
            keep_what_act_reads(part, a);
            for (uint32_t i = 0; i < deed->outcomes.count; i++) {
                keep_what_act_reads(part, deed->outcomes.items[i]);
            }
        }
    }
    for (uint32_t t = 0; t < tale->turns.count; t++) {
        const turn *next = &tale->turns.items[t];
        for (uint32_t i = 0; i < next->acts.count; i++) {
            if (part->act_matters[next->acts.items[i]]) {
                keep_formula(part, next->speaker_is_enabled.items[i]);
            }
        }
    }
    for (uint32_t i = 0; i < tale->prizes.count; i++) {
        if (part->act_matters[tale->prizes.items[i].act]) {
            keep(part, tale->prizes.items[i].variable);
        }
    }
}

static bool a_weather_has_seasons(const story *tale) {
    for (uint32_t i = 0; i < tale->weathers.count; i++) {
        for (uint32_t month = 1; month < tale->calendar.month_count; month++) {
            if (weather_can_come(tale, i, month) != weather_can_come(tale, i, 0)) {
                return true;
            }
        }
    }
    return false;
}

static void keep_calendar(slice *part) {
    const bool *kept = part->is_kept;
    if (kept[VAR_MONTH] || kept[VAR_MONTH_DAY] || kept[VAR_YEAR] ||
        (kept[VAR_WEATHER] && a_weather_has_seasons(part->tale))) {
        keep(part, VAR_MONTH);
        keep(part, VAR_MONTH_DAY);
    }
}

/* ---- States ---- */

/* A stat that can come back from beyond its last edge is followed for a while there. */
static int64_t window_end(int64_t edge, int64_t furthest_set, int64_t step_back, int64_t limit) {
    if (step_back == 0) {
        return edge;
    }
    int64_t end = furthest_set > edge ? furthest_set : edge;
    return limit - end <= WHOLE_RANGE ? limit : end + LEAST_MARGIN + step_back;
}

static span window_of(const slice *part, uint32_t index, uint32_t age_count) {
    const variable *of = &part->tale->variables.items[index];
    if (of->kind == VAR_AGE) {
        return (span){0, (int32_t)age_count};
    }
    bool is_number = of->kind == VAR_STAT || of->kind == VAR_TIMES || of->kind == VAR_SINCE ||
                     of->kind == VAR_DAY || of->kind == VAR_YEAR;
    if (!is_number || of->edges.count == 0) {
        return is_number ? exactly(of->limits.low) : of->limits;
    }
    int64_t low = (int64_t)(int32_t)of->edges.items[0] - 1;
    int64_t high = (int32_t)of->edges.items[of->edges.count - 1];
    if (of->kind != VAR_STAT) {
        return (span){0, (int32_t)high};
    }
    if (!of->is_set_by_game) {
        int64_t start = part->start[index].low;
        int64_t least = start < of->set_to.low ? start : of->set_to.low;
        int64_t most = start > of->set_to.high ? start : of->set_to.high;
        high = window_end(high, most, -(int64_t)of->most_taken, of->limits.high);
        low = of->most_taken == 0 && least <= low
                  ? least - 1
                  : -window_end(-low, -least, of->most_added, -(int64_t)of->limits.low);
    }
    return (span){clamp_to(of->limits, low), clamp_to(of->limits, high)};
}

static void lay_out_slots(slice *part) {
    const story *tale = part->tale;
    uint32_t age_count = 0;
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        age_count += part->is_kept[i] && tale->variables.items[i].kind == VAR_AGE;
    }
    part->slots.count = 0;
    uint32_t word = 0;
    uint32_t used = 0;
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        part->slot_of[i] = part->is_kept[i] ? part->slots.count : NO_INDEX;
        if (!part->is_kept[i]) {
            continue;
        }
        span window = window_of(part, i, age_count);
        /* What can be unknown has one code more, if there is room. */
        uint64_t last_code = (uint64_t)((int64_t)window.high - window.low);
        last_code += last_code < UINT32_MAX &&
                     (i < CALENDAR_VARIABLES || can_fade(&tale->variables.items[i]));
        uint32_t bits = 1;
        while (last_code >> bits) {
            bits++;
        }
        word += used + bits > 32;
        used = used + bits > 32 ? 0 : used;
        LIST_PUSH(part->slots, (slot){i, window, word, used, UINT32_MAX >> (32 - bits)});
        used += bits;
    }
    part->words = word + 1;
}

int32_t slice_round(const slice *part, uint32_t index, int64_t number) {
    const variable *of = &part->tale->variables.items[index];
    int32_t rounded = clamp_to(slot_for(part, index)->window, number);
    for (uint32_t i = of->edges.count; of->is_set_by_game && i-- > 0;) {
        if ((int32_t)of->edges.items[i] <= rounded) {
            return (int32_t)of->edges.items[i];
        }
    }
    return rounded;
}

void slice_rank_ages(const slice *part, span *values) {
    /* Each round numbers the oldest of those that are left. A new number is never above the old. */
    for (int32_t rank = 1;; rank++) {
        int32_t oldest = 0;
        for (uint32_t i = 0; i < part->slots.count; i++) {
            uint32_t index = part->slots.items[i].variable;
            if (part->tale->variables.items[index].kind == VAR_AGE && values[index].low >= rank &&
                (oldest == 0 || values[index].low < oldest)) {
                oldest = values[index].low;
            }
        }
        if (oldest == 0) {
            return;
        }
        for (uint32_t i = 0; i < part->slots.count; i++) {
            uint32_t index = part->slots.items[i].variable;
            if (part->tale->variables.items[index].kind == VAR_AGE && values[index].low == oldest) {
                values[index] = exactly(rank);
            }
        }
    }
}

void slice_abstract(const slice *part, const span *real, span *values) {
    for (uint32_t i = 0; i < part->slots.count; i++) {
        uint32_t index = part->slots.items[i].variable;
        const variable *of = &part->tale->variables.items[index];
        values[index] = index < CALENDAR_VARIABLES && !part->is_exact ? of->limits
                        : of->kind == VAR_AGE                         ? real[index]
                                              : exactly(slice_round(part, index, real[index].low));
    }
    slice_rank_ages(part, values);
    for (uint32_t i = 0; i < part->fading.count; i++) {
        const fading_number *number = &part->fading.items[i];
        if (has_faded(part, number, values)) {
            values[number->variable] = slot_for(part, number->variable)->window;
        }
    }
}

void slice_pack(const slice *part, const span *values, uint32_t *state) {
    memset(state, 0, part->words * sizeof *state);
    for (uint32_t i = 0; i < part->slots.count; i++) {
        const slot *at = &part->slots.items[i];
        slot_pack(at, values[at->variable], state);
    }
}

void slice_unpack(const slice *part, const uint32_t *state, span *values) {
    for (uint32_t i = 0; i < part->slots.count; i++) {
        const slot *at = &part->slots.items[i];
        values[at->variable] = slot_unpack(at, state);
    }
}

/* ---- The whole ---- */

static void free_plans(slice *part) {
    for (uint32_t i = 0; part->waits && i < part->talks.count; i++) {
        LIST_FREE(part->waits[i].occasions);
    }
    free(part->waits);
    part->waits = NULL;
    for (uint32_t i = 0; i < part->fading.count; i++) {
        LIST_FREE(part->fading.items[i].readers);
    }
    LIST_FREE(part->fading);
}

static void finish(slice *part) {
    lay_out_slots(part);
    if (!part->is_exact) {
        part->waits = plan_waits(part);
        find_fading(part);
    }
}

bool slice_create(slice *part, const story *tale, const span *start, thorp_date first_date,
                  bool is_exact) {
    *part = (slice){tale,
                    start,
                    is_exact,
                    first_date,
                    .is_kept = memory_allocate_zeroed(tale->variables.count, sizeof(bool)),
                    .act_matters = memory_allocate_zeroed(tale->acts.count, sizeof(bool)),
                    .talk_matters = memory_allocate_zeroed(tale->talks.count, sizeof(bool)),
                    .slot_of = memory_allocate(tale->variables.count, sizeof(uint32_t))};
    keep(part, VAR_BEGUN);
    for (uint32_t i = 0; i < CALENDAR_VARIABLES; i++) {
        if (!is_exact || i == VAR_PHASE) {
            keep(part, i);
        }
    }
    for (uint32_t i = 0; i < tale->ending_is_made.count; i++) {
        keep(part, tale->formulas.items[tale->ending_is_made.items[i]].variable);
    }
    for (uint32_t i = 0; is_exact && i < tale->opportunity_count; i++) {
        keep_formula(part, tale->talks.items[i].may_stand);
        if (tale->talks.items[i].rest != NO_INDEX) {
            keep(part, tale->talks.items[i].rest);
        }
    }
    for (uint32_t i = 0; is_exact && i < tale->spots.count; i++) {
        keep_formula(part, tale->spots.items[i].is_open);
    }
    for (uint32_t before = 0; before != part->kept_count && part->kept_count <= MOST_KEPT;) {
        before = part->kept_count;
        find_what_matters(part);
        keep_what_is_read(part);
    }
    if (part->kept_count > MOST_KEPT) {
        return false;
    }
    if (is_exact) {
        keep_calendar(part);
    }
    finish(part);
    return true;
}

bool slice_widen(slice *part, const uint32_t *maybe_counts) {
    const story *tale = part->tale;
    uint32_t before = part->kept_count;
    uint32_t worst = NO_INDEX;
    for (uint32_t i = 0; i < tale->variables.count; i++) {
        if (maybe_counts[i] == 0 || part->is_kept[i] || i == VAR_YEAR) {
            continue;
        }
        if (is_switch(&tale->variables.items[i])) {
            keep(part, i);
        } else if (worst == NO_INDEX || maybe_counts[i] > maybe_counts[worst]) {
            worst = i;
        }
    }
    /* A number multiplies the states, so those come last, and one at a time. */
    if (part->kept_count == before && worst != NO_INDEX) {
        keep(part, worst);
    }
    if (part->kept_count == before) {
        return false;
    }
    free_plans(part);
    find_what_matters(part);
    finish(part);
    return true;
}

void slice_free(slice *part) {
    free_plans(part);
    free(part->is_kept);
    free(part->act_matters);
    free(part->talk_matters);
    free(part->slot_of);
    LIST_FREE(part->talks);
    LIST_FREE(part->slots);
}
