/* What a load does with each kind of change to the pack, and what it reports. */
#include "support/patching.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

#define PLACES                                                                                     \
    "'destinations': {'green': {'spawnpoints': ['bench']}}, 'villagers': ['ann', 'bob'], "

static thorp_choice_record record_of(const game *played, const char *choice) {
    thorp_choice_record record;
    assert_ok(thorp_choice_read_record(played->village, ID(choice), &record));
    return record;
}

static void a_spent_choice_stays_spent_when_another_is_added_above_it(void **state) {
    (void)state;
#define TALK(first)                                                                                \
    "{" PLACES                                                                                     \
    "'opportunities': {'talk': {'villager': 'ann', 'spawnpoints': 'bench', 'choices': [" first     \
    "{'id': 'old', 'then': 'stay', 'isDisabledBy': 'old'}]}}}"
    game played = game_on(bake_text(TALK("")));
    assert_ok(thorp_day_generate(played.village, NULL));
    answer_at(played.village, "bench", "old");
    patch(&played, TALK("{'id': 'new'}, "));
    thorp_id offers[2];
    uint32_t count = 0;
    assert_ok(thorp_slot_list_offers(played.village, offers, 2, &count));
    assert_int_equal(count, 1);
    assert_int_equal(offers[0], ID("new"));
    assert_finding(&played, THORP_FINDING_RULES_CHANGED, "");
    end_game(&played);
}

static void of_two_ids_that_become_one_the_later_made_wins(void **state) {
    (void)state;
    game played = game_on(bake_text("{'choices': ['a', 'b']}"));
    const char *made[] = {"b", "b", "b", "a"};
    for (size_t i = 0; i < sizeof made / sizeof *made; i++) {
        assert_ok(thorp_choice_make(played.village, ID(made[i])));
    }
    patch(&played, "{'choices': {'c': {'formerIds': ['a', 'b']}}}");
    assert_int_equal(record_of(&played, "c").number, 4);
    assert_int_equal(record_of(&played, "c").count, 1);
    assert_int_equal(finding_of(&played, THORP_FINDING_RENAMED, "b").item, ID("c"));
    end_game(&played);
}

static void new_enabling_follows_the_choices_made(void **state) {
    (void)state;
    game played = game_on(bake_text(
        "{'choices': ['a', 'b'], 'villagers': ['ann', {'id': 'bob', 'isEnabledBy': 'b'}]}"));
    assert_ok(thorp_choice_make(played.village, ID("a")));
    patch(&played, "{'choices': ['a', 'b'], 'villagers': {'ann': {'isDisabledBy': 'a'}, 'bob': "
                   "{'isEnabledBy': 'a'}, 'cy': {'isEnabledBy': 'b'}}}");
    assert_finding(&played, THORP_FINDING_DISABLED, "ann");
    assert_finding(&played, THORP_FINDING_ENABLED, "bob");
    assert_int_equal(finding_of(&played, THORP_FINDING_DISABLED, "cy").kind, 0);
    end_game(&played);
}

static void stats_are_started_or_clamped(void **state) {
    (void)state;
    game played =
        game_on(bake_text("{" PLACES "'stats': {'coins': {'start': 50}, 'mood': {'start': 9}, "
                          "'trust': {'perVillager': true, 'start': 8}}}"));
    patch(&played, "{" PLACES "'stats': {'coins': {'max': 20}, 'mood': {'perVillager': true, "
                   "'start': 1}, 'trust': {'start': 2}, 'luck': {'start': 3}}}");
    assert_int_equal(stat_of(played.village, "coins", NULL), 20);
    assert_int_equal(stat_of(played.village, "mood", "bob"), 1);
    assert_int_equal(stat_of(played.village, "trust", NULL), 2);
    assert_int_equal(finding_of(&played, THORP_FINDING_STAT_CLAMPED, "coins").before, 50);
    assert_int_equal(finding_of(&played, THORP_FINDING_STAT_STARTED, "luck").after, 3);
    assert_finding(&played, THORP_FINDING_STAT_STARTED, "mood");
    assert_finding(&played, THORP_FINDING_STAT_STARTED, "trust");
    end_game(&played);
}

static void what_a_pack_lacks_sleeps_until_it_is_back(void **state) {
    (void)state;
    const char *whole = "{" PLACES "'stats': ['pearls'], 'opportunities': {'dive': {'villager': "
                        "'ann', 'spawnpoints': 'bench', 'choices': [{'id': 'go', "
                        "'then': 'stay', 'effects': {'stat': 'pearls', 'add': 4}}]}}}";
    game played = game_on(bake_text(whole));
    assert_ok(thorp_day_generate(played.village, NULL));
    answer_at(played.village, "bench", "go");
    uint64_t hash = village_info(played.village).state_hash;

    patch(&played, "{" PLACES "'choices': ['other']}");
    assert_finding(&played, THORP_FINDING_DORMANT, "go");
    assert_finding(&played, THORP_FINDING_SLOT_GONE, "bench");
    thorp_slot slot;
    thorp_text id;
    assert_ok(thorp_slot_describe(played.village, THORP_TODAY, ID("bench"), &slot));
    assert_int_equal(slot.flags, THORP_SLOT_OPENED);
    assert_ok(thorp_village_read_id(played.village, THORP_DB_OPPORTUNITIES, slot.opportunity, &id));
    assert_string_equal(id.data, "dive");
    assert_result(thorp_slot_open(played.village, ID("bench")), THORP_ERROR_NOT_LIVE);

    patch(&played, whole);
    assert_int_equal(village_info(played.village).state_hash, hash);
    assert_ok(thorp_choice_choose(played.village, ID("go")));
    assert_int_equal(stat_of(played.village, "pearls", NULL), 8);
    thorp_replay_report report;
    assert_ok(thorp_village_replay(played.village, &report));
    assert_int_equal(report.stretches, 3);
    assert_int_equal(report.skipped, 1);
    end_game(&played);
}

#define NOTICE(id, at) "'" id "': {'spawnpoints': '" at "', 'once': true, 'choices': 'read'}"

static void of_two_merged_spawnpoints_one_slot_stays_live(void **state) {
    (void)state;
    game played = game_on(
        bake_text("{'choices': ['read'], 'destinations': {'d': {'spawnpoints': ['p', 'q']}}, "
                  "'opportunities': {" NOTICE("one", "p") ", " NOTICE("two", "q") "}}"));
    assert_ok(thorp_day_generate(played.village, NULL));
    patch(&played,
          "{'choices': ['read'], 'destinations': {'d': {'spawnpoints': {'p': {'formerIds': "
          "'q'}}}}, 'opportunities': {" NOTICE("one", "p") ", " NOTICE("two", "p") "}}");
    assert_finding(&played, THORP_FINDING_SLOT_GONE, "p");
    thorp_slot slots[2];
    assert_ok(thorp_day_list_slots(played.village, THORP_TODAY, slots, 2, &(uint32_t){0}));
    assert_int_equal(slots[0].flags, THORP_SLOT_LIVE);
    assert_int_equal(slots[1].flags, 0);
    answer_at(played.village, "p", "read");
    assert_ok(thorp_slot_describe(played.village, THORP_TODAY, ID("p"), slots));
    assert_int_equal(slots[0].opportunity, ID("one"));
    assert_int_equal(slots[0].choice_count, 1);
    end_game(&played);
}

static void going_back_cannot_undo_a_former_id_that_came_late(void **state) {
    (void)state;
    game played = game_on(bake_text("{'choices': ['old']}"));
    assert_ok(thorp_choice_make(played.village, ID("old")));
    patch(&played, "{'choices': ['new']}");
    assert_ok(thorp_day_generate(played.village, NULL));
    patch(&played, "{'choices': {'new': {'formerIds': 'old'}}}");
    assert_result(thorp_village_rewind(played.village, 1), THORP_ERROR_NO_JOURNAL);
    assert_int_equal(record_of(&played, "new").count, 1);
    assert_ok(thorp_day_generate(played.village, NULL));
    assert_ok(thorp_village_rewind(played.village, 2));
    assert_ok(thorp_village_replay(played.village, &(thorp_replay_report){0}));
    end_game(&played);
}

static void a_lost_chapter_needs_a_fallback(void **state) {
    (void)state;
    const char *whole = "{'chapters': ['one', 'two', 'extra']}";
    game played = game_on(bake_text(whole));
    assert_ok(thorp_chapter_set(played.village, ID("extra")));
    assert_result(try_patch(&played, bake_text("{'chapters': ['one', 'two']}")),
                  THORP_ERROR_CHAPTER_GONE);
    patch(&played, "{'chapters': ['one', {'id': 'two', 'fallback': true}]}");
    assert_int_equal(village_info(played.village).chapter, ID("two"));
    assert_finding(&played, THORP_FINDING_CHAPTER_FALLBACK, "extra");
    patch(&played, whole);
    assert_int_equal(village_info(played.village).chapter, ID("extra"));
    assert_finding(&played, THORP_FINDING_RESTORED, "extra");
    end_game(&played);
}

static void another_project_is_refused_but_an_absent_one_matches(void **state) {
    (void)state;
    game played = game_on(bake_text("{'project': {'id': 'ours'}}"));
    assert_result(try_patch(&played, bake_text("{'project': {'id': 'theirs'}}")),
                  THORP_ERROR_OTHER_PROJECT);
    patch(&played, "{'project': {}}");
    patch(&played, "{'project': {'id': 'theirs'}}");
    end_game(&played);
}

static thorp_pack *bake_lamp(const char *lit) {
    workshop shop;
    workshop_open(&shop);
    workshop_write(&shop, "village.json",
                   "{\"choices\": [\"prize\", {\"id\": \"try\", \"effects\": {\"scenario\": "
                   "\"lamp\", \"onGold\": \"prize\"}}]}");
    buffer text = {0};
    buffer_printf(&text, "{\"objects\": {\"wick\": {\"states\": [\"cold\", \"%s\"]}}}", lit);
    workshop_write(&shop, "lamp/objects.json", text.bytes);
    buffer_truncate(&text, 0);
    buffer_printf(&text,
                  "{\"steps\": {\"wick/cold+self\": {\"postconditions\": \"wick/%s\"}, "
                  "\"wick/%s+self\": {\"messageType\": \"gold\"}}}",
                  lit, lit);
    workshop_write(&shop, "lamp/matrix.json", text.bytes);
    thorp_pack *pack = bake_pack(shop.path);
    buffer_free(&text);
    workshop_close(&shop);
    return pack;
}

static thorp_id wick_state(const game *played) {
    thorp_object_state wick;
    assert_ok(thorp_run_list_objects(played->village, &wick, 1, &(uint32_t){0}));
    return wick.state;
}

static void a_run_ends_comes_back_or_restarts(void **state) {
    (void)state;
    game played = game_on(bake_lamp("lit"));
    assert_ok(thorp_choice_make(played.village, ID("try")));
    assert_ok(thorp_run_click(played.village, ID("wick"), NULL));
    patch(&played, "{'choices': ['prize']}");
    assert_finding(&played, THORP_FINDING_RUN_ENDED, "lamp");
    assert_result(thorp_run_reset(played.village), THORP_ERROR_NO_RUN);

    assert_ok(try_patch(&played, bake_lamp("lit")));
    assert_finding(&played, THORP_FINDING_RESTORED, "lamp");
    assert_int_equal(wick_state(&played), ID("lit"));

    assert_ok(try_patch(&played, bake_lamp("burning")));
    assert_finding(&played, THORP_FINDING_RUN_RESTARTED, "lamp");
    assert_int_equal(wick_state(&played), ID("cold"));
    assert_int_equal(village_info(played.village).on_gold, ID("prize"));
    end_game(&played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spent_choice_stays_spent_when_another_is_added_above_it),
        cmocka_unit_test(of_two_ids_that_become_one_the_later_made_wins),
        cmocka_unit_test(new_enabling_follows_the_choices_made),
        cmocka_unit_test(stats_are_started_or_clamped),
        cmocka_unit_test(what_a_pack_lacks_sleeps_until_it_is_back),
        cmocka_unit_test(of_two_merged_spawnpoints_one_slot_stays_live),
        cmocka_unit_test(going_back_cannot_undo_a_former_id_that_came_late),
        cmocka_unit_test(a_lost_chapter_needs_a_fallback),
        cmocka_unit_test(another_project_is_refused_but_an_absent_one_matches),
        cmocka_unit_test(a_run_ends_comes_back_or_restarts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
