/* What a load does when a patch changes the calendar, the phases, or a conversation under way. */
#include "base/memory.h"
#include "support/patching.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <stdbool.h>

#define SPRING "{'id': 'spring', 'days': 10}"
#define SUMMER "{'id': 'summer', 'days': 20}"
#define AUTUMN "{'id': 'autumn', 'days': 30}"
#define YEAR "{'months': [" SPRING "," SUMMER "," AUTUMN "], 'choices': ['swim']}"

static game game_at(const char *json, thorp_date date) {
    game played = game_on(bake_text(json));
    assert_ok(thorp_day_generate(played.village,
                                 &(thorp_day_desc){.size = sizeof(thorp_day_desc), .date = date}));
    return played;
}

static thorp_day_info today(const game *played) {
    thorp_day_info day;
    assert_ok(thorp_day_describe(played->village, THORP_TODAY, &day));
    return day;
}

static thorp_board newest(const game *played) {
    thorp_board board;
    assert_ok(thorp_day_describe_board(played->village, THORP_TODAY, &board));
    return board;
}

static void the_day_after_a_patch_of_the_months(void **state) {
    (void)state;
    static const struct {
        const char *json;
        bool is_gone; /* the 15th of summer */
        thorp_date next;
    } cases[] = {
        {"{'months': [" AUTUMN "," SPRING "," SUMMER "]}", false, {3, 3, 16, 0}},
        {"{'months': [{'id': 'heat', 'formerIds': 'summer', 'days': 16}]}", false, {3, 1, 16, 0}},
        {"{'months': [" SPRING ", {'id': 'summer', 'days': 15}]}", false, {4, 1, 1, 0}},
        {"{'months': [" SPRING ", {'id': 'summer', 'days': 14}," AUTUMN "]}", true, {3, 3, 1, 0}},
        {"{'months': [" SPRING "," AUTUMN "]}", true, {3, 2, 1, 0}},
        {"{'months': [" AUTUMN "," SPRING "]}", true, {4, 1, 1, 0}},
        {"{'months': [" AUTUMN "]}", true, {3, 1, 1, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        game played = game_at(YEAR, (thorp_date){3, 2, 15, 0});
        patch(&played, cases[i].json);
        assert_int_equal(finding_of(&played, THORP_FINDING_DATE_GONE, "summer").kind != 0,
                         cases[i].is_gone);
        assert_int_equal(today(&played).date.day, 15);
        patch(&played, cases[i].json);
        assert_ok(thorp_day_generate(played.village, NULL));
        thorp_date date = today(&played).date;
        assert_memory_equal(&date, &cases[i].next, sizeof date);
        end_game(&played);
    }
}

static void a_month_that_comes_back_goes_on_and_has_its_choices(void **state) {
    (void)state;
    game played = game_at(YEAR, (thorp_date){3, 2, 15, 0});
    assert_ok(thorp_choice_make(played.village, ID("swim")));
    patch(&played, "{'months': [" AUTUMN "," SPRING "]}");
    patch(&played, "{'months': [" SPRING "," AUTUMN "]}");
    patch(&played, YEAR);
    thorp_choice_record record;
    assert_ok(thorp_choice_read_record(played.village, ID("swim"), &record));
    assert_int_equal(record.date.month, 2);
    assert_ok(thorp_day_generate(played.village, NULL));
    assert_int_equal(newest(&played).month_id, ID("summer"));
    assert_int_equal(today(&played).date.day, 16);
    end_game(&played);
}

static void a_weekday_is_counted_anew(void **state) {
    (void)state;
    game played =
        game_at("{'months': [" SPRING "], 'weekdays': ['a', 'b']}", (thorp_date){1, 1, 5, 0});
    assert_int_equal(newest(&played).weekday_id, ID("a"));
    patch(&played, "{'months': [" SPRING "], 'weekdays': ['b', 'c', 'a']}");
    assert_int_equal(newest(&played).weekday_id, ID("c"));
    end_game(&played);
}

static void a_phase_is_followed_by_its_id_or_ends_the_day(void **state) {
    (void)state;
    game played = game_at("{'phases': ['dawn', 'noon', 'dusk']}", (thorp_date){0});
    assert_ok(thorp_phase_advance(played.village, 0));
    patch(&played, "{'phases': [{'id': 'midday', 'formerIds': 'noon'}, 'tea', 'dawn']}");
    assert_ok(thorp_phase_advance(played.village, 0));
    assert_int_equal(newest(&played).phase, ID("tea"));

    patch(&played, "{'phases': ['dawn', 'dusk']}");
    assert_finding(&played, THORP_FINDING_PHASE_GONE, "tea");
    assert_result(thorp_phase_advance(played.village, ID("dusk")), THORP_ERROR_PHASE);
    assert_int_equal(newest(&played).phase, ID("tea"));
    uint32_t boards = 0;
    assert_ok(thorp_day_list_boards(played.village, 1, NULL, 0, &boards));
    assert_int_equal(boards, 3);
    end_game(&played);
}

static void a_day_saved_without_phases_has_no_more_boards(void **state) {
    (void)state;
    game played = game_at("{'choices': ['a']}", (thorp_date){0});
    patch(&played, "{'phases': ['dawn', 'dusk']}");
    assert_finding(&played, THORP_FINDING_PHASE_GONE, "");
    assert_result(thorp_phase_advance(played.village, 0), THORP_ERROR_PHASE);
    assert_ok(thorp_day_generate(played.village, NULL));
    assert_int_equal(newest(&played).phase, ID("dawn"));
    end_game(&played);
}

#define HOST(villager, id, ask)                                                                    \
    "{'destinations': {'inn': {'spawnpoints': 'bar'}}, 'villagers': [{" villager                   \
    ", 'choices': [" ask "]}], "                                                                   \
    "'schedules': {'" id ".home': {'villager': '" id "', 'destination': 'inn'}}}"
#define ASK                                                                                        \
    "{'id': 'ask', 'perVillager': true, 'lines': ['Well?', 'Speak.'], 'choices': [{'id': 'yes'}]}"
#define ANN HOST("'id': 'ann'", "ann", ASK)

static game game_asking_ann(void) {
    game played = game_at(ANN, (thorp_date){0});
    assert_ok(thorp_villager_visit(played.village, ID("ann")));
    assert_ok(thorp_choice_choose(played.village, ID("ask")));
    return played;
}

static thorp_conversation talk_of(const game *played) {
    thorp_conversation talk;
    assert_ok(thorp_conversation_describe(played->village, &talk));
    return talk;
}

static uint32_t times_with(const game *played, const char *choice, const char *villager) {
    thorp_choice_record record;
    assert_ok(thorp_choice_read_speaker_record(played->village, ID(choice), ID(villager), &record));
    return record.count;
}

static void a_visit_its_menu_and_its_lines_follow_renames(void **state) {
    (void)state;
    game played = game_asking_ann();
    patch(&played, HOST("'id': 'anna', 'formerIds': 'ann'", "anna",
                        "{'id': 'query', 'formerIds': 'ask', 'perVillager': true, 'lines': "
                        "['Speak.', 'So?'], 'choices': [{'id': 'yes'}]}"));
    assert_int_equal(talk_of(&played).villager, ID("anna"));
    assert_int_equal(talk_of(&played).menu, ID("query"));
    assert_int_equal(times_with(&played, "query", "anna"), 1);
    thorp_event said[4];
    uint32_t count = 0;
    assert_ok(thorp_village_list_transcript(played.village, said, 4, &count));
    assert_int_equal(count, 3);
    assert_int_equal(said[2].item, ID("query"));
    assert_int_equal(said[2].value, 0);

    thorp_presence presence;
    assert_ok(thorp_villager_locate(played.village, ID("anna"), &presence));
    assert_int_equal(presence.destination, ID("inn"));
    assert_int_equal(presence.schedule, ID("ann.home"));
    end_game(&played);
}

static void a_menu_that_is_gone_gives_way_to_the_top_menu(void **state) {
    (void)state;
    const char *const patches[] = {HOST("'id': 'ann'", "ann", "{'id': 'other'}"),
                                   HOST("'id': 'ann'", "ann", "{'id': 'ask'}, {'id': 'other'}")};
    for (size_t i = 0; i < COUNT_OF(patches); i++) {
        game played = game_asking_ann();
        patch(&played, patches[i]);
        assert_finding(&played, THORP_FINDING_MENU_GONE, "ann");
        assert_int_equal(talk_of(&played).menu, 0);
        assert_ok(thorp_choice_choose(played.village, ID("other")));
        end_game(&played);
    }
}

static void a_record_by_speaker_sleeps_while_the_speaker_is_gone(void **state) {
    (void)state;
    game played = game_asking_ann();
    patch(&played, HOST("'id': 'bob'", "bob", ASK));
    assert_finding(&played, THORP_FINDING_DORMANT, "ann");
    assert_int_equal(times_with(&played, "ask", "bob"), 0);
    assert_result(thorp_villager_visit(played.village, ID("bob")), THORP_ERROR_AWAY);
    assert_ok(thorp_day_generate(played.village, NULL));
    patch(&played, ANN);
    assert_int_equal(times_with(&played, "ask", "ann"), 1);
    end_game(&played);
}

static void why_still_reads_a_choice_as_of_the_board_after_it_slept(void **state) {
    (void)state;
    const char *whole = "{'choices': {'tick': {'when': 'dayStart'}}, 'villagers': {'ann': "
                        "{'requires': [{'timesMade': 'tick', 'atLeast': 9}]}}}";
    game played = game_at(whole, (thorp_date){0});
    assert_ok(thorp_choice_make(played.village, ID("tick")));
    patch(&played, "{'phases': ['day']}");
    patch(&played, whole);
    thorp_reason reasons[2];
    assert_ok(thorp_villager_list_reasons(played.village, ID("ann"), reasons, 2, &(uint32_t){0}));
    assert_int_equal(reasons[1].kind, THORP_REASON_REQUIREMENT);
    assert_int_equal(reasons[1].value, 1);
    end_game(&played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_day_after_a_patch_of_the_months),
        cmocka_unit_test(a_month_that_comes_back_goes_on_and_has_its_choices),
        cmocka_unit_test(a_weekday_is_counted_anew),
        cmocka_unit_test(a_phase_is_followed_by_its_id_or_ends_the_day),
        cmocka_unit_test(a_day_saved_without_phases_has_no_more_boards),
        cmocka_unit_test(a_visit_its_menu_and_its_lines_follow_renames),
        cmocka_unit_test(a_menu_that_is_gone_gives_way_to_the_top_menu),
        cmocka_unit_test(a_record_by_speaker_sleeps_while_the_speaker_is_gone),
        cmocka_unit_test(why_still_reads_a_choice_as_of_the_board_after_it_slept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
