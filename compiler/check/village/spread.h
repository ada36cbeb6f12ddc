/* An item is reached once all its clauses hold, and a clause holds once enough of the items that
 * feed it are reached. One that nothing feeds is a fault in itself. Reaching keeps pace with the
 * stating of clauses, so that only those which have to wait are stored. */
#ifndef CHECK_VILLAGE_SPREAD_H
#define CHECK_VILLAGE_SPREAD_H

#include "check/village/exclusion.h"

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
    CLAUSE_CONFLICT,     /* never stated: it is found as the item is about to be reached */
    CLAUSE_SEASON        /* holds only if the game names the weather */
} clause_kind;

typedef struct clause {
    uint32_t owner;
    uint32_t missing; /* how many more of its feeders it needs */
    uint32_t culprit; /* the feeder that it waited or still waits for, or NO_INDEX */
    uint8_t kind;
    bool has_alternatives; /* it needs only some of its feeders */
} clause;

/* Why an item is not reached freely. */
typedef struct verdict {
    uint32_t item; /* first, so that verdicts sort as indices do */
    clause cause;
    conflict rivals; /* with CLAUSE_CONFLICT */
} verdict;

typedef LIST(verdict) verdict_list;

typedef struct feed {
    uint32_t clause;
    uint32_t next; /* from the same item, counted from 1; 0 at the end */
} feed;

typedef struct waiter {
    uint32_t first_feed; /* counted from 1 */
    uint32_t waiting;    /* its clauses that do not yet hold */
} waiter;

typedef struct spread {
    survey *village;
    reach level; /* that an item gets now */
    LIST(clause) clauses;
    LIST(feed) feeds;
    waiter *waiters;  /* for each item */
    index_list ready; /* items whose clauses all hold */
    conflict_finder finder;
    verdict_list verdicts;
} spread;

spread spread_start(survey *village);

/* State an item's clauses in the order in which they are best blamed, and then release it. */
void spread_wait(spread *search, uint32_t item, clause_kind kind, const uint32_t *feeders,
                 uint32_t count, uint32_t wanted);
void spread_block(spread *search, uint32_t item, clause_kind kind);
void spread_release(spread *search, uint32_t item);

/* Once every item has been released. Frees the rest. */
verdict_list spread_finish(spread *search);

/* Of an item that is not reached freely. */
verdict *find_verdict(const verdict_list *verdicts, uint32_t item);

#endif
