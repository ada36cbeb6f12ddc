/* The linear proof: from one state of a game, a span for each variable that holds every value that
 * it can ever have. Whatever may hold within the spans is taken to happen, which widens them, until
 * nothing more does. By induction no real play leaves them, so an act that is not reached here is
 * never made. */
#ifndef TOOLS_PROVE_BOUNDS_H
#define TOOLS_PROVE_BOUNDS_H

#include "tools/prove/truth.h"

typedef enum { FROM_NOWHERE, FROM_TALK, FROM_ACT, FROM_PRIZE, FROM_ITSELF } act_source_kind;

typedef struct act_source {
    act_source_kind kind;
    uint32_t index;
} act_source;

/* What moved a variable furthest one way. */
typedef struct mover {
    uint32_t time; /* from 1, in the order of the proof; 0 if no act did */
    uint32_t act;
    uint32_t condition;
} mover;

enum { DOWN, UP, DIRECTIONS };

typedef struct bounds {
    reading ever;
    const span *ceiling; /* what another proof has shown of each variable; may be NULL */
    act_source *sources; /* by act: what first offered it */
    bool *is_made;       /* by act */
    mover (*movers)[DIRECTIONS];
    bool is_whole; /* false if the steps ran out, and then it proves nothing */
    /* While it is worked out. */
    index_list waiting_talks;
    index_list waiting_acts;
    uint32_t time;
    bool has_grown;
} bounds;

/* `turn_by` varies which of several causes is found first, and nothing else. */
void bounds_find(bounds *out, const story *tale, const span *now, const span *ceiling,
                 uint32_t turn_by);
void bounds_free(bounds *found);

static inline bool bounds_rule_out(bounds *found, uint32_t index) {
    return found->is_whole && !may_hold(&found->ever, index);
}

/* Whether an update can move a variable that way from `now`. */
bool update_moves(const story *tale, const update *step, uint32_t index, span now, int direction);

#endif
