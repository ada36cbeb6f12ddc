/* What each item waits for. An item may appear once all its clauses hold, and a clause holds once
 * enough of the items that feed it may appear. One that nothing feeds is a fault in itself. */
#ifndef CHECK_VILLAGE_CLAUSES_H
#define CHECK_VILLAGE_CLAUSES_H

#include "check/village/survey.h"

typedef enum {
    CLAUSE_LISTED, /* by an opportunity on whose days the choice's filters can pass */
    CLAUSE_VILLAGER,
    CLAUSE_DESTINATION,
    CLAUSE_ENABLING,
    CLAUSE_REQUIRED_CHOICES,

    CLAUSE_NEVER_ENABLED,
    CLAUSE_NO_SPAWNPOINT,
    CLAUSE_OWN_MISFIT,   /* of the item's filters or requirements */
    CLAUSE_JOINT_MISFIT, /* of an opportunity's with its villager's and each destination's */
    CLAUSE_CONFLICT,     /* found while spreading, and so not in the graph */
    CLAUSE_SEASON        /* holds only if the game names the weather */
} clause_kind;

typedef struct clause {
    uint32_t owner;
    uint32_t missing; /* how many more of its feeders it needs */
    uint32_t culprit; /* the feeder that it waited or still waits for, or NO_INDEX */
    uint8_t kind;
    bool has_alternatives; /* it needs only some of its feeders */
} clause;

typedef struct feed {
    uint32_t clause;
    uint32_t next; /* from the same item, counted from 1; 0 at the end */
} feed;

typedef struct clause_graph {
    LIST(clause) clauses; /* an item's come in the order in which they are best blamed */
    LIST(feed) feeds;
    uint32_t *first_feed; /* for each item, counted from 1 */
    uint32_t *waiting;    /* for each item, its clauses that do not yet hold */
} clause_graph;

clause_graph clause_graph_build(const survey *village);
void clause_graph_free(clause_graph *graph);

#endif
