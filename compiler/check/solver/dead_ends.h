#ifndef CHECK_SOLVER_DEAD_ENDS_H
#define CHECK_SOLVER_DEAD_ENDS_H

#include "check/solver/space.h"

typedef struct dead_ends {
    uint32_t count;
    uint32_t first; /* the lowest setting among them */
} dead_ends;

/* The settings from which no gold move can be reached. The space must hold exactly those settings
 * that can be reached without one. */
dead_ends find_dead_ends(space *found);

#endif
