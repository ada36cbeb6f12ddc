/* All the states of a slice that can follow from some others, and what that proves. */
#ifndef TOOLS_PROVE_STATES_H
#define TOOLS_PROVE_STATES_H

#include "tools/prove/machine.h"

typedef struct edge {
    uint32_t from;
    uint32_t to;
    uint32_t cause; /* see cause_of */
    uint32_t group; /* of a RESULT_ONE_OF, its move's number; else SURE_EDGE or MAYBE_EDGE */
} edge;

#define SURE_EDGE UINT32_MAX
#define MAYBE_EDGE (UINT32_MAX - 1)

typedef struct search_limits {
    uint64_t steps;
    unsigned threads;
    bool stops_at_ending;
    void (*on_progress)(void *user, uint64_t steps); /* may be NULL */
    void *user;
} search_limits;

typedef struct state_graph {
    const slice *part;
    bool is_patient;
    index_list states; /* packed, the roots first */
    uint32_t count;
    index_list table;        /* of the states, by hash */
    LIST(uint8_t) has_ended; /* by state */
    LIST(edge) edges;
    index_list group_sizes;
    bool is_whole; /* every state has all its edges, but for those that have nothing to prove */
    uint64_t steps;
    uint32_t *first_inward; /* by state, and one more: where its run of `inward` starts */
    uint32_t *inward;       /* edges */
} state_graph;

state_graph states_create(const slice *part, bool is_patient);
void states_free(state_graph *map);

/* Adds a state unless it is there, and returns its index. */
uint32_t states_add(state_graph *map, const uint32_t *state);

static inline const uint32_t *state_at(const state_graph *map, uint32_t index) {
    return &map->states.items[(size_t)index * map->part->words];
}

/* Breadth first. The graph is the same on any number of threads. */
void states_explore(state_graph *map, search_limits limits);

/* Tells apart the ways into a softlock. */
uint32_t cause_of(const story *tale, move made);

/* Given a distance for some states, all alike, and NO_INDEX for the others: gives each state that
 * may lead to one of those its distance. */
void states_measure(const state_graph *map, uint32_t *distances);

/* By state: whether every real game in it has a way to an ending. The caller frees it. */
bool *states_find_winners(const state_graph *map);

/* By variable: a span of all that it is in any state. The caller frees it. */
span *states_find_hull(const state_graph *map);

#endif
