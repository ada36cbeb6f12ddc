/* The settings of one part of a puzzle that a search has found, and the moves between them.
 * Settings are numbered as they are found, from 0 for the start. */
#ifndef CHECK_SOLVER_SPACE_H
#define CHECK_SOLVER_SPACE_H

#include "base/buffer.h"
#include "base/hash_map.h"
#include "check/solver/puzzle.h"

/* Where an object's state lies among the words of a packed setting, and a value for it. */
typedef struct state_bits {
    uint32_t word;
    uint64_t mask;
    uint64_t value;
} state_bits;

/* A move, in terms of packed settings. */
typedef struct space_move {
    uint32_t step;
    bool gold;
    uint32_t next_actor; /* the first later move with another actor, or the same in another state */
    state_bits needs[2];
    SLICE(state_bits) changes;
} space_move;

/* How a setting was first reached. */
typedef struct arrival {
    uint32_t from;
    uint32_t step;
} arrival;

typedef struct space {
    SLICE(space_move) moves;
    uint32_t width;         /* words in a setting */
    buffer settings;        /* packed, end to end */
    LIST(arrival) arrivals; /* one for each setting */
    hash_map numbers;
    uint64_t *scratch;
    arena pool;
} space;

void space_init(space *found, const puzzle *problem, const puzzle_part *part);
void space_free(space *found);

/* The first move from `first` on that can be made in the setting, or the count of moves. */
uint32_t space_next_move(const space *found, uint32_t setting, uint32_t first);

/* The setting that the move leads to. A new one takes 1 from `budget`; with none left, or with a
 * budget of NULL, the result is NO_INDEX. */
uint32_t space_follow(space *found, uint32_t setting, uint32_t move, uint32_t *budget);

/* The steps by which a setting was first reached. */
index_list space_path(const space *found, uint32_t setting);

#endif
