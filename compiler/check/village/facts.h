/* Bounds on quantities that are supposed to hold at one moment, and whether they can. */
#ifndef CHECK_VILLAGE_FACTS_H
#define CHECK_VILLAGE_FACTS_H

#include "check/village/items.h"

typedef enum {
    FACT_STAT,       /* the stat, and its villager */
    FACT_MADE,       /* 1 if the choice has been made, else 0 */
    FACT_DAYS_SINCE, /* the choice, and its villager */
    FACT_TIMES_MADE, /* the same */
    FACT_DAY,
    FACT_YEAR,
    FACT_CONDITION, /* 1 if it holds, else 0 */
    FACT_PRESENT,   /* 1 if the villager is, else 0 */
    FACT_LATER,     /* 1 if the first choice was last made after the second, else 0 */
    FACT_TALLY      /* of several choices; never compared with another fact */
} fact_kind;

typedef struct fact {
    fact_kind kind;
    uint32_t about[2];
    int64_t low;
    int64_t high;
    const requirement *source; /* may be NULL */
} fact;

/* Each fact is compared with all before it, so their number is bounded. */
enum { MAX_FACTS = 256 };

typedef struct fact_list {
    uint32_t count;
    fact items[MAX_FACTS];
} fact_list;

/* All that the quantity of a bound can be as it is read for `owner`, with the group's speaker. */
fact fact_limits(const item_table *village, const item_group *members, uint32_t owner,
                 const requirement *entry);

fact fact_within(fact limits, int64_t low, int64_t high);

/* NULL if the fact can hold with the others. One that is impossible by itself clashes with
 * itself. */
const fact *find_clash(const fact_list *known, const fact *claim);

/* Two requirements that cannot hold together, or one twice; NULL if there are none. */
typedef struct clash {
    const requirement *first;
    const requirement *second;
    fact limits; /* of the second's quantity */
} clash;

clash find_group_clash(const item_table *village, const item_group *members);

/* Such as `stat "trust"`, and "at least 3". */
void write_quantity(buffer *out, const requirement *entry);
void write_bounds(buffer *out, int64_t low, int64_t high);

#endif
