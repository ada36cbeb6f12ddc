#include "diagnostics/excerpt.h"

#include "base/characters.h"

#include <string.h>

enum { TAB_WIDTH = 4, CUT_WIDTH = 3, MOST_BYTES_A_COLUMN = 16 };

/* The line, or as much on each side of the place as could ever be shown. */
typedef struct line_window {
    const char *start;
    const char *at;
    const char *end;
    bool starts_line;
} line_window;

static line_window find_window(const buffer *text, size_t offset, size_t reach) {
    const char *at = text->bytes + offset;
    line_window line = {at, at, at, true};
    while (line.start > text->bytes && line.start[-1] != '\n' && line.starts_line) {
        line.start--;
        line.starts_line = (size_t)(at - line.start) < reach;
    }
    while (!line.starts_line && line.start < at && continues_character(*line.start)) {
        line.start++;
    }
    while (*line.end && *line.end != '\n' && (size_t)(line.end - at) < reach) {
        line.end++;
    }
    return line;
}

/* Shows the character at `*cursor`, moves past it, and returns its width. */
static unsigned show_next(buffer *out, const char **cursor, const char *end) {
    int32_t character = next_character(cursor, end);
    if (character == '\t') {
        memset(buffer_extend(out, TAB_WIDTH), ' ', TAB_WIDTH);
        return TAB_WIDTH;
    }
    return add_visible_character(out, character);
}

static unsigned measure(const char *start, const char *end) {
    buffer unused = {0};
    unsigned width = 0;
    while (start < end) {
        width += show_next(&unused, &start, end);
    }
    buffer_free(&unused);
    return width;
}

/* Drops the start of a line that is too long, but keeps half the width before the place. */
static void cut_start(line_window *line, unsigned width) {
    unsigned before = measure(line->start, line->at);
    unsigned after = measure(line->at, line->end);
    unsigned room = after < width / 2 ? width - after : width / 2;
    if (before <= room) {
        return;
    }
    line->starts_line = false;
    while (before + CUT_WIDTH > room && line->start < line->at) {
        const char *dropped = line->start;
        next_character(&line->start, line->at);
        before -= measure(dropped, line->start);
    }
}

static bool ends_line(const char *at, const char *end) {
    return at == end || *at == '\n';
}

const char *token_end(const char *at, const char *end) {
    if (*at != '"') {
        while (!ends_line(at, end) && !strchr(" \t,:[]{}\"", *at)) {
            at++;
        }
        return at;
    }
    for (at++; !ends_line(at, end); at++) {
        if (*at == '"') {
            return at + 1;
        }
        if (*at == '\\' && !ends_line(at + 1, end)) {
            at++;
        }
    }
    return at;
}

excerpt excerpt_at(const buffer *text, size_t offset, unsigned width, arena *pool) {
    line_window line = find_window(text, offset, (size_t)width * MOST_BYTES_A_COLUMN);
    cut_start(&line, width);
    buffer shown = {0};
    buffer_add_text(&shown, line.starts_line ? "" : "...");
    excerpt result = {.indent = line.starts_line ? 0 : CUT_WIDTH};
    const char *cursor = line.start;
    while (cursor < line.at) {
        result.indent += show_next(&shown, &cursor, line.at);
    }
    const char *marked_end = token_end(line.at, line.end);
    bool fits = result.indent + measure(line.at, line.end) <= width;
    for (unsigned used = result.indent; cursor < line.end && (fits || used + CUT_WIDTH < width);) {
        bool is_marked = cursor < marked_end;
        unsigned columns = show_next(&shown, &cursor, line.end);
        result.length += is_marked ? columns : 0;
        used += columns;
    }
    buffer_add_text(&shown, *cursor && *cursor != '\n' ? "..." : "");
    result.text = arena_copy_text(pool, shown.bytes, shown.size);
    result.length = result.length ? result.length : 1;
    buffer_free(&shown);
    return result;
}
