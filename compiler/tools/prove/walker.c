#include "tools/prove/walker.h"

#include "base/memory.h"
#include "format/save.h"
#include "tools/snapshot.h"

enum { STEPS_FOR_A_READING = 8, STEPS_FOR_A_CALL = 50, STEPS_FOR_A_VILLAGE = 2000 };

static thorp_village_info status_of(const walker *self) {
    thorp_village_info status = {0};
    thorp_village_describe(self->village, &status);
    return status;
}

/* ---- Reading variables ---- */

static int64_t position_in(id_slice items, thorp_id item) {
    for (uint32_t i = 0; i < items.count; i++) {
        if (items.items[i] == item) {
            return i;
        }
    }
    return -1;
}

static uint32_t day_number(const walker *self) {
    thorp_day_info today = {0};
    thorp_day_describe(self->village, THORP_TODAY, &today);
    return today.number;
}

static int64_t read_time(const walker *self, variable_kind kind) {
    thorp_day_info today = {0};
    thorp_board board = {0};
    thorp_day_describe(self->village, THORP_TODAY, &today);
    thorp_day_describe_board(self->village, THORP_TODAY, &board);
    switch (kind) {
    case VAR_WEEKDAY: return today.number > 0 ? (int64_t)today.weekday : -1;
    case VAR_MONTH: return today.date.month - 1;
    case VAR_MONTH_DAY: return today.date.day - 1;
    case VAR_WEATHER: return position_in(self->tale->weathers, today.weather);
    case VAR_PHASE: return position_in(self->tale->phases, board.phase);
    case VAR_DAY: return today.number;
    case VAR_YEAR: return today.date.year;
    default: return today.number > 0;
    }
}

static thorp_choice_record record_of(const walker *self, thorp_id choice, thorp_id speaker) {
    thorp_choice_record record = {0};
    if (speaker) {
        thorp_choice_read_speaker_record(self->village, choice, speaker, &record);
    } else {
        thorp_choice_read_record(self->village, choice, &record);
    }
    return record;
}

/* The number of the choice at which a list fired, or 0. */
static uint32_t fired_at(walker *self, const variable *of, uint32_t link, uint32_t condition) {
    id_slice choices;
    FETCH(&self->scratch, choices, thorp_item_list_links, self->tale->pack, of->database, of->item,
          link);
    uint32_t latest = 0;
    for (uint32_t i = 0; condition != THORP_CONDITION_NONE && i < choices.count; i++) {
        uint32_t number = record_of(self, choices.items[i], 0).number;
        if (number == 0 && condition == THORP_CONDITION_ALL) {
            return 0;
        }
        latest = number > latest ? number : latest;
    }
    return latest;
}

/* The runtime tells only what counts today. */
static bool is_enabled_tomorrow(walker *self, const variable *of) {
    thorp_item_rules rules = {0};
    thorp_item_read_rules(self->tale->pack, of->database, of->item, &rules);
    uint32_t enabled = fired_at(self, of, THORP_LINK_ENABLED_BY, rules.enable_condition);
    uint32_t disabled = fired_at(self, of, THORP_LINK_DISABLED_BY, rules.disable_condition);
    arena_reset(&self->scratch);
    return enabled || disabled ? enabled >= disabled : rules.starts_enabled != 0;
}

static bool is_enabled_today(const walker *self, const variable *of) {
    uint32_t status = 0;
    thorp_item_read_status(self->village, of->database, of->item, &status);
    return status & THORP_STATUS_ENABLED;
}

static int64_t days_since_made(walker *self, const variable *of) {
    thorp_choice_record record = record_of(self, of->item, of->other);
    return record.count > 0 ? (int64_t)day_number(self) - record.day : INT32_MAX;
}

static int64_t read_number(walker *self, const variable *of) {
    int32_t stat = 0;
    switch (of->kind) {
    case VAR_ENABLED:
        return of->database == THORP_DB_DESTINATIONS ? is_enabled_tomorrow(self, of)
                                                     : is_enabled_today(self, of);
    case VAR_DAWN: return is_enabled_today(self, of);
    case VAR_SPENT: return self->answered_on[of->link] > 0;
    case VAR_CHAPTER: return status_of(self).chapter == of->item;
    case VAR_RUN:
        return status_of(self).scenario == of->item && status_of(self).on_gold == of->other;
    case VAR_STAT: thorp_stat_read(self->village, of->item, of->other, &stat); return stat;
    case VAR_TIMES: return record_of(self, of->item, of->other).count;
    case VAR_AGE: return record_of(self, of->item, of->other).number;
    case VAR_SINCE: return days_since_made(self, of);
    case VAR_REST:
        return self->answered_on[of->link] == 0
                   ? 0
                   : (int64_t)self->answered_on[of->link] + of->limits.high - day_number(self);
    default: return read_time(self, of->kind);
    }
}

void walker_read(walker *self, uint32_t index) {
    const variable *of = &self->tale->variables.items[index];
    if (of->kind != VAR_TALK) {
        self->now.values[index] = exactly(clamp_to(of->limits, read_number(self, of)));
        self->now.steps += STEPS_FOR_A_READING;
    }
}

void walker_read_all(walker *self) {
    for (uint32_t i = 0; i < self->tale->variables.count; i++) {
        walker_read(self, i);
    }
}

static void read_visited(void *user, uint32_t index) {
    walker_read(user, index);
}

truth walker_ask(walker *self, uint32_t index) {
    visit_variables(self->tale, index, read_visited, self);
    return truth_of(&self->now, index);
}

bool walker_is_understood(const walker *self) {
    thorp_village_info status = status_of(self);
    return !self->is_patched &&
           (!status.on_gold || story_find_variable(self->tale, VAR_RUN, THORP_DB_SCENARIOS,
                                                   status.scenario, status.on_gold) != NO_INDEX);
}

/* ---- The board ---- */

static void set_state(walker *self, uint32_t index, int32_t state) {
    self->now.values[self->tale->talks.items[index].state] = exactly(state);
}

static void set_menu(walker *self, uint32_t index, thorp_id owner) {
    const talk *chat = &self->tale->talks.items[index];
    set_state(self, index, TALK_AT_TOP);
    for (uint32_t i = 0; owner && i < chat->acts.count; i++) {
        if (self->tale->acts.items[chat->acts.items[i]].choice == owner) {
            set_state(self, index, TALK_IN_MENU + (int32_t)chat->acts.items[i]);
            return;
        }
    }
    self->is_patched |= owner != 0;
}

static void put_on_board(walker *self, uint32_t index, thorp_id spawnpoint, bool is_opened) {
    if (index != NO_INDEX) {
        const talk *chat = &self->tale->talks.items[index];
        self->is_patched |= self->now.values[chat->state].low != TALK_ABSENT; /* two were merged */
        set_state(self, index, is_opened ? TALK_AT_TOP : fresh_state(chat));
        LIST_PUSH(self->board, (board_talk){index, spawnpoint});
    }
}

static void read_board(walker *self) {
    for (uint32_t i = 0; i < self->board.count; i++) {
        set_state(self, self->board.items[i].talk, TALK_ABSENT);
    }
    self->board.count = 0;
    self->open = NO_INDEX;
    SLICE(thorp_slot) slots;
    SLICE(thorp_presence) present;
    FETCH(&self->scratch, slots, thorp_day_list_slots, self->village, THORP_TODAY);
    FETCH(&self->scratch, present, thorp_day_list_present, self->village, THORP_TODAY);
    for (uint32_t i = 0; i < slots.count; i++) {
        const thorp_slot *at = &slots.items[i];
        if (at->opportunity && !(at->flags & THORP_SLOT_ANSWERED)) {
            put_on_board(self, story_find_talk(self->tale, THORP_DB_OPPORTUNITIES, at->opportunity),
                         at->spawnpoint, at->flags & THORP_SLOT_OPENED);
        }
    }
    for (uint32_t i = 0; i < present.count; i++) {
        uint32_t visit = story_find_talk(self->tale, THORP_DB_VILLAGERS, present.items[i].villager);
        if (visit != NO_INDEX && self->tale->talks.items[visit].acts.count > 0) {
            put_on_board(self, visit, 0, false);
        }
    }
    self->now.steps += self->tale->talks.count / 4 + (uint64_t)STEPS_FOR_A_READING * slots.count;
    arena_reset(&self->scratch);
}

/* ---- A game from a save ---- */

static void read_saved_menu(walker *self, const thorp_save *save, menu_fact menu) {
    const id_name *name = &save->table.names.items[menu.place];
    for (uint32_t i = 0; i < self->board.count; i++) {
        board_talk at = self->board.items[i];
        bool is_it = at.spawnpoint
                         ? name->database == THORP_DB_SPAWNPOINTS && name->hash == at.spawnpoint
                         : name->database == THORP_DB_VILLAGERS &&
                               name->hash == self->tale->talks.items[at.talk].villager;
        if (is_it) {
            set_menu(self, at.talk,
                     menu.owner == NONE ? 0 : save->table.names.items[menu.owner].hash);
        }
    }
}

/* No call tells these facts, so the village is saved again, under its present IDs. */
static thorp_result read_saved_facts(walker *self) {
    thorp_save *save = open_snapshot(self->village);
    for (uint32_t i = 0; save && i < save->facts.count; i++) {
        const save_entry *fact = &save->facts.items[i];
        if (fact->kind == FACT_MENU && fact->as.menu.place != NONE) {
            read_saved_menu(self, save, fact->as.menu);
        } else if (fact->kind == FACT_ANSWERED && fact->as.answered.opportunity != NONE) {
            thorp_id id = save->table.names.items[fact->as.answered.opportunity].hash;
            uint32_t index = story_find_talk(self->tale, THORP_DB_OPPORTUNITIES, id);
            if (index != NO_INDEX) {
                self->answered_on[index] = fact->as.answered.day;
            }
        }
    }
    thorp_result result = save ? THORP_OK : THORP_ERROR_MEMORY;
    thorp_save_close(save);
    return result;
}

static bool slot_fits_its_talk(walker *self, board_talk at) {
    const story *tale = self->tale;
    const talk *chat = &tale->talks.items[at.talk];
    thorp_slot saved = {0};
    thorp_slot_describe(self->village, THORP_TODAY, at.spawnpoint, &saved);
    thorp_id only = chat->acts.count > 0 ? tale->acts.items[chat->acts.items[0]].place : 0;
    bool fits =
        saved.villager == chat->villager && (!only || only == saved.destination) &&
        (walker_ask(self, chat->is_live) == TRUTH_YES) == ((saved.flags & THORP_SLOT_LIVE) != 0);
    id_slice cast;
    FETCH(&self->scratch, cast, thorp_slot_list_cast, self->village, THORP_TODAY, at.spawnpoint);
    for (uint32_t i = 0; i < cast.count; i++) {
        fits &= lists_index(
            chat->people, hash_map_find(&tale->known, story_key(KEY_PERSON, cast.items[i], 0, 0)));
    }
    return fits && cast.count + 1 == chat->people.count;
}

static void check_for_patches(walker *self) {
    for (uint32_t i = 0; i < self->board.count; i++) {
        self->is_patched |=
            self->board.items[i].spawnpoint && !slot_fits_its_talk(self, self->board.items[i]);
    }
    thorp_day_info today = {0};
    thorp_date next = {0};
    thorp_date after = {0};
    thorp_day_describe(self->village, THORP_TODAY, &today);
    thorp_village_read_next_date(self->village, &next);
    thorp_date_add_days(self->tale->pack, &today.date, 1, &after);
    self->is_patched |= today.number > 0 && (next.year != after.year || next.month != after.month ||
                                             next.day != after.day);
}

thorp_result walker_create(walker *self, const story *tale, origin from, const char *seed) {
    *self = (walker){.tale = tale,
                     .start = from.start,
                     .now = reading_create(tale),
                     .answered_on = memory_allocate_zeroed(tale->talks.count, sizeof(uint32_t)),
                     .open = NO_INDEX,
                     .must_reset = from.save != NULL,
                     .last_move = {MOVE_WAIT, 0, 0}};
    self->now.steps = STEPS_FOR_A_VILLAGE + tale->variables.count;
    for (uint32_t i = 0; i < tale->talks.count; i++) {
        set_state(self, i, TALK_ABSENT);
    }
    thorp_village_desc desc = {.size = sizeof desc,
                               .flags = THORP_VILLAGE_NO_EVENTS | THORP_VILLAGE_NO_JOURNAL,
                               .seed = seed,
                               .history_days = 1};
    thorp_result result = thorp_village_create(tale->pack, &desc, &self->village);
    if (result != THORP_OK || !from.save) {
        return result;
    }
    result = thorp_village_load(self->village, from.save);
    if (result != THORP_OK) {
        return result;
    }
    read_board(self);
    check_for_patches(self);
    return read_saved_facts(self);
}

void walker_free(walker *self) {
    thorp_village_destroy(self->village);
    reading_free(&self->now);
    free(self->answered_on);
    LIST_FREE(self->board);
    LIST_FREE(self->script);
    arena_free(&self->scratch);
}

/* ---- Playing ---- */

static bool call(walker *self, play_call made) {
    self->now.steps += STEPS_FOR_A_CALL;
    if (make_call(self->village, &made) != THORP_OK) {
        return false;
    }
    LIST_PUSH(self->script, made);
    return true;
}

static thorp_id spawnpoint_of(const walker *self, uint32_t index) {
    for (uint32_t i = 0; i < self->board.count; i++) {
        if (self->board.items[i].talk == index) {
            return self->board.items[i].spawnpoint;
        }
    }
    return 0;
}

static void follow_talk(walker *self, uint32_t index) {
    thorp_conversation open = {0};
    self->open = thorp_conversation_describe(self->village, &open) == THORP_OK ? index : NO_INDEX;
    set_menu(self, index, open.menu);
    thorp_slot at = {0};
    thorp_slot_describe(self->village, THORP_TODAY, spawnpoint_of(self, index), &at);
    if (at.flags & THORP_SLOT_ANSWERED) {
        set_state(self, index, TALK_ABSENT);
        self->answered_on[index] = day_number(self);
    }
}

static bool talk_by(walker *self, uint32_t index, play_call made) {
    bool is_done = call(self, made);
    if (is_done) {
        follow_talk(self, index);
    }
    return is_done;
}

static bool open_talk(walker *self, uint32_t index) {
    const talk *chat = &self->tale->talks.items[index];
    return talk_by(self, index,
                   chat->opportunity
                       ? (play_call){.verb = VERB_OPEN, .item = spawnpoint_of(self, index)}
                       : (play_call){.verb = VERB_VISIT, .item = chat->villager});
}

static bool win(walker *self, step_slice moves) {
    bool is_done =
        moves.count > 0 && (!self->must_reset || call(self, (play_call){.verb = VERB_RESET}));
    self->must_reset &= !is_done;
    for (uint32_t i = 0; is_done && i < moves.count; i++) {
        thorp_id receiver = moves.items[i].receiver.object;
        is_done = call(self, (play_call){.verb = receiver ? VERB_DRAG : VERB_CLICK,
                                         .item = moves.items[i].actor.object,
                                         .other = receiver});
    }
    return is_done;
}

static bool go_on(walker *self) {
    play_call day = {.verb = VERB_DAY,
                     .date = day_number(self) == 0 ? self->start : (thorp_date){0}};
    if (!call(self, (play_call){.verb = VERB_PHASE})) {
        if (!call(self, day)) {
            return false;
        }
        self->is_patched = false;
    }
    read_board(self);
    return true;
}

static bool play(walker *self, move made) {
    const story *tale = self->tale;
    switch (made.kind) {
    case MOVE_OPEN: return open_talk(self, made.subject);
    case MOVE_CHOOSE:
        return (self->open == made.subject || open_talk(self, made.subject)) &&
               talk_by(
                   self, made.subject,
                   (play_call){.verb = VERB_CHOOSE, .item = tale->acts.items[made.detail].choice});
    case MOVE_MAKE:
        return call(self,
                    (play_call){.verb = VERB_MAKE, .item = tale->acts.items[made.detail].choice});
    case MOVE_SET:
        return call(self, (play_call){.verb = VERB_SET,
                                      .item = tale->variables.items[made.subject].item,
                                      .other = tale->variables.items[made.subject].other,
                                      .number = (int32_t)made.detail});
    case MOVE_WIN: return win(self, tale->prizes.items[made.subject].win.moves);
    case MOVE_LEAVE: return call(self, (play_call){.verb = VERB_LEAVE});
    default: return go_on(self);
    }
}

bool walker_play(walker *self, move made) {
    bool is_done = play(self, made);
    self->last_move = is_done ? made : self->last_move;
    return is_done;
}
