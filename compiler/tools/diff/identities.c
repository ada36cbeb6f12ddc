/* What a patch does to saves when it changes which record an ID means. */
#include "tools/diff/comparison.h"

#include "base/memory.h"

#include <string.h>

static const struct {
    thorp_id database;
    const char *effect;
} merges[] = {
    {THORP_DB_OPPORTUNITIES, "a save that has answered either has answered both"},
    {THORP_DB_VILLAGERS, "a save keeps only the later of their stats and records"},
    {THORP_DB_SPAWNPOINTS, "only one of a save's two slots there today is live"},
    {THORP_DB_CHOICES, "a save that has made either has made both, as often as the later one"},
    {THORP_DB_CHAPTERS, "a save in either goes on in this one"},
    {THORP_DB_STATS, "a save keeps only the value that changed later, and not their sum"},
    {THORP_DB_SCENARIOS, "a saved run of either goes on in this one"},
    {THORP_DB_MONTHS, "a save in either goes on from this month's place in the year"},
    {THORP_DB_PHASES, "a save in either goes on from this phase's place in the day"},
};

void judge_merge(comparison *packs, const char *database_name, pack_item first, pack_item second) {
    pack_item now = {packs->after, first.database, current_id(packs, first.database, first.id)};
    harm subject = {.database = database_name, .id = item_id(now), .record = item_id(now)};
    for (size_t i = 0; i < COUNT_OF(merges); i++) {
        if (merges[i].database == now.database && is_built_in(packs, first)) {
            add_harm(packs, subject, CODE_IDS_MERGED,
                     worded(packs, "stands for both \"%s\" and \"%s\": %s", item_id(first),
                            item_id(second), merges[i].effect),
                     "keep them apart, or allow this warning");
        }
    }
}

void judge_reuse(comparison *packs, const char *database_name, const char *id, pack_item user,
                 const char *past) {
    harm subject = {.database = database_name, .id = id, .record = item_id(user)};
    add_harm(packs, subject, CODE_ID_REUSED,
             worded(packs, "%s, so what a save still knows under that ID goes to the record \"%s\"",
                    past, subject.record),
             "use another ID, or allow this warning if it is the same thing");
}

/* Whether a record of the old pack has the ID, now or formerly. */
static bool was_in_use(comparison *packs, thorp_id database, const char *id) {
    id_slice items;
    FETCH(&packs->scratch, items, thorp_database_list_items, packs->before, database);
    bool is_used = item_id((pack_item){packs->before, database, thorp_id_hash(id)}) != NULL;
    for (uint32_t i = 0; i < items.count && !is_used; i++) {
        text_list former;
        FETCH(&packs->scratch, former, thorp_item_list_former_ids, packs->before, database,
              items.items[i]);
        for (uint32_t f = 0; f < former.count; f++) {
            is_used = is_used || strcmp(former.items[f].data, id) == 0;
        }
    }
    return is_used;
}

/* `entry` is "database/id". An ID may hold slashes too, so each database is tried. */
static void judge_removed_id(comparison *packs, const thorp_database *database, const char *entry) {
    thorp_text name = database->name;
    if (strncmp(entry, name.data, name.length) != 0 || entry[name.length] != '/') {
        return;
    }
    const char *id = worded(packs, "%s", entry + name.length + 1);
    pack_item user = {packs->after, database->id,
                      current_id(packs, database->id, thorp_id_hash(id))};
    if (item_id(user) && loss_of(packs, user) && !was_in_use(packs, database->id, id)) {
        judge_reuse(packs, name.data, id, user, "was removed on purpose and is in use again");
    }
}

void judge_removed_ids(comparison *packs, removed_ids removed) {
    SLICE(thorp_database) databases;
    FETCH(&packs->lasting, databases, thorp_pack_list_databases, packs->after);
    hash_map seen = {0};
    for (uint32_t i = 0; i < removed.count; i++) {
        bool is_first = hash_map_add(&seen, hash_text(removed.items[i]), i) == i;
        for (uint32_t d = 0; is_first && d < databases.count; d++) {
            arena_reset(&packs->scratch);
            judge_removed_id(packs, &databases.items[d], removed.items[i]);
        }
    }
    hash_map_free(&seen);
}
