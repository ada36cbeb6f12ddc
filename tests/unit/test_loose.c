#include "source/json.h"
#include "source/loose.h"
#include "support/testing.h"

#include <string.h>

typedef struct bench {
    source_document document;
    buffer text;
    arena pool;
    node root;
} bench;

static int set_up(void **state) {
    bench *work = memory_allocate_zeroed(1, sizeof *work);
    work->document = (source_document){.log = diagnostics_create(), .pool = &work->pool};
    *state = work;
    return 0;
}

static int tear_down(void **state) {
    bench *work = *state;
    diagnostics_destroy(work->document.log);
    document_free(&work->document);
    buffer_free(&work->text);
    arena_free(&work->pool);
    free(work);
    return 0;
}

/* ' stands for ". */
static void set_text(bench *work, const char *text) {
    buffer_truncate(&work->text, 0);
    for (; *text; text++) {
        buffer_add_char(&work->text, (char)(*text == '\'' ? '"' : *text));
    }
}

static const node *parse(void **state, const char *text) {
    bench *work = *state;
    set_text(work, text);
    assert_true(json_parse(&work->document, &work->text, 0, &work->root));
    return &work->root;
}

/* NOLINTNEXTLINE(misc-no-recursion): the texts here are shallow. */
static void list_places(const node *item, buffer *out) {
    size_t length;
    const char *text = node_text(item, &length);
    buffer_printf(out, "%s@%u-%u ", text ? text : "", node_place(item).offset, node_end(item));
    for (cursor at = node_members(item); cursor_next(&at);) {
        buffer_printf(out, "%s@%u:", at.item.key, node_key_place(&at.item).offset);
        list_places(&at.item, out);
    }
    for (cursor at = node_items(item); at.kind == NODE_LIST && cursor_next(&at);) {
        list_places(&at.item, out);
    }
}

static void every_key_and_value_has_its_place(void **state) {
    const char *text = "/**/{'a': [1.50, {},], // }\n'b': '//', 'a': {'\\u00e9': true}}";
    const char *expected =
        "@4-61 a@5:@10-21 1.50@11-15 @17-19 b@28://@33-37 a@39:@44-60 é@45:true@55-59 ";
    buffer places = {0};
    list_places(parse(state, text), &places);
    assert_string_equal(places.bytes, expected);
    buffer_free(&places);
}

static void integers_are_read_exactly(void **state) {
    static const struct {
        const char *text;
        int64_t number;
    } good[] = {
        {"5", 5},
        {"5.000", 5},
        {"' +5 '", 5},
        {"-0", 0},
        {"0.5e1", 5},
        {"500E-2", 5},
        {"'007'", 7},
        {"0e999999999999999999999", 0},
        {"-9007199254740993", -9007199254740993},
    };
    static const char *const bad[] = {
        "5.0000000000000000001", "'5 apples'", "'1,000'", "'-'", "'.'", "'1e'", "1e19",
        "1e-999999999999",       "true",       "[5]",     "null"};
    int64_t number;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(
            loose_integer(parse(state, good[i].text), -INT64_MAX / 2, INT64_MAX / 2, &number));
        assert_int_equal(number, good[i].number);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(loose_integer(parse(state, bad[i]), -INT64_MAX / 2, INT64_MAX / 2, &number));
    }
    assert_int_equal(diagnostics_count(((bench *)*state)->document.log), COUNT_OF(bad));
}

static void decimals_are_not_rounded(void **state) {
    uint32_t weight;
    double real;
    assert_true(loose_thousandths(parse(state, "1.001"), 2000, &weight));
    assert_int_equal(weight, 1001);
    assert_true(loose_thousandths(parse(state, "'2.00000'"), 2000, &weight));
    assert_int_equal(weight, 2000);
    assert_false(loose_thousandths(parse(state, "2.001"), 2000, &weight));
    assert_false(loose_thousandths(parse(state, "1.0001"), 2000, &weight));
    assert_false(loose_thousandths(parse(state, "-0.001"), 2000, &weight));
    assert_true(loose_real(parse(state, "-12.1e-2"), &real));
    const double expected = -0.121;
    assert_memory_equal(&real, &expected, sizeof real);
}

static void booleans_have_many_spellings(void **state) {
    static const char *const yes[] = {"true", "'TRUE'", "' Yes '", "1", "1.0", "'1'"};
    static const char *const no[] = {"false", "'False'", "'no'", "0", "0.0", "'0'"};
    static const char *const neither[] = {"2", "-1", "0.5", "10", "'y'", "'n-o'", "[]"};
    bool truth;
    for (size_t i = 0; i < COUNT_OF(yes); i++) {
        assert_true(loose_boolean(parse(state, yes[i]), &truth) && truth);
        assert_true(loose_boolean(parse(state, no[i]), &truth) && !truth);
    }
    for (size_t i = 0; i < COUNT_OF(neither); i++) {
        assert_false(loose_boolean(parse(state, neither[i]), &truth));
    }
}

static void ids_are_trimmed_and_composed(void **state) {
    static const char *const same[][2] = {
        {"' long table\\t'", "long table"},
        {"'\\u00a0Zoe\\u0301\\u3000'", "Zoé"},
        {"-12", "-12"},
        {"123456789012345678901234567890", "123456789012345678901234567890"},
        {"'\\ud83d\\udc08'", "🐈"},
    };
    const char *id;
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        assert_true(loose_id(parse(state, same[i][0]), &id));
        assert_string_equal(id, same[i][1]);
    }
}

static void names_match_in_any_spelling(void **state) {
    (void)state;
    static const word names[] = {
        {"isEnabledBy", .takes_code = true}, {"états", {"states"}}, {"name"}};
    static const vocabulary words = VOCABULARY(names);
    assert_int_equal(vocabulary_find(&words, "Is Enabled-By"), 0);
    assert_int_equal(vocabulary_find(&words, "OPP_is_enabled_by"), 0);
    assert_int_equal(vocabulary_find(&words, "ÉTATS"), 1);
    assert_int_equal(vocabulary_find(&words, "e\xCC\x81tats"), 1);
    assert_int_equal(vocabulary_find(&words, "States"), 1);
    assert_int_equal(vocabulary_find(&words, "OPP_name"), NO_INDEX);
    assert_int_equal(vocabulary_find(&words, "_name"), NO_INDEX);
    assert_int_equal(vocabulary_find(&words, "names"), NO_INDEX);
    assert_int_equal(vocabulary_find(&words, ""), NO_INDEX);
}

/* A base's pack may have such a name for a database or a field. */
static void names_that_are_not_utf8_match_by_their_bytes(void **state) {
    (void)state;
    assert_true(spelling_matches("Caf\xE9_price", "caf\xE9Price"));
    assert_false(spelling_matches("caf\xE9", "caf\xE8"));
    assert_false(spelling_matches("caf\xE9", "caf\xC3\xA9"));
}

#define BENCH_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        BENCH_TEST(every_key_and_value_has_its_place),
        BENCH_TEST(integers_are_read_exactly),
        BENCH_TEST(decimals_are_not_rounded),
        BENCH_TEST(booleans_have_many_spellings),
        BENCH_TEST(ids_are_trimmed_and_composed),
        cmocka_unit_test(names_match_in_any_spelling),
        cmocka_unit_test(names_that_are_not_utf8_match_by_their_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
