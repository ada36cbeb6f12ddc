#include "driver/render.h"
#include "platform/platform.h"
#include "support/testing.h"

#include <string.h>

#define AN_ERROR CODE_LIMIT
#define A_WARNING CODE_EXCLUDED_LINK

static int set_up(void **state) {
    *state = diagnostics_create();
    return 0;
}

static int tear_down(void **state) {
    diagnostics_destroy(*state);
    return 0;
}

static void expect_messages(diagnostic_list entries, const char *expected) {
    buffer all = {0};
    for (uint32_t i = 0; i < entries.count; i++) {
        buffer_add_text(&all, entries.items[i]->message);
    }
    assert_string_equal(buffer_text(&all), expected);
    buffer_free(&all);
}

static void come_by_place_and_only_once(void **state) {
    report(*state, AN_ERROR, (place){1, 0}, "e");
    report(*state, AN_ERROR, (place){0, 10}, "d");
    report(*state, AN_ERROR, (place){0, 10}, "c");
    report(*state, AN_ERROR, (place){0, 9}, "b");
    report(*state, AN_ERROR, (place){0, 10}, "d");
    report(*state, AN_ERROR, NOWHERE, "a");
    expect_messages(diagnostics_settle(*state), "abcde");
}

static void an_allowance_covers_only_its_warning_and_range(void **state) {
    diagnostics_allow(*state, A_WARNING, (place){1, 12}, 14);
    diagnostics_allow(*state, A_WARNING, (place){1, 10}, 20);
    diagnostics_allow(*state, AN_ERROR, (place){1, 10}, 20);
    report(*state, A_WARNING, (place){0, 15}, "a");
    report(*state, A_WARNING, (place){1, 9}, "b");
    report(*state, A_WARNING, (place){1, 10}, "-");
    report(*state, AN_ERROR, (place){1, 15}, "c");
    report(*state, CODE_SIMILAR_IDS, (place){1, 16}, "d");
    report(*state, A_WARNING, (place){1, 19}, "-");
    report(*state, A_WARNING, (place){1, 20}, "e");
    report(*state, A_WARNING, (place){2, 15}, "f");
    expect_messages(diagnostics_settle(*state), "abcdef");
    expect_messages(diagnostics_settle_errors(*state), "c");
}

static void only_warnings_that_are_not_allowed_become_errors(void **state) {
    diagnostics_allow(*state, A_WARNING, NOWHERE, 0);
    report(*state, A_WARNING, (place){3, 3}, "allowed");
    diagnostics_promote_warnings(*state);
    assert_false(diagnostics_have_errors(*state));
    report(*state, CODE_SIMILAR_IDS, (place){3, 3}, "not allowed");
    assert_false(diagnostics_have_errors(*state));
    diagnostics_promote_warnings(*state);
    assert_true(diagnostics_have_errors(*state));
}

static void a_finding_that_came_after_the_content_stays_a_warning(void **state) {
    diagnostic *later = report(*state, A_WARNING, (place){0, 1}, "later");
    diagnostic_since(later, RELEASE_1_1);
    diagnostics_promote_warnings(*state);
    assert_false(diagnostics_have_errors(*state));
    assert_non_null(strstr(later->exemption, "\"thorp\": \"1.1\""));

    diagnostic *older = report(*state, A_WARNING, (place){0, 2}, "older");
    diagnostics_promote_warnings(*state);
    assert_true(diagnostics_have_errors(*state));
    assert_int_equal(later->severity, SEVERITY_WARNING);
    assert_int_equal(older->severity, SEVERITY_ERROR);
    assert_null(older->exemption);
}

static void content_of_the_findings_release_is_not_exempt(void **state) {
    diagnostic_since(report(*state, A_WARNING, NOWHERE, "later"), RELEASE_1_1);
    diagnostics_set_release(*state, RELEASE_1_1);
    diagnostics_promote_warnings(*state);
    assert_true(diagnostics_have_errors(*state));
}

static void an_error_is_never_exempt(void **state) {
    diagnostic_since(report(*state, AN_ERROR, NOWHERE, "later"), RELEASE_1_1);
    diagnostics_promote_warnings(*state);
    assert_true(diagnostics_have_errors(*state));
}

static void a_finding_that_is_made_twice_has_the_earlier_release(void **state) {
    diagnostic_since(report(*state, A_WARNING, NOWHERE, "a"), RELEASE_1_1);
    report(*state, A_WARNING, NOWHERE, "a");
    report(*state, A_WARNING, NOWHERE, "b");
    diagnostic_since(report(*state, A_WARNING, NOWHERE, "b"), RELEASE_1_1);
    diagnostic_list entries = diagnostics_settle(*state);
    expect_messages(entries, "ab");
    assert_int_equal(entries.items[0]->since, RELEASE_1_0);
    assert_int_equal(entries.items[1]->since, RELEASE_1_0);
}

static void report_one(void *log, size_t index, unsigned worker) {
    (void)worker;
    diagnostic *entry =
        report(log, index < 150 ? A_WARNING : AN_ERROR, (place){0, (uint32_t)index}, "%zu", index);
    diagnostic_note(entry, NOWHERE, "%zu", index);
}

static void a_long_list_keeps_its_errors_from_any_thread(void **state) {
    platform_run_parallel(160, 4, report_one, *state);
    arena pool = {0};
    diagnostic_list shown = choose_foremost(diagnostics_settle(*state), &pool);
    assert_int_equal(shown.count, 100);
    for (uint32_t i = 0; i < shown.count; i++) {
        assert_int_equal(shown.items[i]->at.offset, i < 90 ? i : i + 60);
        assert_string_equal(shown.items[i]->message, shown.items[i]->notes->message);
    }
    arena_free(&pool);
}

static void a_huge_message_keeps_both_ends(void **state) {
    buffer value = {0};
    for (int i = 0; i < 5000; i++) {
        buffer_add_text(&value, "é");
    }
    const char *message = report(*state, AN_ERROR, NOWHERE, "<%s>", buffer_text(&value))->message;
    assert_in_range(strlen(message), 1900, 2003);
    assert_non_null(strstr(message, "<é"));
    assert_non_null(strstr(message, "é...é"));
    assert_non_null(strstr(message, "é>"));
    buffer_free(&value);
}

#define WITH_LOG(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_LOG(come_by_place_and_only_once),
        WITH_LOG(an_allowance_covers_only_its_warning_and_range),
        WITH_LOG(only_warnings_that_are_not_allowed_become_errors),
        WITH_LOG(a_finding_that_came_after_the_content_stays_a_warning),
        WITH_LOG(content_of_the_findings_release_is_not_exempt),
        WITH_LOG(an_error_is_never_exempt),
        WITH_LOG(a_finding_that_is_made_twice_has_the_earlier_release),
        WITH_LOG(a_long_list_keeps_its_errors_from_any_thread),
        WITH_LOG(a_huge_message_keeps_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
