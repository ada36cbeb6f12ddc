#include "base/memory.h"
#include "source/decode.h"
#include "support/testing.h"

#include <string.h>

#define BYTES(literal) literal, sizeof(literal) - 1

static void saved_forms_give_plain_text(void **state) {
    (void)state;
    static const struct {
        const char *bytes;
        size_t size;
        const char *text;
    } cases[] = {
        {BYTES(""), ""},
        {BYTES("\xEF\xBB\xBF"), ""},
        {BYTES("\xFF\xFE"), ""},
        {BYTES("\xEF\xBB\xBF\xEF\xBB\xBF{}"), "{}"},
        {BYTES("1\r\n2\r3\n4\r\r\n5\r"), "1\n2\n3\n4\n\n5\n"},
        {BYTES("\xFF\xFE\xE9\0\r\0\n\0\x3D\xD8\x00\xDE"), "é\n😀"},
        {BYTES("\xFE\xFF\0\xE9\0\r\0\n\xD8\x3D\xDE\x00"), "é\n😀"},
        {BYTES("\"<<<<<<< \"\n<<<<<<<<\n========\n"), "\"<<<<<<< \"\n<<<<<<<<\n========\n"},
        {BYTES("/* Chapter\n=======\n*/"), "/* Chapter\n=======\n*/"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer text = {0};
        text_fault fault;
        buffer_add(&text, cases[i].bytes, cases[i].size);
        assert_true(decode_text(&text, &fault));
        assert_string_equal(text.bytes, cases[i].text);
        assert_int_equal(text.size, strlen(cases[i].text));
        buffer_free(&text);
    }
}

static void faults_name_their_cause_and_place(void **state) {
    (void)state;
    static const struct {
        const char *bytes;
        size_t size;
        diagnostic_code code;
        size_t offset;
        const char *words;
    } cases[] = {
        {BYTES("\xEF\xBB\xBF\r\ncaf\xE9!"), CODE_BAD_ENCODING, 4, "Windows-1252"},
        {BYTES("\xC0\x80"), CODE_BAD_ENCODING, 0, "not UTF-8"},
        {BYTES("\xED\xA0\x80"), CODE_BAD_ENCODING, 0, "not UTF-8"},
        {BYTES("x\xF0\x9F\x98"), CODE_BAD_ENCODING, 1, "not UTF-8"},
        {BYTES("[1\0]"), CODE_BAD_ENCODING, 2, "NUL"},
        {BYTES("{\0}\0"), CODE_BAD_ENCODING, 0, "without a byte order mark"},
        {BYTES("\0{\0}"), CODE_BAD_ENCODING, 0, "without a byte order mark"},
        {BYTES("\xFF\xFE{\0}"), CODE_BAD_ENCODING, 1, "cut in half"},
        {BYTES("\xFF\xFE{\0\x3D\xD8}\0"), CODE_BAD_ENCODING, 1, "cut in half"},
        {BYTES("\xFF\xFE\0\0{\0\0\0"), CODE_BAD_ENCODING, 0, "UTF-32"},
        {BYTES("{\\rtf1\\ansi"), CODE_BAD_ENCODING, 0, "RTF"},
        {BYTES("PK\x03\x04\0"), CODE_BAD_ENCODING, 0, "office"},
        {BYTES("{\r<<<<<<< HEAD\r=======\r"), CODE_MERGE_CONFLICT, 2, "conflict"},
        {BYTES("/* */\n=======\n"), CODE_MERGE_CONFLICT, 6, "conflict"},
        {BYTES("}\n>>>>>>>"), CODE_MERGE_CONFLICT, 2, "conflict"},
        {BYTES("version https://git-lfs.github.com/spec/v1\n"), CODE_LFS_POINTER, 0, "LFS"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        buffer text = {0};
        text_fault fault;
        buffer_add(&text, cases[i].bytes, cases[i].size);
        assert_false(decode_text(&text, &fault));
        assert_int_equal(fault.code, cases[i].code);
        assert_int_equal(fault.offset, cases[i].offset);
        assert_non_null(strstr(fault.message, cases[i].words));
        buffer_free(&text);
    }
}

static void a_bad_byte_is_found_at_every_alignment(void **state) {
    (void)state;
    enum { LENGTH = 100 };
    for (size_t offset = 0; offset < LENGTH; offset++) {
        buffer text = {0};
        text_fault fault;
        memset(buffer_extend(&text, LENGTH), 'a', LENGTH);
        text.bytes[offset] = '\x92';
        assert_false(decode_text(&text, &fault));
        assert_int_equal(fault.offset, offset);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saved_forms_give_plain_text),
        cmocka_unit_test(faults_name_their_cause_and_place),
        cmocka_unit_test(a_bad_byte_is_found_at_every_alignment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
