/* The placeholders that a game declares, which a pack keeps as notes. */
#include "model/add_on/contents.h"
#include "tools/diff/comparison.h"

#include <string.h>

/* `by_id` gets their positions. */
static packed_placeholders placeholders_of(comparison *packs, const thorp_pack *pack,
                                           hash_map *by_id) {
    packed_placeholders all = list_packed_placeholders(pack, &packs->found->pool);
    for (uint32_t i = 0; i < all.count; i++) {
        hash_map_add(by_id, hash_text(all.items[i].id), i);
    }
    return all;
}

void compare_placeholders(comparison *packs) {
    hash_map old_ids = {0};
    hash_map new_ids = {0};
    packed_placeholders before = placeholders_of(packs, packs->before, &old_ids);
    packed_placeholders after = placeholders_of(packs, packs->after, &new_ids);
    for (uint32_t i = 0; i < before.count; i++) {
        const char *id = before.items[i].id;
        uint32_t now = hash_map_find(&new_ids, hash_text(id));
        if (now == NO_INDEX) {
            add_change(packs, CHANGE_REMOVED, "placeholders", id);
        } else if (strcmp(before.items[i].declaration, after.items[now].declaration) != 0) {
            const char *part = "values";
            add_edit(packs, "placeholders", id, &part, 1, false);
        }
    }
    for (uint32_t i = 0; i < after.count; i++) {
        if (hash_map_find(&old_ids, hash_text(after.items[i].id)) == NO_INDEX) {
            add_change(packs, CHANGE_ADDED, "placeholders", after.items[i].id);
        }
    }
    hash_map_free(&old_ids);
    hash_map_free(&new_ids);
}
