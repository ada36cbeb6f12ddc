/* A pack asks for the later rules exactly when its content would play otherwise without them. */
#include "base/memory.h"
#include "support/testing.h"
#include "support/workshop.h"

/* What is added to each place of one small village. */
typedef struct addition {
    const char *top;
    const char *villager;
    const char *opportunity;
    const char *choice;
} addition;

static const char *or_nothing(const char *text) {
    return text ? text : "";
}

static void assert_version(addition added, uint32_t version) {
    buffer json = {0};
    buffer_printf(&json,
                  "{'stats': ['coins'], 'destinations': {'pier': {'spawnpoints': 'steps'}}, "
                  "'villagers': {'bob': {}, 'ann': {%s}}, 'choices': {'nod': {}, 'wave': {%s}}, "
                  "'opportunities': {'chat': {'villager': 'ann', 'spawnpoints': 'steps', %s}}, %s}",
                  or_nothing(added.villager), or_nothing(added.choice),
                  added.opportunity ? added.opportunity : "'choices': 'wave'",
                  or_nothing(added.top));
    thorp_pack *pack = bake_text(json.bytes);
    thorp_pack_info info;
    assert_ok(thorp_pack_describe(pack, &info));
    if (info.rules_version != version) {
        fail_msg("version %u, for %s", (unsigned)info.rules_version, json.bytes);
    }
    thorp_pack_close(pack);
    buffer_free(&json);
}

static void each_later_rule_alone_needs_version_2(void **state) {
    (void)state;
    static const addition additions[] = {
        {.top = "'months': [{'id': 'thaw', 'days': 28}]"},
        {.top = "'months': [{'id': 'thaw', 'days': 1}]"},
        {.top = "'weekdays': ['oakday']"},
        {.top = "'phases': ['morning']"},
        {.top = "'conditions': ['fair']"},
        {.top = "'schedules': {'work': {'villager': 'ann', 'destination': 'pier'}}"},
        {.villager = "'choices': 'nod'"},
        {.villager = "'topics': 'nod'"},
        {.opportunity = "'choices': 'wave', 'topics': 'nod'"},
        {.opportunity = "'choices': 'wave', 'cast': 'bob'"},
        {.opportunity = "'lines': ['A remark.']"},
        {.opportunity = "'choices': 'wave', 'lines': [{'text': 'Hi.', 'requires': [{'stat': "
                        "'coins', 'atLeast': 1}]}]"},
        {.choice = "'once': true"},
        {.choice = "'cooldown': 0"},
        {.choice = "'perVillager': true"},
        {.choice = "'when': 'dayEnd'"},
        {.choice = "'then': 'top'"},
        {.choice = "'choices': 'nod'"},
        {.choice = "'outcomes': 'nod'"},
        {.choice = "'costs': {'coins': 1}"},
        {.choice = "'lines': [{'text': 'Hi.', 'requires': [{'stat': 'coins', 'atLeast': 1}]}]"},
        {.choice = "'effects': [{'stat': 'coins', 'add': 1, 'requires': [{'stat': 'coins', "
                   "'atMost': 1}]}]"},
        {.choice = "'requires': [{'timesMade': 'nod', 'atLeast': 1}]"},
        {.choice = "'requires': [{'clock': 'year', 'atLeast': 1}]"},
        {.choice = "'requires': [{'not': {'stat': 'coins', 'atLeast': 1, 'atMost': 2}}]"},
        {.choice = "'requires': [{'any': [{'stat': 'coins', 'atLeast': 1}, {'made': ['nod'], "
                   "'atLeast': 1}]}]"},
        {.choice = "'requires': [{'all': [{'stat': 'coins', 'atLeast': 1}, {'made': ['nod'], "
                   "'atLeast': 1}]}]"},
        {.choice = "'requires': [{'monthDays': [13]}]"},
        {.choice = "'requires': [{'speakers': ['ann']}]"},
        {.choice = "'requires': [{'at': ['pier']}]"},
        {.choice = "'requires': [{'present': ['bob']}]"},
    };
    for (size_t i = 0; i < COUNT_OF(additions); i++) {
        assert_version(additions[i], 2);
    }
}

static void defaults_that_are_written_out_keep_version_1(void **state) {
    (void)state;
    static const addition additions[] = {
        {0},
        {.top = "'months': [], 'weekdays': [], 'phases': [], 'conditions': [], 'schedules': []"},
        {.villager = "'choices': [], 'topics': []"},
        {.opportunity = "'choices': 'wave', 'topics': [], 'cast': []"},
        {.choice = "'once': false, 'perVillager': false, 'priority': 0, 'then': 'end'"},
        {.choice = "'choices': [], 'outcomes': [], 'costs': {}"},
        {.choice = "'lines': [{'text': 'Hi.', 'requires': []}]"},
        {.choice = "'effects': [{'stat': 'coins', 'add': 1, 'requires': []}]"},
    };
    for (size_t i = 0; i < COUNT_OF(additions); i++) {
        assert_version(additions[i], 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_later_rule_alone_needs_version_2),
        cmocka_unit_test(defaults_that_are_written_out_keep_version_1),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
