#include "model/add_on/contents.h"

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
