/* Saves under random patches: records are added, removed, renamed, revised, reordered, restored. */
#include "support/duet.h"
#include "support/playing.h"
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

static bool has_menus_or_visits(const plain_board *board) {
    bool any = false;
    for (uint32_t i = 0; board && i < board->slots.count; i++) {
        any |= board->slots.items[i].menu.owner != NO_INDEX;
    }
    for (uint32_t i = 0; board && i < board->places.count; i++) {
        any |= board->places.items[i].menu.opened;
    }
    return any;
}

/* A patch that takes away a line, a menu's choice or a visited villager ends those by design. */
static void play_until_no_talk_can_be_lost(duet *both) {
    buffer bytes = saved_bytes(both->village);
    thorp_village_destroy(both->village);
    both->village = village_on(both->pack, (thorp_village_desc){0});
    both->plain.keeps_transcript = false;
    assert_ok(load_bytes(both->village, &bytes, NULL));
    buffer_free(&bytes);
    play(both, CALLS);
    while (has_menus_or_visits(plain_newest(&both->plain))) {
        play(both, 2);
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
    play_until_no_talk_can_be_lost(&both);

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

/* The index that a record of an earlier edition has in the next; NO_INDEX if it is gone. */
static uint32_t follow(const duet *past, const duet *next, uint32_t in, uint32_t index) {
    for (uint32_t number = 0; index != NO_INDEX && number < past->plan.counts[in]; number++) {
        if (index_in(past, in, number) == index) {
            return index_in(next, in, number);
        }
    }
    return NO_INDEX;
}

/* A date follows its month, and stands if that is gone. */
static thorp_date follow_date(const duet *past, const duet *next, thorp_date date) {
    uint32_t month = follow(past, next, DB_MONTHS, (uint32_t)date.month - 1);
    date.month = month == NO_INDEX ? date.month : (int32_t)month + 1;
    return date;
}

/* Its month is known from the edition in which it was made. While that is gone, its position
 * stands. */
static thorp_date date_of_making(const duet *first, const duet *next, uint32_t chosen,
                                 plain_choice made) {
    const duet *origin = first;
    while (origin->plain.choices_made < made.last.number) {
        origin++;
    }
    thorp_date date =
        made.count ? origin->plain.choices[index_in(origin, DB_CHOICES, chosen)].date : made.date;
    uint32_t month = (uint32_t)date.month - 1;
    for (const duet *later = origin + 1; later <= next; later++) {
        uint32_t moved = follow(origin, later, DB_MONTHS, month);
        date.month = moved == NO_INDEX ? date.month : (int32_t)moved + 1;
    }
    return date;
}

static void carry_choices(const duet *first, duet *next) {
    for (uint32_t number = 0; number < next->plan.counts[DB_CHOICES]; number++) {
        const duet *past = last_with(first, next, DB_CHOICES, number);
        if (past) {
            plain_choice made = past->plain.choices[index_in(past, DB_CHOICES, number)];
            bool days_have_passed = past + 1 < next;
            made.last_before_today = days_have_passed ? made.last : made.last_before_today;
            made.date = date_of_making(first, next, number, made);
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

/* NULL if the edition keeps no such record. */
static plain_tally *tally_in(const duet *both, uint32_t chosen, uint32_t villager) {
    if (!recipe_has(&both->plan, DB_CHOICES, chosen) ||
        !recipe_has(&both->plan, DB_VILLAGERS, villager) ||
        !plain_extras(&both->plain, index_in(both, DB_CHOICES, chosen))->per_villager) {
        return NULL;
    }
    return plain_tally_of(&both->plain, index_in(both, DB_CHOICES, chosen),
                          index_in(both, DB_VILLAGERS, villager));
}

static void carry_tallies(const duet *first, duet *next, uint32_t villager) {
    for (uint32_t chosen = 0; chosen < next->plan.counts[DB_CHOICES]; chosen++) {
        plain_tally *kept = tally_in(next, chosen, villager);
        for (const duet *past = first; kept && past < next; past++) {
            const plain_tally *saved = tally_in(past, chosen, villager);
            *kept = saved ? *saved : *kept;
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

/* The chapter, the run and today's slots are set anew by calls, so only today's time is carried. */
static void carry_over(const duet *first, duet *next) {
    const plain_village *last = &next[-1].plain;
    next->plain.counter = last->counter;
    next->plain.choices_made = last->choices_made;
    const plain_board *board = plain_newest(last);
    LIST_PUSH(next->plain.boards,
              (plain_board){board->day, follow_date(next - 1, next, board->date),
                            follow(next - 1, next, DB_WEATHERS, board->weather),
                            follow(next - 1, next, DB_PHASES, board->phase)});
    next->plain.day = last->day;
    next->first_day = last->day + 1;
    carry_choices(first, next);
    carry_stats(first, next);
    for (uint32_t villager = 0; villager < next->plan.counts[DB_VILLAGERS]; villager++) {
        carry_tallies(first, next, villager);
    }

    thorp_village_destroy(next->village);
    next->village = reloaded(next->pack, next[-1].village);
    if (next->plain.chapter != NO_INDEX) {
        duet_call(next, (call){CALL_CHAPTER, plain_id(&next->plain, DB_CHAPTERS, 0)});
    }
    if (next->plan.counts[DB_SCENARIOS] > 0) {
        duet_call(next, (call){CALL_START, plain_id(&next->plain, DB_SCENARIOS, 0)});
    }
}

/* Month 0 is in every edition, with at least one day. */
static int32_t lasting_month(const duet *both) {
    return both->plan.counts[DB_MONTHS] ? (int32_t)index_in(both, DB_MONTHS, 0) + 1 : 8;
}

static void start_lasting_month(duet *both) {
    assert_ok(duet_call(both, (call){CALL_DAY, .date = {2026, lasting_month(both), 1}}));
}

/* So that the next edition has the date at which its first `dayEnd` comes. */
static void end_in_lasting_month(duet *both) {
    start_lasting_month(both);
    for (int i = 0; i < CALLS / 8; i++) {
        call made = random_call(&both->rng, both->pack, both->village);
        if (made.kind != CALL_DAY) {
            duet_call(both, made);
        }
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
        start_lasting_month(next);
        duet_compare_state(next);
        duet_compare_reasons(next);
        play(next, CALLS);
        end_in_lasting_month(next);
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

static thorp_date last_day_of(const duet *both, int32_t year, uint32_t month) {
    return (thorp_date){year, (int32_t)month + 1,
                        plain_days_in_month(both->plain.content, year, (int32_t)month + 1)};
}

/* After a month that is gone comes whatever follows the last earlier month that is left. */
static thorp_date next_date_after_patch(const duet *past, const duet *next) {
    thorp_date date = plain_newest(&past->plain)->date;
    for (uint32_t month = (uint32_t)date.month; month-- > 0;) {
        uint32_t now = follow(past, next, DB_MONTHS, month);
        if (now != NO_INDEX) {
            bool is_own = month + 1 == (uint32_t)date.month;
            return plain_day_after(next->plain.content, is_own ? follow_date(past, next, date)
                                                               : last_day_of(next, date.year, now));
        }
    }
    return (thorp_date){date.year, 1, 1};
}

static void check_phase_after_patch(const duet *past, const duet *next) {
    uint32_t phase = follow(past, next, DB_PHASES, plain_newest(&past->plain)->phase);
    bool has_later = phase != NO_INDEX && phase + 1 < model_count(next->plain.content, DB_PHASES);
    AGREE(next, thorp_phase_advance(next->village, 0), has_later ? THORP_OK : THORP_ERROR_PHASE);
    thorp_board board;
    assert_ok(thorp_day_describe_board(next->village, THORP_TODAY, &board));
    if (has_later) {
        AGREE(next, board.phase, plain_id(&next->plain, DB_PHASES, phase + 1));
    }
}

static void follow_the_calendar(uint64_t seed) {
    dice rng = {seed};
    recipe plan = random_recipe(seed);
    plan.counts[DB_MONTHS] = plan.counts[DB_PHASES] = 5;
    duet editions[2];
    for (int i = 0; i < 2; i++) {
        recipe edition = random_edition(plan, &rng, true);
        duet_open(&editions[i], &edition);
    }
    duet *past = &editions[0];
    duet *next = &editions[1];
    start_lasting_month(past);
    for (int i = 0; i < CALLS / 4; i++) {
        duet_call(past, (call){.kind = dice_chance(&rng, 50) ? CALL_DAY : CALL_PHASE});
        thorp_village *patched = reloaded(next->pack, past->village);
        thorp_village_destroy(next->village);
        next->village = reloaded(next->pack, patched);
        thorp_village_destroy(patched);
        check_phase_after_patch(past, next);
        thorp_day_info day;
        assert_ok(thorp_day_generate(next->village, NULL));
        assert_ok(thorp_day_describe(next->village, THORP_TODAY, &day));
        duet_compare_date(next, day.date, next_date_after_patch(past, next));
        assert_ok(thorp_village_replay(next->village, &(thorp_replay_report){0}));
    }
    duet_close(past);
    duet_close(next);
}

static void test_the_next_date_and_phase_follow_a_patched_calendar(void **state) {
    (void)state;
    for_each_seed(12, follow_the_calendar);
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
            next = village_on(patched,
                              (thorp_village_desc){.flags = flags_for_seed(seed), .seed = ""});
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
        cmocka_unit_test(test_the_next_date_and_phase_follow_a_patched_calendar),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
