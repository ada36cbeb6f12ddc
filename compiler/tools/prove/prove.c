#include "tools/prove/prove.h"

#include "base/memory.h"
#include "tools/prove/claims.h"
#include "tools/prove/prizes.h"
#include "tools/prove/sprawl.h"
#include "tools/prove/verdict.h"
#include "tools/prove/waiting.h"

#include <string.h>

enum {
    MOST_SLOTS_WORTH_TRYING = 400, /* a wider slice has too many states, unless it is one chain */
    MOST_ATTEMPTS = 2000,
    MOST_ROUTES = 64, /* games that follow one, for each aim */
    MOST_CAUSES = 3 * MOST_SOFTLOCKS,
    MOST_SAMPLED_STATES = 2000
};

typedef struct prover {
    const proof_request *request;
    proof *found;
    story tale;
    walker start;
    thorp_date first_date;
    const char *task;
    uint32_t games;              /* played so far */
    const char *loose_hindrance; /* to the last search of each kind; NULL if it was whole */
    const char *exact_hindrance;
} prover;

static bool is_settled(const prover *self) {
    return proof_is_complete(self->found) && count_verdicts(self->found, VERDICT_UNKNOWN) == 0;
}

/* ---- The budget ---- */

static void report_progress(void *user, uint64_t steps) {
    const prover *self = user;
    if (self->request->on_progress) {
        self->request->on_progress(self->request->user, self->task, self->found->steps + steps);
    }
}

/* So many hundredths of the budget, or what is left of it. */
static search_limits share(prover *self, const char *task, uint32_t percent) {
    uint64_t all = self->request->steps;
    uint64_t left = all > self->found->steps ? all - self->found->steps : 0;
    uint64_t wanted = all / 100 * percent;
    self->task = task;
    report_progress(self, 0);
    return (search_limits){wanted < left ? wanted : left, self->request->threads, false,
                           report_progress, self};
}

/* ---- What stood in the way ---- */

static void note_search(prover *self, const state_graph *map) {
    const char **note = map->part->is_exact ? &self->exact_hindrance : &self->loose_hindrance;
    *note = map->is_whole ? NULL : describe_sprawl(&self->found->words, map);
}

/* The loose search follows only what the endings depend on, so it has more to tell a writer. */
static void list_hindrances(prover *self) {
    game *words = &self->found->words;
    text_slice *all = &self->found->hindrances;
    all->items = ARENA_NEW(&words->scratch, const char *, self->tale.prizes.count + 1);
    for (uint32_t i = 0; i < self->tale.prizes.count; i++) {
        if (win_is_sought(&self->tale, i)) {
            all->items[all->count++] =
                phrase(words, "The search for a win of the scenario \"%s\" gave up.",
                       id_of(words, THORP_DB_SCENARIOS, self->tale.prizes.items[i].scenario));
        }
    }
    const char *search = self->loose_hindrance ? self->loose_hindrance : self->exact_hindrance;
    if (search) {
        all->items[all->count++] = search;
    }
}

/* ---- Real games ---- */

/* A save has its own. */
static const char *seed_for(const prover *self, const char *seed) {
    thorp_village_info saved = {0};
    thorp_village_describe(self->start.village, &saved);
    return self->request->save ? saved.seed.data : seed;
}

/* `ending` is the one that they seek, or NO_INDEX. */
static void play_games(prover *self, attempt_plan plan, uint32_t ending) {
    plan.tale = &self->tale;
    plan.from = (origin){self->request->save, self->request->start};
    plan.first = self->games + 1;
    plan.steps_for_one = self->request->steps / (plan.posts ? 200 : 8);
    attempt_list made = run_attempts(&plan, &self->found->steps);
    self->games += made.count;
    for (uint32_t i = 0; i < made.count; i++) {
        const attempt *one = &made.items[i];
        if (one->end == PLAY_TRAPPED) {
            add_softlock(self->found, &self->tale, seed_for(self, one->seed), one);
        } else if (one->end == PLAY_ENDED && ending != NO_INDEX) {
            ending_proof *reached = &self->found->endings.items[ending];
            reached->verdict = VERDICT_REACHED;
            reached->play = witness_of(&self->found->words, seed_for(self, one->seed), &one->script,
                                       one->script.count);
        }
    }
    attempts_free(&made);
}

static void follow_routes(prover *self, uint32_t percent, uint32_t most) {
    uint32_t open = count_verdicts(self->found, VERDICT_UNKNOWN);
    for (uint32_t i = 0; i < self->found->endings.count; i++) {
        if (self->found->endings.items[i].verdict == VERDICT_UNKNOWN) {
            attempt_plan plan = {.aim = SEEK_ENDING,
                                 .goal = self->tale.ending_is_made.items[i],
                                 .most = most,
                                 .limits = share(self, "playing towards the endings", percent)};
            plan.limits.steps /= open > 0 ? open : 1;
            play_games(self, plan, i);
        }
    }
}

static void seek_traps(prover *self, uint32_t percent) {
    play_games(self,
               (attempt_plan){.aim = SEEK_TRAPS,
                              .goal = self->tale.has_ended,
                              .most = MOST_ROUTES,
                              .limits = share(self, "playing recklessly", percent)},
               NO_INDEX);
}

/* ---- What a whole graph shows ---- */

static void settle_endings(prover *self, signposts *posts) {
    for (uint32_t i = 0; i < self->found->endings.count; i++) {
        if (self->found->endings.items[i].verdict != VERDICT_UNKNOWN) {
            continue;
        }
        if (signposts_aim_at_ending(posts, self->tale.ending_is_made.items[i])) {
            play_games(self,
                       (attempt_plan){.aim = SEEK_ENDING,
                                      .posts = posts,
                                      .most = MOST_ATTEMPTS,
                                      .limits = share(self, "playing towards the endings", 2)},
                       i);
            continue;
        }
        bounds within;
        bounds_find_within(&within, posts->map, self->start.now.values);
        rule_out_ending(self->found, i, seed_for(self, "1"), &within);
        bounds_free(&within);
    }
}

/* Returns whether the graph has any trap. The edges are in the order of their distance. */
static bool play_into_traps(prover *self, signposts *posts) {
    const state_graph *map = posts->map;
    uint32_t causes[MOST_CAUSES];
    uint32_t count = 0;
    for (uint32_t i = 0; i < map->edges.count && count < MOST_CAUSES; i++) {
        const edge *way = &map->edges.items[i];
        if (is_trap(posts, way) && !lists_index((index_slice){causes, count}, way->cause)) {
            causes[count++] = way->cause;
        }
    }
    uint64_t end = self->found->steps + share(self, "playing into traps", 10).steps;
    for (uint32_t i = 0;
         i < count && self->found->softlock_count < MOST_SOFTLOCKS && self->found->steps < end;
         i++) {
        signposts_aim_at_trap(posts, causes[i]);
        self->found->steps += map->edges.count;
        play_games(self,
                   (attempt_plan){.aim = SEEK_TRAP,
                                  .posts = posts,
                                  .most = MOST_ATTEMPTS,
                                  .limits = share(self, "playing into traps", 1)},
                   NO_INDEX);
    }
    return count > 0 || posts->to_ending[0] == NO_INDEX;
}

/* Counts the open answers in a spread of the states, but for the winners. */
static void count_maybes(const state_graph *map, const bool *wins, uint32_t *maybe_counts) {
    index_list states = {0};
    for (uint32_t i = 0; i < map->count; i++) {
        if (!(wins && wins[i])) {
            LIST_PUSH(states, i);
        }
    }
    machine rules = machine_create(map->part, map->is_patient);
    rules.maybe_counts = maybe_counts;
    for (uint32_t i = 0; i < states.count; i += 1 + states.count / MOST_SAMPLED_STATES) {
        machine_clear(&rules);
        machine_expand(&rules, state_at(map, states.items[i]));
    }
    machine_free(&rules);
    LIST_FREE(states);
}

static bool first_states_win(const state_graph *map, uint32_t count, uint32_t *maybe_counts) {
    bool *wins = states_find_winners(map);
    bool all_win = !memchr(wins, false, count);
    if (!all_win && maybe_counts) {
        count_maybes(map, wins, maybe_counts);
    }
    free(wins);
    return all_win;
}

/* From each state of a loose graph, a player may let the board go, and be patient. */
static bool patience_wins(prover *self, const state_graph *map, search_limits limits,
                          uint32_t *maybe_counts) {
    const slice *part = map->part;
    state_graph patient = states_create(part, true);
    reading one = reading_create(part->tale);
    uint32_t *state = memory_allocate(part->words, sizeof *state);
    for (uint32_t i = 0; i < map->count; i++) {
        slice_unpack(part, state_at(map, i), one.values);
        forget_board(part, one.values);
        slice_pack(part, one.values, state);
        states_add(&patient, state);
    }
    uint32_t roots = patient.count;
    states_explore(&patient, limits);
    note_search(self, &patient);
    self->found->steps += patient.steps + (uint64_t)map->count * part->slots.count;
    bool wins = first_states_win(&patient, roots, patient.is_whole ? maybe_counts : NULL);
    free(state);
    reading_free(&one);
    states_free(&patient);
    return wins;
}

static state_graph explore_from_start(prover *self, const slice *part, search_limits limits) {
    state_graph map = explore_from(&self->start, part, limits);
    self->found->steps += map.steps;
    note_search(self, &map);
    return map;
}

static void learn_from(prover *self, const state_graph *map, search_limits limits,
                       uint32_t *maybe_counts) {
    proof *found = self->found;
    signposts posts = signposts_create(map);
    settle_endings(self, &posts);
    bool has_traps = !found->has_no_softlock && play_into_traps(self, &posts);
    signposts_free(&posts);
    if (proof_is_complete(found) || has_traps) {
        return;
    }
    self->task = "proving that there is always a way on";
    found->has_no_softlock = map->part->is_exact ? first_states_win(map, map->count, NULL)
                                                 : patience_wins(self, map, limits, maybe_counts);
}

/* Returns whether its graph was whole. */
static bool search_exactly(prover *self, uint32_t percent) {
    if (is_settled(self) || self->tale.opportunity_count > MOST_EXACT_OPPORTUNITIES) {
        return false;
    }
    slice part;
    bool is_whole =
        slice_create(&part, &self->tale, self->start.now.values, self->first_date, true);
    if (is_whole) {
        search_limits limits = share(self, "searching every board", percent);
        state_graph map = explore_from_start(self, &part, limits);
        is_whole = map.is_whole;
        if (is_whole) {
            learn_from(self, &map, limits, NULL);
        }
        states_free(&map);
    }
    slice_free(&part);
    return is_whole;
}

/* Returns whether it has widened the slice for another round. */
static bool search_and_widen(prover *self, slice *part, search_limits limits) {
    state_graph map = explore_from_start(self, part, limits);
    bool is_wider = false;
    if (map.is_whole) {
        uint32_t *maybe_counts =
            memory_allocate_zeroed(self->tale.variables.count, sizeof *maybe_counts);
        learn_from(self, &map, limits, maybe_counts);
        is_wider = !is_settled(self) && slice_widen(part, maybe_counts);
        if (!is_settled(self) && !is_wider) {
            count_maybes(&map, NULL, maybe_counts);
            is_wider = slice_widen(part, maybe_counts);
        }
        free(maybe_counts);
    }
    states_free(&map);
    return is_wider;
}

static void search_loosely(prover *self) {
    if (is_settled(self)) {
        return;
    }
    slice part;
    bool goes_on =
        slice_create(&part, &self->tale, self->start.now.values, self->first_date, false);
    if (!goes_on) {
        self->loose_hindrance = phrase(&self->found->words,
                                       "The endings depend on over %d choices, switches and "
                                       "conversations, which is too many to search.",
                                       MOST_KEPT);
    }
    uint32_t percent = part.slots.count > MOST_SLOTS_WORTH_TRYING ? 5 : 50;
    uint64_t end = self->found->steps + share(self, "slicing", percent).steps;
    while (goes_on && self->found->steps < end) {
        search_limits limits = share(self, "searching what the endings depend on", percent);
        limits.steps = end - self->found->steps;
        goes_on = search_and_widen(self, &part, limits);
        self->found->steps += self->tale.acts.count + self->tale.variables.count;
    }
    slice_free(&part);
}

/* ---- The whole ---- */

static void try_linear_proof(prover *self) {
    bounds within;
    bounds_find(&within, &self->tale, self->start.now.values, NULL, 0);
    self->found->steps += within.ever.steps;
    for (uint32_t i = 0; i < self->tale.endings.count; i++) {
        if (bounds_rule_out(&within, self->tale.ending_is_made.items[i])) {
            rule_out_ending(self->found, i, seed_for(self, "1"), &within);
        }
    }
    bounds_free(&within);
}

/* The cheap ways first. A large story has most to gain from real games, and a small one from
 * searches. */
static void work_through(prover *self) {
    self->found->steps += find_wins(&self->tale, share(self, "winning the scenarios", 40).steps);
    bool can_prove = walker_is_understood(&self->start);
    bool was_exact = false;
    if (can_prove) {
        try_linear_proof(self);
        was_exact = search_exactly(self, 2);
    }
    follow_routes(self, 25, 8);
    bool is_large = self->tale.opportunity_count > 4 * MOST_EXACT_OPPORTUNITIES;
    if (is_large && !proof_is_complete(self->found)) {
        seek_traps(self, 15);
    }
    if (can_prove) {
        search_loosely(self);
    }
    if (can_prove && !was_exact) {
        search_exactly(self, 30);
    }
    if (!is_large && !proof_is_complete(self->found)) {
        seek_traps(self, 15);
    }
    follow_routes(self, 100, MOST_ROUTES);
    if (!is_settled(self)) {
        list_hindrances(self);
    }
}

thorp_result prove(const thorp_pack *pack, const proof_request *request, proof *out) {
    *out = (proof){.words = {.pack = pack}};
    prover self = {.request = request, .found = out, .first_date = request->start};
    story_read(&self.tale, pack, request->endings);
    out->endings.count = request->endings.count;
    out->endings.items = ARENA_NEW(&out->words.scratch, ending_proof, request->endings.count);
    thorp_result result =
        walker_create(&self.start, &self.tale, (origin){request->save, request->start}, "");
    if (result == THORP_OK && !self.first_date.year) {
        thorp_village_read_next_date(self.start.village, &self.first_date);
    } else if (result == THORP_OK) {
        result = thorp_date_describe(pack, &self.first_date, &(thorp_date_info){0});
    }
    if (result == THORP_OK) {
        out->words.village = self.start.village; /* which knows a save's dormant IDs too */
        walker_read_all(&self.start);
        work_through(&self);
        out->words.village = NULL;
    }
    for (uint32_t i = 0; i < out->endings.count; i++) {
        ending_proof *ending = &out->endings.items[i];
        ending->choice = id_of(&out->words, THORP_DB_CHOICES, request->endings.items[i]);
        if (ending->verdict == VERDICT_UNKNOWN) {
            ending->reason = "No game got there, and no search ruled it out.";
        }
    }
    walker_free(&self.start);
    story_free(&self.tale);
    return result;
}

void proof_free(proof *found) {
    arena_free(&found->words.scratch);
}
