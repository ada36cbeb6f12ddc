#include "base/json_writer.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { DRAIN_BYTES = 1 << 16 };

static void drain(json_writer *out) {
    fwrite(buffer_text(&out->pending), 1, out->pending.size, out->stream);
    buffer_truncate(&out->pending, 0);
}

static bool is_plain_ascii(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

/* Beyond what JSON demands, this escapes whatever a terminal obeys or a reader of lines splits at.
 * Returns how many bytes it took. */
static size_t add_escaped(buffer *out, const char *text) {
    utf8proc_int32_t code = 0;
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &code);
    if (length <= 0) {
        buffer_add_text(out, "\\ufffd");
        return 1;
    }
    if (code == '"' || code == '\\') {
        buffer_printf(out, "\\%c", *text);
    } else if (code == '\n') {
        buffer_add_text(out, "\\n");
    } else if (code < 0xA0 || code == 0x2028 || code == 0x2029) {
        buffer_printf(out, "\\u%04x", (unsigned)code);
    } else {
        buffer_add(out, text, (size_t)length);
    }
    return (size_t)length;
}

static void add_quoted(buffer *out, const char *text) {
    buffer_add_char(out, '"');
    while (*text) {
        size_t plain = 0;
        while (is_plain_ascii(text[plain])) {
            plain++;
        }
        buffer_add(out, text, plain);
        text += plain;
        if (*text) {
            text += add_escaped(out, text);
        }
    }
    buffer_add_char(out, '"');
}

static void break_line(json_writer *out, unsigned depth) {
    buffer_add_char(&out->pending, '\n');
    memset(buffer_extend(&out->pending, 2 * depth), ' ', 2 * depth);
}

static void begin_value(json_writer *out, const char *key) {
    bool spaced = out->spaced || out->indented_levels;
    if (out->stream && out->pending.size >= DRAIN_BYTES) {
        drain(out);
    }
    if (out->after_value) {
        buffer_add_char(&out->pending, ',');
    }
    if (out->depth > 0 && out->depth <= out->indented_levels) {
        break_line(out, out->depth);
    } else if (out->after_value && spaced) {
        buffer_add_char(&out->pending, ' ');
    }
    if (key) {
        add_quoted(&out->pending, key);
        buffer_add_text(&out->pending, spaced ? ": " : ":");
    }
    out->after_value = true;
}

static void open_bracket(json_writer *out, const char *key, char bracket) {
    begin_value(out, key);
    buffer_add_char(&out->pending, bracket);
    out->depth++;
    out->after_value = false;
}

static void close_bracket(json_writer *out, char bracket) {
    if (out->after_value && out->depth <= out->indented_levels) {
        break_line(out, out->depth - 1);
    }
    buffer_add_char(&out->pending, bracket);
    out->depth--;
    out->after_value = true;
}

void put_object(json_writer *out, const char *key) {
    open_bracket(out, key, '{');
}

void end_object(json_writer *out) {
    close_bracket(out, '}');
}

void put_array(json_writer *out, const char *key) {
    open_bracket(out, key, '[');
}

void end_array(json_writer *out) {
    close_bracket(out, ']');
}

void put_string(json_writer *out, const char *key, const char *text) {
    if (!text) {
        put_null(out, key);
        return;
    }
    begin_value(out, key);
    add_quoted(&out->pending, text);
}

void put_strings(json_writer *out, const char *key, const char *const *texts, uint32_t count) {
    put_array(out, key);
    for (uint32_t i = 0; i < count; i++) {
        put_string(out, NULL, texts[i]);
    }
    end_array(out);
}

void put_integer(json_writer *out, const char *key, int64_t number) {
    begin_value(out, key);
    buffer_printf(&out->pending, "%" PRId64, number);
}

void put_digits(json_writer *out, const char *key, const char *digits) {
    begin_value(out, key);
    buffer_add_text(&out->pending, digits);
}

/* With no more digits than it takes to read the same number back, and never as an integer. */
/* Many readers of JSON would round a number of 64 bits. */
void put_hash(json_writer *out, const char *key, uint64_t hash) {
    char digits[sizeof "0123456789abcdef"];
    snprintf(digits, sizeof digits, "%016" PRIx64, hash);
    put_string(out, key, digits);
}

void put_real(json_writer *out, const char *key, double number) {
    if (!isfinite(number)) {
        put_null(out, key);
        return;
    }
    char text[32];
    int digits = DBL_DIG;
    do {
        snprintf(text, sizeof text, "%.*g", digits, number);
    } while (strtod(text, NULL) != number && digits++ < DBL_DECIMAL_DIG);
    begin_value(out, key);
    buffer_printf(&out->pending, "%s%s", text, strpbrk(text, ".e") ? "" : ".0");
}

void put_bool(json_writer *out, const char *key, bool truth) {
    begin_value(out, key);
    buffer_add_text(&out->pending, truth ? "true" : "false");
}

void put_null(json_writer *out, const char *key) {
    begin_value(out, key);
    buffer_add_text(&out->pending, "null");
}

void json_writer_finish(json_writer *out) {
    buffer_add_char(&out->pending, '\n');
    out->after_value = false;
    drain(out);
    fflush(out->stream);
}

void json_writer_free(json_writer *out) {
    buffer_free(&out->pending);
}
