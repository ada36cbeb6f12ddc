#include "tools/prove/machine.h"

#include "tools/prove/fading.h"
#include "tools/prove/waiting.h"

#include <string.h>

enum { MOST_RESULTS = 200000 }; /* of one move */

machine machine_create(const slice *part, bool is_patient) {
    return (machine){.part = part,
                     .now = reading_create(part->tale),
                     .is_patient = is_patient,
                     .step_limit = UINT64_MAX};
}

void machine_free(machine *self) {
    reading_free(&self->now);
    LIST_FREE(self->results);
    LIST_FREE(self->states);
    LIST_FREE(self->changed);
    LIST_FREE(self->forks);
    LIST_FREE(self->stack);
}

void machine_clear(machine *self) {
    self->results.count = 0;
    self->states.count = 0;
    self->now.steps = 0;
}

/* ---- Forks ---- */

uint32_t fork_by_draw(machine *self, uint32_t count) {
    if (count <= 1) {
        return 0;
    }
    if (self->next_fork == self->forks.count) {
        LIST_PUSH(self->forks, (struct fork){0, count});
    }
    return self->forks.items[self->next_fork++].taken;
}

uint32_t fork_in_doubt(machine *self, uint32_t count) {
    self->is_in_doubt |= count > 1;
    return fork_by_draw(self, count);
}

/* Like an odometer. Returns false after the last way. */
static bool take_next_way(machine *self) {
    while (self->forks.count > 0) {
        struct fork *last = &self->forks.items[self->forks.count - 1];
        if (++last->taken < last->count) {
            return true;
        }
        self->forks.count--;
    }
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): formulas nest no deeper than clauses and conditions. */
static void count_maybes(machine *self, uint32_t index) {
    const formula *read = &self->now.tale->formulas.items[index];
    if (read->kind == FORMULA_RANGE) {
        self->maybe_counts[read->variable]++;
    }
    for (uint32_t i = 0; i < read->parts.count; i++) {
        if (truth_of(&self->now, read->parts.items[i]) == TRUTH_MAYBE) {
            count_maybes(self, read->parts.items[i]);
        }
    }
}

truth ask(machine *self, uint32_t index) {
    truth answer = truth_of(&self->now, index);
    if (answer == TRUTH_MAYBE && self->maybe_counts) {
        count_maybes(self, index);
    }
    return answer;
}

bool decide(machine *self, uint32_t index) {
    truth answer = ask(self, index);
    return answer == TRUTH_MAYBE ? fork_in_doubt(self, 2) == 1 : answer == TRUTH_YES;
}

void store(machine *self, uint32_t index, int64_t number) {
    if (index != NO_INDEX && self->part->is_kept[index]) {
        self->now.values[index] = exactly(slice_round(self->part, index, number));
        LIST_PUSH(self->changed, index);
    }
}

void change_all(machine *self) {
    for (uint32_t i = 0; i < self->part->slots.count; i++) {
        LIST_PUSH(self->changed, self->part->slots.items[i].variable);
    }
}

/* ---- One move ---- */

/* Packs the state that a move has led to, and goes back to the one that is being expanded. */
static void pack_and_restore(machine *self, uint32_t *state) {
    const slice *part = self->part;
    span *values = self->now.values;
    for (uint32_t i = 0; i < self->changed.count; i++) {
        slot_pack(slot_for(part, self->changed.items[i]), values[self->changed.items[i]], state);
    }
    for (uint32_t i = 0; i < part->fading.count; i++) {
        if (has_faded(part, &part->fading.items[i], values)) {
            const slot *at = slot_for(part, part->fading.items[i].variable);
            slot_pack(at, at->window, state);
        }
    }
    for (uint32_t i = 0; i < self->changed.count; i++) {
        values[self->changed.items[i]] =
            slot_unpack(slot_for(part, self->changed.items[i]), self->from);
    }
    self->now.steps += 8 + part->words + 3 * (uint64_t)self->changed.count;
    self->changed.count = 0;
}

/* Ways that differ only in what is not kept come one after another, and count once. */
static void add_result(machine *self, move made, uint32_t first) {
    uint32_t words = self->part->words;
    uint32_t count = self->results.count;
    for (uint32_t i = 0; i < words; i++) {
        LIST_PUSH(self->states, self->from[i]);
    }
    pack_and_restore(self, &self->states.items[(size_t)count * words]);
    if (count > first && memcmp(state_of_result(self, count), state_of_result(self, count - 1),
                                words * sizeof(uint32_t)) == 0) {
        self->states.count -= words;
    } else {
        LIST_PUSH(self->results, (move_result){made, RESULT_SURE, count == first});
    }
}

void try_move(machine *self, move made, truth is_possible, move_rule *rule) {
    if (is_possible == TRUTH_NO || (self->is_patient && is_possible == TRUTH_MAYBE)) {
        return;
    }
    uint32_t first = self->results.count;
    self->is_in_doubt = false;
    self->forks.count = 0;
    do {
        self->next_fork = 0;
        rule(self, made);
        add_result(self, made, first);
        self->gave_up |=
            self->now.steps > self->step_limit || self->results.count - first > MOST_RESULTS;
    } while (!self->gave_up && take_next_way(self));
    bool is_open = self->is_in_doubt && self->results.count - first > 1;
    for (uint32_t i = first; i < self->results.count; i++) {
        self->results.items[i].trust = is_possible == TRUTH_MAYBE ? RESULT_MAYBE
                                       : is_open                  ? RESULT_ONE_OF
                                                                  : RESULT_SURE;
    }
}

/* ---- Conversations. Opening one again is free, so none is marked as the open one. ---- */

/* A loose board lets a talk be had again at once, which keeps the states few. */
static void answer(machine *self, const talk *chat) {
    bool is_spent = chat->is_once && self->part->is_kept[chat->spent];
    bool leaves = is_spent || self->part->is_exact || self->is_patient;
    store(self, chat->state, leaves ? TALK_ABSENT : fresh_state(chat));
    store(self, chat->spent, 1);
    store(self, chat->rest, (int64_t)chat->cooldown + 1);
}

static void open_talk(machine *self, move made) {
    const talk *chat = &self->now.tale->talks.items[made.subject];
    bool is_first = value_of(self, chat->state) == TALK_UNOPENED;
    uint32_t topic = is_first ? pick_act(self, chat->topics, true) : NO_INDEX;
    uint32_t owner = topic == NO_INDEX ? NO_INDEX : make_act(self, topic).with_follow_ups;
    store(self, chat->state, owner == NO_INDEX ? TALK_AT_TOP : (int64_t)TALK_IN_MENU + owner);
    if (chat->is_remark && owner == NO_INDEX) {
        answer(self, chat);
    }
}

static void choose(machine *self, move made) {
    const story *tale = self->now.tale;
    const talk *chat = &tale->talks.items[made.subject];
    sequel next = make_act(self, made.detail);
    uint32_t then =
        next.deciding == NO_INDEX ? THORP_THEN_END : tale->acts.items[next.deciding].then;
    if (next.deciding != NO_INDEX && next.deciding == next.with_follow_ups) {
        store(self, chat->state, (int64_t)TALK_IN_MENU + next.deciding);
    } else if (then == THORP_THEN_END && chat->opportunity) {
        answer(self, chat);
    } else if (then != THORP_THEN_STAY) {
        store(self, chat->state, TALK_AT_TOP);
    }
}

static truth both(truth one, truth other) {
    return one < other ? one : other;
}

static bool does_nothing(const machine *self, uint32_t index, int32_t state) {
    const act *deed = &self->now.tale->acts.items[index];
    bool keeps_menu =
        deed->then == THORP_THEN_STAY || (state == TALK_AT_TOP && deed->then != THORP_THEN_END);
    return keeps_menu && !self->part->act_matters[index] && deed->outcomes.count == 0;
}

static void try_talk(machine *self, uint32_t index) {
    const story *tale = self->now.tale;
    const talk *chat = &tale->talks.items[index];
    int32_t state = value_of(self, chat->state);
    truth is_live = state == TALK_ABSENT ? TRUTH_NO : ask(self, chat->is_live);
    if (is_live == TRUTH_NO) {
        return;
    }
    move opening = {MOVE_OPEN, index, 0};
    if (state == TALK_UNOPENED || (state == TALK_AT_TOP && chat->is_remark)) {
        try_move(self, opening, is_live, open_talk);
        return;
    }
    index_slice menu =
        state == TALK_AT_TOP ? chat->menu : tale->acts.items[state - TALK_IN_MENU].follow_ups;
    truth offers_nothing = TRUTH_YES;
    for (uint32_t i = 0; i < menu.count; i++) {
        bool is_idle = does_nothing(self, menu.items[i], state);
        if (is_idle && state == TALK_AT_TOP) {
            continue;
        }
        truth is_offered = ask(self, tale->acts.items[menu.items[i]].guard);
        offers_nothing = both(offers_nothing, (truth)(TRUTH_YES - is_offered));
        if (!is_idle) {
            try_move(self, (move){MOVE_CHOOSE, index, menu.items[i]}, both(is_live, is_offered),
                     choose);
        }
    }
    if (state != TALK_AT_TOP) {
        try_move(self, opening, both(is_live, offers_nothing), open_talk);
    }
}

/* ---- Scenarios, and the game's own calls ---- */

static void leave_scenario(machine *self, move made) {
    (void)made;
    const index_list *runs = &self->now.tale->runs;
    for (uint32_t i = 0; i < runs->count; i++) {
        store(self, runs->items[i], 0);
    }
}

/* A run can always be reset, so where its objects stand does not matter. */
static void win_scenario(machine *self, move made) {
    leave_scenario(self, made);
    make_act(self, self->now.tale->prizes.items[made.subject].act);
}

static void make_for_game(machine *self, move made) {
    make_act(self, made.detail);
}

static void set_for_game(machine *self, move made) {
    store(self, made.subject, (int32_t)made.detail);
}

static void try_scenarios(machine *self) {
    const story *tale = self->now.tale;
    for (uint32_t i = 0; i < tale->prizes.count; i++) {
        const prize *reward = &tale->prizes.items[i];
        bool is_kept = self->part->is_kept[reward->variable];
        if (is_kept || self->part->act_matters[reward->act]) {
            truth is_running = ask(self, reward->is_running);
            truth can_win = reward->win.moves.count > 0 ? TRUTH_YES
                            : reward->win.gave_up       ? TRUTH_MAYBE
                                                        : TRUTH_NO;
            try_move(self, (move){MOVE_WIN, i, 0}, both(is_running, can_win), win_scenario);
            try_move(self, (move){MOVE_LEAVE, 0, 0}, is_kept ? is_running : TRUTH_NO,
                     leave_scenario);
        }
    }
}

static void try_game_calls(machine *self) {
    const story *tale = self->now.tale;
    for (uint32_t i = 0; i < tale->made_by_game.count; i++) {
        uint32_t deed = tale->made_by_game.items[i];
        try_move(self, (move){MOVE_MAKE, 0, deed},
                 self->part->act_matters[deed] ? TRUTH_YES : TRUTH_NO, make_for_game);
    }
    for (uint32_t i = 0; i < tale->set_by_game.count; i++) {
        uint32_t stat = tale->set_by_game.items[i];
        const variable *of = &tale->variables.items[stat];
        for (uint32_t k = 0; self->part->is_kept[stat] && k < count_settings(of); k++) {
            try_move(self, (move){MOVE_SET, stat, setting_at(of, k)}, TRUTH_YES, set_for_game);
        }
    }
}

void machine_expand(machine *self, const uint32_t *state) {
    self->from = state;
    slice_unpack(self->part, state, self->now.values);
    self->now.steps += self->part->slots.count / 2;
    for (uint32_t i = 0; i < self->part->talks.count; i++) {
        try_talk(self, self->part->talks.items[i]);
    }
    try_scenarios(self);
    try_game_calls(self);
    if (self->is_patient) {
        try_waiting(self);
    } else {
        try_move(self, (move){MOVE_ON, 0, 0}, TRUTH_YES, move_on);
    }
}
