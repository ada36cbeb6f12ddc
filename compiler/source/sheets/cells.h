/* Makes tokens of one cell. A cell says less than JSON does, so its field decides how it is read.
 *
 * In a .csv or .tsv file a token covers just its own characters: neither the cell's quotes, nor the
 * blanks around an ID. A quote among them is doubled there, as book_cell_at tells. */
#ifndef SOURCE_SHEETS_CELLS_H
#define SOURCE_SHEETS_CELLS_H

#include "source/document.h"
#include "source/sheets/book.h"

typedef enum {
    FORM_UNKNOWN, /* the column names no field */
    FORM_TEXT,
    FORM_NAME, /* an ID or a fixed word */
    FORM_WHOLE,
    FORM_REAL,
    FORM_BOOLEAN,
    FORM_WEIGHTS, /* a number, a list of them, or a list of "month: number" */
    FORM_LINES,
    FORM_REQUIRES,
    FORM_ANY,
    FORM_EFFECTS,
    FORM_COSTS
} value_form;

typedef struct cell_form {
    value_form value;
    bool is_list;
} cell_form;

typedef struct cell_context {
    const sheet_book *book;
    source_document *document;
    bool has_decimal_commas;
    bool is_padded; /* typed with a space after each separator, which is no part of a text */
} cell_context;

/* Replaces what `out` holds with the cell's characters. */
void cell_text(const sheet_book *book, const sheet_cell *cell, buffer *out);

/* Whether it is a number such as 2,5, which shows how its sheet writes decimals. */
bool cell_has_decimal_comma(const sheet_book *book, const sheet_cell *cell);

/* Adds one value. Or reports why not and returns false, perhaps leaving tokens to take back. */
bool read_cell(const cell_context *in, const sheet_cell *cell, cell_form form);

#endif
