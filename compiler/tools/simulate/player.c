#include "tools/simulate/player.h"

#include "base/memory.h"
#include "base/shell_word.h"
#include "tools/simulate/playthrough.h"

enum {
    UNANSWERED_WEIGHT =
        4,            /* how many times likelier an opportunity is until it has been answered */
    MAX_STAYS = 8,    /* choices in one conversation, after which the player walks off */
    MAX_SCENARIOS = 8 /* that one choice may lead to, each started by winning the last */
};

typedef struct player {
    playthrough run;
    uint64_t dice;
    buffer *script; /* NULL unless one is being written */
    script_end end;
    bool stopped;
} player;

/* SplitMix64. The village's own rolls are decisions, and would change the game being sampled. */
static uint32_t roll(player *self, uint32_t below) {
    uint64_t z = self->dice += UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return (uint32_t)((z ^ z >> 31) % below);
}

static bool is_playing(const player *self) {
    return self->run.fault == THORP_OK && !self->stopped;
}

static bool stops_here(player *self, stop_kind kind) {
    if (self->run.now.day == self->end.when.day && self->end.kind == kind) {
        self->stopped = true;
    }
    return self->stopped;
}

/* ---- The script ---- */

static void write_command(player *self, const char *verb, const char *first, const char *second) {
    if (!self->script) {
        return;
    }
    buffer_add_text(self->script, verb);
    const char *words[] = {first, second};
    for (size_t i = 0; i < COUNT_OF(words) && words[i]; i++) {
        buffer_add_char(self->script, ' ');
        buffer_add_shell_word(self->script, words[i]);
    }
    buffer_add_char(self->script, '\n');
}

static void write_about(player *self, const char *verb, catalog_kind kind, thorp_id item) {
    if (self->script) {
        const catalog *index = self->run.index;
        write_command(self, verb, catalog_id(index, kind, catalog_find(index, kind, item)), NULL);
    }
}

static void write_move(player *self, const thorp_step *move) {
    if (self->script) {
        const catalog *index = self->run.index;
        thorp_id receiver = move->receiver.object;
        write_command(self, receiver ? "drag" : "click", catalog_symbol(index, move->actor.object),
                      receiver ? catalog_symbol(index, receiver) : NULL);
    }
}

static void write_day(player *self) {
    if (self->script && self->run.now.day == 1) {
        buffer_add_text(self->script, "day ");
        add_start_date(self->script, self->run.asked);
        buffer_add_char(self->script, '\n');
    } else {
        write_command(self, "day", NULL, NULL);
    }
}

/* ---- Scenarios ---- */

/* Returns false if no win is known. */
static bool win_scenario(player *self, const thorp_village_info *status) {
    playthrough *run = &self->run;
    uint32_t scenario;
    if (!find_named(run, CATALOG_SCENARIOS, status->scenario, &scenario)) {
        return false;
    }
    note(run, SCENARIO_STARTED, scenario);
    step_slice win = run->index->wins[scenario].moves;
    if (win.count == 0) {
        return false;
    }
    for (uint32_t i = 0; i < win.count; i++) {
        write_move(self, &win.items[i]);
        went_well(run, play_move(run->village, &win.items[i]));
    }
    note(run, SCENARIO_WON, scenario);
    if (status->on_gold) {
        uint32_t reward;
        if (!find_named(run, CATALOG_CHOICES, status->on_gold, &reward)) {
            return false;
        }
        note(run, CHOICE_SEEN, reward);
        count_choice(run, NO_INDEX, reward);
    }
    return true;
}

/* Every scenario is left before play goes on, so one that is running and not won has just begun. */
static void follow_choice(player *self) {
    playthrough *run = &self->run;
    thorp_village_info status = {0};
    for (int played = 0; went_well(run, thorp_village_describe(run->village, &status)); played++) {
        count_chapter(run, status.chapter);
        if (!status.scenario) {
            return;
        }
        if (status.won || played == MAX_SCENARIOS || !win_scenario(self, &status)) {
            write_command(self, "leave", NULL, NULL);
            went_well(run, thorp_run_leave(run->village));
            return;
        }
    }
}

/* ---- Conversations ---- */

static bool is_live(player *self, thorp_id spawnpoint) {
    thorp_slot slot = {0};
    went_well(&self->run, thorp_slot_describe(self->run.village, THORP_TODAY, spawnpoint, &slot));
    return slot.flags & THORP_SLOT_LIVE;
}

/* Returns NO_INDEX if nothing is offered. */
static uint32_t pick_choice(player *self) {
    playthrough *run = &self->run;
    id_slice offers;
    went_well(run, FETCH(&run->scratch, offers, thorp_slot_list_offers, run->village));
    for (uint32_t i = 0; i < offers.count; i++) {
        uint32_t offered;
        if (!find_named(run, CATALOG_CHOICES, offers.items[i], &offered)) {
            return NO_INDEX;
        }
        note(run, CHOICE_SEEN, offered);
    }
    if (offers.count == 0) {
        return NO_INDEX;
    }
    return catalog_find(run->index, CATALOG_CHOICES, offers.items[roll(self, offers.count)]);
}

static void choose(player *self, uint32_t opportunity, uint32_t choice) {
    playthrough *run = &self->run;
    thorp_id id = run->index->databases[CATALOG_CHOICES].items.items[choice];
    write_about(self, "choose", CATALOG_CHOICES, id);
    went_well(run, thorp_choice_choose(run->village, id));
    count_choice(run, opportunity, choice);
    if (run->index->choices[choice].redirects) {
        follow_choice(self);
    }
}

static void converse(player *self, thorp_id spawnpoint, uint32_t opportunity) {
    playthrough *run = &self->run;
    write_about(self, "open", CATALOG_SPAWNPOINTS, spawnpoint);
    went_well(run, thorp_slot_open(run->village, spawnpoint));
    note(run, OPPORTUNITY_OPENED, opportunity);
    if (opportunity == self->end.opportunity && stops_here(self, STOP_ON_OPENING)) {
        return;
    }
    for (int made = 0; made < MAX_STAYS && is_live(self, spawnpoint); made++) {
        uint32_t choice = pick_choice(self);
        if (choice == NO_INDEX) {
            if (made == 0) {
                note(run, OPPORTUNITY_OFFERED_NOTHING, opportunity);
            }
            break;
        }
        choose(self, opportunity, choice);
        if (!run->index->choices[choice].stays) {
            return;
        }
    }
    write_command(self, "close", NULL, NULL);
    went_well(run, thorp_slot_close(run->village));
}

/* ---- Days ---- */

typedef struct filled_slot {
    thorp_id spawnpoint;
    uint32_t opportunity;
    uint32_t weight;
} filled_slot;

typedef struct filled_slot_list {
    filled_slot *items;
    uint32_t count;
    uint32_t total_weight;
} filled_slot_list;

static filled_slot_list list_filled_slots(playthrough *run) {
    filled_slot_list list = {.items =
                                 arena_take(&run->scratch, run->slots.count * sizeof(filled_slot))};
    for (uint32_t i = 0; i < run->slots.count; i++) {
        const thorp_slot *slot = &run->slots.items[i];
        uint32_t opportunity;
        if (slot->opportunity &&
            find_named(run, CATALOG_OPPORTUNITIES, slot->opportunity, &opportunity)) {
            uint32_t weight =
                has_happened(run, OPPORTUNITY_ANSWERED, opportunity) ? 1 : UNANSWERED_WEIGHT;
            list.items[list.count++] = (filled_slot){slot->spawnpoint, opportunity, weight};
            list.total_weight += weight;
        }
    }
    return list;
}

static filled_slot take_random_slot(player *self, filled_slot_list *list) {
    filled_slot *at = list->items;
    for (uint32_t left = roll(self, list->total_weight); left >= at->weight; at++) {
        left -= at->weight;
    }
    filled_slot taken = *at;
    *at = list->items[--list->count];
    list->total_weight -= taken.weight;
    return taken;
}

static void walk_around(player *self) {
    filled_slot_list unvisited = list_filled_slots(&self->run);
    uint32_t left = self->run.asked->answers;
    while (left > 0 && unvisited.total_weight > 0 && is_playing(self)) {
        filled_slot next = take_random_slot(self, &unvisited);
        if (is_live(self, next.spawnpoint)) {
            converse(self, next.spawnpoint, next.opportunity);
            left--;
        }
    }
}

static void spend_day(player *self) {
    playthrough *run = &self->run;
    arena_reset(&run->scratch);
    uint32_t room = catalog_count(run->index, CATALOG_SPAWNPOINTS);
    run->slots.items = arena_take(&run->scratch, room * sizeof(thorp_slot));
    if (!went_well(run, thorp_day_list_slots(run->village, THORP_TODAY, run->slots.items, room,
                                             &run->slots.count))) {
        return;
    }
    if (!self->script) {
        count_morning(run);
    }
    walk_around(self);
    count_evening(run);
}

static void start(player *self) {
    playthrough *run = &self->run;
    buffer seed = {0};
    add_run_seed(&seed, run->asked, run->now.run);
    self->dice = ~thorp_id_hash(buffer_text(&seed));
    thorp_village_desc desc = {.size = sizeof desc,
                               .flags = THORP_VILLAGE_NO_EVENTS | THORP_VILLAGE_NO_JOURNAL,
                               .seed = buffer_text(&seed),
                               .history_days = 1};
    went_well(run, thorp_village_create(run->index->pack, &desc, &run->village));
    buffer_free(&seed);
    if (run->asked->survey) {
        count_start(run);
    }
}

static thorp_result play(player *self, results *found) {
    playthrough *run = &self->run;
    *run = (playthrough){found->index, found->asked, found, .now = {self->end.when.run, 0}};
    start(self);
    thorp_day_desc first = {.size = sizeof first, .date = run->asked->start};
    while (is_playing(self)) {
        run->now.day++;
        write_day(self);
        if (went_well(run, thorp_day_generate(run->village, run->now.day == 1 ? &first : NULL)) &&
            !stops_here(self, STOP_IN_MORNING) && run->asked->survey) {
            spend_day(self);
        }
        stops_here(self, self->end.kind);
    }
    thorp_village_info status = {0};
    if (went_well(run, thorp_village_describe(run->village, &status))) {
        found->fingerprint += status.state_hash;
        count_end(run);
    }
    thorp_village_destroy(run->village);
    arena_free(&run->scratch);
    return run->fault;
}

thorp_result play_run(results *found, uint32_t run, uint32_t *last_day) {
    player self = {.end = {{run, found->asked->days}, STOP_IN_EVENING, NO_INDEX}};
    thorp_result result = play(&self, found);
    *last_day = self.run.now.day;
    return result;
}

thorp_result add_script(buffer *out, const catalog *index, const plan *asked, script_end end) {
    results unused;
    results_init(&unused, index, asked);
    thorp_result result = play(&(player){.script = out, .end = end}, &unused);
    results_free(&unused);
    return result;
}
