/* A clean file is only looked at, a word or more at a time, and never copied. */
#include "source/decode.h"

#include "base/characters.h"
#include "base/eight_bytes.h"
#include "base/utf16.h"

#include <string.h>
#include <utf8proc.h>

#define SAVE_AS_UTF8 "save the file again as plain text, with the encoding UTF-8"
#define STARTS_WITH(text, literal)                                                                 \
    ((text)->size >= sizeof(literal) - 1 &&                                                        \
     memcmp((text)->bytes, literal, sizeof(literal) - 1) == 0)

enum { MARKER_LENGTH = 7 };

static bool refuse_encoding(text_fault *fault, size_t offset, const char *message) {
    *fault = (text_fault){CODE_BAD_ENCODING, offset, message, SAVE_AS_UTF8};
    return false;
}

bool check_not_pointer(const buffer *bytes, text_fault *fault) {
    if (STARTS_WITH(bytes, "version https://git-lfs.github.com/spec/")) {
        *fault = (text_fault){CODE_LFS_POINTER, 0, "this is a Git LFS pointer, not the file itself",
                              "run `git lfs install` and `git lfs pull` to fetch the file"};
        return false;
    }
    return true;
}

static bool check_plain_text(const buffer *text, text_fault *fault) {
    if (STARTS_WITH(text, "\xFF\xFE\0\0") || STARTS_WITH(text, "\0\0\xFE\xFF")) {
        return refuse_encoding(fault, 0, "this file is UTF-32, not UTF-8");
    }
    if (STARTS_WITH(text, "{\\rtf")) {
        return refuse_encoding(fault, 0, "this file is rich text (RTF), not plain text");
    }
    if (STARTS_WITH(text, "PK\x03\x04")) {
        return refuse_encoding(fault, 0,
                               "this file is an office document or a ZIP archive, not text");
    }
    return true;
}

/* ---- Encodings ---- */

static int32_t unit_at(const buffer *text, size_t offset) {
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    size_t high = bytes[0] == 0xFF;
    return offset + 1 < text->size ? bytes[offset + high] << 8 | bytes[offset + 1 - high] : 0xDC00;
}

bool is_utf16(const buffer *bytes) {
    return STARTS_WITH(bytes, "\xFF\xFE") || STARTS_WITH(bytes, "\xFE\xFF");
}

/* Half a character becomes a byte that is not UTF-8, so that validation finds its place. */
void convert_utf16(buffer *text) {
    buffer converted = {0};
    for (size_t offset = 0; offset < text->size; offset += 2) {
        int32_t unit = unit_at(text, offset);
        bool is_pair = is_first_surrogate(unit) && offset + 3 < text->size &&
                       is_second_surrogate(unit_at(text, offset + 2));
        if (is_pair) {
            offset += 2;
            add_character(&converted, join_surrogates(unit, unit_at(text, offset)));
        } else if (is_surrogate(unit)) {
            buffer_add_char(&converted, '\xFF');
        } else {
            add_character(&converted, unit);
        }
    }
    buffer_free(text);
    *text = converted;
}

/* Some tools add a mark to a file that has one already. */
size_t byte_order_marks_length(const buffer *text) {
    size_t length = 0;
    while (strncmp(text->bytes + length, "\xEF\xBB\xBF", 3) == 0) {
        length += 3;
    }
    return length;
}

static void drop_byte_order_marks(buffer *text) {
    size_t length = byte_order_marks_length(text);
    if (length) {
        memmove(text->bytes, text->bytes + length, text->size - length);
        buffer_truncate(text, text->size - length);
    }
}

static void unify_line_ends(buffer *text) {
    const char *end = text->bytes + text->size;
    char *to = memchr(text->bytes, '\r', text->size);
    if (!to) {
        return;
    }
    for (const char *from = to; from < end;) {
        *to++ = '\n';
        from += from[1] == '\n' ? 2 : 1;
        const char *next = memchr(from, '\r', (size_t)(end - from));
        size_t length = (size_t)((next ? next : end) - from);
        memmove(to, from, length);
        to += length;
        from += length;
    }
    buffer_truncate(text, (size_t)(to - text->bytes));
}

static size_t skip_ascii(const buffer *text, size_t offset) {
    for (uint64_t words[4]; text->size - offset >= sizeof words; offset += sizeof words) {
        memcpy(words, text->bytes + offset, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & EACH_BYTE(0x80)) {
            break;
        }
    }
    for (unsigned ascii = 8; ascii == 8 && text->size - offset >= 8; offset += ascii) {
        ascii = count_before_mark(eight_bytes_at(text->bytes + offset) & EACH_BYTE(0x80));
    }
    while (offset < text->size && (unsigned char)text->bytes[offset] < 0x80) {
        offset++;
    }
    return offset;
}

static size_t valid_utf8_length(const buffer *text) {
    size_t offset = 0;
    while ((offset = skip_ascii(text, offset)) < text->size) {
        utf8proc_int32_t character;
        utf8proc_ssize_t length =
            utf8proc_iterate((const utf8proc_uint8_t *)text->bytes + offset,
                             (utf8proc_ssize_t)(text->size - offset), &character);
        if (length < 0) {
            break;
        }
        offset += (size_t)length;
    }
    return offset;
}

static bool check_no_nul(const buffer *text, text_fault *fault) {
    size_t offset = strlen(text->bytes);
    if (offset == text->size) {
        return true;
    }
    const char *nul = text->bytes + offset;
    if (offset < 2 && offset + 2 < text->size && nul[1] && !nul[2]) {
        return refuse_encoding(fault, 0, "this file looks like UTF-16 without a byte order mark");
    }
    return refuse_encoding(fault, offset,
                           "this is a NUL byte: the file is damaged, or is not text");
}

static bool check_utf8(const buffer *text, bool was_utf16, text_fault *fault) {
    size_t length = valid_utf8_length(text);
    if (length == text->size) {
        return true;
    }
    return refuse_encoding(
        fault, length,
        was_utf16
            ? "this UTF-16 character is cut in half"
            : "this byte is not UTF-8; the file was probably saved as Windows-1252 (\"ANSI\")");
}

/* ---- Merge conflicts ---- */

/* The first line that starts with exactly seven of `sign` and then a space or its end, or NULL. */
static const char *find_marker(const buffer *text, char sign) {
    const char signs[] = {sign, '\0'};
    for (const char *at = text->bytes; (at = strchr(at, sign)) != NULL; at++) {
        bool starts_line = at == text->bytes || at[-1] == '\n';
        if (starts_line && strspn(at, signs) == MARKER_LENGTH && strchr(" \n", at[MARKER_LENGTH])) {
            return at;
        }
    }
    return NULL;
}

static bool is_in_comment(const buffer *text, const char *at) {
    for (; at > text->bytes; at--) {
        if (strncmp(at - 1, "/*", 2) == 0 || strncmp(at - 1, "*/", 2) == 0) {
            return *at == '*';
        }
    }
    return false;
}

/* Someone may have deleted the first marker and missed the others. A row of equals signs in a
 * comment is only an underlining. */
static bool check_no_conflict(const buffer *text, text_fault *fault) {
    for (const char *sign = "<=>"; *sign; sign++) {
        const char *marker = find_marker(text, *sign);
        if (marker && (*sign == '<' || !is_in_comment(text, marker))) {
            *fault = (text_fault){CODE_MERGE_CONFLICT, (size_t)(marker - text->bytes),
                                  "this is the marker of a merge conflict",
                                  "keep the version that you want, and delete the lines that start "
                                  "with <<<<<<<, ======= and >>>>>>>"};
            return false;
        }
    }
    return true;
}

bool normalise_text(buffer *text, text_fault *fault) {
    buffer_extend(text, 0); /* so that even an empty text has its NUL */
    if (!check_plain_text(text, fault)) {
        return false;
    }
    if (is_utf16(text)) {
        convert_utf16(text);
    }
    drop_byte_order_marks(text);
    unify_line_ends(text);
    return true;
}

bool decode_text(buffer *text, text_fault *fault) {
    bool was_utf16 = is_utf16(text);
    return normalise_text(text, fault) && check_not_pointer(text, fault) &&
           check_no_nul(text, fault) && check_utf8(text, was_utf16, fault) &&
           check_no_conflict(text, fault);
}
