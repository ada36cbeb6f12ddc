/* Placement where there are more posts than a key has room to name, and villagers with several
 * benches of seats. The other properties' villages are too small for either. */
#include "format/pack.h"
#include "support/duet.h"
#include "support/seeds.h"
#include "support/testing.h"

enum { DAYS = 4, MOST_POSTS_IN_A_KEY = 1024 };

static uint32_t count_posts(const buffer *pack) {
    const section_entry *directory = (const void *)(pack->bytes + directory_end(0));
    return directory[POST].count;
}

static void place_alike(uint64_t seed) {
    recipe plan = random_recipe(seed);
    plan.story_first = seed % 2;
    plan.uses_talk = seed % 4 < 2;
    plan.counts[DB_SPAWNPOINTS] = 1600;
    plan.counts[DB_DESTINATIONS] = 40;
    plan.counts[DB_VILLAGERS] = 60;
    plan.counts[DB_OPPORTUNITIES] = plan.counts[DB_CHOICES] = 500;
    duet both;
    duet_open(&both, &plan);
    assert_true(count_posts(&both.baked.pack) > MOST_POSTS_IN_A_KEY);
    for (int day = 0; day < DAYS; day++) {
        assert_ok(duet_call(&both, (call){.kind = CALL_DAY}));
        duet_compare_state(&both);
    }
    duet_close(&both);
}

static void test_wide_villages_agree(void **state) {
    (void)state;
    for_each_seed(4, place_alike);
}

static uint32_t wide_scenes;

/* Few villagers, each with seats all over the village, so that casts keep getting in the way. */
static void cast_alike(uint64_t seed) {
    recipe plan = random_recipe(seed);
    plan.story_first = seed % 2;
    plan.uses_talk = true;
    plan.counts[DB_SPAWNPOINTS] = 90;
    plan.counts[DB_DESTINATIONS] = 4;
    plan.counts[DB_VILLAGERS] = 6 + (uint32_t)seed % 20;
    plan.counts[DB_OPPORTUNITIES] = plan.counts[DB_CHOICES] = 120;
    duet both;
    duet_open(&both, &plan);
    for (uint32_t i = 0; i < plan.counts[DB_OPPORTUNITIES]; i++) {
        const opportunity *scene = plain_details(&both.plain, i);
        wide_scenes += scene->cast.count > 0 && scene->spawnpoints.count > BENCH_SEATS;
    }
    for (int i = 0; i < 60; i++) {
        duet_random_call(&both);
    }
    duet_compare_history(&both);
    duet_close(&both);
}

static void test_casts_agree_across_benches(void **state) {
    (void)state;
    for_each_seed(12, cast_alike);
    assert_true(wide_scenes > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_wide_villages_agree),
        cmocka_unit_test(test_casts_agree_across_benches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
