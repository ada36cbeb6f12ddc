/* "Never" must be true: plays random content as freely as the proofs allow a game to, and fails if
 * anything appears that they called dead. */
#include "base/hash.h"
#include "base/memory.h"
#include "check/village/reach.h"
#include "driver/pipeline.h"
#include "support/random_content.h"
#include "support/random_story.h"
#include "support/seeds.h"
#include "support/testing.h"

enum { GAMES = 12, DAYS = 25, TURNS_A_DAY = 6, MOST_LISTED = 512 };

/* Over all seeds, to show that the test is no empty one. */
static struct {
    uint32_t items;
    uint32_t dead;
    uint32_t seasonal;
    uint32_t conflicts;
    uint32_t seen;
} tally;

typedef struct playtest {
    uint64_t seed;
    dice rng;
    const item_table *proved;
    thorp_pack *pack;
    thorp_village *village;
    bool names_weather;
    bool *seen;
} playtest;

static thorp_id any_item(playtest *game, uint32_t db) {
    uint32_t count = model_count(game->proved->content, db);
    return count ? model_record(game->proved->content, db, dice_below(&game->rng, count))->hash : 0;
}

static uint32_t index_of(const playtest *game, uint32_t db, thorp_id id) {
    return hash_map_find(&game->proved->content->databases.items[db].by_hash, id);
}

static void see(playtest *game, uint32_t db, thorp_id id) {
    if (id == 0) {
        return;
    }
    uint32_t item = item_of(game->proved, db, index_of(game, db, id));
    game->seen[item] = true;
    if (game->proved->reaches[item] <
        (game->names_weather ? REACH_IF_WEATHER_IS_NAMED : REACH_FREELY)) {
        fail_msg("seed %u: %s appeared", (unsigned)game->seed, label_of(game->proved, item).text);
    }
}

static void see_own_records(playtest *game) {
    const model *content = game->proved->content;
    for (uint32_t db = BUILT_IN_DATABASES; db < content->databases.count; db++) {
        for (uint32_t i = 0; i < model_count(content, db); i++) {
            thorp_id id = model_record(content, db, i)->hash;
            uint32_t status = 0;
            assert_ok(thorp_item_read_status(
                game->village, hash_text(content->databases.items[db].name), id, &status));
            see(game, db, status & THORP_STATUS_AVAILABLE ? id : 0);
        }
    }
}

/* Dates come in any order, and often where the narrowest filters are. */
static void start_day(playtest *game) {
    static const int32_t months[] = {1, 2, 7};
    thorp_day_desc desc = {.size = sizeof desc};
    desc.weather = game->names_weather ? any_item(game, DB_WEATHERS) : 0;
    do {
        bool narrow = dice_chance(&game->rng, 70);
        desc.date.year = 2000 + 4 * dice_between(&game->rng, 0, 6);
        desc.date.month = narrow ? months[dice_below(&game->rng, COUNT_OF(months))]
                                 : dice_between(&game->rng, 1, 12);
        desc.date.day = dice_between(&game->rng, narrow ? 28 : 1, 31);
    } while (thorp_day_generate(game->village, &desc) == THORP_ERROR_DATE);
}

static void win_scenario(playtest *game) {
    thorp_hint hint;
    while (thorp_run_hint(game->village, 0, &hint) == THORP_OK && hint.kind == THORP_HINT_MOVE) {
        const thorp_step *move = &hint.step;
        assert_ok(move->receiver.object ? thorp_run_drag(game->village, move->actor.object,
                                                         &move->receiver.object, 1, NULL)
                                        : thorp_run_click(game->village, move->actor.object, NULL));
        if (hint.moves == 1) {
            return;
        }
    }
}

/* What the game may do by itself, at any time. A call that the content gives no sense is refused.
 */
static void meddle(playtest *game) {
    thorp_id item = 0;
    switch (dice_below(&game->rng, 8)) {
    case 0: thorp_chapter_set(game->village, any_item(game, DB_CHAPTERS)); break;
    case 1:
        item = any_item(game, DB_STATS);
        int32_t amount = dice_between(&game->rng, -3, 8);
        thorp_stat_set(game->village, item, 0, amount, NULL);
        thorp_stat_set(game->village, item, any_item(game, DB_VILLAGERS), amount, NULL);
        break;
    case 2: win_scenario(game); break;
    default:
        item = any_item(game, DB_CHOICES);
        if (game->proved->choices[index_of(game, DB_CHOICES, item)].offered_by == NO_INDEX) {
            assert_ok(thorp_choice_make(game->village, item));
        }
    }
    see_own_records(game);
}

static void answer(playtest *game) {
    thorp_id offers[MOST_LISTED];
    uint32_t count = 0;
    assert_ok(thorp_slot_list_offers(game->village, offers, MOST_LISTED, &count));
    for (uint32_t i = 0; i < count; i++) {
        see(game, DB_CHOICES, offers[i]);
    }
    if (count == 0) {
        return;
    }
    thorp_id chosen = offers[dice_below(&game->rng, count)];
    thorp_choice_record made;
    assert_ok(thorp_choice_read_record(game->village, chosen, &made));
    assert_false(made.count > 0 &&
                 game->proved->choices[index_of(game, DB_CHOICES, chosen)].is_made_once);
    assert_ok(thorp_choice_choose(game->village, chosen));
}

static void play_day(playtest *game) {
    start_day(game);
    thorp_slot slots[MOST_LISTED];
    uint32_t count = 0;
    assert_ok(thorp_day_list_slots(game->village, THORP_TODAY, slots, MOST_LISTED, &count));
    for (uint32_t i = 0; i < count; i++) {
        see(game, DB_DESTINATIONS, slots[i].destination);
        see(game, DB_VILLAGERS, slots[i].villager);
        see(game, DB_OPPORTUNITIES, slots[i].opportunity);
    }
    for (int turn = 0; turn < TURNS_A_DAY; turn++) {
        meddle(game);
        thorp_id where = count ? slots[dice_below(&game->rng, count)].spawnpoint : 0;
        if (thorp_slot_open(game->village, where) == THORP_OK) {
            answer(game);
        }
    }
}

static void play_games(playtest *game) {
    for (uint32_t i = 0; i < GAMES; i++) {
        thorp_village_desc desc = {sizeof desc, THORP_VILLAGE_NO_EVENTS | THORP_VILLAGE_NO_JOURNAL,
                                   .seed = "never", .counter = i * 1000};
        assert_ok(thorp_village_create(game->pack, &desc, &game->village));
        game->names_weather = i % 2;
        meddle(game);
        for (int day = 0; day < DAYS; day++) {
            play_day(game);
        }
        thorp_village_destroy(game->village);
    }
}

static void add_to_tally(const playtest *game, const verdict_list *verdicts) {
    for (uint32_t item = 0; item < game->proved->item_count; item++) {
        tally.items++;
        tally.dead += game->proved->reaches[item] == REACH_NEVER;
        tally.seasonal += game->proved->reaches[item] == REACH_IF_WEATHER_IS_NAMED;
        tally.seen += game->seen[item];
    }
    for (uint32_t i = 0; i < verdicts->count; i++) {
        tally.conflicts += verdicts->items[i].cause.kind == CLAUSE_CONFLICT;
    }
}

/* The bake words every warning too, so that the sanitizers see that as well. */
static void prove_and_play(workshop *shop, uint64_t seed) {
    pipeline run;
    assert_true(pipeline_run(&run, shop->path, &(pipeline_options){.threads = 1, .prove = true}));
    item_table proved;
    item_table_init(&proved, &run.content);
    verdict_list verdicts = search_village(&proved);
    playtest game = {
        seed, {seed}, &proved, .seen = memory_allocate_zeroed(proved.item_count, sizeof(bool))};
    assert_ok(thorp_pack_open_memory(run.pack.bytes, run.pack.size, NULL, &game.pack));
    play_games(&game);
    add_to_tally(&game, &verdicts);
    free(game.seen);
    thorp_pack_close(game.pack);
    LIST_FREE(verdicts);
    item_table_free(&proved);
    pipeline_free(&run);
    workshop_close(shop);
}

static void holds_of_a_story(uint64_t seed) {
    workshop shop;
    workshop_open(&shop);
    write_random_story(&shop, seed);
    prove_and_play(&shop, seed);
}

static void holds_of_any_content(uint64_t seed) {
    workshop shop;
    workshop_open(&shop);
    recipe plan = basic_recipe(seed);
    recipe_write(&plan, &shop);
    prove_and_play(&shop, seed);
}

static void nothing_called_dead_appears(void **state) {
    (void)state;
    for_each_seed(400, holds_of_a_story);
    for_each_seed(60, holds_of_any_content);
    print_message("of %u items, %u were seen, %u called dead (%u by exclusion), %u out of season\n",
                  tally.items, tally.seen, tally.dead, tally.conflicts, tally.seasonal);
    assert_true(tally.dead > tally.items / 10 && tally.seen > tally.items / 3);
    assert_true(tally.conflicts > tally.items / 500 && tally.seasonal > tally.items / 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_called_dead_appears)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
