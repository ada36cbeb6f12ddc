/* Knowing a record again in the other pack. */
#include "tools/diff/comparison.h"

const char *item_id(pack_item item) {
    thorp_item_info info = {0};
    thorp_result result = thorp_item_describe(item.pack, item.database, item.id, NULL, &info);
    return result == THORP_OK ? info.id_text.data : NULL;
}

bool has_follow_ups(pack_item item) {
    uint32_t count = 0;
    thorp_item_list_links(item.pack, item.database, item.id, THORP_LINK_CHOICES, NULL, 0, &count);
    return item.database == THORP_DB_CHOICES && count > 0;
}

bool is_built_in(comparison *packs, pack_item item) {
    SLICE(thorp_database) databases;
    FETCH(&packs->scratch, databases, thorp_pack_list_databases, item.pack);
    for (uint32_t i = 0; i < databases.count; i++) {
        if (databases.items[i].id == item.database) {
            return databases.items[i].flags & THORP_DATABASE_BUILT_IN;
        }
    }
    return false;
}

void index_former_ids(comparison *packs, thorp_id database, id_slice new_items) {
    for (uint32_t i = 0; i < new_items.count; i++) {
        text_list former;
        arena_reset(&packs->scratch);
        FETCH(&packs->scratch, former, thorp_item_list_former_ids, packs->after, database,
              new_items.items[i]);
        for (uint32_t f = 0; f < former.count; f++) {
            uint64_t key = hash_pair(database, thorp_id_hash(former.items[f].data));
            hash_map_add(&packs->new_ids_by_former_id, key, packs->new_ids.count);
            LIST_PUSH(packs->new_ids, new_items.items[i]);
        }
    }
}

thorp_id current_id(const comparison *packs, thorp_id database, thorp_id id) {
    uint32_t renamed = hash_map_find(&packs->new_ids_by_former_id, hash_pair(database, id));
    return renamed == NO_INDEX ? id : packs->new_ids.items[renamed];
}
