#include "tools/lsp/positions.h"

#include "base/characters.h"

#include <string.h>

line_map line_map_make(const buffer *text) {
    line_map lines = {buffer_text(text), (uint32_t)text->size};
    LIST_PUSH(lines.starts, 0);
    for (uint32_t i = 0; i < lines.size; i++) {
        i += (uint32_t)strcspn(lines.text + i, "\r\n");
        if (lines.text[i] == '\n' || (lines.text[i] == '\r' && lines.text[i + 1] != '\n')) {
            LIST_PUSH(lines.starts, i + 1);
        }
    }
    return lines;
}

void line_map_free(line_map *lines) {
    LIST_FREE(lines->starts);
}

static uint32_t take_units(const char **at, const char *end) {
    return next_character(at, end) > 0xFFFF ? 2 : 1;
}

uint32_t offset_at(const line_map *lines, position at) {
    if (at.line >= lines->starts.count) {
        return lines->size;
    }
    const char *reached = lines->text + lines->starts.items[at.line];
    const char *end = lines->text + lines->size;
    uint32_t units = at.line == 0 ? lines->margin : 0;
    while (units < at.character && reached < end && *reached != '\n' && *reached != '\r') {
        units += take_units(&reached, end);
    }
    return (uint32_t)(reached - lines->text);
}

static uint32_t line_of(const line_map *lines, uint32_t offset) {
    uint32_t low = 0;
    for (uint32_t high = lines->starts.count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        if (lines->starts.items[middle] <= offset) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return low;
}

position position_at(line_map *lines, uint32_t offset) {
    offset = offset < lines->size ? offset : lines->size;
    position at = {line_of(lines, offset), 0};
    const char *reached = lines->text + lines->starts.items[at.line];
    if (at.line == lines->last.line && offset >= lines->last_offset) {
        at = lines->last;
        reached = lines->text + lines->last_offset;
    }
    while (reached < lines->text + offset) {
        at.character += take_units(&reached, lines->text + lines->size);
    }
    lines->last = at;
    lines->last_offset = (uint32_t)(reached - lines->text);
    at.character += at.line == 0 ? lines->margin : 0;
    return at;
}

static bool read_count(const json_t *written, uint32_t *count) {
    json_int_t number = json_integer_value(written);
    *count = number > INT32_MAX ? INT32_MAX : (uint32_t)number;
    return json_is_integer(written) && number >= 0;
}

bool read_position(const json_t *written, position *at) {
    return read_count(json_object_get(written, "line"), &at->line) &&
           read_count(json_object_get(written, "character"), &at->character);
}

static json_t *position_as_json(position at) {
    return json_pack("{sIsI}", "line", (json_int_t)at.line, "character", (json_int_t)at.character);
}

json_t *range_as_json(line_map *lines, uint32_t start, uint32_t end) {
    json_t *first = position_as_json(position_at(lines, start));
    return json_pack("{soso}", "start", first, "end", position_as_json(position_at(lines, end)));
}
