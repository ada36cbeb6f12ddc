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

static void the_scan_accepts_what_jansson_does(void **state) {
    (void)state;
    json_prepare();
    dice rng = {1};
    json_document document = {.log = diagnostics_create()};
    uint32_t refused = 0;
    for (int round = 0; round < ROUNDS; round++) {
        damage(&rng, &document.text);
        json_error_t error;
        json_t *plain = json_loads(buffer_text(&document.text), JSON_DECODE_ANY, &error);
        node root;
        bool parses = json_parse(&document, 0, &root);
        if (plain ? !parses : parses && !is_forgivable(document.text.bytes, &error)) {
            fail_msg("they differ on %s", document.text.bytes);
        }
        assert_true(!parses || root.json);
        refused += !parses;
        json_decref(plain);
    }
    assert_int_equal(diagnostics_count(document.log), refused);
    assert_in_range(refused, ROUNDS / 10, ROUNDS * 9 / 10);
    diagnostics_destroy(document.log);
    json_document_free(&document);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_scan_accepts_what_jansson_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
