/* The village as the proofs see it. An ITEM is a record that can have a gate, by one numbering that
 * runs through the databases; an opportunity's item is its index. After those comes one PRESENCE
 * for each villager, which appears when they are at some destination. A CHOICE is an index among
 * the choices.
 *
 * A STAND puts villagers at a destination: an opportunity or a schedule. A LISTER lists choices: an
 * opportunity, a presence (for a visit), or a choice with follow-ups or outcomes. */
#ifndef CHECK_VILLAGE_ITEMS_H
#define CHECK_VILLAGE_ITEMS_H

#include "check/village/day_set.h"
#include "check/village/gate.h"

typedef enum { REACH_NEVER, REACH_IF_WEATHER_IS_NAMED, REACH_FREELY } reach;

#define SEVERAL (NO_INDEX - 1)

typedef struct choice_summary {
    /* A lister, nearest to a conversation and if possible no `once` opportunity; or NO_INDEX. */
    uint32_t offered_by;
    /* The opportunity or presence in whose conversations it is made; NO_INDEX, or SEVERAL. */
    uint32_t conversation;
    uint32_t setting;   /* its place among the table's, or NO_INDEX */
    bool is_shared : 1; /* it has several listings, where being automatic counts as one */
    bool is_on_gold : 1;
    bool is_automatic : 1;
    bool is_topic : 1;
    bool is_outcome : 1;
    bool is_lister : 1;
    bool is_made_outside : 1;      /* of a conversation, at times */
    bool is_made_before_board : 1; /* at times, as a day or a phase starts */
    bool ends : 1;                 /* choosing it is sure to end the conversation */
    bool is_once : 1;              /* its `once` holds it to one making, whoever speaks */
    bool is_for_each_villager : 1;
    bool is_made_once : 1; /* proved to be made once at most; known from when it is reached */
} choice_summary;

typedef struct opportunity_summary {
    uint32_t villager;          /* an item, or NO_INDEX */
    uint32_t first_destination; /* among the table's */
    bool once;
    bool has_cast;
    bool always_offers; /* one of its choices is always available */
} opportunity_summary;

/* No later than the first day on which an item can appear. */
typedef struct earliest_day {
    uint32_t day;
    uint32_t cause; /* the item that it waits for so long, or NO_INDEX */
} earliest_day;

/* Records lie scattered in memory, and reading them is most of the cost. So what is asked for again
 * and again is copied into these arrays. */
typedef struct item_table {
    const model *content;
    release proofs; /* whose proofs are made; an earlier release's find less in the same content */
    calendar year;
    uint32_t *first_item; /* for each database, and then the first presence */
    uint32_t first_presence;
    uint32_t item_count;
    const gate **gates; /* with their implied bounds */
    uint8_t *traits;
    opportunity_summary *opportunities;
    choice_summary *choices;
    /* The items of each opportunity's in turn, each run ended by NO_INDEX. */
    index_list destinations;
    index_list listers;    /* the items of the choices that are */
    index_list with_parts; /* items with a line or an effect that has a speaker or `requires` */
    bool has_deadlines;
    bool has_casts;
    arena pool;

    /* From settings.h. The first two are NULL where nothing asks who is where. */
    index_list *stands;   /* for each villager, schedules first */
    day_set *whereabouts; /* for each villager */
    day_set *settings;

    /* From the search. */
    uint8_t *reaches;       /* an upper bound for each item */
    earliest_day *earliest; /* for each item; NULL without deadlines */
} item_table;

/* Items that must be available together, of which the first is the one in question: up to a choice,
 * its opportunity, their villager, the first few of a cast, and a destination. */
enum { MAX_GROUP = 10 };

typedef struct item_group {
    uint32_t items[MAX_GROUP];
    uint32_t count;
} item_group;

typedef struct label {
    char text[2 * MAX_ID_BYTES + 32];
} label;

void item_table_init(item_table *village, const model *content, release proofs);
void item_table_free(item_table *village);

static inline uint32_t item_of(const item_table *village, uint32_t database_index, uint32_t index) {
    return village->first_item[database_index] + index;
}

static inline bool is_in(const item_table *village, uint32_t database_index, uint32_t item) {
    return item >= village->first_item[database_index] &&
           item < village->first_item[database_index + 1];
}

/* NO_INDEX for an item of another database. */
static inline uint32_t index_in(const item_table *village, uint32_t database_index, uint32_t item) {
    return is_in(village, database_index, item) ? item - village->first_item[database_index]
                                                : NO_INDEX;
}

static inline uint32_t choice_of(const item_table *village, uint32_t item) {
    return index_in(village, DB_CHOICES, item);
}

static inline bool is_opportunity(const item_table *village, uint32_t item) {
    return is_in(village, DB_OPPORTUNITIES, item);
}

static inline bool is_stand(const item_table *village, uint32_t item) {
    return is_opportunity(village, item) || is_in(village, DB_SCHEDULES, item);
}

/* Whether its gate is read as a board is made. */
static inline bool is_read_for_board(const item_table *village, uint32_t item) {
    return is_stand(village, item) || is_in(village, DB_VILLAGERS, item) ||
           is_in(village, DB_DESTINATIONS, item);
}

static inline uint32_t presence_of(const item_table *village, uint32_t villager_index) {
    return village->first_presence + villager_index;
}

static inline bool is_presence(const item_table *village, uint32_t item) {
    return item >= village->first_presence && item < village->item_count;
}

/* Whether it may be made whatever its gate says: by the game, or by a scenario's gold step. */
static inline bool needs_no_offer(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    return (summary->offered_by == NO_INDEX && !summary->is_automatic) || summary->is_on_gold;
}

static inline const opportunity *opportunity_of(const item_table *village, uint32_t item) {
    return model_record(village->content, DB_OPPORTUNITIES, item)->as.opportunity;
}

static inline const choice *choice_record(const item_table *village, uint32_t chosen) {
    return &model_record(village->content, DB_CHOICES, chosen)->as.choice;
}

static inline bool has_trait(const item_table *village, uint32_t item, unsigned any_of) {
    return (village->traits[item] & any_of) != 0;
}

/* A presence has its villager's. */
uint32_t database_of(const item_table *village, uint32_t item);
const record *record_of(const item_table *village, uint32_t item);

/* Such as `villager "tutor"`. */
label label_of(const item_table *village, uint32_t item);
const char *choice_id(const item_table *village, uint32_t chosen);

/* What a lister lists. */
typedef struct choice_lists {
    reference_list menu;
    reference_list picked; /* topics, or a choice's outcomes */
} choice_lists;

choice_lists lists_of(const item_table *village, uint32_t lister);

/* The item of a stand's or a presence's own villager; NO_INDEX if there is none. */
static inline uint32_t villager_of(const item_table *village, uint32_t item) {
    if (is_opportunity(village, item)) {
        return village->opportunities[item].villager;
    }
    if (is_presence(village, item)) {
        return item_of(village, DB_VILLAGERS, item - village->first_presence);
    }
    if (is_in(village, DB_SCHEDULES, item)) {
        return item_of(village, DB_VILLAGERS,
                       record_of(village, item)->as.schedule->villager.index);
    }
    return NO_INDEX;
}

/* The one conversation that is live whenever the choice is offered or picked, or NO_INDEX. An
 * outcome comes after its lister's effects, which may have put an end to the conversation. */
static inline uint32_t sole_conversation(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    bool is_sole =
        summary->conversation != SEVERAL && !summary->is_outcome && !summary->is_automatic;
    return is_sole ? summary->conversation : NO_INDEX;
}

/* The choice whose follow-up or outcome it is, if nothing else lists it; or NO_INDEX. */
static inline uint32_t sole_parent(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    return summary->is_shared ? NO_INDEX : choice_of(village, summary->offered_by);
}

/* The item, and those that must be enabled whenever it appears: a choice's sole conversation, and
 * the villager and cast of that or of the item. There is room for one more. */
item_group group_of(const item_table *village, uint32_t item);
item_group group_with(item_group others, uint32_t item);

/* Those that must be enabled whenever the choice is made: none, if it needs no offer. */
item_group group_of_choice(const item_table *village, uint32_t chosen);

/* Walks the items of a stand's destinations, some perhaps more than once. `cursor` starts at 0, and
 * NO_INDEX comes last. */
uint32_t next_destination(const item_table *village, uint32_t stand, uint32_t *cursor);
uint32_t first_destination(const item_table *village, uint32_t stand);

#endif
