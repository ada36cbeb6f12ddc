/* Holds what `diff` predicts against real loads: random games are played, saved and loaded under a
 * random patch. Each loss that shows must have been predicted, and predictions must come true. */
#include "support/testing.h"

#include "base/fetch.h"
#include "base/memory.h"
#include "support/playing.h"
#include "support/random_patch.h"
#include "tools/diff/patch.h"

#include <string.h>

enum { PATCHES = 300, GAMES_OF_A_PATCH = 3, SAVES_OF_A_GAME = 20, MOST_HARMS = 64 };

typedef struct trial {
    patched_game packs;
    uint64_t seed;
    patch predicted;
    bool is_seen[MOST_HARMS];
    thorp_village *was; /* under the old pack */
    thorp_village *now; /* the same game, loaded under the new one */
    arena pool;
} trial;

/* A record that a harm may be about. With no ID, any of that database is. */
typedef struct suspect {
    diagnostic_code code;
    const char *database;
    thorp_id id;
} suspect;

#define EXPECT_ONE_OF(test, ...)                                                                   \
    expect_one_of(test, (const suspect[]){__VA_ARGS__},                                            \
                  COUNT_OF(((const suspect[]){__VA_ARGS__})), __LINE__)

static void expect_one_of(trial *test, const suspect *suspects, size_t count, int line) {
    bool is_predicted = false;
    for (uint32_t h = 0; h < test->predicted.harms.count; h++) {
        const harm *warning = &test->predicted.harms.items[h];
        for (size_t i = 0; i < count; i++) {
            if (warning->code == suspects[i].code &&
                strcmp(warning->database, suspects[i].database) == 0 &&
                (!suspects[i].id || ID(warning->id) == suspects[i].id)) {
                is_predicted = test->is_seen[h] = true;
            }
        }
    }
    if (!is_predicted) {
        fail_msg("patch %d: nothing predicted the loss of line %d", (int)test->seed, line);
    }
}

static id_slice items_of(trial *test, const thorp_pack *pack, const char *database) {
    id_slice items;
    FETCH(&test->pool, items, thorp_database_list_items, pack, ID(database));
    return items;
}

static bool has_item(const thorp_pack *pack, const char *database, thorp_id id) {
    thorp_item_info info;
    return thorp_item_describe(pack, ID(database), id, NULL, &info) == THORP_OK;
}

/* What the new pack calls an old record; 0 if it is gone. */
static thorp_id followed(trial *test, const char *database, thorp_id old) {
    id_slice items = items_of(test, test->packs.after, database);
    for (uint32_t i = 0; i < items.count; i++) {
        SLICE(thorp_text) former;
        FETCH(&test->pool, former, thorp_item_list_former_ids, test->packs.after, ID(database),
              items.items[i]);
        for (uint32_t f = 0; f < former.count; f++) {
            if (ID(former.items[f].data) == old) {
                return items.items[i];
            }
        }
    }
    return has_item(test->packs.after, database, old) ? old : 0;
}

/* ---- Playing ---- */

static thorp_id any_of(dice *rng, id_slice items) {
    return items.count ? items.items[dice_below(rng, items.count)] : 0;
}

/* Calls that the rules refuse change nothing, and are let pass. */
static void play_a_little(trial *test, dice *rng) {
    thorp_village *village = test->was;
    thorp_id villager = any_of(rng, items_of(test, test->packs.before, "villagers"));
    thorp_id stat = any_of(rng, items_of(test, test->packs.before, "stats"));
    int64_t value = dice_between(rng, 1, 4);
    if (thorp_stat_set(village, stat, villager, value, NULL) != THORP_OK) {
        assert_ok(thorp_stat_set(village, stat, 0, value, NULL));
    }
    if (dice_chance(rng, 50) || thorp_phase_advance(village, 0) != THORP_OK) {
        assert_ok(thorp_day_generate(village, NULL));
    }
    if (dice_chance(rng, 50)) {
        thorp_villager_visit(village, villager);
    } else {
        thorp_slot_open(village, dice_chance(rng, 50) ? ID("oak") : ID("elm"));
    }
    for (uint32_t choices = dice_below(rng, 3); choices > 0; choices--) {
        id_slice offers;
        FETCH(&test->pool, offers, thorp_slot_list_offers, village);
        thorp_choice_choose(village, any_of(rng, offers));
    }
}

/* ---- What the load reports ---- */

static const char *name_of_database(const trial *test, thorp_id database) {
    thorp_database all[32];
    uint32_t count = 0;
    assert_ok(thorp_pack_list_databases(test->packs.before, all, COUNT_OF(all), &count));
    while (count > 0 && all[count - 1].id != database) {
        count--;
    }
    return count ? all[count - 1].name.data : "";
}

static void check_finding(trial *test, const thorp_finding *found) {
    const char *database = name_of_database(test, found->database);
    switch (found->kind) {
    case THORP_FINDING_DORMANT:
        EXPECT_ONE_OF(test, {CODE_REMOVED_ID, database, found->item});
        break;
    case THORP_FINDING_STAT_CLAMPED:
        EXPECT_ONE_OF(test, {CODE_STAT_CLAMPED, "stats", found->item});
        break;
    case THORP_FINDING_SLOT_GONE:
        EXPECT_ONE_OF(test, {CODE_REMOVED_ID, "opportunities"}, {CODE_REMOVED_ID, "villagers"});
        break;
    case THORP_FINDING_DATE_GONE:
        if (found->item) {
            EXPECT_ONE_OF(test, {CODE_DATE_GONE, "months", found->item},
                          {CODE_REMOVED_ID, "months", found->item});
        } else {
            EXPECT_ONE_OF(test, {CODE_DATE_GONE, "databases", ID("months")});
        }
        break;
    case THORP_FINDING_PHASE_GONE:
        EXPECT_ONE_OF(test, found->item ? (suspect){CODE_REMOVED_ID, "phases", found->item}
                                        : (suspect){CODE_PHASE_GONE, "databases", ID("phases")});
        break;
    case THORP_FINDING_MENU_GONE:
        EXPECT_ONE_OF(test, {CODE_MENU_GONE, "choices"}, {CODE_REMOVED_ID, "choices"});
        break;
    default: break;
    }
}

/* ---- What a game can see before and after ---- */

static bool is_enabled(const thorp_village *village, const char *database, thorp_id id) {
    uint32_t status = 0;
    assert_ok(thorp_item_read_status(village, ID(database), id, &status));
    return status & THORP_STATUS_ENABLED;
}

static bool names_reason(const thorp_reason *reasons, uint32_t count, thorp_id id, uint32_t kind) {
    while (count > 0 && (reasons[count - 1].kind != kind || reasons[count - 1].item != id)) {
        count--;
    }
    return count > 0;
}

static void check_enabling(trial *test, const char *database) {
    id_slice items = items_of(test, test->packs.before, database);
    for (uint32_t i = 0; i < items.count; i++) {
        thorp_id old = items.items[i];
        thorp_id id = followed(test, database, old);
        if (!id || is_enabled(test->was, database, old) == is_enabled(test->now, database, id)) {
            continue;
        }
        SLICE(thorp_reason) reasons;
        FETCH(&test->pool, reasons, thorp_item_list_obstacles, test->was, ID(database), old);
        if (is_enabled(test->was, database, old)) {
            EXPECT_ONE_OF(test, {CODE_LOCKS_AGAIN, database, id});
        } else if (names_reason(reasons.items, reasons.count, old, THORP_REASON_DISABLED)) {
            EXPECT_ONE_OF(test, {CODE_COMES_BACK, database, id});
        }
    }
}

/* The villager's own, if the stat is per villager. */
static int32_t value_for(const thorp_village *village, thorp_id stat, thorp_id villager) {
    int32_t value = 0;
    if (thorp_stat_read(village, stat, villager, &value) != THORP_OK) {
        assert_ok(thorp_stat_read(village, stat, 0, &value));
    }
    return value;
}

static void check_stats(trial *test, thorp_id old_villager, thorp_id villager) {
    id_slice stats = items_of(test, test->packs.before, "stats");
    for (uint32_t i = 0; i < stats.count; i++) {
        thorp_id id = followed(test, "stats", stats.items[i]);
        if (id && value_for(test->was, stats.items[i], old_villager) !=
                      value_for(test->now, id, villager)) {
            EXPECT_ONE_OF(test, {CODE_STAT_CLAMPED, "stats", id},
                          {CODE_STAT_RESTARTED, "stats", id}, {CODE_IDS_MERGED, "stats", id},
                          {CODE_IDS_MERGED, "villagers", villager});
        }
    }
}

/* As `timesMade` reads it with that speaker. */
static uint32_t times_made(const thorp_village *village, thorp_id choice, thorp_id villager) {
    thorp_choice_record record;
    if (thorp_choice_read_speaker_record(village, choice, villager, &record) != THORP_OK) {
        assert_ok(thorp_choice_read_record(village, choice, &record));
    }
    return record.count;
}

static bool is_spent_with(trial *test, const thorp_village *village, thorp_id choice,
                          thorp_id villager) {
    SLICE(thorp_reason) reasons;
    assert_ok(FETCH(&test->pool, reasons, thorp_item_list_obstacles_with, village, THORP_DB_CHOICES,
                    choice, villager));
    return names_reason(reasons.items, reasons.count, choice, THORP_REASON_SPENT);
}

static void check_choices(trial *test, thorp_id old_villager, thorp_id villager) {
    id_slice choices = items_of(test, test->packs.before, "choices");
    for (uint32_t i = 0; i < choices.count; i++) {
        thorp_id old = choices.items[i];
        thorp_id id = followed(test, "choices", old);
        if (id && times_made(test->was, old, old_villager) != times_made(test->now, id, villager)) {
            EXPECT_ONE_OF(test, {CODE_IDS_MERGED, "choices", id},
                          {CODE_PER_VILLAGER_CHANGED, "choices", id},
                          {CODE_IDS_MERGED, "villagers", villager});
        } else if (id && is_spent_with(test, test->was, old, old_villager) !=
                             is_spent_with(test, test->now, id, villager)) {
            EXPECT_ONE_OF(test, {CODE_ONCE_CHANGED, "choices", id});
        }
    }
}

static void check_villagers(trial *test) {
    id_slice villagers = items_of(test, test->packs.before, "villagers");
    for (uint32_t i = 0; i < villagers.count; i++) {
        thorp_id id = followed(test, "villagers", villagers.items[i]);
        if (id) {
            check_stats(test, villagers.items[i], id);
            check_choices(test, villagers.items[i], id);
        }
    }
}

static thorp_board board_of(const thorp_village *village) {
    thorp_board board;
    assert_ok(thorp_day_describe_board(village, THORP_TODAY, &board));
    return board;
}

/* Whether both are records of both packs, and yet not the same one. */
static bool is_another(trial *test, const char *database, thorp_id old, thorp_id now) {
    thorp_id expected = followed(test, database, old);
    return expected && expected != now && has_item(test->packs.before, database, now);
}

static void check_weekday(trial *test) {
    thorp_day_info before;
    thorp_day_info after;
    assert_ok(thorp_day_describe(test->was, THORP_TODAY, &before));
    assert_ok(thorp_day_describe(test->now, THORP_TODAY, &after));
    thorp_id expected = followed(test, "weekdays", board_of(test->was).weekday_id);
    if (expected ? expected != board_of(test->now).weekday_id : before.weekday != after.weekday) {
        EXPECT_ONE_OF(test, {CODE_CALENDAR_SHIFTS, "databases", ID("weekdays")});
    }
}

/* ---- How it goes on ---- */

static bool is_spent(trial *test, const thorp_village *village, thorp_id opportunity) {
    SLICE(thorp_reason) reasons;
    assert_ok(FETCH(&test->pool, reasons, thorp_opportunity_list_reasons, village, opportunity));
    return names_reason(reasons.items, reasons.count, opportunity, THORP_REASON_SPENT);
}

static void check_opportunities(trial *test) {
    id_slice opportunities = items_of(test, test->packs.before, "opportunities");
    for (uint32_t i = 0; i < opportunities.count; i++) {
        thorp_id old = opportunities.items[i];
        thorp_id id = followed(test, "opportunities", old);
        if (id && is_spent(test, test->was, old) != is_spent(test, test->now, id)) {
            EXPECT_ONE_OF(test, {CODE_ONCE_CHANGED, "opportunities", id},
                          {CODE_IDS_MERGED, "opportunities", id});
        }
    }
}

static void check_next_phase(trial *test) {
    if (thorp_phase_advance(test->was, 0) == THORP_OK &&
        thorp_phase_advance(test->now, 0) == THORP_OK &&
        is_another(test, "phases", board_of(test->was).phase, board_of(test->now).phase)) {
        EXPECT_ONE_OF(test, {CODE_CALENDAR_SHIFTS, "databases", ID("phases")},
                      {CODE_IDS_MERGED, "phases"});
    }
}

static void check_next_day(trial *test) {
    thorp_date before;
    thorp_date after;
    assert_ok(thorp_village_read_next_date(test->was, &before));
    assert_ok(thorp_village_read_next_date(test->now, &after));
    assert_ok(thorp_day_generate(test->was, NULL));
    assert_ok(thorp_day_generate(test->now, NULL));
    if (before.day == 1 && after.day == 1 &&
        is_another(test, "months", board_of(test->was).month_id, board_of(test->now).month_id)) {
        EXPECT_ONE_OF(test, {CODE_CALENDAR_SHIFTS, "databases", ID("months")},
                      {CODE_IDS_MERGED, "months"});
    }
    check_opportunities(test);
}

static void check_load(trial *test) {
    static const char *const switchable[] = {"choices", "villagers", "opportunities", "conditions",
                                             "schedules"};
    SLICE(thorp_finding) findings;
    FETCH(&test->pool, findings, thorp_village_list_findings, test->now);
    bool has_its_date = true;
    for (uint32_t i = 0; i < findings.count; i++) {
        check_finding(test, &findings.items[i]);
        has_its_date = has_its_date && findings.items[i].kind != THORP_FINDING_DATE_GONE;
    }
    for (size_t i = 0; i < COUNT_OF(switchable); i++) {
        check_enabling(test, switchable[i]);
    }
    check_villagers(test);
    if (has_its_date) {
        check_weekday(test);
    }
    check_next_phase(test);
    check_next_day(test);
}

/* The checks play on, so they are given a copy. */
static void play_and_load(trial *test, dice *rng) {
    thorp_village_desc desc = {.flags = THORP_VILLAGE_NO_EVENTS | THORP_VILLAGE_NO_JOURNAL,
                               .counter = dice_below(rng, 1000),
                               .history_days = 2};
    thorp_village *played = village_on(test->packs.before, desc);
    thorp_village *copy = village_on(test->packs.before, desc);
    test->now = village_on(test->packs.after, desc);
    for (int i = 0; i < SAVES_OF_A_GAME; i++) {
        arena_reset(&test->pool);
        test->was = played;
        play_a_little(test, rng);
        buffer save = saved_bytes(played);
        test->was = copy;
        assert_ok(load_bytes(test->was, &save, NULL));
        assert_ok(load_bytes(test->now, &save, NULL));
        check_load(test);
        buffer_free(&save);
    }
    thorp_village_destroy(played);
    thorp_village_destroy(copy);
    thorp_village_destroy(test->now);
}

typedef struct score {
    uint32_t predicted;
    uint32_t seen;
} score;

static void try_patch(uint64_t seed, score *scores) {
    dice rng = {seed};
    trial test = {bake_random_patch(&rng), seed};
    patch_compare(test.packs.before, test.packs.after, (removed_ids){0}, &test.predicted);
    assert_in_range(test.predicted.harms.count, 0, MOST_HARMS);
    for (int i = 0; i < GAMES_OF_A_PATCH; i++) {
        play_and_load(&test, &rng);
    }
    for (uint32_t i = 0; i < test.predicted.harms.count; i++) {
        scores[test.predicted.harms.items[i].code].predicted++;
        scores[test.predicted.harms.items[i].code].seen += test.is_seen[i];
    }
    patch_free(&test.predicted);
    arena_free(&test.pool);
    thorp_pack_close(test.packs.before);
    thorp_pack_close(test.packs.after);
}

static void loads_lose_what_was_predicted(void **state) {
    (void)state;
    static const diagnostic_code codes[] = {
        CODE_REMOVED_ID,     CODE_LOCKS_AGAIN, CODE_COMES_BACK,   CODE_STAT_CLAMPED,
        CODE_STAT_RESTARTED, CODE_IDS_MERGED,  CODE_ONCE_CHANGED, CODE_PER_VILLAGER_CHANGED,
        CODE_MENU_GONE,      CODE_DATE_GONE,   CODE_PHASE_GONE,   CODE_CALENDAR_SHIFTS};
    score scores[CODE_COUNT] = {{0}};
    for (uint64_t seed = 1; seed <= PATCHES; seed++) {
        try_patch(seed, scores);
    }
    /* Warning of everything would pass the above: of each kind, a third must have come true. */
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        score kind = scores[codes[i]];
        print_message("%s: %d of %d\n", code_table[codes[i]].name, (int)kind.seen,
                      (int)kind.predicted);
        assert_in_range(kind.seen, kind.predicted / 3 + 1, kind.predicted);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(loads_lose_what_was_predicted)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
