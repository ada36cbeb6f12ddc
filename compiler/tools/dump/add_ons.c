#include "tools/dump/add_ons.h"

#include "base/hash.h"
#include "driver/linking.h"

void put_add_ons(json_writer *out, add_on_slice add_ons) {
    if (add_ons.count == 0) {
        return;
    }
    put_array(out, "addOns");
    for (uint32_t i = 0; i < add_ons.count; i++) {
        thorp_text version = add_ons.items[i].version;
        put_object(out, NULL);
        put_string(out, "id", add_ons.items[i].project.data);
        put_string(out, "version", version.length ? version.data : NULL);
        end_object(out);
    }
    end_array(out);
}

static uint64_t key_of(thorp_id database, thorp_id item) {
    const thorp_id both[] = {database, item};
    return hash_bytes(both, sizeof both);
}

void find_carriers(dumper *dump, arena *lasting) {
    dump->patches = list_packed_patches(dump->play.pack, lasting);
    for (uint32_t i = 0; i < dump->patches.count; i++) {
        const packed_patch *next = &dump->patches.items[i];
        hash_map_add(&dump->carriers, key_of(next->database, next->carrier), i);
    }
}

thorp_id without_carrier(const dumper *dump, thorp_id database, thorp_id item) {
    uint32_t index = hash_map_find(&dump->carriers, key_of(database, item));
    return index == NO_INDEX ? item : dump->patches.items[index].target;
}

static void dump_stubs(dumper *dump, arena *lasting) {
    game *play = &dump->play;
    SLICE(thorp_database) databases;
    FETCH(lasting, databases, thorp_pack_list_databases, play->pack);
    put_array(&dump->json, "uses");
    for (uint32_t d = 0; d < databases.count; d++) {
        thorp_id database = databases.items[d].id;
        id_slice items;
        arena_reset(&play->scratch);
        FETCH(&play->scratch, items, thorp_database_list_items, play->pack, database);
        for (uint32_t i = 0; i < items.count; i++) {
            if (role_in_pack(play->pack, database, items.items[i]) == ITEM_IS_STUB) {
                put_string(&dump->json, NULL, qualified_id(play, database, items.items[i]));
            }
        }
    }
    end_array(&dump->json);
}

static bool is_same_target(const packed_patch *one, const packed_patch *other) {
    return one->database == other->database && one->target == other->target;
}

/* Returns the first field of the next patch. */
static const packed_patch *dump_patch(dumper *dump, const packed_patch *first) {
    static const char *const steps[] = {
        [PATCH_SETS] = "set", [PATCH_REMOVES] = "remove", [PATCH_APPENDS] = "append"};
    const packed_patch *end = dump->patches.items + dump->patches.count;
    const packed_patch *next = first;
    put_object(&dump->json, qualified_id(&dump->play, first->database, first->target));
    while (next < end && is_same_target(next, first)) {
        enum patch_step step = next->step;
        put_array(&dump->json, steps[step]);
        for (; next < end && is_same_target(next, first) && next->step == step; next++) {
            put_string(&dump->json, NULL, next->field);
        }
        end_array(&dump->json);
    }
    end_object(&dump->json);
    return next;
}

void dump_uses_and_patches(dumper *dump, arena *lasting) {
    if (!is_add_on(dump->play.pack)) {
        return;
    }
    unsigned levels = dump->json.indented_levels;
    dump->json.indented_levels = 2; /* a line for each */
    dump_stubs(dump, lasting);
    put_object(&dump->json, "patches");
    for (const packed_patch *next = dump->patches.items;
         next < dump->patches.items + dump->patches.count;) {
        next = dump_patch(dump, next);
    }
    end_object(&dump->json);
    dump->json.indented_levels = levels;
}
