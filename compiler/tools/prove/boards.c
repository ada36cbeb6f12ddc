/* Time passing, and the boards that it brings, on the states of a slice. */
#include "tools/prove/machine.h"
#include "tools/prove/waiting.h"

/* ---- Moments ---- */

static void take_turn(machine *self, const turn *next) {
    uint32_t first = self->stack.count;
    for (uint32_t i = 0; i < next->acts.count; i++) {
        uint32_t deed = next->acts.items[i];
        if (self->part->act_matters[deed] && decide(self, next->speaker_is_enabled.items[i]) &&
            decide(self, self->now.tale->acts.items[deed].guard)) {
            LIST_PUSH(self->stack, deed);
        }
    }
    for (uint32_t i = first; i < self->stack.count; i++) {
        make_act(self, self->stack.items[i]);
    }
    self->stack.count = first;
    self->now.steps += next->acts.count;
}

static void come_to(machine *self, enum thorp_when when) {
    const story *tale = self->now.tale;
    for (uint32_t i = 0; i < tale->turns.count; i++) {
        if (tale->turns.items[i].when == (uint32_t)when) {
            take_turn(self, &tale->turns.items[i]);
        }
    }
}

/* ---- The calendar of an exact slice ---- */

static void begin_calendar(machine *self) {
    thorp_date date = self->part->first_date;
    thorp_date_info info = {0};
    thorp_date_describe(self->now.tale->pack, &date, &info);
    store(self, VAR_WEEKDAY, info.weekday);
    store(self, VAR_MONTH, date.month - 1);
    store(self, VAR_MONTH_DAY, date.day - 1);
    store(self, VAR_YEAR, date.year);
}

static void turn_calendar(machine *self) {
    enum { FEBRUARY = 1, SHORT_FEBRUARY = 28 };
    const story *tale = self->now.tale;
    store(self, VAR_WEEKDAY,
          (value_of(self, VAR_WEEKDAY) + 1) % (int32_t)tale->calendar.weekday_count);
    if (!self->part->is_kept[VAR_MONTH]) {
        return;
    }
    int32_t month = value_of(self, VAR_MONTH);
    int32_t day = value_of(self, VAR_MONTH_DAY) + 1;
    /* Which years are leap years is not kept. */
    bool may_end = !tale->calendar.has_own_months && month == FEBRUARY && day == SHORT_FEBRUARY;
    if (day >= longest_month(tale, (uint32_t)month) || (may_end && fork_in_doubt(self, 2) == 0)) {
        day = 0;
        month = (month + 1) % (int32_t)tale->calendar.month_count;
        store(self, VAR_YEAR, (int64_t)value_of(self, VAR_YEAR) + (month == 0));
    }
    store(self, VAR_MONTH, month);
    store(self, VAR_MONTH_DAY, day);
}

static void draw_weather(machine *self) {
    const story *tale = self->now.tale;
    uint32_t month = self->part->is_kept[VAR_MONTH] ? (uint32_t)value_of(self, VAR_MONTH) : 0;
    uint32_t first = self->stack.count;
    for (uint32_t i = 0; self->part->is_kept[VAR_WEATHER] && i < tale->weathers.count; i++) {
        if (weather_can_come(tale, i, month)) {
            LIST_PUSH(self->stack, i);
        }
    }
    uint32_t count = self->stack.count - first;
    store(self, VAR_WEATHER,
          count > 0 ? (int64_t)self->stack.items[first + fork_by_draw(self, count)] : -1);
    self->stack.count = first;
}

/* ---- Days and phases ---- */

static void count_one_day(machine *self) {
    const slice *part = self->part;
    for (uint32_t i = 0; i < part->slots.count; i++) {
        uint32_t index = part->slots.items[i].variable;
        const variable *of = &part->tale->variables.items[index];
        if (of->kind == VAR_DAY || of->kind == VAR_SINCE || of->kind == VAR_BEGUN) {
            store(self, index, (int64_t)value_of(self, index) + 1);
        } else if (of->kind == VAR_REST) {
            store(self, index, value_of(self, index) - 1);
        } else if (of->kind == VAR_DAWN) {
            store(self, index, value_of(self, of->link));
        }
    }
}

void pass_to_next_day(machine *self) {
    bool has_begun = value_of(self, VAR_BEGUN);
    if (has_begun) {
        come_to(self, THORP_WHEN_DAY_END);
    }
    count_one_day(self);
    if (self->part->is_exact) {
        (has_begun ? turn_calendar : begin_calendar)(self);
        draw_weather(self);
        store(self, VAR_PHASE, 0);
    }
    come_to(self, THORP_WHEN_DAY_START);
    come_to(self, THORP_WHEN_PHASE_START);
}

void pass_to_next_phase(machine *self) {
    if (self->part->is_exact) {
        store(self, VAR_PHASE, value_of(self, VAR_PHASE) + 1);
    }
    come_to(self, THORP_WHEN_PHASE_START);
}

/* ---- Placement, in an exact slice ---- */

/* Marks on the machine's stack, each a run of its own. */
typedef struct placing {
    machine *self;
    const story *tale;
    uint32_t is_candidate; /* by opportunity */
    uint32_t is_free;      /* by spot */
    uint32_t is_placed;    /* by person */
    const int32_t *rank;   /* of this round; NULL for all */
} placing;

static uint32_t *mark(const placing *work, uint32_t run, uint32_t index) {
    return &work->self->stack.items[run + index];
}

static bool can_stand(const placing *work, uint32_t index) {
    const talk *chat = &work->tale->talks.items[index];
    bool can = *mark(work, work->is_candidate, index) && (!work->rank || chat->rank == *work->rank);
    for (uint32_t i = 0; can && i < chat->people.count; i++) {
        can = !*mark(work, work->is_placed, chat->people.items[i]);
    }
    work->self->now.steps++;
    return can;
}

static uint32_t count_villagers(const placing *work, const spot *where) {
    const talk *talks = work->tale->talks.items;
    uint32_t count = 0;
    for (uint32_t i = 0; i < where->talks.count; i++) {
        bool is_new = can_stand(work, where->talks.items[i]);
        for (uint32_t k = 0; is_new && k < i; k++) {
            is_new = talks[where->talks.items[k]].people.items[0] !=
                         talks[where->talks.items[i]].people.items[0] ||
                     !can_stand(work, where->talks.items[k]);
        }
        count += is_new;
    }
    return count;
}

/* Takes what lies on the stack from `first` on, and returns one of that, or NO_INDEX. */
static uint32_t draw_from_stack(machine *self, uint32_t first) {
    uint32_t count = self->stack.count - first;
    self->stack.count = first;
    return count > 0 ? self->stack.items[first + fork_by_draw(self, count)] : NO_INDEX;
}

static uint32_t draw_tightest_spot(const placing *work) {
    machine *self = work->self;
    uint32_t first = self->stack.count;
    uint32_t fewest = UINT32_MAX;
    for (uint32_t i = 0; i < work->tale->spots.count; i++) {
        uint32_t count =
            *mark(work, work->is_free, i) ? count_villagers(work, &work->tale->spots.items[i]) : 0;
        if (count > 0 && count <= fewest) {
            self->stack.count = count < fewest ? first : self->stack.count;
            fewest = count;
            LIST_PUSH(self->stack, i);
        }
    }
    return draw_from_stack(self, first);
}

static uint32_t draw_opportunity(const placing *work, const spot *where) {
    machine *self = work->self;
    uint32_t first = self->stack.count;
    int32_t highest = INT32_MIN;
    for (uint32_t i = 0; i < where->talks.count; i++) {
        int32_t rank = work->tale->talks.items[where->talks.items[i]].rank;
        if (rank >= highest && can_stand(work, where->talks.items[i])) {
            self->stack.count = rank > highest ? first : self->stack.count;
            highest = rank;
            LIST_PUSH(self->stack, where->talks.items[i]);
        }
    }
    return draw_from_stack(self, first);
}

static void place_round(const placing *work) {
    for (uint32_t at = draw_tightest_spot(work); at != NO_INDEX; at = draw_tightest_spot(work)) {
        const talk *chat =
            &work->tale->talks.items[draw_opportunity(work, &work->tale->spots.items[at])];
        *mark(work, work->is_free, at) = false;
        for (uint32_t i = 0; i < chat->people.count; i++) {
            *mark(work, work->is_placed, chat->people.items[i]) = true;
        }
        store(work->self, chat->state, fresh_state(chat));
    }
}

static void place_by_rank(placing work) {
    for (int64_t above = INT64_MAX;;) {
        int64_t highest = INT64_MIN;
        for (uint32_t i = 0; i < work.tale->opportunity_count; i++) {
            int32_t rank = work.tale->talks.items[i].rank;
            highest = rank < above && rank > highest ? rank : highest;
        }
        if (highest == INT64_MIN) {
            return;
        }
        int32_t rank = (int32_t)highest;
        placing round = work;
        round.rank = &rank;
        place_round(&round);
        above = highest;
    }
}

static void fill_exact_board(machine *self) {
    const story *tale = self->now.tale;
    placing work = {.self = self, .tale = tale, .is_candidate = self->stack.count};
    for (uint32_t i = 0; i < tale->opportunity_count; i++) {
        const talk *chat = &tale->talks.items[i];
        bool is_rested = chat->rest == NO_INDEX || value_of(self, chat->rest) == 0;
        bool is_candidate = is_rested && decide(self, chat->may_stand);
        LIST_PUSH(self->stack, is_candidate);
        store(self, chat->state, TALK_ABSENT);
    }
    work.is_free = self->stack.count;
    for (uint32_t i = 0; i < tale->spots.count; i++) {
        bool is_open = decide(self, tale->spots.items[i].is_open);
        LIST_PUSH(self->stack, is_open);
    }
    work.is_placed = self->stack.count;
    for (uint32_t i = 0; i < tale->people.count; i++) {
        LIST_PUSH(self->stack, false);
    }
    if (tale->places_story_first) {
        place_by_rank(work);
    } else {
        place_round(&work);
    }
    for (uint32_t i = tale->opportunity_count; i < tale->talks.count; i++) {
        const talk *visit = &tale->talks.items[i];
        bool is_present = self->part->talk_matters[i] &&
                          (*mark(&work, work.is_placed, i - tale->opportunity_count) ||
                           (decide(self, visit->is_available) && decide(self, visit->has_place)));
        store(self, visit->state, is_present ? fresh_state(visit) : TALK_ABSENT);
    }
    self->stack.count = work.is_candidate;
}

/* It has all that any real board could have. */
static void fill_loose_board(machine *self) {
    for (uint32_t i = 0; i < self->part->talks.count; i++) {
        const talk *chat = &self->now.tale->talks.items[self->part->talks.items[i]];
        store(self, chat->state,
              ask(self, chat->may_stand) == TRUTH_NO ? TALK_ABSENT : fresh_state(chat));
    }
}

void move_on(machine *self, move made) {
    (void)made;
    int32_t phases = (int32_t)self->now.tale->phases.count;
    int32_t phase = value_of(self, VAR_PHASE);
    bool same_day = self->part->is_exact
                        ? phase >= 0 && phase + 1 < phases
                        : phases > 1 && value_of(self, VAR_BEGUN) && fork_in_doubt(self, 2) == 1;
    (same_day ? pass_to_next_phase : pass_to_next_day)(self);
    (self->part->is_exact ? fill_exact_board : fill_loose_board)(self);
}
