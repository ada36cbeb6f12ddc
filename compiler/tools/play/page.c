#include "tools/play/page.h"

#include "base/characters.h"
#include "platform/platform.h"

#include <limits.h>
#include <string.h>

enum { READABLE_WIDTH = 110 };

page page_open(FILE *stream, bool coloured) {
    unsigned width = stream && platform_is_terminal(stream) ? platform_terminal_width(stream) : 0;
    return (page){.stream = stream,
                  .coloured = coloured,
                  .width = width < READABLE_WIDTH ? width : READABLE_WIDTH};
}

void page_close(page *out) {
    page_flush(out);
    buffer_free(&out->pending);
}

/* Adds as much as fits before the column `limit`, and returns whether that was all of it. */
static bool add_span(page *out, const char *text, const char *end, unsigned limit) {
    while (text < end) {
        unsigned plain = 0; /* most text is ASCII, which can go in whole */
        while (text + plain < end && out->column + plain < limit && text[plain] >= ' ' &&
               text[plain] <= '~') {
            plain++;
        }
        size_t start = out->pending.size;
        unsigned width = plain;
        buffer_add(&out->pending, text, plain);
        text += plain;
        if (plain == 0) {
            int32_t character = next_character(&text, end);
            width = add_visible_character(&out->pending,
                                          character == '\t' || character == '\r' ? ' ' : character);
        }
        if (out->column + width > limit) {
            buffer_truncate(&out->pending, start);
            return false;
        }
        out->column += width;
    }
    return true;
}

/* Measured by writing it, and taking it back. */
static unsigned span_width(page *out, const char *text, const char *end) {
    size_t start = out->pending.size;
    unsigned column = out->column;
    add_span(out, text, end, UINT_MAX);
    unsigned width = out->column - column;
    buffer_truncate(&out->pending, start);
    out->column = column;
    return width;
}

unsigned page_measure(page *out, const char *text) {
    return span_width(out, text, text + strlen(text));
}

static void pad(page *out, unsigned column) {
    memset(buffer_extend(&out->pending, column - out->column), ' ', column - out->column);
    out->column = column;
}

static void wrap(page *out) {
    unsigned margin = out->width && out->margin > out->width / 2 ? out->width / 2 : out->margin;
    buffer_add_char(&out->pending, '\n');
    out->column = 0;
    pad(out, margin);
}

/* A word with the spaces before it, which are dropped if it starts a new line. */
static const char *add_word(page *out, const char *text) {
    const char *word = text + strspn(text, " ");
    const char *end = word + strcspn(word, " \n");
    if (out->width && out->column > out->margin &&
        out->column + span_width(out, text, end) >= out->width) {
        wrap(out);
        text = word;
    }
    add_span(out, text, end, UINT_MAX);
    return end;
}

static void set_ink(page *out, ink style) {
    static const char *const codes[] = {
        [INK_PLAIN] = "0", [INK_BOLD] = "1",     [INK_FAINT] = "2", [INK_NAME] = "36",
        [INK_GOOD] = "32", [INK_WARNING] = "33", [INK_BAD] = "31"};
    if (out->coloured) {
        buffer_printf(&out->pending, "\033[%sm", codes[style]);
    }
}

void page_write(page *out, ink style, const char *text) {
    set_ink(out, style);
    while (*text) {
        if (*text == '\n') {
            wrap(out);
            text++;
        } else {
            text = add_word(out, text);
        }
    }
    set_ink(out, INK_PLAIN);
}

void page_write_whole(page *out, ink style, const char *text) {
    if (out->width && out->column + page_measure(out, text) >= out->width) {
        wrap(out);
        text += strspn(text, " ");
    }
    page_write(out, style, text);
}

void page_write_cut(page *out, ink style, const char *text, unsigned width) {
    const char *end = text + strcspn(text, "\n");
    bool fits = *end == '\0' && span_width(out, text, end) <= width;
    set_ink(out, style);
    add_span(out, text, end, out->column + width - (fits ? 0 : 1));
    if (!fits) {
        buffer_add_text(&out->pending, "…");
        out->column++;
    }
    set_ink(out, INK_PLAIN);
}

void page_tab(page *out, unsigned column) {
    pad(out, out->column > 0 && out->column >= column ? out->column + 1 : column);
    out->margin = out->column;
}

void page_end_line(page *out) {
    buffer_add_char(&out->pending, '\n');
    out->column = 0;
    out->margin = 0;
}

void page_line(page *out, unsigned indent, ink style, const char *text) {
    page_tab(out, indent);
    page_write(out, style, text);
    page_end_line(out);
}

void page_flush(page *out) {
    if (out->stream) {
        fwrite(buffer_text(&out->pending), 1, out->pending.size, out->stream);
        fflush(out->stream);
    }
    buffer_truncate(&out->pending, 0);
}

void page_prompt(page *out) {
    page_end_line(out);
    page_write(out, INK_BOLD, "> ");
    page_flush(out);
    out->column = 0; /* the terminal echoes the line's end */
}
