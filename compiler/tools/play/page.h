/* Text for a person: wrapped and coloured on a terminal, and never obeyed by it. */
#ifndef TOOLS_PLAY_PAGE_H
#define TOOLS_PLAY_PAGE_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum { INK_PLAIN, INK_BOLD, INK_FAINT, INK_NAME, INK_GOOD, INK_WARNING, INK_BAD } ink;

typedef struct page {
    FILE *stream; /* NULL for a page that nobody reads */
    bool coloured;
    unsigned width;  /* 0 where lines are not wrapped */
    unsigned column; /* of the next character */
    unsigned margin; /* where this line goes on if it wraps */
    buffer pending;
} page;

page page_open(FILE *stream, bool coloured);
void page_close(page *out);

void page_write(page *out, ink style, const char *text);

/* The same, but on a new line if it does not fit on this one. */
void page_write_whole(page *out, ink style, const char *text);

/* At most `width` columns of its first line, with "…" for the rest. */
void page_write_cut(page *out, ink style, const char *text, unsigned width);

/* Pads up to the column, or by one space if that is past. Wrapped lines go on from there. */
void page_tab(page *out, unsigned column);

void page_end_line(page *out);

/* A whole line. */
void page_line(page *out, unsigned indent, ink style, const char *text);

void page_flush(page *out);

/* Asks for a line of input. */
void page_prompt(page *out);

/* In columns. */
unsigned page_measure(page *out, const char *text);

#endif
