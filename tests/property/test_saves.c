/* Saving, loading, replaying and going back, on random content and random calls. */
#include "support/duet.h"
#include "support/playing.h"
#include "support/portrait.h"
#include "support/seeds.h"
#include "support/testing.h"

#include <inttypes.h>
#include <string.h>

enum { CALLS = 150 };

static void assert_same_save(const thorp_village *left, const thorp_village *right, uint64_t seed) {
    buffer first = saved_bytes(left);
    buffer second = saved_bytes(right);
    if (first.size != second.size || memcmp(first.bytes, second.bytes, first.size) != 0) {
        fail_msg("seed %" PRIu64 ": saves of %zu and %zu bytes differ", seed, first.size,
                 second.size);
    }
    buffer_free(&first);
    buffer_free(&second);
}

static uint32_t today(const thorp_village *village) {
    return village_info(village).day;
}

static void assert_replays(const thorp_village *village, uint32_t days) {
    thorp_replay_report report;
    assert_ok(thorp_village_replay(village, &report));
    assert_int_equal(report.skipped, 0);
    assert_int_equal(report.days, days);
}

static thorp_village *fresh_village(const thorp_pack *pack, uint64_t seed, uint32_t history_days,
                                    uint32_t journal_days) {
    thorp_village_desc desc = {.size = sizeof desc,
                               .flags = THORP_VILLAGE_NO_EVENTS | flags_for_seed(seed),
                               .seed = "fresh",
                               .history_days = history_days,
                               .journal_days = journal_days};
    thorp_village *village = NULL;
    assert_ok(thorp_village_create(pack, &desc, &village));
    return village;
}

static void reload(duet *both, const thorp_pack *pack) {
    thorp_village *loaded = reloaded(pack, both->village);
    thorp_village_destroy(both->village);
    both->village = loaded;
}

/* The plain village is never saved, and neither is a second runtime village. */
static void play_across_saves(uint64_t seed) {
    recipe plan = random_recipe(seed);
    duet both;
    duet_open(&both, &plan);
    thorp_village *straight = reloaded(both.pack, both.village);
    for (int i = 0; i < CALLS; i++) {
        duet_random_call(&both);
        call_make(straight, &both.last);
        if (dice_chance(&both.rng, 12)) {
            reload(&both, both.pack);
            assert_same_save(both.village, straight, seed);
            duet_compare_state(&both);
            duet_compare_reasons(&both);
            uint32_t findings = 0;
            assert_ok(thorp_village_list_findings(both.village, NULL, 0, &findings));
            assert_int_equal(findings, 0);
        }
    }
    duet_compare_history(&both);
    assert_alike(both.pack, both.village, straight, seed);
    assert_replays(both.village, today(straight));
    thorp_village_destroy(straight);
    duet_close(&both);
}

static void test_a_game_across_saves_is_the_game_played_straight_through(void **state) {
    (void)state;
    for_each_seed(40, play_across_saves);
}

static void drop_reworded_lines(plain_village *plain) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < plain->transcript.count; i++) {
        if (plain->transcript.items[i].kind != THORP_EVENT_LINE) {
            plain->transcript.items[kept++] = plain->transcript.items[i];
        }
    }
    plain->transcript.count = kept;
}

static void reword(uint64_t seed) {
    recipe plan = random_recipe(seed);
    duet both;
    duet_open(&both, &plan);
    plan.wording++;
    thorp_pack *reworded = recipe_bake(&plan);
    for (int i = 0; i < CALLS; i++) {
        if (i == CALLS / 2) {
            reload(&both, reworded);
            drop_reworded_lines(&both.plain);
            duet_compare_state(&both);
        }
        duet_random_call(&both);
    }
    assert_replays(both.village, today(both.village));
    assert_ok(thorp_village_rewind(both.village, 0));
    duet_close(&both);
    thorp_pack_close(reworded);
}

static void test_editing_only_text_keeps_a_save_replayable(void **state) {
    (void)state;
    for_each_seed(15, reword);
}

typedef LIST(buffer) gallery;

static void keep_first(gallery *portraits, uint32_t count) {
    while (portraits->count > count) {
        buffer_free(&portraits->items[--portraits->count]);
    }
}

/* Goes forward and back at random, so that play goes on from games that were undone. */
static void undo_at_random(uint64_t seed) {
    recipe plan = random_recipe(seed);
    dice rng = {seed};
    thorp_pack *pack = recipe_bake(&plan);
    thorp_village *village = fresh_village(pack, seed, 0, 0);
    gallery past = {0};
    LIST_PUSH(past, portrait_of(pack, village));
    for (int i = 0; i < CALLS / 2; i++) {
        call made = random_call(&rng, pack, village);
        call_outcome outcome = call_make(village, &made);
        if (outcome.result == THORP_OK && !outcome.idle) {
            LIST_PUSH(past, portrait_of(pack, village));
        }
        while (past.count > 1 && dice_chance(&rng, 15)) {
            assert_ok(thorp_village_undo(village));
            keep_first(&past, past.count - 1);
            assert_looks_like(pack, village, &past.items[past.count - 1], seed);
        }
    }
    assert_replays(village, today(village));
    assert_ok(thorp_village_rewind(village, 0));
    assert_looks_like(pack, village, &past.items[0], seed);
    assert_result(thorp_village_undo(village), THORP_ERROR_NO_JOURNAL);
    keep_first(&past, 0);
    LIST_FREE(past);
    thorp_village_destroy(village);
    thorp_pack_close(pack);
}

static void test_undo_gives_the_game_as_it_was(void **state) {
    (void)state;
    for_each_seed(20, undo_at_random);
}

/* With a limit on the journal, only that many days are sure to be within reach. */
static void rewind_at_random(uint64_t seed) {
    recipe plan = random_recipe(seed);
    dice rng = {seed};
    thorp_pack *pack = recipe_bake(&plan);
    uint32_t journal_days = seed % 2 ? 3 : 0;
    thorp_village *village = fresh_village(pack, seed, 0, journal_days);
    gallery mornings = {0};
    LIST_PUSH(mornings, portrait_of(pack, village));
    uint32_t latest = 0;
    for (int i = 0; i < 2 * CALLS; i++) {
        call made = random_call(&rng, pack, village);
        if (call_make(village, &made).result == THORP_OK && made.kind == CALL_DAY) {
            LIST_PUSH(mornings, portrait_of(pack, village));
            latest = today(village) > latest ? today(village) : latest;
        }
        if (dice_chance(&rng, 4)) {
            uint32_t first = journal_days && latest >= journal_days ? latest - journal_days + 1 : 0;
            uint32_t day = first + dice_below(&rng, today(village) - first + 1);
            assert_ok(thorp_village_rewind(village, day));
            keep_first(&mornings, day + 1);
            assert_looks_like(pack, village, &mornings.items[day], seed);
        }
    }
    keep_first(&mornings, 0);
    LIST_FREE(mornings);
    thorp_village_destroy(village);
    thorp_pack_close(pack);
}

static void test_rewinding_gives_that_morning(void **state) {
    (void)state;
    for_each_seed(20, rewind_at_random);
}

static void forget_the_past(uint64_t seed) {
    recipe plan = random_recipe(seed);
    dice rng = {seed};
    thorp_pack *pack = recipe_bake(&plan);
    thorp_village *whole = fresh_village(pack, seed, 0, 0);
    thorp_village *limited =
        fresh_village(pack, seed, 1 + (uint32_t)seed % 3, 1 + (uint32_t)seed % 4);
    for (int i = 0; i < CALLS; i++) {
        call made = random_call(&rng, pack, whole);
        assert_result(call_make(limited, &made).result, call_make(whole, &made).result);
        assert_int_equal(village_info(limited).state_hash, village_info(whole).state_hash);
        if (dice_chance(&rng, 10)) {
            thorp_village *loaded = reloaded(pack, limited);
            assert_alike(pack, loaded, limited, seed);
            assert_ok(thorp_village_replay(loaded, &(thorp_replay_report){0}));
            thorp_village_destroy(loaded);
        }
    }
    thorp_village_destroy(limited);
    thorp_village_destroy(whole);
    thorp_pack_close(pack);
}

static void test_limits_on_history_and_journal_do_not_change_play(void **state) {
    (void)state;
    for_each_seed(20, forget_the_past);
}

static uint32_t save_version(const thorp_village *village) {
    buffer bytes = saved_bytes(village);
    thorp_save *save = NULL;
    thorp_save_info info;
    assert_ok(thorp_save_open_memory(bytes.bytes, bytes.size, NULL, &save));
    assert_ok(thorp_save_describe(save, &info));
    thorp_save_close(save);
    buffer_free(&bytes);
    return info.format_version;
}

/* A visit is a call that release 1.0 lacks, whatever the content. */
static void stay_within_version_1(uint64_t seed) {
    recipe plan = basic_recipe(seed);
    dice rng = {seed};
    thorp_pack *pack = recipe_bake(&plan);
    thorp_pack_info info;
    assert_ok(thorp_pack_describe(pack, &info));
    assert_int_equal(info.rules_version, 1);
    thorp_village *village =
        village_on(pack, (thorp_village_desc){.journal_days = (uint32_t)seed % 3});
    for (int i = 0; i < CALLS; i++) {
        call made = random_call(&rng, pack, village);
        if (made.kind != CALL_VISIT) {
            call_make(village, &made);
            assert_int_equal(save_version(village), 1);
        }
    }
    thorp_village_destroy(village);
    thorp_pack_close(pack);
}

static void test_a_game_within_the_first_rules_keeps_the_first_formats(void **state) {
    (void)state;
    for_each_seed(15, stay_within_version_1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_game_across_saves_is_the_game_played_straight_through),
        cmocka_unit_test(test_editing_only_text_keeps_a_save_replayable),
        cmocka_unit_test(test_undo_gives_the_game_as_it_was),
        cmocka_unit_test(test_rewinding_gives_that_morning),
        cmocka_unit_test(test_limits_on_history_and_journal_do_not_change_play),
        cmocka_unit_test(test_a_game_within_the_first_rules_keeps_the_first_formats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
