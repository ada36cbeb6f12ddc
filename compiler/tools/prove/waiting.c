#include "tools/prove/waiting.h"

#include "base/memory.h"
#include "tools/months.h"

#include <string.h>

enum { MOST_OCCASIONS = 32, MOST_TRIES = 50000 };

/* ---- Occasions ---- */

bool weather_can_come(const story *tale, uint32_t weather, uint32_t month) {
    uint32_t weight = 0;
    thorp_weather_read_weight(tale->pack, tale->weathers.items[weather], month + 1, &weight);
    return weight > 0;
}

int32_t longest_month(const story *tale, uint32_t month) {
    return (int32_t)longest_month_at(tale->pack, month + 1).days_in_month;
}

/* A Gregorian date falls on every weekday. Where all years are alike, it moves by the year's
 * length. */
static bool falls_on(const story *tale, const int32_t *values) {
    uint32_t week = tale->calendar.weekday_count;
    uint32_t year = days_in_longest_year(tale->pack);
    uint32_t first = longest_month_at(tale->pack, (uint32_t)values[VAR_MONTH] + 1).weekday +
                     (uint32_t)values[VAR_MONTH_DAY];
    for (uint32_t years = 0; years < week; years++) {
        if ((first + years * year) % week == (uint32_t)values[VAR_WEEKDAY]) {
            return true;
        }
    }
    return false;
}

static bool comes_round(const story *tale, const int32_t *values) {
    uint32_t month = (uint32_t)values[VAR_MONTH];
    if (values[VAR_WEATHER] >= 0 && !weather_can_come(tale, (uint32_t)values[VAR_WEATHER], month)) {
        return false;
    }
    return values[VAR_MONTH_DAY] < 0 ||
           (values[VAR_MONTH_DAY] < longest_month(tale, month) &&
            (values[VAR_WEEKDAY] < 0 || !tale->calendar.has_own_months || falls_on(tale, values)));
}

static void enter_occasion(reading *now, const occasion *when) {
    for (uint32_t i = 0; i < CALENDAR_VARIABLES; i++) {
        now->values[i] = when && when->values[i] >= 0 ? exactly(when->values[i])
                                                      : now->tale->variables.items[i].limits;
    }
}

static void note_calendar(void *user, uint32_t index) {
    if (index < CALENDAR_VARIABLES) {
        ((bool *)user)[index] = true;
    }
}

static bool any_is_read(const bool *is_read) {
    return memchr(is_read, true, CALENDAR_VARIABLES) != NULL;
}

static void note_talks(const story *tale, const index_list *talks, bool *is_read) {
    for (uint32_t i = 0; i < talks->count; i++) {
        visit_variables(tale, tale->talks.items[talks->items[i]].may_stand, note_calendar, is_read);
    }
}

/* Any occasions will do for a proof, so a spread of them is taken. */
static void list_occasions(reading *anything, const talk *chat, bool *is_read, waiting_plan *out) {
    enum { LARGE_PRIME = 1000003 };
    const story *tale = anything->tale;
    is_read[VAR_MONTH] |= is_read[VAR_WEATHER] || is_read[VAR_MONTH_DAY];
    is_read[VAR_MONTH_DAY] |= is_read[VAR_MONTH] && is_read[VAR_WEEKDAY];
    uint64_t sizes[CALENDAR_VARIABLES];
    uint64_t total = 1;
    for (uint32_t i = 0; i < CALENDAR_VARIABLES; i++) {
        sizes[i] = is_read[i] ? (uint64_t)((int64_t)tale->variables.items[i].limits.high + 1) : 1;
        total *= sizes[i];
    }
    for (uint64_t n = 0; n < total && n < MOST_TRIES && out->occasions.count < MOST_OCCASIONS;
         n++) {
        occasion when;
        uint64_t digits = n * LARGE_PRIME % total;
        for (uint32_t i = 0; i < CALENDAR_VARIABLES; digits /= sizes[i++]) {
            when.values[i] = is_read[i] ? (int32_t)(digits % sizes[i]) : -1;
        }
        enter_occasion(anything, &when);
        if (may_hold(anything, chat->may_stand) && comes_round(tale, when.values)) {
            LIST_PUSH(out->occasions, when);
        }
    }
}

static waiting_plan plan_wait(reading *anything, const talk *chat) {
    const story *tale = anything->tale;
    bool is_read[CALENDAR_VARIABLES] = {false};
    for (uint32_t i = 0; i < chat->acts.count; i++) {
        const act *deed = &tale->acts.items[chat->acts.items[i]];
        visit_variables(tale, deed->guard, note_calendar, is_read);
        for (uint32_t k = 0; k < deed->updates.count; k++) {
            visit_variables(tale, deed->updates.items[k].condition, note_calendar, is_read);
        }
    }
    waiting_plan made = {.acts_read_calendar = any_is_read(is_read)};
    visit_variables(tale, chat->may_stand, note_calendar, is_read);
    for (uint32_t i = 0; i < chat->spots.count; i++) {
        note_talks(tale, &tale->spots.items[chat->spots.items[i]].talks, is_read);
    }
    for (uint32_t i = 0; i < chat->people.count; i++) {
        note_talks(tale, &tale->people.items[chat->people.items[i]].talks, is_read);
    }
    list_occasions(anything, chat, is_read, &made);
    return made;
}

waiting_plan *plan_waits(const slice *part) {
    waiting_plan *plans = memory_allocate(part->talks.count, sizeof *plans);
    reading anything = reading_create(part->tale);
    for (uint32_t i = 0; i < part->talks.count; i++) {
        plans[i] = plan_wait(&anything, &part->tale->talks.items[part->talks.items[i]]);
    }
    reading_free(&anything);
    return plans;
}

/* ---- Rivals ---- */

/* Whenever it stands on the board, the player can be rid of it for good and change nothing kept. */
static bool can_be_cleared(machine *self, const talk *rival) {
    if (!rival->is_once || self->part->is_kept[rival->spent] || rival->topics.count > 0) {
        return false;
    }
    for (uint32_t i = 0; i < rival->menu.count; i++) {
        const act *deed = &self->now.tale->acts.items[rival->menu.items[i]];
        if (!self->part->act_matters[rival->menu.items[i]] && deed->then == THORP_THEN_END &&
            deed->follow_ups.count == 0 && deed->outcomes.count == 0 &&
            must_hold(&self->now, deed->guard)) {
            return true;
        }
    }
    return rival->is_remark;
}

/* The last test repeats the first, so that only a rival who matters adds to `maybe_counts`. */
static bool is_threat(machine *self, const talk *rival) {
    return may_hold(&self->now, rival->may_stand) && !can_be_cleared(self, rival) &&
           ask(self, rival->may_stand) != TRUTH_NO;
}

/* Nothing of a higher rank can take that spot. */
static bool can_take(machine *self, const talk *chat, uint32_t at) {
    const story *tale = self->now.tale;
    const index_list *others = &tale->spots.items[at].talks;
    for (uint32_t i = 0; i < others->count; i++) {
        const talk *rival = &tale->talks.items[others->items[i]];
        if (rival->rank > chat->rank && is_threat(self, rival)) {
            return false;
        }
    }
    return true;
}

/* Only one villager can stand there, so no spot is tighter and the draws can fill it first. */
static bool can_come_first(machine *self, const talk *chat, uint32_t at) {
    const story *tale = self->now.tale;
    const index_list *others = &tale->spots.items[at].talks;
    for (uint32_t i = 0; i < others->count; i++) {
        const talk *rival = &tale->talks.items[others->items[i]];
        if (rival->people.items[0] != chat->people.items[0] &&
            (!tale->places_story_first || rival->rank == chat->rank) &&
            may_hold(&self->now, rival->may_stand)) {
            return false;
        }
    }
    return true;
}

/* Wherever the rival stands, the draws can put the talk there instead. */
static bool can_replace(machine *self, const talk *chat, const talk *rival) {
    for (uint32_t i = 0; i < rival->spots.count; i++) {
        uint32_t at = rival->spots.items[i];
        if (may_hold(&self->now, self->now.tale->spots.items[at].is_open) &&
            !(lists_index(chat->spots, at) && can_take(self, chat, at))) {
            return false;
        }
    }
    return true;
}

static bool keeps_its_people(machine *self, const talk *chat, bool comes_first) {
    const story *tale = self->now.tale;
    for (uint32_t p = 0; p < chat->people.count; p++) {
        const index_list *others = &tale->people.items[chat->people.items[p]].talks;
        for (uint32_t i = 0; i < others->count; i++) {
            const talk *rival = &tale->talks.items[others->items[i]];
            bool is_earlier = tale->places_story_first && rival->rank != chat->rank
                                  ? rival->rank > chat->rank
                                  : !comes_first;
            if (rival != chat && is_earlier && is_threat(self, rival) &&
                (rival->rank > chat->rank || !can_replace(self, chat, rival))) {
                return false;
            }
        }
    }
    return true;
}

/* Whether some draws put it on the board, or else a rival that can be cleared; those run out. */
static bool can_be_placed(machine *self, const talk *chat) {
    if (ask(self, chat->is_available) != TRUTH_YES) {
        return false;
    }
    bool has_spot = false;
    bool comes_first = false;
    for (uint32_t i = 0; i < chat->spots.count && !comes_first; i++) {
        uint32_t at = chat->spots.items[i];
        if (ask(self, self->now.tale->spots.items[at].is_open) == TRUTH_YES &&
            can_take(self, chat, at)) {
            has_spot = true;
            comes_first = can_come_first(self, chat, at);
        }
    }
    return has_spot && keeps_its_people(self, chat, comes_first);
}

static bool can_be_had(machine *self, uint32_t index) {
    const story *tale = self->now.tale;
    const talk *chat = &tale->talks.items[index];
    if (chat->opportunity) {
        return can_be_placed(self, chat);
    }
    if (ask(self, chat->is_available) == TRUTH_YES && ask(self, chat->has_place) == TRUTH_YES) {
        return true;
    }
    const index_list *slots = &tale->people.items[index - tale->opportunity_count].talks;
    for (uint32_t i = 0; i < slots->count; i++) {
        if (can_be_placed(self, &tale->talks.items[slots->items[i]])) {
            return true;
        }
    }
    return false;
}

/* ---- The moves ---- */

void forget_board(const slice *part, span *values) {
    for (uint32_t i = 0; i < CALENDAR_VARIABLES; i++) {
        values[i] = part->tale->variables.items[i].limits;
    }
    for (uint32_t i = 0; i < part->talks.count; i++) {
        values[part->tale->talks.items[part->talks.items[i]].state] = exactly(TALK_ABSENT);
    }
}

static void walk_away(machine *self, move made) {
    (void)made;
    change_all(self);
    forget_board(self->part, self->now.values);
}

static void let_day_pass(machine *self, move made) {
    (void)made;
    pass_to_next_day(self);
}

static void let_phase_pass(machine *self, move made) {
    (void)made;
    pass_to_next_phase(self);
}

static void meet(machine *self, move made) {
    const waiting_plan *plan = &self->part->waits[made.subject];
    const talk *chat = &self->now.tale->talks.items[self->part->talks.items[made.subject]];
    for (uint32_t i = 0; plan->acts_read_calendar && i < CALENDAR_VARIABLES; i++) {
        if (plan->occasions.items[made.detail].values[i] >= 0) {
            store(self, i, plan->occasions.items[made.detail].values[i]);
        }
    }
    store(self, chat->state, fresh_state(chat));
}

/* Adds a move, and returns whether it leaves the state as it is, in which case it is left out. */
static bool changes_nothing(machine *self, move_rule *rule) {
    uint32_t first = self->results.count;
    uint32_t words = self->part->words;
    try_move(self, (move){MOVE_ON, 0, 0}, TRUTH_YES, rule);
    if (self->results.count != first + 1 ||
        memcmp(state_of_result(self, first), self->from, words * sizeof(uint32_t)) != 0) {
        return false;
    }
    self->results.count = first;
    self->states.count -= words;
    return true;
}

/* Returns whether waiting changes nothing. If the rest of today's phases may change something, it
 * is not known whether they or a new day come next, so those are the results of one move. */
static bool let_time_pass(machine *self) {
    uint32_t first = self->results.count;
    bool has_phases = self->now.tale->phases.count > 1 && value_of(self, VAR_BEGUN);
    if (!has_phases || changes_nothing(self, let_phase_pass)) {
        return changes_nothing(self, let_day_pass);
    }
    try_move(self, (move){MOVE_ON, 0, 0}, TRUTH_YES, let_day_pass);
    for (uint32_t i = first; i < self->results.count; i++) {
        self->results.items[i].trust = RESULT_ONE_OF;
        self->results.items[i].is_first = i == first;
    }
    return false;
}

static void try_wait(machine *self, uint32_t at) {
    const waiting_plan *plan = &self->part->waits[at];
    uint32_t index = self->part->talks.items[at];
    if (!may_hold(&self->now, self->now.tale->talks.items[index].may_stand)) {
        return;
    }
    for (uint32_t i = 0; i < plan->occasions.count; i++) {
        enter_occasion(&self->now, &plan->occasions.items[i]);
        bool can = can_be_had(self, index);
        enter_occasion(&self->now, NULL);
        try_move(self, (move){MOVE_WAIT, at, i}, can ? TRUTH_YES : TRUTH_NO, meet);
        if (can && !plan->acts_read_calendar) {
            return;
        }
    }
}

void try_waiting(machine *self) {
    if (!changes_nothing(self, walk_away) || !let_time_pass(self)) {
        return;
    }
    for (uint32_t i = 0; i < self->part->talks.count; i++) {
        try_wait(self, i);
    }
}
