#include "base/characters.h"

#include <string.h>
#include <utf8proc.h>

enum { FIRST_CONTROL_PICTURE = 0x2400, DELETE_PICTURE = 0x2421 };

int32_t next_character(const char **cursor, const char *end) {
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)*cursor;
    utf8proc_int32_t character = *bytes;
    utf8proc_ssize_t length =
        *bytes < 0x80 ? 1 : utf8proc_iterate(bytes, end - *cursor, &character);
    *cursor += length > 0 ? length : 1;
    return length > 0 ? character : REPLACEMENT_CHARACTER;
}

void add_character(buffer *out, int32_t character) {
    utf8proc_uint8_t bytes[4];
    buffer_add(out, bytes, (size_t)utf8proc_encode_char(character, bytes));
}

void add_mended(buffer *out, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        add_character(out, next_character(&text, end));
    }
}

/* Joiners belong to Persian, Indic scripts and emoji. Other invisible characters hide or reorder
 * what is around them. */
static bool is_hidden(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    bool is_joiner = character == 0x200C || character == 0x200D;
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || (category == UTF8PROC_CATEGORY_CF && !is_joiner);
}

unsigned add_visible_character(buffer *out, int32_t character) {
    if (character < ' ' || character == 0x7F) {
        add_character(out, character < ' ' ? FIRST_CONTROL_PICTURE + character : DELETE_PICTURE);
        return 1;
    }
    if (is_hidden(character)) {
        size_t before = out->size;
        buffer_printf(out, "<U+%04X>", (unsigned)character);
        return (unsigned)(out->size - before);
    }
    add_character(out, character);
    return (unsigned)utf8proc_charwidth(character);
}

void add_visible(buffer *out, const char *text) {
    for (const char *end = text + strlen(text); text < end;) {
        add_visible_character(out, next_character(&text, end));
    }
}

bool same_in_any_case(const char *left, const char *right) {
    const char *left_end = left + strlen(left);
    const char *right_end = right + strlen(right);
    while (left < left_end && right < right_end) {
        if (utf8proc_tolower(next_character(&left, left_end)) !=
            utf8proc_tolower(next_character(&right, right_end))) {
            return false;
        }
    }
    return left == left_end && right == right_end;
}
