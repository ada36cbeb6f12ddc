/* Placeholders, plurals and selects, and the locale that a text is found in. */
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <string.h>

static const thorp_placeholder values[] = {
    {.name = "player", .text = "Zoé"},      {.name = "gender", .text = "f"},
    {.name = "eggs", .number = 22},         {.name = "none", .number = 0},
    {.name = "debt", .number = -1},         {.name = "typed", .text = "1"},
    {.name = "least", .number = INT64_MIN}, {.name = "risky", .text = "{player} #"},
};
enum { VALUE_COUNT = sizeof values / sizeof *values };

static void assert_formats(const thorp_pack *pack, const char *locale, const char *text,
                           const char *expected) {
    char out[200];
    size_t size = 0;
    assert_ok(thorp_text_format(pack, text, locale, values, VALUE_COUNT, out, sizeof out, &size));
    assert_string_equal(out, expected);
    assert_int_equal(size, strlen(expected) + 1);
}

static void each_form_gives_its_branch(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", ""},
        {"It's {player}, { player }.", "It's Zoé, Zoé."},
        {"{eggs} {debt} {least}", "22 -1 -9223372036854775808"},
        {"{{player} }} #", "{player} }} #"},
        {"{risky}", "{player} #"},
        {"{gender, select, m {he} f {she} other {they}}", "she"},
        {"{player,select,other{they}f{she}}", "they"},
        {"{eggs, select, 22 {two ducks} other {#}}", "two ducks"},
        {"{none, plural, other {# eggs} =0 {no egg}}", "no egg"},
        {"{debt, plural, one {# coin} other {# coins}}", "-1 coin"},
        {"{typed, plural, one {# egg} other {# eggs}}", "1 egg"},
        {"{player, plural, one {one} other {#}}", "Zoé"},
        {"{eggs, plural, other {{gender, select, f {{player} has #} other {}} in {none, plural, "
         "other {#}}, #}}",
         "Zoé has 22 in 0, 22"},
        {"{who} {who, select, f {she} other {they}} {who, plural, one {it} other {# of them}}",
         "{who} they # of them"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_formats(NULL, "en", cases[i][0], cases[i][1]);
    }
}

static void braces_that_are_no_form_stay_as_written(void **state) {
    (void)state;
    static const char *const texts[] = {"{",
                                        "{}",
                                        "{player",
                                        "a } b",
                                        "{player, date}",
                                        "{eggs, plural, one {x}}",
                                        "{eggs, plural, lots {x} other {y}}",
                                        "{eggs, plural, other {x}",
                                        "{eggs, plural, other x}"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        assert_formats(NULL, "en", texts[i], texts[i]);
    }
}

static void a_short_buffer_gets_whole_characters(void **state) {
    (void)state;
    char out[4];
    size_t size = 0;
    assert_ok(thorp_text_format(NULL, "{player}!", NULL, values, VALUE_COUNT, NULL, 0, &size));
    assert_int_equal(size, sizeof "Zoé!");
    assert_result(
        thorp_text_format(NULL, "{player}!", NULL, values, VALUE_COUNT, out, sizeof out, &size),
        THORP_ERROR_CAPACITY);
    assert_string_equal(out, "Zo");
    assert_result(thorp_text_format(NULL, NULL, NULL, NULL, 0, out, sizeof out, &size),
                  THORP_ERROR_ARGUMENT);
    assert_result(
        thorp_text_format(NULL, "", NULL, &(thorp_placeholder){0}, 1, out, sizeof out, &size),
        THORP_ERROR_ARGUMENT);
}

static void a_village_fills_in_its_stats(void **state) {
    (void)state;
    thorp_pack *pack = bake_text("{'villagers': ['ada', 'bo'], 'stats': [{'id': 'coins', 'start': "
                                 "1}, {'id': 'eggs'}, {'id': 'trust', 'perVillager': true}]}");
    thorp_village *village = village_on(pack, (thorp_village_desc){0});
    assert_ok(thorp_stat_set(village, thorp_id_hash("trust"), thorp_id_hash("bo"), 7, NULL));
    const char *text = "{coins, plural, one {a coin} other {# coins}}, {eggs}, {trust}";
    char out[64];
    assert_ok(thorp_village_format_text(village, text, NULL, thorp_id_hash("bo"), values,
                                        VALUE_COUNT, out, sizeof out, &(size_t){0}));
    assert_string_equal(out, "a coin, 22, 7");
    assert_ok(
        thorp_village_format_text(village, text, NULL, 0, NULL, 0, out, sizeof out, &(size_t){0}));
    assert_string_equal(out, "a coin, 0, {trust}");
    thorp_village_destroy(village);
    thorp_pack_close(pack);
}

static void translate(const workshop *shop, const char *locale, const char *context,
                      const char *source, const char *text) {
    buffer name = {0};
    buffer entry = {0};
    buffer_printf(&name, "locales/%s.po", locale);
    buffer_printf(&entry, "msgctxt \"%s\"\nmsgid \"%s\"\nmsgstr \"%s\"\n", context, source, text);
    workshop_write(shop, name.bytes, entry.bytes);
    buffer_free(&name);
    buffer_free(&entry);
}

static thorp_item_info describe_ada(const thorp_pack *pack, const char *locale) {
    thorp_item_info info;
    assert_ok(thorp_item_describe(pack, THORP_DB_VILLAGERS, thorp_id_hash("ada"), locale, &info));
    return info;
}

static void the_nearest_locale_is_found(void **state) {
    (void)state;
    static const char *const offered[] = {"en_GB",   "fr",      "fr_CA", "he",
                                          "nb",      "pt_BR",   "sr",    "sr@latin",
                                          "zh_Hans", "zh_Hant", "ca",    "ca@valencia"};
    static const char *const cases[][2] = {
        {"en", "source"},
        {"en-AU", "source"},
        {"en_gb.UTF-8", "en_GB"},
        {"de", "source"},
        {"", "source"},
        {"fr_BE@euro", "fr"},
        {"FR-ca", "fr_CA"},
        {"fry", "source"},
        {"iw_IL", "he"},
        {"no", "nb"},
        {"pt", "pt_BR"},
        {"pt_PT", "pt_BR"},
        {"sr_RS", "sr"},
        {"sr_RS@latin", "sr@latin"},
        {"sr-Latn-RS", "sr@latin"},
        {"zh", "zh_Hans"},
        {"zh-CN", "zh_Hans"},
        {"zh_TW", "zh_Hant"},
        {"zh-Hans-HK", "zh_Hans"},
        {"ca_ES", "ca"},
        {"ca-ES-valencia", "ca@valencia"},
    };
    workshop shop;
    workshop_open(&shop);
    workshop_write(&shop, "village.json",
                   "{\"project\": {\"locale\": \"en_US\"}, \"villagers\": [{\"id\": \"ada\", "
                   "\"name\": \"source\"}]}");
    for (size_t i = 0; i < sizeof offered / sizeof *offered; i++) {
        translate(&shop, offered[i], "villagers/ada/name", "source", offered[i]);
    }
    thorp_pack *pack = bake_pack(shop.path);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        thorp_text nearest;
        assert_string_equal(describe_ada(pack, cases[i][0]).name.data, cases[i][1]);
        assert_ok(thorp_pack_find_locale(pack, cases[i][0], &nearest));
        assert_string_equal(nearest.data,
                            strcmp(cases[i][1], "source") == 0 ? "en_US" : cases[i][1]);
    }
    thorp_pack_close(pack);
    workshop_close(&shop);
}

#define NONE_IN(noun) "{none, plural, one {singular} other {plural}} " noun

/* Nought is singular in French, and plural in English. */
static void plurals_follow_the_language_that_a_text_was_found_in(void **state) {
    (void)state;
    workshop shop;
    workshop_open(&shop);
    workshop_write(&shop, "village.json",
                   "{\"project\": {\"locale\": \"en\"}, \"villagers\": [{\"id\": \"ada\", "
                   "\"name\": \"" NONE_IN("egg") "\", \"text\": \"" NONE_IN("hen") "\"}]}");
    translate(&shop, "fr", "villagers/ada/name", NONE_IN("egg"), NONE_IN("œuf"));
    thorp_pack *pack = bake_pack(shop.path);
    thorp_item_info ada = describe_ada(pack, "fr_CA");
    assert_formats(pack, "fr_CA", ada.name.data, "singular œuf");
    assert_formats(pack, "fr_CA", ada.text.data, "plural hen");
    assert_formats(NULL, "fr_CA", NONE_IN("poule"), "singular poule");
    thorp_pack_close(pack);
    workshop_close(&shop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_gives_its_branch),
        cmocka_unit_test(braces_that_are_no_form_stay_as_written),
        cmocka_unit_test(a_short_buffer_gets_whole_characters),
        cmocka_unit_test(a_village_fills_in_its_stats),
        cmocka_unit_test(the_nearest_locale_is_found),
        cmocka_unit_test(plurals_follow_the_language_that_a_text_was_found_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
