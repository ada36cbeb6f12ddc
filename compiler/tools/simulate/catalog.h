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

/* Villagers have no figures of their own. */
enum { REPORTED_KINDS = CATALOG_VILLAGERS };

typedef struct catalog_database {
    const char *name;
    thorp_id database;
    id_slice items;
    hash_map indices;
} catalog_database;

typedef struct choice_facts {
    bool playable;  /* an opportunity lists it or a scenario makes it; others are the game's */
    bool redirects; /* it can change the chapter or start a scenario */
    bool answers;   /* its `then` is `end` */
    bool stays;
    bool ends_story;
} choice_facts;

typedef struct catalog {
    const thorp_pack *pack;
    catalog_database databases[CATALOG_KIND_COUNT];
    thorp_opportunity_info *opportunities;
    choice_facts *choices;
    thorp_stat_info *stats;
    hinted_win *wins; /* for each scenario that a choice starts */
    int32_t filler_rank;
    int32_t top_rank; /* of any story; the filler's if there is none */
    bool has_ending;
    bool leads_to_last_chapter; /* a choice does, and play does not start there */
    arena pool;
} catalog;

void catalog_read(catalog *index, const thorp_pack *pack);
void catalog_free(catalog *index);

/* Marks the choices of a plan's `ending`. Returns the first ID that is unknown, or NULL. */
const char *catalog_mark_ending(catalog *index, const char *ending);

static inline uint32_t catalog_count(const catalog *index, catalog_kind kind) {
    return index->databases[kind].items.count;
}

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

/* Story is whatever ranks above filler. */
static inline bool is_story(const catalog *index, uint32_t opportunity) {
    return index->opportunities[opportunity].rank > index->filler_rank;
}

static inline bool outranks(const catalog *index, uint32_t opportunity, uint32_t other) {
    return index->opportunities[opportunity].rank > index->opportunities[other].rank;
}

#endif
