/* What thorp.h promises of every call: misuse, lists, descriptors, events and names. */
#include "format/limits.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <string.h>

static thorp_pack *school;

static void built_in_databases_have_their_names_and_constants(void **state) {
    (void)state;
    static const thorp_id constants[NUMBERED_DATABASES] = {
        THORP_DB_OPPORTUNITIES, THORP_DB_VILLAGERS,         THORP_DB_DESTINATIONS,
        THORP_DB_CHOICES,       THORP_DB_CHAPTERS,          THORP_DB_WEATHERS,
        THORP_DB_STATS,         THORP_DB_OPPORTUNITY_TYPES, THORP_DB_SPAWNPOINTS,
        THORP_DB_BEHAVIORS,     THORP_DB_SCENARIOS,         THORP_DB_SYMBOLS};
    thorp_database databases[NUMBERED_DATABASES + 1];
    assert_ok(thorp_pack_list_databases(school, databases, NUMBERED_DATABASES + 1, &(uint32_t){0}));
    for (int i = 0; i < NUMBERED_DATABASES; i++) {
        const char *name = th_database_names[i];
        assert_string_equal(databases[i].name.data, name);
        assert_int_equal(databases[i].id, constants[i]);
        assert_int_equal(ID(name), constants[i]);
    }
    assert_string_equal(databases[NUMBERED_DATABASES].name.data, "recipes");
    assert_int_equal(databases[NUMBERED_DATABASES].flags, THORP_DATABASE_SWITCHABLE);
}

static void a_list_gives_its_length_and_fills_what_it_can(void **state) {
    (void)state;
    thorp_id ids[3] = {0};
    uint32_t count = 0;
    assert_ok(thorp_database_list_items(school, THORP_DB_WEATHERS, NULL, 0, &count));
    assert_int_equal(count, 3);
    count = 0;
    assert_result(thorp_database_list_items(school, THORP_DB_WEATHERS, ids, 2, &count),
                  THORP_ERROR_CAPACITY);
    assert_int_equal(count, 3);
    assert_memory_equal(ids, ((thorp_id[]){ID("rain"), ID("snow"), 0}), sizeof ids);
    assert_result(thorp_database_list_items(school, THORP_DB_WEATHERS, NULL, 2, &count),
                  THORP_ERROR_ARGUMENT);
    assert_result(thorp_database_list_items(school, THORP_DB_WEATHERS, ids, 3, NULL),
                  THORP_ERROR_ARGUMENT);
}

static void a_descriptor_may_come_from_a_later_release(void **state) {
    (void)state;
    struct {
        thorp_day_desc known;
        uint64_t later;
    } desc = {.known = {.size = sizeof desc}};
    thorp_village *village = village_on(school, (thorp_village_desc){0});
    assert_ok(thorp_day_generate(village, &desc.known));
    desc.later = 1;
    assert_result(thorp_day_generate(village, &desc.known), THORP_ERROR_NEWER);
    assert_result(
        thorp_day_generate(village, &(thorp_day_desc){.size = sizeof desc.known, .flags = 1}),
        THORP_ERROR_NEWER);
    assert_result(thorp_day_generate(village, &(thorp_day_desc){0}), THORP_ERROR_ARGUMENT);
    assert_int_equal(village_info(village).day, 1);
    thorp_village_destroy(village);
}

static void a_null_handle_is_a_result(void **state) {
    (void)state;
    uint32_t count;
    thorp_id id = ID("wave");
    const thorp_result results[] = {
        thorp_pack_open_path(NULL, NULL, &(thorp_pack *){0}),
        thorp_pack_open_memory(NULL, 8, NULL, &(thorp_pack *){0}),
        thorp_pack_describe(NULL, &(thorp_pack_info){0}),
        thorp_pack_describe(school, NULL),
        thorp_item_describe(NULL, THORP_DB_CHOICES, id, NULL, &(thorp_item_info){0}),
        thorp_choice_read_then(school, id, NULL),
        thorp_event_list_values(school, NULL, id, NULL, NULL, 0, &count),
        thorp_step_read_message(school, NULL, NULL, &(thorp_text){0}),
        thorp_village_create(NULL, NULL, &(thorp_village *){0}),
        thorp_village_create(school, NULL, NULL),
        thorp_village_describe(NULL, &(thorp_village_info){0}),
        thorp_village_roll(NULL, 6, &count),
        thorp_day_generate(NULL, NULL),
        thorp_day_list_slots(NULL, THORP_TODAY, NULL, 0, &count),
        thorp_day_list_passed_over(NULL, 0, NULL, 0, &count),
        thorp_slot_open(NULL, id),
        thorp_slot_close(NULL),
        thorp_slot_list_offers(NULL, NULL, 0, &count),
        thorp_choice_preview(NULL, id),
        thorp_choice_choose(NULL, id),
        thorp_choice_make(NULL, id),
        thorp_stat_set(NULL, id, 0, 0, NULL),
        thorp_chapter_set(NULL, id),
        thorp_run_start(NULL, id),
        thorp_run_drag(NULL, id, &id, 1, NULL),
        thorp_run_hint(NULL, 0, &(thorp_hint){0}),
        thorp_event_take(NULL, &(thorp_event){0}),
        thorp_opportunity_list_reasons(NULL, id, NULL, 0, &count),
        thorp_village_save_path(NULL, "never"),
        thorp_village_load(NULL, NULL),
        thorp_village_replay(NULL, &(thorp_replay_report){0}),
        thorp_village_rewind(NULL, 0),
        thorp_village_undo(NULL),
    };
    for (size_t i = 0; i < sizeof results / sizeof *results; i++) {
        assert_result(results[i], THORP_ERROR_ARGUMENT);
    }
}

static void a_fresh_seed_is_a_uuid(void **state) {
    (void)state;
    thorp_village *one;
    thorp_village *other;
    assert_ok(thorp_village_create(school, NULL, &one));
    assert_ok(thorp_village_create(school, NULL, &other));
    thorp_text seed = village_info(one).seed;
    assert_int_equal(strspn(seed.data, "0123456789abcdef-"), 36);
    assert_memory_equal(seed.data + 13, "-4", 2);
    assert_string_not_equal(seed.data, village_info(other).seed.data);
    thorp_village_destroy(one);
    thorp_village_destroy(other);
}

static void the_calendar_has_its_ends_and_leap_years(void **state) {
    (void)state;
    static const struct {
        thorp_date date;
        int weekday; /* -1 if there is no such date */
    } cases[] = {
        {{1, 1, 1, 0}, 0},      {{2000, 2, 29, 0}, 1},        {{1900, 2, 29, 0}, -1},
        {{2026, 4, 31, 0}, -1}, {{0, 1, 1, 0}, -1},           {{10000, 1, 1, 0}, -1},
        {{2026, 13, 1, 0}, -1}, {{2026, 1, 1, 86400000}, -1}, {{9999, 12, 31, 86399999}, 4}};
    thorp_village *village = village_on(school, (thorp_village_desc){0});
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        thorp_day_desc desc = {.size = sizeof desc, .date = cases[i].date};
        assert_result(thorp_day_generate(village, &desc),
                      cases[i].weekday < 0 ? THORP_ERROR_DATE : THORP_OK);
        thorp_day_info day;
        assert_ok(thorp_day_describe(village, THORP_TODAY, &day));
        if (cases[i].weekday >= 0) {
            assert_int_equal(day.weekday, cases[i].weekday);
            assert_memory_equal(&day.date, &cases[i].date, sizeof day.date);
        }
    }
    assert_result(thorp_day_generate(village, NULL), THORP_ERROR_DATE);
    thorp_village_destroy(village);
}

static void a_handler_may_call_the_village(void **state) {
    (void)state;
    thorp_village *village = village_on(school, (thorp_village_desc){0});
    assert_ok(thorp_chapter_set(village, ID("exams")));
    int64_t taken = 0;
    for (thorp_event event; thorp_event_take(village, &event) == THORP_OK; taken++) {
        assert_int_equal(event.rolled, taken);
        for (int64_t next = 2 * taken + 1; next <= 2 * taken + 2 && next < 500; next++) {
            assert_ok(thorp_stat_set(village, ID("energy"), 0, next, NULL));
        }
    }
    assert_int_equal(taken, 500);
    thorp_village_destroy(village);
}

static void events_can_be_turned_off(void **state) {
    (void)state;
    thorp_village *village =
        village_on(school, (thorp_village_desc){.flags = THORP_VILLAGE_NO_EVENTS});
    assert_ok(thorp_day_generate(village, NULL));
    assert_ok(thorp_choice_make(village, ID("fair.won")));
    assert_result(thorp_event_take(village, &(thorp_event){0}), THORP_NO_EVENT);
    thorp_village_destroy(village);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_databases_have_their_names_and_constants),
        cmocka_unit_test(a_list_gives_its_length_and_fills_what_it_can),
        cmocka_unit_test(a_descriptor_may_come_from_a_later_release),
        cmocka_unit_test(a_null_handle_is_a_result),
        cmocka_unit_test(a_fresh_seed_is_a_uuid),
        cmocka_unit_test(the_calendar_has_its_ends_and_leap_years),
        cmocka_unit_test(a_handler_may_call_the_village),
        cmocka_unit_test(events_can_be_turned_off),
    };
    school = bake_pack(SCHOOL_CONTENT);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    thorp_pack_close(school);
    return failed;
}
