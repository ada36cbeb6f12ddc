#include "source/edit.h"

#include "base/characters.h"
#include "source/decode.h"

#include <string.h>

/* A file in UTF-8, and otherwise as it was saved. */
typedef struct saved_text {
    buffer text;
    size_t marks; /* how many of its bytes are byte order marks */
    const char *line_end;
} saved_text;

static saved_text open_saved(const buffer *bytes) {
    saved_text saved = {0};
    buffer_add(&saved.text, buffer_text(bytes), bytes->size);
    if (is_utf16(bytes)) {
        convert_utf16(&saved.text);
    }
    saved.marks = byte_order_marks_length(&saved.text);
    const char *end = saved.text.bytes + strcspn(saved.text.bytes, "\r\n");
    saved.line_end = *end != '\r' ? "\n" : end[1] == '\n' ? "\r\n" : "\r";
    return saved;
}

static void add_lines(buffer *out, const char *text, const char *line_end) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        buffer_add(out, text, length);
        text += length;
        if (*text) {
            buffer_add_text(out, line_end);
            text++;
        }
    }
}

static void add_utf16_unit(buffer *out, int32_t unit, bool high_first) {
    buffer_add_char(out, (char)(high_first ? unit >> 8 : unit & 0xFF));
    buffer_add_char(out, (char)(high_first ? unit & 0xFF : unit >> 8));
}

static void encode_as_before(file_edit *edit) {
    if (!is_utf16(&edit->before)) {
        return;
    }
    bool high_first = edit->before.bytes[0] == '\xFE';
    buffer units = {0};
    const char *end = edit->after.bytes + edit->after.size;
    for (const char *at = edit->after.bytes; at < end;) {
        int32_t character = next_character(&at, end);
        if (character > 0xFFFF) {
            add_utf16_unit(&units, 0xD800 + ((character - 0x10000) >> 10), high_first);
            character = 0xDC00 + (character & 0x3FF);
        }
        add_utf16_unit(&units, character, high_first);
    }
    buffer_free(&edit->after);
    edit->after = units;
}

/* Moves on by `count` bytes of the decoded text, in which a line end is one. */
static const char *skip_decoded(const char *at, uint32_t count) {
    for (; count > 0 && *at; count--) {
        at += at[0] == '\r' && at[1] == '\n' ? 2 : 1;
    }
    return at;
}

void edit_splice(file_edit *edit, const splice *splices, uint32_t count) {
    saved_text saved = open_saved(&edit->before);
    buffer_add(&edit->after, saved.text.bytes, saved.marks);
    const char *rest = saved.text.bytes + saved.marks;
    uint32_t offset = 0;
    for (uint32_t i = 0; i < count; i++) {
        const char *start = skip_decoded(rest, splices[i].start - offset);
        buffer_add(&edit->after, rest, (size_t)(start - rest));
        add_lines(&edit->after, splices[i].text, saved.line_end);
        rest = skip_decoded(start, splices[i].end - splices[i].start);
        offset = splices[i].end;
    }
    buffer_add_text(&edit->after, rest);
    encode_as_before(edit);
    buffer_free(&saved.text);
}

void edit_replace(file_edit *edit, const buffer *text) {
    saved_text saved = open_saved(&edit->before);
    buffer_add(&edit->after, saved.text.bytes, saved.marks);
    add_lines(&edit->after, buffer_text(text), saved.line_end);
    encode_as_before(edit);
    buffer_free(&saved.text);
}

void edits_free(file_edit_list *edits) {
    for (uint32_t i = 0; i < edits->count; i++) {
        buffer_free(&edits->items[i].before);
        buffer_free(&edits->items[i].after);
    }
    LIST_FREE(*edits);
}
