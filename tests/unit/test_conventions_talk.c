/* The conventions of thorp.h, in the calls about calendars, phases, clauses and conversations. */
#include "base/memory.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <string.h>

/* Each list that is asked for below has at least two entries. */
static const char content[] =
    "{'months': [{'id': 'thaw', 'days': 3}, {'id': 'frost', 'days': 2}], 'phases': ['dawn', "
    "'noon', 'dusk'],"
    " 'weekdays': ['oak', 'ash'], 'stats': ['coins', 'eels'], 'conditions': ['fair'],"
    " 'destinations': {'pier': {'spawnpoints': 'steps'}},"
    " 'villagers': ['ann', 'bob', 'cy', {'id': 'di', 'startsEnabled': false}],"
    " 'schedules': {'work': {'villager': 'di', 'destination': 'pier'}},"
    " 'choices': {'nod': {'perVillager': true}, 'buy': {'costs': {'coins': 1, 'eels': 2}, "
    "'phases': ['dawn', 'dusk'],"
    "   'lines': ['Sold.'], 'requires': [{'any': [{'clock': 'day', 'atLeast': 5}, {'timesMade': "
    "'buy', 'atLeast': 1}]},"
    "   {'speakers': ['bob', 'cy']}, {'monthDays': [2, 3]}]}},"
    " 'opportunities': {'scene': {'villager': 'ann', 'cast': ['bob', 'cy'], 'spawnpoints': 'steps',"
    "   'lines': ['Hello.'], 'choices': ['nod', 'buy']}}}";

enum clause_of_buy { ANY, SPEAKERS, FILTERS, CLAUSES_OF_BUY = 5 };

static thorp_pack *pack;
static thorp_village *village;
static uint32_t clauses[CLAUSES_OF_BUY];

/* Room for two entries of any list, of which a call is given one. */
typedef struct short_buffer {
    thorp_event entries[2];
    uint32_t length;
    uint32_t count;
} short_buffer;

static short_buffer spare;

static void *unwritten(void) {
    return memset(spare.entries, 0xEE, sizeof spare.entries);
}

static void check_list(size_t entry_size, thorp_result of_short_buffer, const thorp_result *misuses,
                       size_t misuse_count) {
    const uint8_t *bytes = (const uint8_t *)spare.entries;
    assert_result(of_short_buffer, THORP_ERROR_CAPACITY);
    assert_int_equal(spare.count, spare.length);
    assert_memory_not_equal(bytes, bytes + entry_size, entry_size);
    for (size_t i = entry_size; i < sizeof spare.entries; i++) {
        assert_int_equal(bytes[i], 0xEE);
    }
    for (size_t i = 0; i < misuse_count; i++) {
        assert_result(misuses[i], THORP_ERROR_ARGUMENT);
    }
}

/* The arguments between the handle and `out` come last, each with a comma after it. */
#define CHECK_LIST(type, function, handle, ...)                                                    \
    (spare.count = 0, function(handle, __VA_ARGS__ NULL, 0, &spare.length),                        \
     check_list(sizeof(type), function(handle, __VA_ARGS__ unwritten(), 1, &spare.count),          \
                (thorp_result[]){function(NULL, __VA_ARGS__ NULL, 0, &(uint32_t){0}),              \
                                 function(handle, __VA_ARGS__ NULL, 1, &(uint32_t){0}),            \
                                 function(handle, __VA_ARGS__ NULL, 0, NULL)},                     \
                3))

static void a_list_gives_its_length_and_fills_what_it_can(void **state) {
    (void)state;
    CHECK_LIST(thorp_filter_value, thorp_item_list_filter, pack, THORP_DB_CHOICES, ID("buy"),
               THORP_FILTER_PHASE, );
    CHECK_LIST(uint32_t, thorp_item_list_clauses, pack, THORP_DB_CHOICES, ID("buy"), );
    CHECK_LIST(uint32_t, thorp_clause_list_parts, pack, clauses[ANY], );
    CHECK_LIST(thorp_id, thorp_clause_list_items, pack, clauses[SPEAKERS], );
    CHECK_LIST(thorp_filter_value, thorp_clause_list_filter, pack, clauses[FILTERS],
               THORP_FILTER_MONTH_DAY, );
    CHECK_LIST(thorp_cost, thorp_choice_list_costs, pack, ID("buy"), );
    CHECK_LIST(thorp_id, thorp_item_list_links, pack, THORP_DB_OPPORTUNITIES, ID("scene"),
               THORP_LINK_CAST, );
    CHECK_LIST(thorp_board, thorp_day_list_boards, village, THORP_TODAY, );
    CHECK_LIST(thorp_id, thorp_slot_list_cast, village, THORP_TODAY, ID("steps"), );
    CHECK_LIST(thorp_presence, thorp_day_list_present, village, THORP_TODAY, );
    CHECK_LIST(thorp_id, thorp_conversation_list_menu, village, );
    CHECK_LIST(thorp_event, thorp_village_list_transcript, village, );
    CHECK_LIST(thorp_reason, thorp_villager_list_reasons, village, ID("di"), );
    CHECK_LIST(thorp_reason, thorp_item_list_obstacles_with, village, THORP_DB_CHOICES, ID("buy"),
               ID("ann"), );
}

static void assert_all(const thorp_result *results, size_t count, thorp_result expected) {
    for (size_t i = 0; i < count; i++) {
        if (results[i] != expected) {
            fail_msg("call %zu: %s", i, thorp_result_text(results[i]));
        }
    }
}

/* Once without the handle, and once without the place for the answer. */
#define WITH_NULLS(type, function, handle, ...)                                                    \
    function(NULL, __VA_ARGS__ &(type){0}), function(handle, __VA_ARGS__ NULL)

static void a_null_or_a_number_out_of_range_is_a_result(void **state) {
    (void)state;
    thorp_date date = {1, 1, 1, 0};
    uint32_t count;
    const thorp_result results[] = {
        WITH_NULLS(uint32_t, thorp_line_read_clause, pack, THORP_DB_CHOICES, ID("buy"), 0, ),
        WITH_NULLS(uint32_t, thorp_effect_read_clause, pack, ID("buy"), 0, ),
        WITH_NULLS(thorp_requirement, thorp_clause_describe, pack, clauses[ANY], ),
        WITH_NULLS(thorp_choice_info, thorp_choice_describe, pack, ID("buy"), ),
        WITH_NULLS(thorp_schedule_info, thorp_schedule_describe, pack, ID("work"), ),
        WITH_NULLS(thorp_calendar, thorp_pack_describe_calendar, pack, ),
        WITH_NULLS(thorp_date_info, thorp_date_describe, pack, &date, ),
        WITH_NULLS(thorp_date, thorp_date_add_days, pack, &date, 1, ),
        WITH_NULLS(thorp_date, thorp_village_read_next_date, village, ),
        WITH_NULLS(thorp_board, thorp_day_describe_board, village, THORP_TODAY, ),
        WITH_NULLS(thorp_presence, thorp_villager_locate, village, ID("ann"), ),
        WITH_NULLS(thorp_conversation, thorp_conversation_describe, village, ),
        WITH_NULLS(thorp_choice_record, thorp_choice_read_speaker_record, village, ID("nod"),
                   ID("ann"), ),
        thorp_date_describe(pack, NULL, &(thorp_date_info){0}),
        thorp_date_add_days(pack, NULL, 1, &date),
        thorp_phase_advance(NULL, 0),
        thorp_villager_visit(NULL, ID("ann")),
        thorp_save_describe_time(NULL, &(thorp_save_time){0}),
        thorp_line_read_clause(pack, THORP_DB_CHOICES, ID("buy"), 1, &count),
        thorp_effect_read_clause(pack, ID("buy"), 2, &count),
        thorp_clause_describe(pack, 0, &(thorp_requirement){0}),
        thorp_clause_describe(pack, UINT32_MAX, &(thorp_requirement){0}),
        thorp_clause_list_parts(pack, 1000, NULL, 0, &count),
        thorp_clause_list_items(pack, 0, NULL, 0, &count),
        thorp_clause_list_filter(pack, clauses[FILTERS], 99, NULL, 0, &count),
        thorp_item_list_filter(pack, THORP_DB_CHOICES, ID("buy"), 99, NULL, 0, &count),
    };
    assert_all(results, COUNT_OF(results), THORP_ERROR_ARGUMENT);
    assert_int_equal(thorp_reason_depth(NULL), 0);
}

static void an_unknown_id_is_a_result_and_changes_nothing(void **state) {
    (void)state;
    thorp_id id = ID("nobody");
    uint32_t count;
    buffer before = saved_bytes(village);
    const thorp_result results[] = {
        thorp_item_list_filter(pack, THORP_DB_CHOICES, id, THORP_FILTER_PHASE, NULL, 0, &count),
        thorp_item_list_clauses(pack, THORP_DB_CONDITIONS, id, NULL, 0, &count),
        thorp_item_list_clauses(pack, id, ID("buy"), NULL, 0, &count),
        thorp_line_read_clause(pack, THORP_DB_CHOICES, id, 0, &count),
        thorp_effect_read_clause(pack, id, 0, &count),
        thorp_choice_describe(pack, id, &(thorp_choice_info){0}),
        thorp_choice_list_costs(pack, id, NULL, 0, &count),
        thorp_schedule_describe(pack, id, &(thorp_schedule_info){0}),
        thorp_phase_advance(village, id),
        thorp_slot_list_cast(village, THORP_TODAY, id, NULL, 0, &count),
        thorp_villager_locate(village, id, &(thorp_presence){0}),
        thorp_villager_visit(village, id),
        thorp_villager_list_reasons(village, id, NULL, 0, &count),
        thorp_choice_read_speaker_record(village, id, ID("ann"), &(thorp_choice_record){0}),
        thorp_choice_read_speaker_record(village, ID("nod"), id, &(thorp_choice_record){0}),
        thorp_item_list_obstacles_with(village, THORP_DB_CHOICES, id, ID("ann"), NULL, 0, &count),
        thorp_item_list_obstacles_with(village, THORP_DB_CHOICES, ID("buy"), id, NULL, 0, &count),
    };
    assert_all(results, COUNT_OF(results), THORP_ERROR_UNKNOWN_ID);
    assert_saves_as(village, &before);
    buffer_free(&before);
}

static void a_board_that_was_not_made_is_a_result(void **state) {
    (void)state;
    thorp_board last;
    assert_ok(thorp_day_describe_board(village, THORP_TODAY, &last));
    const uint32_t days[] = {0, 2, last.key + 1, THORP_TODAY - 1};
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        uint32_t count;
        const thorp_result results[] = {
            thorp_day_describe_board(village, days[i], &last),
            thorp_day_list_boards(village, days[i], NULL, 0, &count),
            thorp_day_list_present(village, days[i], NULL, 0, &count),
            thorp_slot_list_cast(village, days[i], ID("steps"), NULL, 0, &count),
        };
        assert_all(results, COUNT_OF(results), THORP_ERROR_NO_DAY);
    }
}

static void a_record_by_speaker_needs_both_to_fit(void **state) {
    (void)state;
    thorp_choice_record record;
    assert_result(thorp_choice_read_speaker_record(village, ID("buy"), ID("ann"), &record),
                  THORP_ERROR_VILLAGER);
    assert_result(thorp_choice_read_speaker_record(village, ID("nod"), 0, &record),
                  THORP_ERROR_VILLAGER);
}

static void the_later_databases_have_their_constants(void **state) {
    (void)state;
    assert_int_equal(THORP_DB_MONTHS, ID("months"));
    assert_int_equal(THORP_DB_WEEKDAYS, ID("weekdays"));
    assert_int_equal(THORP_DB_PHASES, ID("phases"));
    assert_int_equal(THORP_DB_CONDITIONS, ID("conditions"));
    assert_int_equal(THORP_DB_SCHEDULES, ID("schedules"));
}

static int open_the_scene(void **state) {
    (void)state;
    pack = bake_text(content);
    assert_ok(thorp_item_list_clauses(pack, THORP_DB_CHOICES, ID("buy"), clauses, CLAUSES_OF_BUY,
                                      &(uint32_t){0}));
    village = village_on(pack, (thorp_village_desc){.flags = THORP_VILLAGE_TRANSCRIPT});
    assert_ok(thorp_day_generate(village, NULL));
    assert_ok(thorp_phase_advance(village, 0));
    assert_ok(thorp_slot_open(village, ID("steps")));
    return 0;
}

static int close_the_scene(void **state) {
    (void)state;
    thorp_village_destroy(village);
    thorp_pack_close(pack);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_list_gives_its_length_and_fills_what_it_can),
        cmocka_unit_test(a_null_or_a_number_out_of_range_is_a_result),
        cmocka_unit_test(an_unknown_id_is_a_result_and_changes_nothing),
        cmocka_unit_test(a_board_that_was_not_made_is_a_result),
        cmocka_unit_test(a_record_by_speaker_needs_both_to_fit),
        cmocka_unit_test(the_later_databases_have_their_constants),
    };
    return cmocka_run_group_tests(tests, open_the_scene, close_the_scene);
}
