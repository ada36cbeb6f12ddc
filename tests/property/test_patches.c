/* Saves under random patches: records are added, removed, renamed, revised, reordered, restored. */
#include "support/duet.h"
#include "support/portrait.h"
#include "support/seeds.h"
#include "support/testing.h"

enum { CALLS = 80 };

static uint64_t random_mask(dice *rng, uint32_t percent) {
    uint64_t mask = 0;
    for (int bit = 0; bit < 64; bit++) {
        mask |= (uint64_t)dice_chance(rng, percent) << bit;
    }
    return mask;
}

/* Two editions of one recipe differ both ways: each has records that the other lacks. Stats and
 * scenarios are revised only on request, since clamping and restarting lose something by design. */
static recipe random_edition(recipe plan, dice *rng, bool lossy) {
    for (uint32_t in = 0; in < RECIPE_DATABASES; in++) {
        bool may_revise = lossy || (in != DB_STATS && in != DB_SCENARIOS);
        plan.removed[in] = random_mask(rng, 20);
        plan.renamed[in] = random_mask(rng, 20);
        plan.revised[in] = random_mask(rng, may_revise ? 15 : 0);
    }
    plan.shuffle = dice_below(rng, 1000);
    plan.story_first = dice_chance(rng, 50);
    return plan;
}

static void play(duet *both, int calls) {
    for (int i = 0; i < calls; i++) {
        duet_random_call(both);
    }
}

static void pass_through_patches(uint64_t seed) {
    dice rng = {seed};
    recipe plan = random_edition(random_recipe(seed), &rng, false);
    for (uint32_t in = 0; in < RECIPE_DATABASES; in++) {
        plan.revised[in] = 0;
    }
    duet both;
    duet_open(&both, &plan);
    play(&both, CALLS);

    thorp_pack *packs[2];
    thorp_village *away[2];
    for (int i = 0; i < 2; i++) {
        recipe patch = random_edition(plan, &rng, false);
        packs[i] = recipe_bake(&patch);
        away[i] = reloaded(packs[i], i == 0 ? both.village : away[0]);
    }
    thorp_village *back = reloaded(both.pack, away[1]);
    assert_alike(both.pack, back, both.village, seed);
    thorp_village_destroy(both.village);
    both.village = back;
    play(&both, CALLS);
    duet_compare_state(&both);
    duet_compare_history(&both);
    assert_ok(thorp_village_replay(both.village, &(thorp_replay_report){0}));

    for (int i = 0; i < 2; i++) {
        thorp_village_destroy(away[i]);
        thorp_pack_close(packs[i]);
    }
    duet_close(&both);
}

static void test_a_save_that_passes_through_patches_and_comes_back_has_lost_nothing(void **state) {
    (void)state;
    for_each_seed(40, pass_through_patches);
}

/* ---- What a load should do, read plainly: each fact is taken from the last edition that had it.
 */

enum { EDITIONS = 3 };

static uint32_t index_in(const duet *both, uint32_t in, uint32_t number) {
    return model_find(&both->baked.content, in, recipe_id_of(&both->plan, in, number).text);
}

/* The latest edition before `next` that has the record, or NULL. */
static const duet *last_with(const duet *first, const duet *next, uint32_t in, uint32_t number) {
    for (const duet *past = next; past-- > first;) {
        if (recipe_has(&past->plan, in, number)) {
            return recipe_has(&next->plan, in, number) ? past : NULL;
        }
    }
    return NULL;
}

static void carry_choices(const duet *first, duet *next) {
    for (uint32_t number = 0; number < next->plan.counts[DB_CHOICES]; number++) {
        const duet *past = last_with(first, next, DB_CHOICES, number);
        if (past) {
            plain_choice made = past->plain.choices[index_in(past, DB_CHOICES, number)];
            bool days_have_passed = past + 1 < next;
            made.last_before_today = days_have_passed ? made.last : made.last_before_today;
            next->plain.choices[index_in(next, DB_CHOICES, number)] = made;
        }
    }
    for (uint32_t number = 0; number < next->plan.counts[DB_OPPORTUNITIES]; number++) {
        const duet *past = last_with(first, next, DB_OPPORTUNITIES, number);
        if (past) {
            next->plain.answered_on[index_in(next, DB_OPPORTUNITIES, number)] =
                past->plain.answered_on[index_in(past, DB_OPPORTUNITIES, number)];
        }
    }
}

static bool is_per_villager(const duet *both, uint32_t stat) {
    return plain_record(&both->plain, DB_STATS, index_in(both, DB_STATS, stat))
        ->as.stat.per_villager;
}

/* NULL if the edition has no such value. `villager` is NO_INDEX for a stat of the village's own. */
static int32_t *value_in(const duet *both, uint32_t stat, uint32_t villager) {
    if (!recipe_has(&both->plan, DB_STATS, stat) ||
        is_per_villager(both, stat) != (villager != NO_INDEX) ||
        (villager != NO_INDEX && !recipe_has(&both->plan, DB_VILLAGERS, villager))) {
        return NULL;
    }
    return plain_stat(&both->plain, index_in(both, DB_STATS, stat),
                      villager == NO_INDEX ? 0 : index_in(both, DB_VILLAGERS, villager));
}

static void carry_value(const duet *first, duet *next, uint32_t stat, uint32_t villager) {
    int32_t *kept = value_in(next, stat, villager);
    for (const duet *past = first; kept && past < next; past++) {
        const int32_t *saved = value_in(past, stat, villager);
        *kept = saved ? plain_clamp(&next->plain, index_in(next, DB_STATS, stat), *saved) : *kept;
    }
}

static void carry_stats(const duet *first, duet *next) {
    for (uint32_t stat = 0; stat < next->plan.counts[DB_STATS]; stat++) {
        carry_value(first, next, stat, NO_INDEX);
        for (uint32_t villager = 0; villager < next->plan.counts[DB_VILLAGERS]; villager++) {
            carry_value(first, next, stat, villager);
        }
    }
}

/* The chapter, the run and today's slots are set anew by calls, so only their dates are carried. */
static void carry_over(const duet *first, duet *next) {
    const plain_village *last = &next[-1].plain;
    next->plain.counter = last->counter;
    next->plain.choices_made = last->choices_made;
    for (uint32_t i = 0; i < last->days.count; i++) {
        LIST_PUSH(next->plain.days, (plain_day){last->days.items[i].date, NO_INDEX, NO_INDEX});
    }
    next->first_day = last->days.count + 1;
    carry_choices(first, next);
    carry_stats(first, next);

    thorp_village_destroy(next->village);
    next->village = reloaded(next->pack, next[-1].village);
    if (next->plain.chapter != NO_INDEX) {
        duet_call(next, (call){CALL_CHAPTER, plain_id(&next->plain, DB_CHAPTERS, 0)});
    }
    if (next->plan.counts[DB_SCENARIOS] > 0) {
        duet_call(next, (call){CALL_START, plain_id(&next->plain, DB_SCENARIOS, 0)});
    }
}

static void play_through_patches(uint64_t seed) {
    dice rng = {seed};
    duet editions[EDITIONS];
    for (duet *next = editions; next < editions + EDITIONS; next++) {
        recipe plan = random_edition(random_recipe(seed), &rng, next == editions + EDITIONS - 1);
        duet_open(next, &plan);
        if (next > editions) {
            carry_over(editions, next);
        }
        assert_ok(duet_call(next, (call){CALL_DAY, .date = {2026, 8, 13}}));
        duet_compare_state(next);
        duet_compare_reasons(next);
        play(next, CALLS);
        duet_compare_state(next);
        duet_compare_history(next);
        assert_ok(thorp_village_replay(next->village, &(thorp_replay_report){0}));
    }
    for (int i = 0; i < EDITIONS; i++) {
        duet_close(&editions[i]);
    }
}

static void test_play_goes_on_through_patches_with_all_that_was_done(void **state) {
    (void)state;
    for_each_seed(40, play_through_patches);
}

/* Here nothing is set anew: play goes on in the middle of a day, among whatever is gone. */
static void go_on_at_once(uint64_t seed) {
    dice rng = {seed};
    thorp_pack *pack = NULL;
    thorp_village *village = NULL;
    for (int edition = 0; edition < 4; edition++) {
        recipe plan = random_edition(random_recipe(seed), &rng, true);
        thorp_pack *patched = recipe_bake(&plan);
        thorp_village *next = village ? reloaded(patched, village) : NULL;
        if (!next) {
            assert_ok(thorp_village_create(
                patched, &(thorp_village_desc){.size = sizeof(thorp_village_desc), .seed = ""},
                &next));
        }
        thorp_village_destroy(village);
        thorp_pack_close(pack);
        pack = patched;
        village = reloaded(pack, next);
        for (int i = 0; i < CALLS / 2; i++) {
            call made = random_call(&rng, pack, next);
            assert_result(call_make(village, &made).result, call_make(next, &made).result);
        }
        assert_alike(pack, village, next, seed);
        assert_ok(thorp_village_replay(village, &(thorp_replay_report){0}));
        thorp_village_destroy(next);
    }
    thorp_village_destroy(village);
    thorp_pack_close(pack);
}

static void test_a_patched_game_saves_loads_and_replays_like_any_other(void **state) {
    (void)state;
    for_each_seed(25, go_on_at_once);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_save_that_passes_through_patches_and_comes_back_has_lost_nothing),
        cmocka_unit_test(test_play_goes_on_through_patches_with_all_that_was_done),
        cmocka_unit_test(test_a_patched_game_saves_loads_and_replays_like_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
