#include "tools/simulate/player.h"

#include "tools/simulate/playing.h"

#include <string.h>

/* How many times likelier an opportunity is until it is answered, and a villager until visited. */
enum { NOVELTY_WEIGHT = 4 };

/* ---- One board ---- */

typedef enum { ERRAND_SLOT, ERRAND_VISIT, ERRAND_KIND_COUNT } errand_kind;

typedef struct errand {
    errand_kind kind;
    uint32_t item; /* the opportunity, or the villager */
    thorp_id spawnpoint;
    uint32_t weight;
} errand;

typedef struct errand_list {
    errand *items;
    uint32_t count;
    uint32_t total_weight;
    uint32_t waiting[ERRAND_KIND_COUNT];
} errand_list;

static void add_errand(errand_list *list, errand added, bool is_familiar) {
    added.weight = is_familiar ? 1 : NOVELTY_WEIGHT;
    list->items[list->count++] = added;
    list->total_weight += added.weight;
    list->waiting[added.kind]++;
}

static errand_list list_errands(playthrough *run) {
    size_t room = (size_t)run->slots.count + run->present.count;
    errand_list list = {.items = arena_take(&run->scratch, room * sizeof(errand))};
    uint32_t item;
    for (uint32_t i = 0; i < run->slots.count; i++) {
        const thorp_slot *slot = &run->slots.items[i];
        if (slot->opportunity && find_named(run, CATALOG_OPPORTUNITIES, slot->opportunity, &item)) {
            add_errand(&list, (errand){ERRAND_SLOT, item, slot->spawnpoint},
                       has_happened(run, OPPORTUNITY_ANSWERED, item));
        }
    }
    /* One who stands in a slot, and has no talk of their own, is met by opening it. */
    for (uint32_t i = 0; i < run->present.count; i++) {
        const thorp_presence *where = &run->present.items[i];
        if (find_named(run, CATALOG_VILLAGERS, where->villager, &item) &&
            (where->schedule || run->index->villagers[item].talks)) {
            add_errand(&list, (errand){ERRAND_VISIT, item},
                       has_happened(run, VILLAGER_VISITED, item));
        }
    }
    return list;
}

static errand take_random_errand(player *self, errand_list *list) {
    errand *at = list->items;
    for (uint32_t left = roll(self, list->total_weight); left >= at->weight; at++) {
        left -= at->weight;
    }
    errand taken = *at;
    *at = list->items[--list->count];
    list->total_weight -= taken.weight;
    list->waiting[taken.kind]--;
    return taken;
}

/* Slots and visits come in any order, so that neither always has the first claim on a stat. */
static void walk_around(player *self) {
    errand_list errands = list_errands(&self->run);
    uint32_t left[ERRAND_KIND_COUNT] = {self->run.asked->answers, self->run.asked->answers};
    while (is_playing(self) && ((left[ERRAND_SLOT] > 0 && errands.waiting[ERRAND_SLOT] > 0) ||
                                (left[ERRAND_VISIT] > 0 && errands.waiting[ERRAND_VISIT] > 0))) {
        errand next = take_random_errand(self, &errands);
        if (left[next.kind] == 0) {
            continue;
        }
        if (next.kind == ERRAND_SLOT ? open_slot(self, next.spawnpoint, next.item)
                                     : visit_villager(self, next.item)) {
            left[next.kind]--;
        }
    }
}

static bool read_board(playthrough *run) {
    arena_reset(&run->scratch);
    uint32_t room = catalog_count(run->index, CATALOG_SPAWNPOINTS);
    run->slots.items = arena_take(&run->scratch, room * sizeof(thorp_slot));
    went_well(run, thorp_day_list_slots(run->village, THORP_TODAY, run->slots.items, room,
                                        &run->slots.count));
    if (run->index->has_visits) {
        went_well(run, FETCH(&run->scratch, run->present, thorp_day_list_present, run->village,
                             THORP_TODAY));
    }
    return run->fault == THORP_OK;
}

static void spend_board(player *self) {
    playthrough *run = &self->run;
    if (stops_here(self, STOP_ON_ARRIVING, NO_INDEX) || !run->asked->survey || !read_board(run)) {
        return;
    }
    event_summary automatic = count_events(run, false);
    if (!self->script) {
        count_board(run);
    }
    if (automatic.redirected) {
        follow_choices(self);
    }
    act_for_the_game(self);
    walk_around(self);
}

/* ---- One run ---- */

static thorp_result make_board(player *self) {
    playthrough *run = &self->run;
    if (run->now.phase > 0) {
        write_command(self, "phase");
        return thorp_phase_advance(run->village, 0);
    }
    write_day(self);
    thorp_day_desc first = {.size = sizeof first, .date = run->asked->start};
    return thorp_day_generate(run->village, run->now.day == 1 ? &first : NULL);
}

static void spend_day(player *self) {
    playthrough *run = &self->run;
    run->now.day++;
    for (uint32_t phase = 0; phase < run->index->boards_a_day && is_playing(self); phase++) {
        run->now.phase = phase;
        if (went_well(run, make_board(self))) {
            spend_board(self);
        }
    }
    if (run->asked->survey && is_playing(self)) {
        count_evening(run);
    }
}

/* Whether a story that has gone quiet was only waiting: for a season, say, or for trust to grow.
 * It plays on for up to a year, into results that are thrown away. */
static bool story_goes_on(const player *original) {
    player self = *original;
    playthrough *run = &self.run;
    results unused;
    results_init(&unused, run->index, run->asked);
    for (int kind = 0; kind < MEASURE_COUNT; kind++) {
        memcpy(unused.tallies[kind], run->found->tallies[kind],
               catalog_count(run->index, measures[kind].database) * sizeof(tally));
    }
    run->found = &unused;
    run->scratch = (arena){0};
    bool moved = false;
    for (uint32_t day = 0; day < run->index->days_a_year && is_playing(&self) && !moved; day++) {
        spend_day(&self);
        moved = run->story.day != original->run.story.day || run->story.finished.run;
    }
    arena_free(&run->scratch);
    results_free(&unused);
    return moved;
}

static void start(player *self) {
    playthrough *run = &self->run;
    buffer seed = {0};
    add_run_seed(&seed, run->asked, run->now.run);
    self->dice = ~thorp_id_hash(buffer_text(&seed));
    thorp_village_desc desc = {.size = sizeof desc,
                               .flags = THORP_VILLAGE_NO_JOURNAL,
                               .seed = buffer_text(&seed),
                               .history_days = 1};
    desc.flags |= run->asked->survey ? 0 : THORP_VILLAGE_NO_EVENTS;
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
    while (is_playing(self) && run->now.day < self->end.when.day) {
        spend_day(self);
    }
    thorp_village_info status = {0};
    if (!self->script && went_well(run, thorp_village_describe(run->village, &status))) {
        found->fingerprint += status.state_hash;
        count_end(run, run->index->plays_on && story_is_quiet(run) && story_goes_on(self));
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
