#include "diagnostics/excerpt.h"
#include "support/testing.h"

#include <string.h>

enum { WIDTH = 30 };

/* The place is where `mark` first occurs in `source`, or its end for an empty mark. */
static void expect(const char *source, const char *mark, const char *shown, unsigned indent,
                   unsigned length) {
    buffer text = {0};
    arena pool = {0};
    buffer_add_text(&text, source);
    size_t offset = *mark ? (size_t)(strstr(source, mark) - source) : text.size;
    excerpt found = excerpt_at(&text, offset, WIDTH, &pool);
    assert_string_equal(found.text, shown);
    assert_int_equal(found.indent, indent);
    assert_int_equal(found.length, length);
    arena_free(&pool);
    buffer_free(&text);
}

static void marks_the_string_or_word(void **state) {
    (void)state;
    expect("one\n{\"a\\\"b\": 1}\nthree", "\"a", "{\"a\\\"b\": 1}", 1, 6);
    expect("[true, 2]", "true", "[true, 2]", 1, 4);
    expect("[true, 2]", "[", "[true, 2]", 0, 1);
    expect("\"open\\", "\"", "\"open\\", 0, 6);
    expect("{", "", "{", 1, 1);
}

static void measures_columns_as_a_terminal_does(void **state) {
    (void)state;
    expect("\t\t1", "1", "        1", 8, 1);
    expect("é e\xCC\x81 村😀 \"村\"", "\"", "é e\xCC\x81 村😀 \"村\"", 9, 4);
}

static void shows_what_could_steer_a_terminal(void **state) {
    (void)state;
    expect("\033[2J\x7F\xC2\x9B\xE2\x80\x8B\xFF 1", " 1", "␛[2J␡<U+009B><U+200B>\xEF\xBF\xBD 1", 22,
           1);
}

static void cuts_a_long_line_around_the_place(void **state) {
    (void)state;
    expect("X bcdefghijklmnopqrstuvwxyz0123456789", "X", "X bcdefghijklmnopqrstuvwxyz...", 0, 1);
    expect("abcdefghijklmnopqrstuvwxyz0123456789 X", "X", "...lmnopqrstuvwxyz0123456789 X", 29, 1);
    buffer huge = {0};
    for (int i = 0; i < 2000; i++) {
        buffer_add_text(&huge, i == 1000 ? "X " : "村");
    }
    expect(buffer_text(&huge), "X", "...村村村村村村X 村村村村村...", 15, 1);
    buffer_free(&huge);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_the_string_or_word),
        cmocka_unit_test(measures_columns_as_a_terminal_does),
        cmocka_unit_test(shows_what_could_steer_a_terminal),
        cmocka_unit_test(cuts_a_long_line_around_the_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
