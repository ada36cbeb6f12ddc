/* "Never" must be true: plays random content as freely as the proofs allow a game to, and fails if
 * anything appears that they called dead. */
#include "base/hash.h"
#include "base/memory.h"
#include "check/village/reach.h"
#include "driver/pipeline.h"
#include "support/playing.h"
#include "support/random_content.h"
#include "support/random_story.h"
#include "support/seeds.h"
#include "support/testing.h"

enum { GAMES = 12, DAYS = 20, TURNS_A_BOARD = 5, CHOICES_A_TURN = 3, MOST_LISTED = 512 };

/* Over all seeds, to show that the test is no empty one. */
static struct {
    uint32_t items;
    uint32_t dead;
    uint32_t seasonal;
    uint32_t conflicts;
    uint32_t deadlines;
    uint32_t outranked;
    uint32_t absent_speakers;
    uint32_t seen;
} tally;

typedef struct playtest {
    uint64_t seed;
    dice rng;
    const item_table *proved;
    diagnostic_list warnings;
    thorp_pack *pack;
    thorp_village *village;
    bool names_weather;
    thorp_id place; /* of the latest conversation */
    bool *seen;
} playtest;

static thorp_id any_item(playtest *game, uint32_t db) {
    uint32_t count = model_count(game->proved->content, db);
    return count ? model_record(game->proved->content, db, dice_below(&game->rng, count))->hash : 0;
}

static uint32_t index_of(const playtest *game, uint32_t db, thorp_id id) {
    return hash_map_find(&game->proved->content->databases.items[db].by_hash, id);
}

static void see_item(playtest *game, uint32_t item) {
    const item_table *proved = game->proved;
    game->seen[item] = true;
    if (proved->reaches[item] < (game->names_weather ? REACH_IF_WEATHER_IS_NAMED : REACH_FREELY)) {
        fail_msg("seed %u: %s appeared", (unsigned)game->seed, label_of(proved, item).text);
    }
    if (proved->earliest && proved->earliest[item].day > village_info(game->village).day) {
        fail_msg("seed %u: %s came early", (unsigned)game->seed, label_of(proved, item).text);
    }
}

static void see(playtest *game, uint32_t db, thorp_id id) {
    if (id != 0) {
        see_item(game, item_of(game->proved, db, index_of(game, db, id)));
    }
}

static void see_available(playtest *game, uint32_t db) {
    const model *content = game->proved->content;
    for (uint32_t i = 0; i < model_count(content, db); i++) {
        thorp_id id = model_record(content, db, i)->hash;
        uint32_t status = 0;
        assert_ok(thorp_item_read_status(
            game->village, hash_text(content->databases.items[db].name), id, &status));
        see(game, db, status & THORP_STATUS_AVAILABLE ? id : 0);
    }
}

static void see_conditions_and_own_records(playtest *game) {
    see_available(game, DB_CONDITIONS);
    for (uint32_t db = BUILT_IN_DATABASES; db < game->proved->content->databases.count; db++) {
        see_available(game, db);
    }
}

static void assert_no_warning(const playtest *game, diagnostic_code code, place at) {
    for (uint32_t i = 0; i < game->warnings.count; i++) {
        const diagnostic *warning = game->warnings.items[i];
        if (warning->code == code && compare_places(warning->at, at) == 0) {
            fail_msg("seed %u: it is false that %s", (unsigned)game->seed, warning->message);
        }
    }
}

static void hear_line(playtest *game, const thorp_event *event) {
    uint32_t db = event->database == THORP_DB_CHOICES ? DB_CHOICES : DB_OPPORTUNITIES;
    const record *owner = model_record(game->proved->content, db, index_of(game, db, event->item));
    const line *said = &owner->lines.items[event->value];
    if (said->requirement) {
        assert_no_warning(game, CODE_IMPOSSIBLE_REQUIREMENT, said->requirement->at);
    }
    if (said->speaker.id) {
        thorp_presence speaker;
        assert_ok(thorp_villager_locate(game->village, event->villager, &speaker));
        if (speaker.destination != 0 && speaker.destination == game->place) {
            assert_no_warning(game, CODE_ABSENT_SPEAKER, said->speaker.at);
        }
    }
}

static void see_making(playtest *game, thorp_id chosen) {
    thorp_choice_record made;
    assert_ok(thorp_choice_read_record(game->village, chosen, &made));
    see(game, DB_CHOICES, chosen);
    uint32_t index = index_of(game, DB_CHOICES, chosen);
    if (made.count > 1 && game->proved->choices[index].is_made_once) {
        fail_msg("seed %u: \"%s\" was made twice", (unsigned)game->seed,
                 choice_id(game->proved, index));
    }
}

static void see_chapter_change(playtest *game, const thorp_event *event) {
    const choice *made = choice_record(game->proved, index_of(game, DB_CHOICES, event->choice));
    const requirement *required = made->effects.items[event->effect].requirement;
    if (required) {
        assert_no_warning(game, CODE_IMPOSSIBLE_REQUIREMENT, required->at);
    }
}

static void take_events(playtest *game) {
    thorp_event event;
    while (thorp_event_take(game->village, &event) == THORP_OK) {
        if (event.kind == THORP_EVENT_CHOICE) {
            see_making(game, event.item);
        } else if (event.kind == THORP_EVENT_LINE) {
            hear_line(game, &event);
        } else if (event.kind == THORP_EVENT_CHAPTER && event.choice != 0) {
            see_chapter_change(game, &event);
        }
    }
}

/* Dates come in any order, and often where the narrowest filters are. */
static thorp_date random_date(playtest *game) {
    static const int32_t months[] = {1, 2, 7};
    const model *content = game->proved->content;
    thorp_date date = {0};
    if (model_count(content, DB_MONTHS) > 0) {
        uint32_t month = dice_below(&game->rng, model_count(content, DB_MONTHS));
        date.year = dice_between(&game->rng, 1, 4);
        date.month = (int32_t)month + 1;
        date.day =
            1 + (int32_t)dice_below(&game->rng, model_record(content, DB_MONTHS, month)->as.days);
        return date;
    }
    bool narrow = dice_chance(&game->rng, 70);
    date.year = dice_chance(&game->rng, 20) ? 1 : 2000 + 4 * dice_between(&game->rng, 0, 6);
    date.month =
        narrow ? months[dice_below(&game->rng, COUNT_OF(months))] : dice_between(&game->rng, 1, 12);
    date.day = dice_between(&game->rng, narrow ? 28 : 1, 31);
    return date;
}

static void start_day(playtest *game) {
    thorp_day_desc desc = {.size = sizeof desc};
    desc.weather = game->names_weather ? any_item(game, DB_WEATHERS) : 0;
    do {
        desc.date = random_date(game);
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
        const choice_summary *summary = &game->proved->choices[index_of(game, DB_CHOICES, item)];
        if (summary->offered_by == NO_INDEX && !summary->is_automatic) {
            assert_ok(thorp_choice_make(game->village, item));
        }
    }
    take_events(game);
    see_conditions_and_own_records(game);
}

/* Gives false once the conversation is over or offers nothing. */
static bool answer(playtest *game) {
    thorp_id offers[MOST_LISTED];
    uint32_t count = 0;
    take_events(game);
    if (thorp_slot_list_offers(game->village, offers, MOST_LISTED, &count) != THORP_OK ||
        count == 0) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        see(game, DB_CHOICES, offers[i]);
    }
    assert_ok(thorp_choice_choose(game->village, offers[dice_below(&game->rng, count)]));
    take_events(game);
    return true;
}

typedef struct board {
    thorp_slot slots[MOST_LISTED];
    thorp_presence present[MOST_LISTED];
    uint32_t slot_count;
    uint32_t present_count;
} board;

static void see_board(playtest *game, board *now) {
    take_events(game);
    assert_ok(thorp_day_list_slots(game->village, THORP_TODAY, now->slots, MOST_LISTED,
                                   &now->slot_count));
    assert_ok(thorp_day_list_present(game->village, THORP_TODAY, now->present, MOST_LISTED,
                                     &now->present_count));
    for (uint32_t i = 0; i < now->slot_count; i++) {
        see(game, DB_DESTINATIONS, now->slots[i].destination);
        see(game, DB_OPPORTUNITIES, now->slots[i].opportunity);
    }
    for (uint32_t i = 0; i < now->present_count; i++) {
        thorp_id villager = now->present[i].villager;
        see(game, DB_VILLAGERS, villager);
        see(game, DB_SCHEDULES, now->present[i].schedule);
        see_item(game, presence_of(game->proved, index_of(game, DB_VILLAGERS, villager)));
    }
}

static bool walk_up(playtest *game, const board *now) {
    if (now->present_count > 0 && dice_chance(&game->rng, 25)) {
        const thorp_presence *host = &now->present[dice_below(&game->rng, now->present_count)];
        game->place = host->destination;
        return thorp_villager_visit(game->village, host->villager) == THORP_OK;
    }
    if (now->slot_count == 0) {
        return false;
    }
    const thorp_slot *slot = &now->slots[dice_below(&game->rng, now->slot_count)];
    game->place = slot->destination;
    return thorp_slot_open(game->village, slot->spawnpoint) == THORP_OK;
}

static void play_board(playtest *game) {
    board now;
    see_board(game, &now);
    for (int turn = 0; turn < TURNS_A_BOARD; turn++) {
        meddle(game);
        bool is_open = walk_up(game, &now);
        for (int i = 0; i < CHOICES_A_TURN && is_open; i++) {
            is_open = answer(game);
            if (dice_chance(&game->rng, 20)) {
                meddle(game);
            }
        }
    }
}

/* Phases may be skipped, and the day may end in any. */
static void play_day(playtest *game) {
    start_day(game);
    do {
        play_board(game);
    } while (dice_chance(&game->rng, 85) &&
             thorp_phase_advance(game->village,
                                 dice_chance(&game->rng, 25) ? any_item(game, DB_PHASES) : 0) ==
                 THORP_OK);
}

static void play_games(playtest *game) {
    for (uint32_t i = 0; i < GAMES; i++) {
        thorp_village_desc desc = {sizeof desc, THORP_VILLAGE_TRANSCRIPT | THORP_VILLAGE_NO_JOURNAL,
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
        tally.deadlines += verdicts->items[i].cause.kind == CLAUSE_LATE;
        tally.outranked += verdicts->items[i].cause.kind == CLAUSE_OUTRANKED;
    }
    for (uint32_t i = 0; i < game->warnings.count; i++) {
        tally.absent_speakers += game->warnings.items[i]->code == CODE_ABSENT_SPEAKER;
    }
}

/* The bake words every warning too, so that the sanitizers see that as well. */
static void prove_and_play(workshop *shop, uint64_t seed) {
    pipeline run;
    if (!pipeline_run(&run, shop->path, &(pipeline_options){.threads = 1, .prove = true})) {
        fail_msg("seed %u: %s", (unsigned)seed,
                 diagnostics_settle_errors(run.log).items[0]->message);
    }
    item_table proved;
    item_table_init(&proved, &run.content, CURRENT_RELEASE);
    verdict_list verdicts = search_village(&proved);
    playtest game = {seed,
                     {seed},
                     &proved,
                     diagnostics_settle(run.log),
                     .seen = memory_allocate_zeroed(proved.item_count, sizeof(bool))};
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
    write_random_story(&shop, seed, seed % 4 == 0 ? RELEASE_1_0 : CURRENT_RELEASE);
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
    print_message("%u missed deadlines, %u outranked schedules, %u absent speakers\n",
                  tally.deadlines, tally.outranked, tally.absent_speakers);
    assert_true(tally.deadlines > 0 && tally.outranked > 0 && tally.absent_speakers > 0);
    assert_true(tally.dead > tally.items / 10 && tally.seen > tally.items / 3);
    assert_true(tally.conflicts > tally.items / 500 && tally.seasonal > tally.items / 2000);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(nothing_called_dead_appears)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
