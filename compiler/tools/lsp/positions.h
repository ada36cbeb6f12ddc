/* The protocol counts lines and UTF-16 units from 0, where places count bytes. */
#ifndef TOOLS_LSP_POSITIONS_H
#define TOOLS_LSP_POSITIONS_H

#include "base/buffer.h"
#include "base/list.h"

#include <jansson.h>
#include <stdbool.h>

typedef struct position {
    uint32_t line;
    uint32_t character;
} position;

/* A line ends at LF, CRLF or CR. The text must outlast it. */
typedef struct line_map {
    const char *text;
    uint32_t size;
    index_list starts;
    uint32_t margin; /* units that the editor has before the text: a byte order mark */

    /* The last answer, from which a long line is counted on. */
    uint32_t last_offset;
    position last;
} line_map;

line_map line_map_make(const buffer *text);
void line_map_free(line_map *lines);

/* A position past the end of its line, or of the text, is that end. */
uint32_t offset_at(const line_map *lines, position at);
position position_at(line_map *lines, uint32_t offset);

bool read_position(const json_t *written, position *at);
json_t *range_as_json(line_map *lines, uint32_t start, uint32_t end);

#endif
