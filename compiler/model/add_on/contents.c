#include "model/add_on/contents.h"

#include "base/hash.h"
#include "base/hash_map.h"
#include "link/patch_keys.h"
#include "model/add_on/notes.h"
#include "src/pack/find.h"
#include "src/pack/text.h"

enum item_role role_in_pack(const thorp_pack *pack, thorp_id database, thorp_id item) {
    uint32_t row;
    return th_has_section(pack, ITEM_ROLE) && th_find_item(pack, database, item, &row) == THORP_OK
               ? (enum item_role)th_cell(pack, ITEM_ROLE, row)
               : ITEM_IS_OWN;
}

static const char *patched_key(const thorp_pack *pack, uint32_t row) {
    uint32_t field = th_cell(pack, PATCH_FIELD, row);
    const char *key =
        field == PATCHED_OWN
            ? th_string(pack, FIELD_NAME, th_optional(pack, PATCH_OWN_FIELD, row)).data
            : th_patch_key(field);
    return key ? key : "?";
}

packed_patches list_packed_patches(const thorp_pack *pack, arena *pool) {
    uint32_t count = pack->extents[N_PATCHES];
    packed_patches patches = {ARENA_NEW(pool, packed_patch, count), count};
    for (uint32_t row = 0; row < count; row++) {
        uint32_t target = th_cell(pack, PATCH_TARGET, row);
        patches.items[row] = (packed_patch){
            .database = th_database_hash(pack, th_database_of(pack, target)),
            .target = th_item_hash(pack, target),
            .carrier = th_item_hash(pack, th_cell(pack, PATCH_CARRIER, row)),
            .step = (enum patch_step)th_cell(pack, PATCH_STEP, row),
            .field = patched_key(pack, row),
        };
    }
    return patches;
}

packed_placeholders list_packed_placeholders(const thorp_pack *pack, arena *pool) {
    static const char start[] = NOTE_OF_PLACEHOLDER "\n";
    uint32_t count = pack->extents[N_SOURCE_NOTES];
    packed_placeholders found = {ARENA_NEW(pool, packed_placeholder, count), 0};
    hash_map seen = {0};
    for (uint32_t row = 0; row < count; row++) {
        const char *note = th_string(pack, SOURCE_NOTE, row).data;
        if (strncmp(note, start, strlen(start)) != 0) {
            continue;
        }
        const char *id = note + strlen(start);
        size_t length = strcspn(id, "\n");
        if (hash_map_add(&seen, hash_bytes(id, length), row) == row) {
            found.items[found.count++] =
                (packed_placeholder){arena_copy_text(pool, id, length), id + length};
        }
    }
    hash_map_free(&seen);
    return found;
}
