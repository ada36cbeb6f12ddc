/* Exhaustive search of a scenario. A play is a list of indices into the scenario's steps. */
#ifndef CHECK_SOLVER_SOLVER_H
#define CHECK_SOLVER_SOLVER_H

#include "model/scenario.h"

enum { DEFAULT_MAX_STATES = 1000000 };

typedef enum {
    SOLVE_AND_COUNT, /* searches every object, so that the counts are of whole settings */
    SOLVE_ONLY       /* searches no more than each question needs; the counts mean nothing */
} solve_mode;

typedef enum { STEP_UNDECIDED, STEP_RUNS, STEP_NEVER_RUNS } step_status;

typedef struct solution {
    bool complete; /* false if the budget ran out: what is stated is still true */
    bool has_gold;
    bool can_win;
    index_list win; /* a shortest one */
    bool can_get_stuck;
    index_list way_to_dead_end; /* a shortest one */
    step_status *steps;

    /* Parts that have no bearing on each other are searched apart, so each count is a product,
     * which may well pass 64 bits. These are the factors. */
    index_list state_counts;
    index_list dead_end_counts;
} solution;

/* Looks at no more than `max_states` settings, which is 1 or more. */
solution solve_scenario(const scenario *scene, solve_mode mode, uint32_t max_states);
void solution_free(solution *solved);

/* Whether SOLVE_ONLY seeks a win among fewer objects than SOLVE_AND_COUNT does. */
bool win_needs_fewer_objects(const scenario *scene);

/* The states that are proved to be out of reach, by object and then by state. */
typedef LIST(object_state) object_state_list;
object_state_list unreached_states(const scenario *scene, const solution *solved);

#endif
