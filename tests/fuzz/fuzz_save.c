/* Loads a save into each edition of a game, and plays on. */
#include "base/hash.h"
#include "fuzz/editions.h"
#include "fuzz/sealed.h"
#include "fuzz/tour.h"

static const thorp_pack *edition_pack(uint32_t edition) {
    static thorp_pack *packs[EDITION_COUNT];
    if (!packs[edition]) {
        recipe plan = edition_recipe(edition);
        packs[edition] = recipe_bake(&plan);
    }
    return packs[edition];
}

static void load_and_play(const thorp_pack *pack, const thorp_save *save, dice *rng) {
    thorp_village_desc desc = {.size = sizeof desc,
                               .flags = THORP_VILLAGE_TRANSCRIPT,
                               .allocator = &thrifty_allocator,
                               .seed = "",
                               .history_days = dice_below(rng, 3),
                               .journal_days = dice_below(rng, 3)};
    thorp_village *village;
    INSIST(thorp_village_create(pack, &desc, &village) == THORP_OK);
    if (thorp_village_load(village, save) == THORP_OK) {
        thorp_village_replay(village, &(thorp_replay_report){0});
        tour_village(pack, village, rng);
        tour_save(village);
    }
    thorp_village_destroy(village);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint8_t *file = sealed_copy(data, size);
    thorp_save *save;
    thorp_result opened = thorp_save_open_memory(file, size, &thrifty_allocator, &save);
    free(file);
    if (opened == THORP_OK) {
        thorp_save_describe(save, &(thorp_save_info){0});
        thorp_save_describe_time(save, &(thorp_save_time){0});
        dice rng = {hash_bytes(data, size)};
        load_and_play(edition_pack(0), save, &rng);
        load_and_play(edition_pack(1 + dice_below(&rng, EDITION_COUNT - 1)), save, &rng);
        thorp_save_close(save);
    }
    return 0;
}
