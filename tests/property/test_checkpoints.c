/* Going back in games that are long enough to have checkpoints. */
#include "support/calls.h"
#include "support/playing.h"
#include "support/portrait.h"
#include "support/random_content.h"
#include "support/seeds.h"
#include "support/testing.h"

enum { DAYS = 200, CALLS_A_DAY = 3, DAYS_APART = 32 };

typedef struct game {
    thorp_pack *pack;
    thorp_village_desc desc;
    call calls[DAYS * CALLS_A_DAY];
    uint32_t count;
} game;

static uint32_t today(const thorp_village *village) {
    return village_info(village).day;
}

/* Stops after so many calls, or just after the call that begins that day. */
static thorp_village *played(const game *past, uint32_t calls, uint32_t day, uint32_t *made) {
    thorp_village *village = village_on(past->pack, past->desc);
    for (*made = 0; *made < calls && today(village) < day; ++*made) {
        assert_ok(call_make(village, &past->calls[*made]).result);
    }
    return village;
}

static void play_on(game *past, thorp_village *village, dice *rng) {
    while (past->count < DAYS * CALLS_A_DAY) {
        call next = past->count % CALLS_A_DAY ? random_call(rng, past->pack, village)
                                              : (call){.kind = CALL_DAY};
        call_outcome outcome = call_make(village, &next);
        if (outcome.result == THORP_OK && !outcome.idle) {
            past->calls[past->count++] = next;
        } else if (next.kind == CALL_DAY && past->count % CALLS_A_DAY == 0) {
            return; /* the calendar has ended */
        }
    }
}

static void pass_through_a_save(thorp_village *village) {
    buffer save = saved_bytes(village);
    assert_ok(load_bytes(village, &save, NULL));
    assert_saves_as(village, &save);
    buffer_free(&save);
}

static void go_back_at_random(uint64_t seed) {
    static const uint32_t history_days[] = {0, 1, 7, 50};
    recipe plan = random_recipe(seed);
    dice rng = {seed};
    game past = {.pack = recipe_bake(&plan),
                 .desc = {.flags = THORP_VILLAGE_NO_EVENTS | flags_for_seed(seed),
                          .history_days = history_days[seed / 2 % 4]}};
    thorp_village *village = village_on(past.pack, past.desc);
    play_on(&past, village, &rng);
    while (today(village) > DAYS_APART) {
        if (dice_chance(&rng, 50)) {
            pass_through_a_save(village);
        }
        /* The day after a checkpoint, and undoing its call, are the edges. */
        uint32_t day = dice_chance(&rng, 50) ? (today(village) - 1) / DAYS_APART * DAYS_APART + 1
                                             : today(village) - dice_below(&rng, DAYS_APART);
        assert_ok(thorp_village_rewind(village, day));
        thorp_village *expected = played(&past, past.count, day, &past.count);
        assert_alike(past.pack, village, expected, seed);
        thorp_village_destroy(expected);

        assert_ok(thorp_village_undo(village));
        expected = played(&past, past.count - 1, UINT32_MAX, &past.count);
        assert_alike(past.pack, village, expected, seed);
        thorp_village_destroy(expected);
    }
    assert_ok(thorp_village_replay(village, &(thorp_replay_report){0}));
    thorp_village_destroy(village);
    thorp_pack_close(past.pack);
}

static void going_back_gives_the_game_played_up_to_there(void **state) {
    (void)state;
    for_each_seed(8, go_back_at_random);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(going_back_gives_the_game_played_up_to_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
