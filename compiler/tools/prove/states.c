#include "tools/prove/states.h"

#include "base/hash.h"
#include "base/memory.h"
#include "platform/platform.h"

#include <string.h>

enum {
    JOBS_IN_A_BATCH = 64,
    STATES_IN_A_JOB = 32,
    STEPS_FOR_AN_EDGE = 16, /* these two keep memory in step with the budget */
    STEPS_FOR_A_WORD = 4,
    MOST_EDGES = 1 << 27
};

state_graph states_create(const slice *part, bool is_patient) {
    return (state_graph){.part = part, .is_patient = is_patient};
}

void states_free(state_graph *map) {
    LIST_FREE(map->states);
    LIST_FREE(map->table);
    LIST_FREE(map->has_ended);
    LIST_FREE(map->edges);
    LIST_FREE(map->group_sizes);
    free(map->first_inward);
    free(map->inward);
}

/* ---- States ---- */

static uint32_t *find_bucket(const state_graph *map, const uint32_t *state) {
    size_t size = map->part->words * sizeof *state;
    uint32_t mask = map->table.count - 1;
    for (uint32_t at = (uint32_t)hash_bytes(state, size) & mask;; at = (at + 1) & mask) {
        uint32_t *bucket = &map->table.items[at];
        if (*bucket == NO_INDEX || memcmp(state_at(map, *bucket), state, size) == 0) {
            return bucket;
        }
    }
}

static void grow_table(state_graph *map) {
    uint32_t count = map->table.count ? 4 * map->table.count : 64;
    free(map->table.items);
    map->table = (index_list){memory_allocate(count, sizeof(uint32_t)), count, count};
    memset(map->table.items, 0xFF, count * sizeof(uint32_t));
    for (uint32_t i = 0; i < map->count; i++) {
        *find_bucket(map, state_at(map, i)) = i;
    }
}

static uint32_t count_endings_made(const slice *part, const uint32_t *state) {
    const story *tale = part->tale;
    uint32_t count = 0;
    for (uint32_t i = 0; i < tale->ending_is_made.count; i++) {
        count += state_has_ending(part, state, tale->ending_is_made.items[i]);
    }
    return count;
}

uint32_t states_add(state_graph *map, const uint32_t *state) {
    if (map->count >= map->table.count / 2) {
        grow_table(map);
    }
    uint32_t *bucket = find_bucket(map, state);
    if (*bucket == NO_INDEX) {
        *bucket = map->count++;
        for (uint32_t i = 0; i < map->part->words; i++) {
            LIST_PUSH(map->states, state[i]);
        }
        LIST_PUSH(map->has_ended, count_endings_made(map->part, state) > 0);
        map->steps += (uint64_t)STEPS_FOR_A_WORD * map->part->words;
    }
    return *bucket;
}

/* ---- Exploring ---- */

uint32_t cause_of(const story *tale, move made) {
    switch (made.kind) {
    case MOVE_CHOOSE:
    case MOVE_MAKE: return made.detail;
    case MOVE_WIN: return tale->prizes.items[made.subject].act;
    case MOVE_OPEN: return tale->acts.count + MOVE_WAIT + 1 + made.subject;
    default: return tale->acts.count + (uint32_t)made.kind;
    }
}

typedef struct batch {
    const state_graph *map;
    uint32_t first;
    uint32_t end;
    uint64_t steps_for_a_job;
    machine machines[JOBS_IN_A_BATCH];
    uint32_t ends[JOBS_IN_A_BATCH][STATES_IN_A_JOB]; /* of each state's results */
} batch;

/* One ending may come only after another, so play goes on until all are made. */
static bool is_worth_expanding(const state_graph *map, uint32_t index) {
    return !map->has_ended.items[index] ||
           (!map->is_patient &&
            count_endings_made(map->part, state_at(map, index)) < map->part->tale->endings.count);
}

static void expand_some(void *context, size_t job, unsigned worker) {
    (void)worker;
    batch *work = context;
    machine *self = &work->machines[job];
    if (!self->part) {
        *self = machine_create(work->map->part, work->map->is_patient);
    }
    machine_clear(self);
    self->step_limit = work->steps_for_a_job;
    uint32_t first = work->first + (uint32_t)job * STATES_IN_A_JOB;
    for (uint32_t i = 0; i < STATES_IN_A_JOB && first + i < work->end; i++) {
        if (!self->gave_up && is_worth_expanding(work->map, first + i)) {
            machine_expand(self, state_at(work->map, first + i));
        }
        work->ends[job][i] = self->results.count;
    }
}

static void add_edge(state_graph *map, uint32_t from, const move_result *result,
                     const uint32_t *state) {
    edge added = {from, states_add(map, state), cause_of(map->part->tale, result->made),
                  result->trust == RESULT_SURE ? SURE_EDGE : MAYBE_EDGE};
    if (result->trust == RESULT_ONE_OF) {
        if (result->is_first) {
            LIST_PUSH(map->group_sizes, 0);
        }
        added.group = map->group_sizes.count - 1;
        map->group_sizes.items[added.group]++;
    }
    /* A group with a loop in it keeps its size, and so never counts as a way on. */
    if (added.to != from) {
        LIST_PUSH(map->edges, added);
    }
    map->steps += STEPS_FOR_AN_EDGE;
}

/* Returns false if the job gave up. */
static bool take_results(state_graph *map, const batch *work, uint32_t job) {
    const machine *self = &work->machines[job];
    uint32_t first = work->first + job * STATES_IN_A_JOB;
    map->steps += self->now.steps;
    uint32_t at = 0;
    for (uint32_t i = 0; !self->gave_up && i < STATES_IN_A_JOB && first + i < work->end; i++) {
        for (; at < work->ends[job][i]; at++) {
            add_edge(map, first + i, &self->results.items[at], state_of_result(self, at));
        }
    }
    return !self->gave_up;
}

static void index_inward_edges(state_graph *map) {
    map->first_inward = memory_allocate_zeroed((size_t)map->count + 2, sizeof(uint32_t));
    map->inward = memory_allocate(map->edges.count, sizeof(uint32_t));
    for (uint32_t i = 0; i < map->edges.count; i++) {
        map->first_inward[map->edges.items[i].to + 2]++;
    }
    for (uint32_t i = 0; i < map->count; i++) {
        map->first_inward[i + 2] += map->first_inward[i + 1];
    }
    for (uint32_t i = 0; i < map->edges.count; i++) {
        map->inward[map->first_inward[map->edges.items[i].to + 1]++] = i;
    }
}

void states_explore(state_graph *map, search_limits limits) {
    batch *work = memory_allocate_zeroed(1, sizeof *work);
    work->map = map;
    bool goes_on = true;
    while (work->end < map->count && goes_on) {
        uint32_t waiting = map->count - work->end;
        bool has_ended =
            limits.stops_at_ending && memchr(&map->has_ended.items[work->end], 1, waiting);
        if (has_ended || map->steps >= limits.steps || map->edges.count > MOST_EDGES) {
            break;
        }
        uint32_t jobs = (waiting + STATES_IN_A_JOB - 1) / STATES_IN_A_JOB;
        jobs = jobs < JOBS_IN_A_BATCH ? jobs : JOBS_IN_A_BATCH;
        work->first = work->end;
        work->end += waiting < jobs * STATES_IN_A_JOB ? waiting : jobs * STATES_IN_A_JOB;
        work->steps_for_a_job = (limits.steps - map->steps) / jobs;
        platform_run_parallel(jobs, jobs > 2 ? limits.threads : 1, expand_some, work);
        for (uint32_t job = 0; job < jobs; job++) {
            goes_on &= take_results(map, work, job);
        }
        if (limits.on_progress) {
            limits.on_progress(limits.user, map->steps);
        }
    }
    map->is_whole = goes_on && work->end == map->count;
    for (uint32_t job = 0; job < JOBS_IN_A_BATCH; job++) {
        machine_free(&work->machines[job]);
    }
    free(work);
    index_inward_edges(map);
}

/* ---- What follows ---- */

void states_measure(const state_graph *map, uint32_t *distances) {
    index_list queue = {0};
    for (uint32_t i = 0; i < map->count; i++) {
        if (distances[i] != NO_INDEX) {
            LIST_PUSH(queue, i);
        }
    }
    for (uint32_t next = 0; next < queue.count; next++) {
        uint32_t to = queue.items[next];
        for (uint32_t i = map->first_inward[to]; i < map->first_inward[to + 1]; i++) {
            uint32_t from = map->edges.items[map->inward[i]].from;
            if (distances[from] == NO_INDEX) {
                distances[from] = distances[to] + 1;
                LIST_PUSH(queue, from);
            }
        }
    }
    LIST_FREE(queue);
}

/* A state wins by a sure edge to a winner, or by a move of which every result wins. */
bool *states_find_winners(const state_graph *map) {
    bool *wins = memory_allocate_zeroed(map->count, sizeof *wins);
    uint32_t *won_in_group = memory_allocate_zeroed(map->group_sizes.count, sizeof(uint32_t));
    index_list queue = {0};
    for (uint32_t i = 0; i < map->count; i++) {
        if (map->has_ended.items[i]) {
            wins[i] = true;
            LIST_PUSH(queue, i);
        }
    }
    for (uint32_t next = 0; next < queue.count; next++) {
        uint32_t to = queue.items[next];
        for (uint32_t i = map->first_inward[to]; i < map->first_inward[to + 1]; i++) {
            const edge *way = &map->edges.items[map->inward[i]];
            bool is_sure = way->group == SURE_EDGE ||
                           (way->group != MAYBE_EDGE &&
                            ++won_in_group[way->group] == map->group_sizes.items[way->group]);
            if (is_sure && !wins[way->from]) {
                wins[way->from] = true;
                LIST_PUSH(queue, way->from);
            }
        }
    }
    LIST_FREE(queue);
    free(won_in_group);
    return wins;
}

span *states_find_hull(const state_graph *map) {
    const slice *part = map->part;
    reading hull = reading_create(part->tale);
    reading one = reading_create(part->tale);
    slice_unpack(part, state_at(map, 0), hull.values);
    for (uint32_t s = 0; s < map->count; s++) {
        slice_unpack(part, state_at(map, s), one.values);
        for (uint32_t i = 0; i < part->slots.count; i++) {
            const slot *at = &part->slots.items[i];
            const variable *of = &part->tale->variables.items[at->variable];
            span seen = one.values[at->variable];
            span *all = &hull.values[at->variable];
            seen.low = seen.low == at->window.low ? of->limits.low : seen.low;
            seen.high = seen.high == at->window.high ? of->limits.high : seen.high;
            all->low = seen.low < all->low ? seen.low : all->low;
            all->high = seen.high > all->high ? seen.high : all->high;
        }
    }
    reading_free(&one);
    return hull.values;
}
