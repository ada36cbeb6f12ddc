#include "base/memory.h"
#include "source/ignore.h"
#include "support/testing.h"

static void patterns_match_as_in_git(void **state) {
    (void)state;
    static const struct {
        const char *pattern;
        const char *path;
        bool is_folder;
        bool matches;
    } cases[] = {
        {"drafts", "a/drafts", true, true},
        {"drafts", "drafts2", true, false},
        {"drafts/", "a/drafts", true, true},
        {"drafts/", "drafts", false, false},
        {"/a.json", "a.json", false, true},
        {"/a.json", "b/a.json", false, false},
        {"a/b", "x/a/b", false, false},
        {"*.old.json", "x/y.old.json", false, true},
        {"a/*.json", "a/b/c.json", false, false},
        {"a/**/c", "a/c", false, true},
        {"a/**/c", "a/c/b/c", false, true},
        {"**/b/c", "b/b/c", false, true},
        {"a/**", "a/b/c", false, true},
        {"a/**", "a", true, false},
        {"caf?", "café", false, true},
        {"caf?", "caf", false, false},
        {"[a-c]x", "bx", false, true},
        {"[!a-c]x", "bx", false, false},
        {"[]a-]", "-", false, true},
        {"[ab", "a", false, false},
        {"\\#1", "#1", false, true},
        {"#1", "#1", false, false},
        {"\\*", "a", false, false},
        {"a  ", "a", false, true},
        {"a\\ ", "a ", false, true},
        {"", "a", false, false},
        {"Drafts", "drafts", true, false},
        {"*a*a*a*a*a*a*a*a*a*a*a*a*b", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", false,
         false},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (is_ignored(&cases[i].pattern, 1, cases[i].path, cases[i].is_folder) !=
            cases[i].matches) {
            fail_msg("\"%s\" is wrong about \"%s\"", cases[i].pattern, cases[i].path);
        }
    }
}

static void the_last_match_decides(void **state) {
    (void)state;
    const char *const patterns[] = {"*.json", "!keep*", "keep-not.json"};
    assert_true(is_ignored(patterns, 3, "a.json", false));
    assert_false(is_ignored(patterns, 3, "keep.json", false));
    assert_true(is_ignored(patterns, 3, "keep-not.json", false));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(patterns_match_as_in_git),
        cmocka_unit_test(the_last_match_decides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
