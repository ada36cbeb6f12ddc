/* A guide that finds the real game's state in a graph, and makes the move that may get nearest. */
#include "base/hash.h"
#include "base/memory.h"
#include "tools/prove/steering.h"
#include "tools/prove/verdict.h"

#include <string.h>

enum { TRIES = 32, SPARE_STEPS = 100000 };

/* ---- Places ---- */

/* `copy` has room for a state. */
static uint64_t place_key(const slice *part, const uint32_t *state, uint32_t *copy) {
    memcpy(copy, state, part->words * sizeof *state);
    for (uint32_t i = 0; !part->is_exact && i < part->talks.count; i++) {
        const talk *chat = &part->tale->talks.items[part->talks.items[i]];
        const slot *at = slot_for(part, chat->state);
        if (slot_code(at, copy) == (uint32_t)fresh_state(chat)) {
            copy[at->word] &= ~(at->mask << at->shift);
        }
    }
    return hash_bytes(copy, part->words * sizeof *copy);
}

static uint32_t *no_distances(size_t count) {
    return memset(memory_allocate(count, sizeof(uint32_t)), 0xFF, count * sizeof(uint32_t));
}

signposts signposts_create(const state_graph *map) {
    signposts posts = {.map = map, .to_ending = no_distances(map->count)};
    for (uint32_t i = 0; i < map->count; i++) {
        posts.to_ending[i] = map->has_ended.items[i] ? 0 : NO_INDEX;
    }
    states_measure(map, posts.to_ending);
    return posts;
}

static void find_places(signposts *posts) {
    const state_graph *map = posts->map;
    posts->place_of = memory_allocate(map->count, sizeof(uint32_t));
    posts->may_be_dead = memory_allocate_zeroed(map->count, sizeof(bool));
    uint32_t *copy = memory_allocate(map->part->words, sizeof *copy);
    for (uint32_t i = 0; i < map->count; i++) {
        posts->place_of[i] =
            hash_map_add(&posts->places, place_key(map->part, state_at(map, i), copy), i);
        posts->may_be_dead[posts->place_of[i]] |= posts->to_ending[i] == NO_INDEX;
    }
    free(copy);
}

void signposts_free(signposts *posts) {
    hash_map_free(&posts->places);
    free(posts->place_of);
    free(posts->to_ending);
    free(posts->may_be_dead);
    free(posts->distances);
}

/* Takes over the distances of the first states. A place is named by its first state. */
static void aim(signposts *posts, uint32_t *distances) {
    if (!posts->place_of) {
        find_places(posts);
    }
    states_measure(posts->map, distances);
    for (uint32_t i = 0; i < posts->map->count; i++) {
        uint32_t *least = &distances[posts->place_of[i]];
        *least = distances[i] < *least ? distances[i] : *least;
    }
    free(posts->distances);
    posts->distances = distances;
}

bool signposts_aim_at_ending(signposts *posts, uint32_t goal) {
    const state_graph *map = posts->map;
    uint32_t *distances = no_distances(map->count);
    bool is_there = false;
    for (uint32_t i = 0; i < map->count; i++) {
        if (state_has_ending(map->part, state_at(map, i), goal)) {
            distances[i] = 0;
            is_there = true;
        }
    }
    posts->goal = goal;
    posts->cause = NO_INDEX;
    aim(posts, distances);
    return is_there;
}

void signposts_aim_at_trap(signposts *posts, uint32_t cause) {
    const state_graph *map = posts->map;
    uint32_t *distances = no_distances(map->count);
    for (uint32_t i = 0; i < map->edges.count; i++) {
        if (map->edges.items[i].cause == cause && is_trap(posts, &map->edges.items[i])) {
            distances[map->edges.items[i].from] = 1;
        }
    }
    posts->goal = map->part->tale->has_ended;
    posts->cause = cause;
    aim(posts, distances);
}

/* ---- The guide ---- */

typedef struct follower {
    guide base;
    const signposts *posts;
    machine rules;
    uint32_t *state;
    uint32_t *copy;
    uint32_t distance;
    uint32_t nearest;
} follower;

static uint32_t find_place(const follower *self, const uint32_t *state) {
    return hash_map_find(&self->posts->places, place_key(self->rules.part, state, self->copy));
}

static play_end look(guide *base, walker *game_now, buffer *why) {
    follower *self = (follower *)base;
    const signposts *posts = self->posts;
    const slice *part = posts->map->part;
    if (walker_ask(game_now, posts->goal) == TRUTH_YES) {
        return PLAY_ENDED;
    }
    read_state(game_now, part, self->rules.now.values, self->state);
    uint32_t here = find_place(self, self->state);
    if (here == NO_INDEX) {
        return PLAY_GIVEN_UP;
    }
    if (posts->may_be_dead[here] &&
        cannot_end(game_now, part, 2 * posts->map->steps + SPARE_STEPS, why)) {
        return PLAY_TRAPPED;
    }
    self->distance = posts->distances[here];
    base->has_progressed = self->distance < self->nearest;
    self->nearest = base->has_progressed ? self->distance : self->nearest;
    machine_clear(&self->rules);
    machine_expand(&self->rules, self->state);
    game_now->now.steps += self->rules.now.steps;
    /* At a trap's very edge, a loose board may hide that the game is past it. */
    return self->distance == NO_INDEX && !posts->may_be_dead[here] ? PLAY_GIVEN_UP : PLAY_GOES_ON;
}

static uint32_t distance_after(const follower *self, uint32_t result) {
    const signposts *posts = self->posts;
    const slice *part = self->rules.part;
    uint32_t here = find_place(self, state_of_result(&self->rules, result));
    if (here == NO_INDEX) {
        return NO_INDEX;
    }
    bool is_the_trap = posts->may_be_dead[here] &&
                       cause_of(part->tale, self->rules.results.items[result].made) == posts->cause;
    return is_the_trap ? 0 : posts->distances[here];
}

static int32_t rate(guide *base, const walker *game_now, move made) {
    (void)game_now;
    const follower *self = (const follower *)base;
    bool is_known = false;
    uint32_t least = NO_INDEX;
    for (uint32_t i = 0; i < self->rules.results.count; i++) {
        move other = self->rules.results.items[i].made;
        if (other.kind == made.kind && other.subject == made.subject &&
            other.detail == made.detail) {
            uint32_t distance = distance_after(self, i);
            least = distance < least ? distance : least;
            is_known = true;
        }
    }
    if (!is_known || least == self->distance) {
        return RATED_NEUTRAL;
    }
    return least == NO_INDEX        ? RATED_RUINOUS
           : least > self->distance ? RATED_HARMFUL
                                    : INT32_MAX - (int32_t)least;
}

static void destroy(guide *base) {
    follower *self = (follower *)base;
    machine_free(&self->rules);
    free(self->state);
    free(self->copy);
    free(self);
}

guide *signposts_guide(const signposts *posts) {
    const slice *part = posts->map->part;
    follower *self = memory_allocate(1, sizeof *self);
    *self = (follower){{look, rate, destroy, part->talk_matters, .tries = TRIES},
                       posts,
                       machine_create(part, false),
                       memory_allocate(part->words, sizeof(uint32_t)),
                       memory_allocate(part->words, sizeof(uint32_t)),
                       .nearest = NO_INDEX};
    return &self->base;
}
