/* A base comes from a stranger. Whatever it holds, baking against it ends with a pack or an error.
 */
#include "driver/pipeline.h"
#include "format/container.h"
#include "platform/platform.h"
#include "support/random_content.h"
#include "support/seeds.h"
#include "support/testing.h"

#include <string.h>

enum { FORGERIES = 25 };

static uint32_t baked;
static uint32_t refused;

/* Flips a few bits among the rows of one section, and puts the checksums right. */
static void forge(uint8_t *file, dice *rng) {
    file_header header;
    section_entry entry;
    memcpy(&header, file, sizeof header);
    memcpy(&entry, file + directory_end(dice_below(rng, header.section_count)), sizeof entry);
    for (int32_t left = dice_between(rng, 1, 4); left > 0 && entry.count > 0; left--) {
        uint32_t bit = dice_below(rng, entry.count * entry.width);
        file[entry.offset + bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
    th_container_seal(file);
}

static void bake_on_forgeries(uint64_t seed) {
    recipe plan = random_recipe(seed);
    plan.counts[DB_OPPORTUNITIES] = 5;
    workshop game;
    workshop mod;
    workshop_open(&game);
    workshop_open(&mod);
    recipe_write(&plan, &game);
    workshop_write(&mod, "mod.json",
                   "{\"project\": {\"id\": \"mod\", \"extends\": \"random\"}, \"patches\": "
                   "{\"opportunities/opp0\": {\"append\": {\"choices\": [{\"id\": \"wave\"}]}}}}");
    workshop_write(&mod, "locales/fr.po", "");
    char path[sizeof game.path + 16];
    snprintf(path, sizeof path, "%s/game.pack", game.path);
    const pipeline_options options = {
        .threads = 1, .prove = true, .bases = {(const char *[]){path}, 1}};
    buffer sound = bake_bytes(game.path);
    dice rng = {seed};
    for (int i = 0; i < FORGERIES; i++) {
        buffer forged = {0};
        buffer_add(&forged, sound.bytes, sound.size);
        forge((uint8_t *)forged.bytes, &rng);
        assert_true(platform_write_file(path, forged.bytes, forged.size));
        pipeline run;
        bool is_baked = pipeline_run(&run, mod.path, &options);
        assert_int_equal(is_baked, run.linked.size > 0);
        *(is_baked ? &baked : &refused) += 1;
        pipeline_free(&run);
        buffer_free(&forged);
    }
    buffer_free(&sound);
    workshop_close(&game);
    workshop_close(&mod);
}

static void test_a_forged_base_is_used_or_refused(void **state) {
    (void)state;
    for_each_seed(8, bake_on_forgeries);
    assert_true(baked > 0 && refused > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_a_forged_base_is_used_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
