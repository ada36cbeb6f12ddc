/* The cells of a .csv, .tsv or .xlsx file, before anything is known of what they mean. */
#ifndef SOURCE_SHEETS_BOOK_H
#define SOURCE_SHEETS_BOOK_H

#include "base/arena.h"
#include "source/decode.h"

enum { MAX_CELLS = 1 << 24, MAX_TABS = 4096 };

typedef enum {
    CELL_TEXT,   /* as it was typed */
    CELL_QUOTED, /* the same between quotes, so that each quote in it is doubled */
    /* Only a workbook has the others. */
    CELL_NUMBER,
    CELL_FORMATTED, /* a number that may be shown with other digits */
    CELL_DATE,
    CELL_BOOLEAN,
    CELL_ERROR,
    CELL_UNCOMPUTED /* a formula that was saved without its value */
} cell_kind;

typedef struct sheet_cell {
    uint32_t row; /* both from 1 */
    uint32_t column;
    uint32_t start; /* in the book's text, inside any quotes */
    uint32_t end;
    cell_kind kind;
    bool is_merged;
} sheet_cell;

typedef struct sheet_tab {
    const char *name;
    uint32_t start; /* in the book's text */
    uint32_t first_cell;
    uint32_t cell_count;
} sheet_tab;

/* Places in a sheet are offsets into `text`. That of a .csv or .tsv file is what source_read_text
 * gives. That of a workbook is made up: a line for each tab's name, and one for each value. */
typedef struct sheet_book {
    buffer text;
    LIST(sheet_tab) tabs;   /* a .csv or .tsv file has one, named as the file is */
    LIST(sheet_cell) cells; /* those that hold something, row by row */
    char separator;         /* NUL in a workbook */
    arena pool;
} sheet_book;

bool is_workbook_name(const char *path);

/* Whether it ends in .csv, .tsv or .xlsx, and is not one of Excel's lock files. */
bool is_sheet_name(const char *path);

/* Takes over the file's bytes. After a fault, whose words last as long as the book, it has the
 * cells that could be read. */
bool book_parse(sheet_book *book, const char *path, buffer *bytes, text_fault *fault);

/* The cell that holds the offset, with its quotes and the separator after it; or NULL. */
const sheet_cell *book_cell_at(const sheet_book *book, uint32_t offset);

/* Adds "B3", "recipes!B3", or "recipes" for the place of the tab itself; or nothing. */
void book_name_place(const sheet_book *book, uint32_t offset, buffer *out);

void book_free(sheet_book *book);

/* ---- For the readers of the formats ---- */

/* Adds to the last tab, unless the cell is blank. Returns false past MAX_CELLS. */
bool book_add_cell(sheet_book *book, sheet_cell cell, text_fault *fault);

/* Moves both ends inwards past white space of any kind. */
void trim_blanks(const char **start, const char **end);

/* Whether a header is that of the column of IDs. */
bool names_id_column(const char *start, const char *end);

bool csv_parse(sheet_book *book, char usual_separator, text_fault *fault);
bool workbook_parse(sheet_book *book, const buffer *bytes, text_fault *fault);

#endif
