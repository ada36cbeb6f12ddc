/* A scenario cut down to what a search needs, and the parts into which it falls. */
#ifndef CHECK_SOLVER_PUZZLE_H
#define CHECK_SOLVER_PUZZLE_H

#include "base/arena.h"
#include "model/scenario.h"

/* A step that the rules let a player try. */
typedef struct puzzle_move {
    uint32_t step; /* its index in the scenario */
    bool gold;
    object_state needs[2];       /* the actor's state, and the receiver's or the actor's again */
    SLICE(object_state) changes; /* one for each object that it may change */
} puzzle_move;

typedef struct puzzle_object {
    index_list readers;  /* the moves that need it in some state */
    index_list changers; /* with none, it stays in its first state */
} puzzle_object;

typedef struct puzzle {
    const scenario *scene;
    LIST(puzzle_move) moves; /* by what they need, so that no result depends on a file's order */
    puzzle_object *objects;
    bool has_gold; /* even one that is no move */
    uint32_t *object_marks;
    uint32_t *move_marks;
    uint32_t mark; /* that the part being gathered leaves */
    arena pool;
} puzzle;

/* Some objects, all the moves that change them, and perhaps some that only read them. Those moves
 * need no other object that changes, so a search of the part alone tells the truth about it. */
typedef struct puzzle_part {
    index_list objects;
    index_list moves;
} puzzle_part;

typedef LIST(puzzle_part) puzzle_part_list;

/* False for a drag of something immobile, and for one onto itself. */
bool step_can_be_tried(const scenario *scene, const scenario_step *step);

void puzzle_init(puzzle *problem, const scenario *scene);
void puzzle_free(puzzle *problem);

puzzle_part puzzle_whole(const puzzle *problem);

/* The least part that decides whether these moves can be made. */
puzzle_part puzzle_causes(puzzle *problem, const uint32_t *moves, uint32_t count);

/* Into parts that no move ties together. */
puzzle_part_list puzzle_split(const puzzle *problem, const puzzle_part *whole);

void puzzle_part_free(puzzle_part *part);

#endif
