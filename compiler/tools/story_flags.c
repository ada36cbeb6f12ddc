#include "tools/story_flags.h"

#include "base/hash.h"
#include "base/memory.h"

id_slice read_endings(const thorp_pack *pack, arena *pool) {
    id_slice choices;
    FETCH(pool, choices, thorp_database_list_items, pack, THORP_DB_CHOICES);
    id_slice endings = {choices.items, 0};
    for (uint32_t i = 0; i < choices.count; i++) {
        if (has_story_flag(pack, THORP_DB_CHOICES, choices.items[i], THORP_STORY_ENDING)) {
            endings.items[endings.count++] = choices.items[i];
        }
    }
    return endings;
}

uint64_t hash_story_flag(const thorp_pack *pack, enum thorp_story_flag flag) {
    const thorp_id databases[] = {THORP_DB_CHOICES, THORP_DB_STATS};
    arena scratch = {0};
    uint64_t hash = 0;
    for (size_t d = 0; d < COUNT_OF(databases); d++) {
        id_slice items;
        FETCH(&scratch, items, thorp_database_list_items, pack, databases[d]);
        for (uint32_t i = 0; i < items.count; i++) {
            if (has_story_flag(pack, databases[d], items.items[i], flag)) {
                const uint64_t link[] = {hash, (uint64_t)flag, databases[d], items.items[i]};
                hash = hash_bytes(link, sizeof link);
            }
        }
    }
    arena_free(&scratch);
    return hash;
}
