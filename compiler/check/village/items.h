/* The village as the proofs see it. An ITEM is a record that can have a gate, by one numbering that
 * runs through the databases; an opportunity's item is its index. A CHOICE is an index among the
 * choices. */
#ifndef CHECK_VILLAGE_ITEMS_H
#define CHECK_VILLAGE_ITEMS_H

#include "check/village/day_set.h"
#include "check/village/gate.h"

typedef enum { REACH_NEVER, REACH_IF_WEATHER_IS_NAMED, REACH_FREELY } reach;

typedef struct choice_summary {
    uint32_t offered_by; /* an opportunity that lists it, if possible one that is not `once` */
    bool is_shared;
    bool is_on_gold;
    bool ends;
    bool is_made_once; /* proved to be made once at most; known from when it is reached */
} choice_summary;

typedef struct opportunity_summary {
    uint32_t villager; /* an item, or NO_INDEX */
    bool once;
    bool always_offers; /* one of its choices is always available */
} opportunity_summary;

/* Records lie scattered in memory, and reading them is most of the cost. So what is asked for again
 * and again is copied into these arrays. */
typedef struct item_table {
    const model *content;
    calendar year;
    uint32_t *first_item; /* for each database, and then the count of items */
    uint32_t item_count;
    const gate **gates;
    uint8_t *traits;
    opportunity_summary *opportunities;
    choice_summary *choices;
    uint32_t *destinations; /* the item of each spawnpoint's */
    uint8_t *reaches;       /* an upper bound for each item, once the search has run */
} item_table;

/* Items that must be available together: up to an opportunity, its villager, and a destination or
 * a choice. The first is the one in question. */
typedef struct item_group {
    uint32_t items[3];
    uint32_t count;
} item_group;

typedef struct label {
    char text[2 * MAX_ID_BYTES + 32];
} label;

void item_table_init(item_table *village, const model *content);
void item_table_free(item_table *village);

static inline uint32_t item_of(const item_table *village, uint32_t database_index, uint32_t index) {
    return village->first_item[database_index] + index;
}

/* NO_INDEX for an item that is no choice. */
static inline uint32_t choice_of(const item_table *village, uint32_t item) {
    uint32_t index = item - village->first_item[DB_CHOICES];
    return index < model_count(village->content, DB_CHOICES) ? index : NO_INDEX;
}

/* Whether it may be made without being offered: by the game, or by a scenario's gold step. */
static inline bool needs_no_offer(const item_table *village, uint32_t chosen) {
    return village->choices[chosen].offered_by == NO_INDEX || village->choices[chosen].is_on_gold;
}

static inline const opportunity *opportunity_of(const item_table *village, uint32_t item) {
    return model_record(village->content, DB_OPPORTUNITIES, item)->as.opportunity;
}

static inline bool has_trait(const item_table *village, uint32_t item, unsigned any_of) {
    return (village->traits[item] & any_of) != 0;
}

/* For a loop over the opportunities in order: starts fetching those that come soon after. */
void prefetch_opportunities(const item_table *village, uint32_t item);

uint32_t database_of(const item_table *village, uint32_t item);
const record *record_of(const item_table *village, uint32_t item);

/* Such as `villager "tutor"`. */
label label_of(const item_table *village, uint32_t item);
const char *choice_id(const item_table *village, uint32_t chosen);

/* The item, and those that must be enabled whenever it appears: an opportunity's villager, and the
 * only opportunity that lists a choice with that one's villager. */
item_group group_of(const item_table *village, uint32_t item);
item_group group_with(item_group others, uint32_t item);

/* Those that must be enabled whenever the choice is made: none, if it needs no offer. */
item_group group_of_choice(const item_table *village, uint32_t chosen);

/* The days that pass the filters of the whole group. */
day_set group_days(const item_table *village, const item_group *members);

/* Walks the items of an opportunity's destinations, some perhaps more than once. `cursor` starts at
 * 0, and NO_INDEX comes last. */
uint32_t next_destination(const item_table *village, const opportunity *offer, uint32_t *cursor);
uint32_t first_destination(const item_table *village, uint32_t item);

#endif
