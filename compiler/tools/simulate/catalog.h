/* What a simulation knows of a pack before it starts, with items numbered so that they can be
 * counted in arrays. All threads share it. */
#ifndef TOOLS_SIMULATE_CATALOG_H
#define TOOLS_SIMULATE_CATALOG_H

#include "base/fetch.h"
#include "base/hash_map.h"
#include "tools/solve/hints.h"

#include <stdbool.h>

typedef enum {
    CATALOG_OPPORTUNITIES,
    CATALOG_CHOICES,
    CATALOG_SPAWNPOINTS,
    CATALOG_CHAPTERS,
    CATALOG_SCENARIOS,
    CATALOG_STATS,
    CATALOG_VILLAGERS,
    CATALOG_KIND_COUNT
} catalog_kind;

typedef struct catalog_database {
    const char *name;
    thorp_id database;
    id_slice items;
    hash_map indices;
} catalog_database;

typedef struct choice_facts {
    bool playable; /* play alone can lead to it; others are the game's to make */
    bool is_topic;
    bool is_automatic;
    bool once;
    bool ends_story;
} choice_facts;

typedef struct villager_facts {
    bool has_topics;
    bool talks; /* they have topics or choices */
} villager_facts;

typedef struct catalog {
    const thorp_pack *pack;
    catalog_database databases[CATALOG_KIND_COUNT];
    thorp_opportunity_info *opportunities;
    choice_facts *choices;
    villager_facts *villagers;
    thorp_stat_info *stats;
    index_list made_by_game; /* choices */
    index_list set_by_game;  /* stats */
    hinted_win *wins;        /* for each scenario that a choice starts */
    int32_t filler_rank;
    int32_t top_rank; /* of any story; the filler's if there is none */
    bool has_ending;
    bool leads_to_last_chapter; /* a choice does, and play does not start there */
    bool has_visits;            /* a villager has topics, choices or a schedule */
    bool has_casts;
    thorp_calendar calendar;
    uint32_t boards_a_day;
    uint32_t days_a_year; /* in the longest */
    bool plays_on; /* before a run counts as stalled. Content of 1.0 is judged as 1.0 judged it */
    arena pool;
} catalog;

/* Each reads more than the last: what it takes to generate days; to find items and mark endings;
 * and all, for which it searches for the scenarios' wins. */
void catalog_read_calendar(catalog *index, const thorp_pack *pack);
void catalog_read_ids(catalog *index, const thorp_pack *pack);
void catalog_read(catalog *index, const thorp_pack *pack);
void catalog_free(catalog *index);

/* Marks the choices of a plan's `ending`, or if it is empty those of `project.endings`. Returns the
 * first ID that is unknown, or NULL. */
const char *catalog_mark_ending(catalog *index, const char *ending);

static inline uint32_t catalog_count(const catalog *index, catalog_kind kind) {
    return index->databases[kind].items.count;
}

/* Villagers have figures only in content with visits. */
static inline uint32_t catalog_count_reported(const catalog *index, catalog_kind kind) {
    return kind == CATALOG_VILLAGERS && !index->has_visits ? 0 : catalog_count(index, kind);
}

static inline thorp_id catalog_item(const catalog *index, catalog_kind kind, uint32_t item) {
    return index->databases[kind].items.items[item];
}

/* What an item links to, by a value of enum thorp_link. */
id_slice catalog_links(const catalog *index, catalog_kind kind, uint32_t item, uint32_t link,
                       arena *pool);

/* NO_INDEX for an unknown item. */
static inline uint32_t catalog_find(const catalog *index, catalog_kind kind, thorp_id item) {
    return hash_map_find(&index->databases[kind].indices, item);
}

/* NULL for NO_INDEX. */
const char *catalog_id(const catalog *index, catalog_kind kind, uint32_t item);

/* Empty where the item has none. */
const char *catalog_name(const catalog *index, catalog_kind kind, uint32_t item);

const char *catalog_symbol(const catalog *index, thorp_id symbol);
const char *catalog_type_of(const catalog *index, uint32_t opportunity);

/* "day", or "phase" in content that has them: what one board lasts. */
static inline const char *board_noun(const catalog *index) {
    return index->calendar.phase_count > 0 ? "phase" : "day";
}

/* Story is whatever ranks above filler. */
static inline bool is_story(const catalog *index, uint32_t opportunity) {
    return index->opportunities[opportunity].rank > index->filler_rank;
}

static inline bool outranks(const catalog *index, uint32_t opportunity, uint32_t other) {
    return index->opportunities[opportunity].rank > index->opportunities[other].rank;
}

#endif
