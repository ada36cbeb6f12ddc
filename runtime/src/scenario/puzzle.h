/* A scenario cut down to the objects that bear on a win and the moves that matter to them, so that
 * unrelated toggles cost a search nothing. A SETTING has a byte for each of those objects, which is
 * its state from 0. States are numbered from the scenario's first. */
#ifndef THORP_SRC_SCENARIO_PUZZLE_H
#define THORP_SRC_SCENARIO_PUZZLE_H

#include "src/rules/village.h"

typedef struct hint_state {
    uint32_t byte; /* its object's, or NONE if that has no bearing on a win */
    uint8_t value;
    row_range moves;  /* of which it is the actor */
    uint32_t needers; /* these two are chains of links */
    uint32_t setters;
} hint_state;

typedef struct hint_move {
    uint32_t needs[2]; /* the actor's state, and the receiver's or the actor's again */
    row_range changes;
    uint32_t step;
    bool gold;
} hint_move;

typedef struct hint_link {
    uint32_t move;
    uint32_t next; /* NONE ends the chain */
} hint_link;

typedef struct hint_puzzle {
    const thorp_pack *pack;
    const thorp_allocator *allocator;
    uint32_t first_state; /* in the pack */
    bool has_gold;
    ARRAY_OF(hint_state) states;
    ARRAY_OF(row_range) objects; /* the states of each byte, in the objects' ID order */
    ARRAY_OF(hint_move) moves;   /* in the pack's order */
    ARRAY_OF(uint32_t) gold_moves;
    ARRAY_OF(uint32_t) changes; /* states, which a move sets in order */
    ARRAY_OF(hint_link) links;
} hint_puzzle;

/* `puzzle` is zero but for its pack and allocator. Release it whatever the result. */
thorp_result th_puzzle_read(hint_puzzle *puzzle, uint32_t scenario);
void th_puzzle_release(hint_puzzle *puzzle);

/* Does nothing for a state that has no bearing on a win, or is not the scenario's. */
void th_puzzle_set(const hint_puzzle *puzzle, uint8_t *setting, uint32_t state);
void th_puzzle_apply(const hint_puzzle *puzzle, uint8_t *setting, const hint_move *move);

static inline bool th_puzzle_holds(const hint_puzzle *puzzle, const uint8_t *setting,
                                   uint32_t state) {
    return setting[puzzle->states.items[state].byte] == puzzle->states.items[state].value;
}

static inline bool th_move_needs(const hint_move *move, uint32_t state) {
    return move->needs[0] == state || move->needs[1] == state;
}

#endif
