/* PNG headers and Unity's .meta files. */
#include "support/testing.h"

#include "base/memory.h"
#include "source/png.h"
#include "source/unity_meta.h"

#include <string.h>

static const char header[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\2\3\0\0\2\x58\x08\6\0\0\0SUMS";

static void a_header_gives_the_size(void **state) {
    (void)state;
    image_size size;
    assert_null(png_read_size(header, sizeof header - 1, &size));
    assert_int_equal(size.width, 0x010203);
    assert_int_equal(size.height, 600);
}

static void every_cut_header_is_refused(void **state) {
    (void)state;
    for (size_t length = 1; length < sizeof header - 1; length++) {
        image_size size;
        char *cut = memcpy(memory_allocate(length, 1), header, length);
        assert_non_null(png_read_size(cut, length, &size));
        free(cut);
    }
}

static void a_size_that_png_forbids_is_refused(void **state) {
    (void)state;
    image_size size;
    char damaged[sizeof header];
    memcpy(damaged, header, sizeof header);
    damaged[16] = '\x80';
    assert_string_equal(png_read_size(damaged, sizeof damaged, &size),
                        "is a PNG whose header is damaged");
    memset(damaged + 16, 0, 4);
    assert_non_null(png_read_size(damaged, sizeof damaged, &size));
}

/* How many slices there are, or -1 if the text is refused. */
static int read_slices(const char *text, unity_slice *first) {
    diagnostics *log = diagnostics_create();
    unity_meta meta = {0};
    bool is_sound = unity_meta_read(text, 0, &meta, log);
    assert_int_equal(diagnostics_have_errors(log), !is_sound);
    int count = is_sound ? (int)meta.slices.count : -1;
    *first = meta.slices.count ? meta.slices.items[0] : (unity_slice){0};
    LIST_FREE(meta.slices);
    diagnostics_destroy(log);
    return count;
}

static const char sheet[] = "  spriteMode: 2\n"
                            "  spriteSheet:\n"
                            "    sprites:\n"
                            "    - rect:\n"
                            "        width: 30.5\n"
                            "        height: 4\n"
                            "\n"
                            "        x: -1\n"
                            "        y: 2.4999\n"
                            "      alignment: 9\n"
                            "      pivot: {x: .5, y: 1e-05}\n"
                            "      border: {x: 9, y: 9, z: 0, w: 0}\n"
                            "    - name: second\n"
                            "      rect: {x: 0, y: 0, width: 1, height: 1}\n"
                            "    outline: []\n"
                            "  rect: {x: 7}\n";

static void only_the_rectangles_of_sprites_are_read(void **state) {
    (void)state;
    unity_slice first;
    assert_int_equal(read_slices(sheet, &first), 2);
    assert_int_equal(first.left, -1);
    assert_int_equal(first.right, 30);
    assert_int_equal(first.bottom, 2);
    assert_int_equal(first.top, 6);
    assert_true(first.pivot.is_changed);
    assert_int_equal(read_slices("    sprites: []\n    rect: {x: 7}\n", &first), 0);
    assert_int_equal(read_slices("", &first), 0);
    assert_int_equal(read_slices("Dear diary\n", &first), -1);
}

/* The left edge of a slice whose `x` is written so. */
static bool read_left(const char *written, int64_t *left) {
    unity_slice first;
    buffer text = {0};
    buffer_printf(&text, "sprites:\n- rect: {y: 0, width: 1, height: 1, x: %s}\n", written);
    bool is_read = read_slices(text.bytes, &first) == 1;
    *left = first.left;
    buffer_free(&text);
    return is_read;
}

static void every_decimal_number_of_yaml_is_read(void **state) {
    (void)state;
    static const struct {
        const char *written;
        int64_t pixels;
    } numbers[] = {
        {".5", 1},        {".49", 0},           {"-.5", -1},           {"5.", 5},
        {"+7", 7},        {"1e-05", 0},         {"-1E-05", 0},         {"1e3", 1000},
        {"1.25E+2", 125}, {"125e-1", 13},       {".002e3", 2},         {"'3.e1'", 30},
        {"0e99999", 0},   {"000000000012", 12}, {"9e-99999999999", 0}, {"9999999999", 9999999999}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        int64_t left;
        assert_true(read_left(numbers[i].written, &left));
        assert_int_equal(left, numbers[i].pixels);
    }
}

static void a_number_is_never_half_read(void **state) {
    (void)state;
    const char *numbers[] = {"1,5",
                             "12px",
                             "",
                             "-",
                             ".",
                             "e3",
                             ".e3",
                             "1e",
                             "1e+",
                             "1e1.5",
                             "1.2.3",
                             "--1",
                             ".inf",
                             "NaN",
                             "1e10",
                             "1e99999999999",
                             "99999999999999999999"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        int64_t left;
        assert_false(read_left(numbers[i], &left));
    }
}

static void a_cut_file_gives_no_more_slices(void **state) {
    (void)state;
    for (size_t length = 0; length < sizeof sheet; length++) {
        unity_slice first;
        char *cut = memcpy(memory_allocate_zeroed(length + 1, 1), sheet, length);
        assert_in_range(read_slices(cut, &first) + 1, 0, 3);
        free(cut);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_header_gives_the_size),
        cmocka_unit_test(every_cut_header_is_refused),
        cmocka_unit_test(a_size_that_png_forbids_is_refused),
        cmocka_unit_test(only_the_rectangles_of_sprites_are_read),
        cmocka_unit_test(every_decimal_number_of_yaml_is_read),
        cmocka_unit_test(a_number_is_never_half_read),
        cmocka_unit_test(a_cut_file_gives_no_more_slices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
