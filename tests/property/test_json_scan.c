/* The scan is held against jansson itself, on texts that are JSON or nearly. */
#include "source/json.h"
#include "support/dice.h"
#include "support/testing.h"

#include <jansson.h>
#include <string.h>

enum { ROUNDS = 30000 };

static const char sample[] = "{\"a\": [1, -2.5e3, 0, true, false, null, []], \"b\\n\": {\"c\": "
                             "\"\\u00e9\\ud83d\\udc08\", \"d\": {}}}";

static void damage(dice *rng, buffer *text) {
    static const char alphabet[] = "{}[]\",:\\ \n\t01.-+eEutfnad8";
    buffer_truncate(text, 0);
    for (const char *at = sample; *at; at++) {
        if (dice_below(rng, 80) == 0) {
            buffer_add_char(text, alphabet[dice_below(rng, sizeof alphabet - 1)]);
        }
        if (dice_below(rng, 80) != 0) {
            buffer_add_char(text, *at);
        }
    }
}

/* What the scan forgives and jansson does not. */
static bool is_forgivable(const char *text, const json_error_t *error) {
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++) {
        char next = comma[1 + strspn(comma + 1, " \n\t")];
        if (next == ']' || next == '}') {
            return true;
        }
    }
    return json_error_code(error) == json_error_numeric_overflow;
}

static bool same_value(const node *item, const json_t *expected, const char *text);

/* Of a key that is given twice, jansson keeps the last. */
static bool is_given_again(cursor at) {
    for (const char *key = at.item.key; cursor_next(&at);) {
        if (strcmp(at.item.key, key) == 0) {
            return true;
        }
    }
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): the texts here are shallow. */
static bool same_children(cursor at, const json_t *expected, const char *text) {
    size_t count = 0;
    while (cursor_next(&at)) {
        if (at.kind == NODE_OBJECT && is_given_again(at)) {
            continue;
        }
        const json_t *child = at.kind == NODE_OBJECT ? json_object_get(expected, at.item.key)
                                                     : json_array_get(expected, at.index);
        if (!child || !same_value(&at.item, child, text)) {
            return false;
        }
        count++;
    }
    return count ==
           (at.kind == NODE_OBJECT ? json_object_size(expected) : json_array_size(expected));
}

/* What lies from its start to its end is the value, without a blank at either side. */
static bool is_written_there(const node *item, const json_t *expected, const char *text) {
    const char *start = text + node_place(item).offset;
    const char *end = text + node_end(item);
    json_t *there = json_loadb(start, (size_t)(end - start), JSON_DECODE_ANY, NULL);
    bool same = json_equal(there, expected) && *start > ' ' && end[-1] > ' ';
    json_decref(there);
    return same;
}

/* NOLINTNEXTLINE(misc-no-recursion): the texts here are shallow. */
static bool same_value(const node *item, const json_t *expected, const char *text) {
    if (!is_written_there(item, expected, text)) {
        return false;
    }
    size_t length;
    const char *said = node_text(item, &length);
    switch (node_kind_of(item)) {
    case NODE_NULL: return json_is_null(expected);
    case NODE_BOOLEAN:
        return json_is_boolean(expected) &&
               strcmp(said, json_is_true(expected) ? "true" : "false") == 0;
    case NODE_NUMBER:
        return json_is_number(expected) && strtod(said, NULL) == json_number_value(expected);
    case NODE_STRING:
        return json_is_string(expected) && length == json_string_length(expected) &&
               strcmp(said, json_string_value(expected)) == 0;
    case NODE_LIST:
        return json_is_array(expected) && same_children(node_items(item), expected, text);
    case NODE_OBJECT:
        return json_is_object(expected) && same_children(node_members(item), expected, text);
    default: return false;
    }
}

static void the_scan_reads_what_jansson_does(void **state) {
    (void)state;
    dice rng = {1};
    source_document document = {.log = diagnostics_create()};
    buffer text = {0};
    uint32_t refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        damage(&rng, &text);
        json_error_t error;
        json_t *plain = json_loads(buffer_text(&text), JSON_DECODE_ANY, &error);
        node root;
        bool parses = json_parse(&document, &text, 0, &root);
        if (plain ? !parses : parses && !is_forgivable(text.bytes, &error)) {
            fail_msg("they differ on %s", text.bytes);
        }
        if (plain && !same_value(&root, plain, text.bytes)) {
            fail_msg("the tokens differ on %s", text.bytes);
        }
        refused += !parses;
        json_decref(plain);
    }
    assert_int_equal(diagnostics_count(document.log), refused);
    assert_in_range(refused, ROUNDS / 10, ROUNDS * 9 / 10);
    buffer_free(&text);
    diagnostics_destroy(document.log);
    document_free(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_scan_reads_what_jansson_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
