#include "support/playing.h"

#include "support/testing.h"

thorp_village *village_on(const thorp_pack *pack, thorp_village_desc desc) {
    desc.size = sizeof desc;
    desc.seed = desc.seed ? desc.seed : "test";
    thorp_village *village = NULL;
    assert_ok(thorp_village_create(pack, &desc, &village));
    return village;
}

uint32_t flags_for_seed(uint64_t seed) {
    return seed % 5 < 3 ? THORP_VILLAGE_TRANSCRIPT : 0;
}

thorp_village_info village_info(const thorp_village *village) {
    thorp_village_info info;
    assert_ok(thorp_village_describe(village, &info));
    return info;
}

int32_t stat_of(const thorp_village *village, const char *stat, const char *villager) {
    int32_t value = 0;
    assert_ok(thorp_stat_read(village, ID(stat), ID(villager), &value));
    return value;
}

void answer_at(thorp_village *village, const char *spawnpoint, const char *choice) {
    assert_ok(thorp_slot_open(village, ID(spawnpoint)));
    assert_ok(thorp_choice_choose(village, ID(choice)));
}

buffer saved_bytes(const thorp_village *village) {
    buffer bytes = {0};
    size_t size = 0;
    assert_ok(thorp_village_save_memory(village, NULL, 0, &size));
    assert_ok(thorp_village_save_memory(village, buffer_extend(&bytes, size), size, &size));
    return bytes;
}

thorp_result load_bytes(thorp_village *village, const buffer *bytes,
                        const thorp_allocator *allocator) {
    thorp_save *save = NULL;
    thorp_result result = thorp_save_open_memory(bytes->bytes, bytes->size, allocator, &save);
    if (result == THORP_OK) {
        result = thorp_village_load(village, save);
    }
    thorp_save_close(save);
    return result;
}

void assert_saves_as(const thorp_village *village, const buffer *bytes) {
    buffer now = saved_bytes(village);
    assert_int_equal(now.size, bytes->size);
    assert_memory_equal(now.bytes, bytes->bytes, now.size);
    buffer_free(&now);
}
