/* The runtime's memory: every allocation failing in turn, and limits that hold. */
#include "support/accounts.h"
#include "support/calls.h"
#include "support/playing.h"
#include "support/random_content.h"
#include "support/seeds.h"
#include "support/testing.h"

typedef struct trial {
    accounts books;
    const thorp_pack *pack;
    thorp_village *village;
    call next;
    buffer save;
} trial;

typedef thorp_result attempt(trial *on);

static thorp_result attempt_call(trial *on) {
    return call_make(on->village, &on->next).result;
}

static thorp_result attempt_load(trial *on) {
    return load_bytes(on->village, &on->save, &on->books.allocator);
}

static thorp_result attempt_save(trial *on) {
    return thorp_village_save_memory(on->village, NULL, 0, &(size_t){0});
}

static thorp_result attempt_replay(trial *on) {
    return thorp_village_replay(on->village, &(thorp_replay_report){0});
}

static thorp_result attempt_undo(trial *on) {
    return thorp_village_undo(on->village);
}

static thorp_result attempt_rewind(trial *on) {
    return thorp_village_rewind(on->village, THORP_TODAY);
}

static void drop_events(thorp_village *village) {
    while (thorp_event_take(village, &(thorp_event){0}) == THORP_OK) {
    }
}

/* Fails the first allocation, then the second, and so on until the attempt gets through. Each
 * failure must be reported and leave the village as it was. Returns how many there were. */
static size_t fail_each_allocation(trial *on, attempt *try_it) {
    buffer before = saved_bytes(on->village);
    size_t failures = 0;
    drop_events(on->village);
    for (;; failures++) {
        size_t failing_at = on->books.failing_at = on->books.requests + 1 + failures;
        thorp_result result = try_it(on);
        on->books.failing_at = 0;
        if (on->books.requests < failing_at) {
            assert_int_not_equal(result, THORP_ERROR_MEMORY);
            break;
        }
        assert_result(result, THORP_ERROR_MEMORY);
        assert_saves_as(on->village, &before);
        assert_result(thorp_event_take(on->village, &(thorp_event){0}), THORP_NO_EVENT);
    }
    buffer_free(&before);
    return failures;
}

static void start_trial(trial *on, const thorp_pack *pack, uint32_t limit, uint32_t flags) {
    *on = (trial){.pack = pack};
    accounts_open(&on->books);
    on->village = village_on(pack, (thorp_village_desc){.flags = flags,
                                                        .allocator = &on->books.allocator,
                                                        .history_days = limit,
                                                        .journal_days = limit});
}

static void end_trial(trial *on) {
    thorp_village_destroy(on->village);
    buffer_free(&on->save);
    assert_int_equal(on->books.held, 0);
}

static size_t failures_by_kind[CALL_KINDS];

static void sweep_one_game(uint64_t seed) {
    recipe plan = random_recipe(seed);
    thorp_pack *pack = recipe_bake(&plan);
    plan.removed[DB_CHOICES] = plan.removed[DB_SCENARIOS] = plan.renamed[DB_OPPORTUNITIES] = 0xAAAA;
    plan.removed[DB_MONTHS] = plan.removed[DB_PHASES] = plan.removed[DB_VILLAGERS] = 0xAAAA;
    thorp_pack *patched = recipe_bake(&plan);

    trial game;
    start_trial(&game, pack, seed % 3 ? 0 : 2, flags_for_seed(seed));
    dice rng = {seed};
    size_t failures = 0;
    for (int i = 0; i < 120; i++) {
        game.next = random_call(&rng, pack, game.village);
        size_t failed = fail_each_allocation(&game, attempt_call);
        failures += failed;
        failures_by_kind[game.next.kind] += failed;
    }
    assert_true(failures > 5);
    trial later;
    start_trial(&later, patched, 0, flags_for_seed(seed));
    later.save = saved_bytes(game.village);
    assert_true(fail_each_allocation(&later, attempt_load) > 5);
    attempt *const others[] = {attempt_save, attempt_replay, attempt_undo, attempt_rewind};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        assert_true(fail_each_allocation(&game, others[i]) > 0);
    }
    end_trial(&game);
    end_trial(&later);
    thorp_pack_close(pack);
    thorp_pack_close(patched);
}

static void a_failed_allocation_changes_nothing(void **state) {
    (void)state;
    for_each_seed(12, sweep_one_game);
    assert_true(failures_by_kind[CALL_PHASE] > 0 && failures_by_kind[CALL_VISIT] > 0);
}

static void a_failed_opening_leaves_nothing(void **state) {
    (void)state;
    recipe plan = random_recipe(1);
    workshop shop;
    workshop_open(&shop);
    recipe_write(&plan, &shop);
    buffer bytes = bake_bytes(shop.path);
    workshop_close(&shop);
    accounts books;
    thorp_result result = THORP_ERROR_MEMORY;
    size_t failing_at = 0;
    while (result == THORP_ERROR_MEMORY) {
        accounts_open(&books);
        books.failing_at = ++failing_at;
        thorp_pack *pack = NULL;
        thorp_village *village = NULL;
        thorp_pack_desc pack_desc = {sizeof pack_desc, THORP_PACK_COPY, &books.allocator};
        thorp_village_desc desc = {.size = sizeof desc, .allocator = &books.allocator};
        result = thorp_pack_open_memory(bytes.bytes, bytes.size, &pack_desc, &pack);
        result = result == THORP_OK ? thorp_village_create(pack, &desc, &village) : result;
        thorp_village_destroy(village);
        thorp_pack_close(pack);
        assert_int_equal(books.held, 0);
    }
    assert_ok(result);
    assert_int_equal(failing_at, books.requests + 1);
    buffer_free(&bytes);
}

static void play_days(thorp_village *village, int count) {
    for (int i = 0; i < count; i++) {
        assert_ok(thorp_day_generate(village, NULL));
        assert_ok(thorp_choice_make(village, ID("fair.won")));
        if (thorp_slot_open(village, ID("long table")) == THORP_OK) {
            assert_ok(thorp_choice_choose(village, ID("wave")));
        }
        drop_events(village);
    }
}

static void play_allocates_only_for_history_and_journal(void **state) {
    (void)state;
    thorp_pack *pack = bake_pack(SCHOOL_CONTENT);
    accounts books;
    accounts_open(&books);
    thorp_village *village =
        village_on(pack, (thorp_village_desc){.allocator = &books.allocator,
                                              .flags = THORP_VILLAGE_NO_JOURNAL,
                                              .history_days = 1});
    play_days(village, 30);
    size_t requests = books.requests;
    play_days(village, 400);
    assert_int_equal(books.requests, requests);
    thorp_village_destroy(village);
    thorp_pack_close(pack);
}

static void with_limits_memory_and_saves_stop_growing(void **state) {
    (void)state;
    thorp_pack *pack = bake_pack(SCHOOL_CONTENT);
    trial game;
    start_trial(&game, pack, 7, THORP_VILLAGE_TRANSCRIPT);
    play_days(game.village, 7 * 52);
    size_t held = game.books.held;
    buffer early = saved_bytes(game.village);
    play_days(game.village, 7 * 52 * 9);
    game.save = saved_bytes(game.village);
    assert_in_range(game.books.held, 0, held + held / 10);
    assert_in_range(game.save.size, 0, early.size + early.size / 10);

    uint32_t today = village_info(game.village).day;
    assert_int_equal(village_info(game.village).first_day, today - 6);
    assert_result(thorp_day_describe(game.village, today - 7, &(thorp_day_info){0}),
                  THORP_ERROR_NO_DAY);
    assert_result(thorp_village_rewind(game.village, today - 14), THORP_ERROR_NO_JOURNAL);
    assert_ok(thorp_village_rewind(game.village, today - 6));
    buffer_free(&early);
    end_trial(&game);
    thorp_pack_close(pack);
}

static void a_drained_queue_gives_its_memory_back(void **state) {
    (void)state;
    thorp_pack *pack = bake_pack(SCHOOL_CONTENT);
    trial game;
    start_trial(&game, pack, 1, THORP_VILLAGE_NO_JOURNAL);
    play_days(game.village, 30);
    size_t held = game.books.held;
    for (int i = 0; i < 20000; i++) {
        assert_ok(thorp_choice_make(game.village, ID("fair.won")));
    }
    assert_true(game.books.held >= held + 20000 * sizeof(thorp_event) / 2);
    drop_events(game.village);
    assert_in_range(game.books.held, 0, held + 256 * sizeof(thorp_event));
    play_days(game.village, 30);
    end_trial(&game);
    thorp_pack_close(pack);
}

/* With all history kept, each day that is replayed allocates its board. */
static size_t requests_of(trial *on, attempt *try_it) {
    size_t before = on->books.requests;
    assert_ok(try_it(on));
    return on->books.requests - before;
}

static void going_back_replays_weeks_and_not_years(void **state) {
    (void)state;
    thorp_pack *pack = bake_pack(SCHOOL_CONTENT);
    trial game;
    start_trial(&game, pack, 0, 0);
    play_days(game.village, 32);
    size_t for_a_month = requests_of(&game, attempt_rewind);
    play_days(game.village, 32 * 100);
    game.save = saved_bytes(game.village);
    assert_ok(attempt_load(&game));
    assert_in_range(requests_of(&game, attempt_rewind), 1, 2 * for_a_month);
    assert_in_range(requests_of(&game, attempt_undo), 1, 2 * for_a_month);
    end_trial(&game);
    thorp_pack_close(pack);
}

static void a_failed_checkpoint_changes_nothing(void **state) {
    (void)state;
    thorp_pack *pack = bake_pack(SCHOOL_CONTENT);
    trial game;
    start_trial(&game, pack, 0, 0);
    game.next = (call){.kind = CALL_DAY};
    play_days(game.village, 31);
    size_t without = fail_each_allocation(&game, attempt_call);
    assert_true(fail_each_allocation(&game, attempt_call) > without);
    game.save = saved_bytes(game.village);
    assert_true(fail_each_allocation(&game, attempt_load) > 0);
    end_trial(&game);
    thorp_pack_close(pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_changes_nothing),
        cmocka_unit_test(a_failed_opening_leaves_nothing),
        cmocka_unit_test(play_allocates_only_for_history_and_journal),
        cmocka_unit_test(with_limits_memory_and_saves_stop_growing),
        cmocka_unit_test(a_drained_queue_gives_its_memory_back),
        cmocka_unit_test(going_back_replays_weeks_and_not_years),
        cmocka_unit_test(a_failed_checkpoint_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
