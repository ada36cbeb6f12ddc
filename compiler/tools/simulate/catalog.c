#include "tools/simulate/catalog.h"

#include "tools/play/words.h"

#include <string.h>

static const catalog_database empty_databases[CATALOG_KIND_COUNT] = {
    [CATALOG_OPPORTUNITIES] = {"opportunities", THORP_DB_OPPORTUNITIES},
    [CATALOG_CHOICES] = {"choices", THORP_DB_CHOICES},
    [CATALOG_SPAWNPOINTS] = {"spawnpoints", THORP_DB_SPAWNPOINTS},
    [CATALOG_CHAPTERS] = {"chapters", THORP_DB_CHAPTERS},
    [CATALOG_SCENARIOS] = {"scenarios", THORP_DB_SCENARIOS},
    [CATALOG_STATS] = {"stats", THORP_DB_STATS},
    [CATALOG_VILLAGERS] = {"villagers", THORP_DB_VILLAGERS},
};

static void read_database(catalog *index, catalog_kind kind) {
    catalog_database *filled = &index->databases[kind];
    *filled = empty_databases[kind];
    FETCH(&index->pool, filled->items, thorp_database_list_items, index->pack, filled->database);
    hash_map_reserve(&filled->indices, filled->items.count);
    for (uint32_t i = 0; i < filled->items.count; i++) {
        hash_map_add(&filled->indices, filled->items.items[i], i);
    }
}

static void mark_playable(catalog *index, thorp_id choice) {
    uint32_t found = catalog_find(index, CATALOG_CHOICES, choice);
    if (found != NO_INDEX) {
        index->choices[found].playable = true;
    }
}

static void read_opportunity(catalog *index, uint32_t opportunity, arena *scratch) {
    thorp_id id = index->databases[CATALOG_OPPORTUNITIES].items.items[opportunity];
    thorp_opportunity_info *info = &index->opportunities[opportunity];
    thorp_opportunity_describe(index->pack, id, info);
    if (info->rank > index->top_rank) {
        index->top_rank = info->rank;
    }
    id_slice choices;
    FETCH(scratch, choices, thorp_item_list_links, index->pack, THORP_DB_OPPORTUNITIES, id,
          THORP_LINK_CHOICES);
    for (uint32_t i = 0; i < choices.count; i++) {
        mark_playable(index, choices.items[i]);
    }
}

/* Every run of a scenario starts from the same setting, so one win serves them all. */
static void read_scenario_effect(catalog *index, const thorp_effect *effect) {
    uint32_t scenario = catalog_find(index, CATALOG_SCENARIOS, effect->target);
    if (scenario != NO_INDEX && !index->wins[scenario].moves.items) {
        index->wins[scenario] = follow_hints(index->pack, effect->target, 0, &index->pool);
    }
    mark_playable(index, effect->on_gold);
}

static bool is_last_of_several(const catalog *index, thorp_id chapter) {
    id_slice chapters = index->databases[CATALOG_CHAPTERS].items;
    return chapters.count > 1 && chapters.items[chapters.count - 1] == chapter;
}

static void read_choice(catalog *index, uint32_t choice, arena *scratch) {
    thorp_id id = index->databases[CATALOG_CHOICES].items.items[choice];
    uint32_t then = THORP_THEN_END;
    thorp_choice_read_then(index->pack, id, &then);
    index->choices[choice].answers = then == THORP_THEN_END;
    index->choices[choice].stays = then == THORP_THEN_STAY;
    SLICE(thorp_effect) effects;
    FETCH(scratch, effects, thorp_choice_list_effects, index->pack, id);
    for (uint32_t i = 0; i < effects.count; i++) {
        uint32_t kind = effects.items[i].kind;
        if (kind == THORP_EFFECT_SCENARIO) {
            read_scenario_effect(index, &effects.items[i]);
        }
        if (kind == THORP_EFFECT_CHAPTER && is_last_of_several(index, effects.items[i].target)) {
            index->leads_to_last_chapter = true;
        }
        if (kind == THORP_EFFECT_SCENARIO || kind == THORP_EFFECT_CHAPTER) {
            index->choices[choice].redirects = true;
        }
    }
}

void catalog_read(catalog *index, const thorp_pack *pack) {
    *index = (catalog){.pack = pack};
    for (int kind = 0; kind < CATALOG_KIND_COUNT; kind++) {
        read_database(index, (catalog_kind)kind);
    }
    thorp_opportunity_type_read_rank(pack, thorp_id_hash("filler"), &index->filler_rank);
    index->top_rank = index->filler_rank;

    arena *pool = &index->pool;
    index->opportunities =
        ARENA_NEW(pool, thorp_opportunity_info, catalog_count(index, CATALOG_OPPORTUNITIES));
    index->choices = ARENA_NEW(pool, choice_facts, catalog_count(index, CATALOG_CHOICES));
    index->stats = ARENA_NEW(pool, thorp_stat_info, catalog_count(index, CATALOG_STATS));
    index->wins = ARENA_NEW(pool, hinted_win, catalog_count(index, CATALOG_SCENARIOS));

    arena scratch = {0};
    for (uint32_t i = 0; i < catalog_count(index, CATALOG_OPPORTUNITIES); i++) {
        read_opportunity(index, i, &scratch);
    }
    for (uint32_t i = 0; i < catalog_count(index, CATALOG_CHOICES); i++) {
        read_choice(index, i, &scratch);
    }
    for (uint32_t i = 0; i < catalog_count(index, CATALOG_STATS); i++) {
        thorp_stat_describe(pack, index->databases[CATALOG_STATS].items.items[i], &index->stats[i]);
    }
    arena_free(&scratch);
}

void catalog_free(catalog *index) {
    for (int kind = 0; kind < CATALOG_KIND_COUNT; kind++) {
        hash_map_free(&index->databases[kind].indices);
    }
    arena_free(&index->pool);
}

static uint32_t find_typed_choice(const catalog *index, const char *typed) {
    game reader = {.pack = index->pack};
    uint32_t choice = catalog_find(index, CATALOG_CHOICES, word_id(&reader, typed));
    arena_free(&reader.scratch);
    return choice;
}

const char *catalog_mark_ending(catalog *index, const char *ending) {
    while (*ending) {
        /* An ID may itself hold a comma, so first try all that is left. */
        bool is_one_id = find_typed_choice(index, ending) != NO_INDEX;
        size_t length = is_one_id ? strlen(ending) : strcspn(ending, ",");
        const char *id = arena_copy_text(&index->pool, ending, length);
        uint32_t choice = find_typed_choice(index, id);
        if (choice == NO_INDEX) {
            return id;
        }
        index->choices[choice].ends_story = true;
        index->has_ending = true;
        ending += length + (ending[length] == ',');
    }
    return NULL;
}

static thorp_item_info describe(const catalog *index, thorp_id database, thorp_id item) {
    thorp_item_info info = {{"", 0}, {"", 0}, {"", 0}};
    thorp_item_describe(index->pack, database, item, NULL, &info);
    return info;
}

const char *catalog_id(const catalog *index, catalog_kind kind, uint32_t item) {
    const catalog_database *from = &index->databases[kind];
    return item == NO_INDEX ? NULL
                            : describe(index, from->database, from->items.items[item]).id_text.data;
}

const char *catalog_name(const catalog *index, catalog_kind kind, uint32_t item) {
    const catalog_database *from = &index->databases[kind];
    return describe(index, from->database, from->items.items[item]).name.data;
}

const char *catalog_symbol(const catalog *index, thorp_id symbol) {
    return describe(index, THORP_DB_SYMBOLS, symbol).id_text.data;
}

const char *catalog_type_of(const catalog *index, uint32_t opportunity) {
    thorp_id type = index->opportunities[opportunity].type;
    return describe(index, THORP_DB_OPPORTUNITY_TYPES, type).id_text.data;
}
