/* The runtime plays as the plain reading of the rules does, on random content and random calls. */
#include "support/duet.h"
#include "support/seeds.h"
#include "support/testing.h"

enum { CALLS = 200 };

/* So that agreeing cannot mean that nothing happened. */
static uint32_t done[CALL_KINDS];
static uint32_t refused[CALL_KINDS];
static uint32_t said[THORP_EVENT_LINE + 1];
static uint32_t caused[THORP_CAUSE_OUTCOME + 1];
static uint32_t follow_ups;
static uint32_t scheduled;
static uint32_t casts;

static void add_to_tallies(const plain_village *plain) {
    for (uint32_t i = 0; i < plain->transcript.count; i++) {
        const thorp_event *event = &plain->transcript.items[i];
        said[event->kind]++;
        if (event->kind == THORP_EVENT_CHOICE) {
            caused[event->value]++;
        }
    }
    const plain_conversation *open = &plain->open;
    follow_ups += open->menu && open->menu->owner != NO_INDEX;
    casts += open->slot && plain_details(plain, open->slot->opportunity)->cast.count > 0;
    scheduled += open->menu && !open->slot &&
                 plain_newest(plain)->places.items[open->speaker].schedule != NO_INDEX;
}

static void play_alike(uint64_t seed) {
    recipe plan = random_recipe(seed);
    duet both;
    duet_open(&both, &plan);
    duet_compare_state(&both);
    for (int i = 0; i < CALLS; i++) {
        uint32_t *tally = duet_random_call(&both) == THORP_OK ? done : refused;
        tally[both.last.kind]++;
        add_to_tallies(&both.plain);
        duet_compare_state(&both);
    }
    duet_compare_history(&both);
    duet_close(&both);
}

static void test_results_events_and_state_agree(void **state) {
    (void)state;
    for_each_seed(80, play_alike);
    for (int kind = 0; kind < CALL_KINDS; kind++) {
        assert_true(done[kind] > 0 && refused[kind] > 0);
    }
    for (int cause = 0; cause <= THORP_CAUSE_OUTCOME; cause++) {
        assert_true(caused[cause] > 0);
    }
    assert_true(said[THORP_EVENT_LINE] > 0 && follow_ups > 0 && casts > 0 && scheduled > 0);
}

/* More candidates at a spawnpoint than a row mask holds, or more seats for a guest than a bench. */
static void place_a_crowd_alike(uint64_t seed) {
    recipe plan = random_recipe(seed);
    plan.counts[DB_OPPORTUNITIES] = 600;
    plan.counts[DB_VILLAGERS] = 12;
    plan.counts[DB_DESTINATIONS] = seed % 2 ? 2 : 40;
    plan.counts[DB_SPAWNPOINTS] = 3 * plan.counts[DB_DESTINATIONS];
    duet both;
    duet_open(&both, &plan);
    for (int i = 0; i < 40; i++) {
        if (i % 4 == 0) {
            duet_call(&both, (call){.kind = CALL_DAY});
        } else {
            duet_random_call(&both);
        }
    }
    duet_compare_history(&both);
    duet_close(&both);
}

static void test_crowds_are_placed_alike(void **state) {
    (void)state;
    for_each_seed(10, place_a_crowd_alike);
}

static void explain_alike(uint64_t seed) {
    recipe plan = random_recipe(seed);
    duet both;
    duet_open(&both, &plan);
    for (int i = 0; i < CALLS; i++) {
        if (i % 3 == 0) {
            duet_compare_reasons(&both);
        }
        duet_random_call(&both);
    }
    duet_close(&both);
}

static void test_reasons_are_true_and_enough(void **state) {
    (void)state;
    for_each_seed(50, explain_alike);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_results_events_and_state_agree),
        cmocka_unit_test(test_crowds_are_placed_alike),
        cmocka_unit_test(test_reasons_are_true_and_enough),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
