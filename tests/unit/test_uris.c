#include "base/memory.h"
#include "support/testing.h"
#include "tools/lsp/uri.h"

static void each_spelling_of_a_uri_gives_one_path(void **state) {
    (void)state;
    static const struct {
        const char *uri;
        const char *path; /* NULL if it is refused */
        const char *written;
    } examples[] = {
        {"file:///my%20game/%c3%a9%23.json", "/my game/é#.json",
         "file:///my%20game/%C3%A9%23.json"},
        {"FILE://localhost/a//b/./c/../100%", "/a/b/100%", "file:///a/b/100%25"},
        {"file:/../a/?query#fragment", "/a", "file:///a"},
        {"file:///", "/", "file:///"},
        {"file:///c:/Game/a.json", "c:/Game/a.json", "file:///c:/Game/a.json"},
        {"file:///C%3A/Game%5Ca.json", "c:/Game/a.json", "file:///c:/Game/a.json"},
        {"file://C:/..", "c:/", "file:///c:/"},
        {"file://studio/share/a.json", "//studio/share/a.json", "file://studio/share/a.json"},
        {"file:////studio/share", "//studio/share", "file://studio/share"},
        {"untitled:Untitled-1"},
        {"file:///a%00b"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        buffer path = {0};
        buffer uri = {0};
        assert_int_equal(path_of_uri(examples[i].uri, &path), examples[i].path != NULL);
        if (examples[i].path) {
            assert_string_equal(path.bytes, examples[i].path);
            add_uri(&uri, path.bytes);
            assert_string_equal(uri.bytes, examples[i].written);
        }
        buffer_free(&path);
        buffer_free(&uri);
    }
}

static void letter_case_counts_except_on_a_drive(void **state) {
    (void)state;
    assert_string_equal(path_within("/game", "/game/a/b.json"), "a/b.json");
    assert_string_equal(path_within("c:/", "c:/a.json"), "a.json");
    assert_string_equal(path_within("c:/Game", "c:/GAME/A.json"), "A.json");
    assert_null(path_within("/game", "/games/a.json"));
    assert_null(path_within("/game", "/game"));
    assert_null(path_within("/game", "/Game/a.json"));
    assert_true(is_same_path("c:/Game", "c:/game"));
    assert_false(is_same_path("/Game", "/game"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_spelling_of_a_uri_gives_one_path),
        cmocka_unit_test(letter_case_counts_except_on_a_drive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
