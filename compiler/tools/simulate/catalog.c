#include "tools/simulate/catalog.h"

#include "tools/months.h"
#include "tools/play/words.h"
#include "tools/story_flags.h"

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

id_slice catalog_links(const catalog *index, catalog_kind kind, uint32_t item, uint32_t link,
                       arena *pool) {
    id_slice links;
    FETCH(pool, links, thorp_item_list_links, index->pack, index->databases[kind].database,
          catalog_item(index, kind, item), link);
    return links;
}

/* ---- Which choices are playable ---- */

typedef struct catalog_reader {
    catalog *index;
    index_list playable; /* choices, in the order in which they were found */
    arena scratch;
} catalog_reader;

static void mark_playable(catalog_reader *reader, uint32_t choice) {
    if (choice != NO_INDEX && !reader->index->choices[choice].playable) {
        reader->index->choices[choice].playable = true;
        LIST_PUSH(reader->playable, choice);
    }
}

/* Returns whether the item has any such link. */
static bool mark_linked(catalog_reader *reader, catalog_kind kind, uint32_t item, uint32_t link) {
    id_slice choices = catalog_links(reader->index, kind, item, link, &reader->scratch);
    for (uint32_t i = 0; i < choices.count; i++) {
        uint32_t choice = catalog_find(reader->index, CATALOG_CHOICES, choices.items[i]);
        mark_playable(reader, choice);
        if (choice != NO_INDEX && link == THORP_LINK_TOPICS) {
            reader->index->choices[choice].is_topic = true;
        }
    }
    return choices.count > 0;
}

/* The list grows as it is read, and holds each choice once, however menus loop. */
static void mark_sequels(catalog_reader *reader) {
    for (uint32_t i = 0; i < reader->playable.count; i++) {
        mark_linked(reader, CATALOG_CHOICES, reader->playable.items[i], THORP_LINK_CHOICES);
        mark_linked(reader, CATALOG_CHOICES, reader->playable.items[i], THORP_LINK_OUTCOMES);
    }
}

/* ---- The items ---- */

static void read_opportunity(catalog_reader *reader, uint32_t item) {
    catalog *index = reader->index;
    thorp_opportunity_info *info = &index->opportunities[item];
    thorp_opportunity_describe(index->pack, catalog_item(index, CATALOG_OPPORTUNITIES, item), info);
    if (info->rank > index->top_rank) {
        index->top_rank = info->rank;
    }
    mark_linked(reader, CATALOG_OPPORTUNITIES, item, THORP_LINK_CHOICES);
    mark_linked(reader, CATALOG_OPPORTUNITIES, item, THORP_LINK_TOPICS);
    index->has_casts |=
        catalog_links(index, CATALOG_OPPORTUNITIES, item, THORP_LINK_CAST, &reader->scratch).count >
        0;
}

static void read_villager(catalog_reader *reader, uint32_t item) {
    catalog *index = reader->index;
    villager_facts *facts = &index->villagers[item];
    facts->has_topics = mark_linked(reader, CATALOG_VILLAGERS, item, THORP_LINK_TOPICS);
    facts->talks =
        mark_linked(reader, CATALOG_VILLAGERS, item, THORP_LINK_CHOICES) || facts->has_topics;
    id_slice schedules =
        catalog_links(index, CATALOG_VILLAGERS, item, THORP_LINK_SCHEDULES, &reader->scratch);
    index->has_visits |= facts->talks || schedules.count > 0;
}

/* Every run of a scenario starts from the same setting, so one win serves them all. */
static void read_scenario_effect(catalog_reader *reader, const thorp_effect *effect) {
    catalog *index = reader->index;
    uint32_t scenario = catalog_find(index, CATALOG_SCENARIOS, effect->target);
    if (scenario != NO_INDEX && !index->wins[scenario].moves.items) {
        index->wins[scenario] = follow_hints(index->pack, effect->target, 0, &index->pool);
    }
    mark_playable(reader, catalog_find(index, CATALOG_CHOICES, effect->on_gold));
}

static bool is_last_of_several(const catalog *index, thorp_id chapter) {
    id_slice chapters = index->databases[CATALOG_CHAPTERS].items;
    return chapters.count > 1 && chapters.items[chapters.count - 1] == chapter;
}

static void read_choice(catalog_reader *reader, uint32_t choice) {
    catalog *index = reader->index;
    thorp_id id = catalog_item(index, CATALOG_CHOICES, choice);
    thorp_choice_info info = {0};
    thorp_choice_describe(index->pack, id, &info);
    index->choices[choice].once = info.flags & THORP_CHOICE_ONCE;
    if (info.when != THORP_WHEN_NONE) {
        index->choices[choice].is_automatic = true;
        mark_playable(reader, choice);
    }
    if (has_story_flag(index->pack, THORP_DB_CHOICES, id, THORP_STORY_BY_GAME)) {
        LIST_PUSH(index->made_by_game, choice);
        mark_playable(reader, choice);
    }
    SLICE(thorp_effect) effects;
    FETCH(&reader->scratch, effects, thorp_choice_list_effects, index->pack, id);
    for (uint32_t i = 0; i < effects.count; i++) {
        uint32_t kind = effects.items[i].kind;
        if (kind == THORP_EFFECT_SCENARIO) {
            read_scenario_effect(reader, &effects.items[i]);
        }
        if (kind == THORP_EFFECT_CHAPTER && is_last_of_several(index, effects.items[i].target)) {
            index->leads_to_last_chapter = true;
        }
    }
}

void catalog_read_calendar(catalog *index, const thorp_pack *pack) {
    *index = (catalog){.pack = pack};
    thorp_pack_describe_calendar(pack, &index->calendar);
    index->boards_a_day = index->calendar.phase_count > 0 ? index->calendar.phase_count : 1;
    index->days_a_year = days_in_longest_year(pack);
    index->plays_on = !has_first_rules(pack);
}

void catalog_read_ids(catalog *index, const thorp_pack *pack) {
    catalog_read_calendar(index, pack);
    for (int kind = 0; kind < CATALOG_KIND_COUNT; kind++) {
        read_database(index, (catalog_kind)kind);
    }
    index->choices = ARENA_NEW(&index->pool, choice_facts, catalog_count(index, CATALOG_CHOICES));
}

void catalog_read(catalog *index, const thorp_pack *pack) {
    catalog_read_ids(index, pack);
    thorp_opportunity_type_read_rank(pack, thorp_id_hash("filler"), &index->filler_rank);
    index->top_rank = index->filler_rank;

    arena *pool = &index->pool;
    index->opportunities =
        ARENA_NEW(pool, thorp_opportunity_info, catalog_count(index, CATALOG_OPPORTUNITIES));
    index->villagers = ARENA_NEW(pool, villager_facts, catalog_count(index, CATALOG_VILLAGERS));
    index->stats = ARENA_NEW(pool, thorp_stat_info, catalog_count(index, CATALOG_STATS));
    index->wins = ARENA_NEW(pool, hinted_win, catalog_count(index, CATALOG_SCENARIOS));

    catalog_reader reader = {index};
    for (uint32_t i = 0; i < catalog_count(index, CATALOG_OPPORTUNITIES); i++) {
        read_opportunity(&reader, i);
    }
    for (uint32_t i = 0; i < catalog_count(index, CATALOG_VILLAGERS); i++) {
        read_villager(&reader, i);
    }
    for (uint32_t i = 0; i < catalog_count(index, CATALOG_CHOICES); i++) {
        read_choice(&reader, i);
    }
    mark_sequels(&reader);
    for (uint32_t i = 0; i < catalog_count(index, CATALOG_STATS); i++) {
        thorp_id stat = catalog_item(index, CATALOG_STATS, i);
        thorp_stat_describe(pack, stat, &index->stats[i]);
        if (has_story_flag(pack, THORP_DB_STATS, stat, THORP_STORY_BY_GAME)) {
            LIST_PUSH(index->set_by_game, i);
        }
    }
    LIST_FREE(reader.playable);
    arena_free(&reader.scratch);
}

void catalog_free(catalog *index) {
    for (int kind = 0; kind < CATALOG_KIND_COUNT; kind++) {
        hash_map_free(&index->databases[kind].indices);
    }
    LIST_FREE(index->made_by_game);
    LIST_FREE(index->set_by_game);
    arena_free(&index->pool);
}

static uint32_t find_typed_choice(const catalog *index, const char *typed) {
    game reader = {.pack = index->pack};
    uint32_t choice = catalog_find(index, CATALOG_CHOICES, word_id(&reader, typed));
    arena_free(&reader.scratch);
    return choice;
}

static void mark_project_endings(catalog *index) {
    id_slice endings = read_endings(index->pack, &index->pool);
    for (uint32_t i = 0; index->choices && i < endings.count; i++) {
        uint32_t choice = catalog_find(index, CATALOG_CHOICES, endings.items[i]);
        if (choice != NO_INDEX) {
            index->choices[choice].ends_story = true;
            index->has_ending = true;
        }
    }
}

const char *catalog_mark_ending(catalog *index, const char *ending) {
    if (!*ending) {
        mark_project_endings(index);
    }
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
