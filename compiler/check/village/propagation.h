/* Unit propagation, as for Horn clauses. An item is reached once all its clauses hold, and a clause
 * holds once enough of its inputs, which are items, are reached. One with no input is a fault in
 * itself. Reaching keeps pace with the adding of clauses, so only those that have to wait are
 * stored. */
#ifndef CHECK_VILLAGE_PROPAGATION_H
#define CHECK_VILLAGE_PROPAGATION_H

#include "check/village/conflicts.h"
#include "check/village/deadlines.h"

typedef enum {
    CLAUSE_LISTED, /* by a lister in whose setting the choice's gate can pass */
    CLAUSE_VILLAGER,
    CLAUSE_DESTINATION,
    CLAUSE_ENABLING,
    CLAUSE_REQUIRED_CHOICES,
    CLAUSE_REQUIRED_ITEM, /* a condition or a presence, or what one part of an `any` needs */
    CLAUSE_STAND,         /* that gives a villager their presence */

    CLAUSE_NEVER_ENABLED,
    CLAUSE_NO_SPAWNPOINT,
    CLAUSE_NO_STAND,
    CLAUSE_NO_CONVERSATION, /* a follow-up's lister is made only outside them */
    CLAUSE_OUTRANKED,       /* a schedule, always, by others */
    CLAUSE_OWN_MISFIT,      /* of the item's filters or requirements */
    CLAUSE_JOINT_MISFIT,    /* of a stand's with its villagers' and each destination's */
    CLAUSE_CONFLICT,        /* never added: it is found as the item is about to be reached */
    CLAUSE_LATE,            /* the same */
    CLAUSE_SEASON           /* holds only if the game names the weather */
} clause_kind;

typedef struct clause {
    uint32_t owner;
    uint32_t missing; /* how many more of its inputs it needs */
    uint32_t blocker; /* the input that it waited or still waits for, or NO_INDEX */
    uint8_t kind;
    bool has_alternatives; /* it needs only some of its inputs */
} clause;

/* Why an item is not reached freely. */
typedef struct verdict {
    uint32_t item; /* first, so that verdicts sort as indices do */
    clause cause;
    conflict rivals; /* with CLAUSE_CONFLICT */
    lateness late;   /* with CLAUSE_LATE */
} verdict;

typedef LIST(verdict) verdict_list;

/* A clause that waits for an item. Those of one item form a linked list. */
typedef struct watch {
    uint32_t clause;
    uint32_t next; /* from the same item, counted from 1; 0 at the end */
} watch;

typedef struct item_state {
    uint32_t first_watch; /* counted from 1 */
    uint32_t waiting;     /* its clauses that do not yet hold */
} item_state;

typedef struct propagation {
    item_table *village;
    reach level; /* that an item gets now */
    LIST(clause) clauses;
    LIST(watch) watches;
    item_state *states; /* for each item */
    index_list ready;   /* items whose clauses all hold */
    index_list inputs;  /* scratch, for whoever adds clauses */
    conflict_finder finder;
    verdict_list verdicts;
} propagation;

propagation propagation_start(item_table *village);

/* Add an item's clauses in the order in which they are best blamed, and then finish it. */
void add_clause(propagation *search, uint32_t item, clause_kind kind, const uint32_t *inputs,
                uint32_t count, uint32_t wanted);
void add_failed_clause(propagation *search, uint32_t item, clause_kind kind);
void finish_item(propagation *search, uint32_t item);

/* Once every item has been finished. Frees the rest. */
verdict_list propagation_finish(propagation *search);

/* Of an item that is not reached freely. */
verdict *find_verdict(const verdict_list *verdicts, uint32_t item);

#endif
