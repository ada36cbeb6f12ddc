/* Makes a list of records of one tab: its header row names the fields, and each row below is one.
 */
#ifndef SOURCE_SHEETS_ROWS_H
#define SOURCE_SHEETS_ROWS_H

#include "source/sheets/cells.h"
#include "source/spelling.h"

/* What the tab's database takes. `id` comes first. */
typedef struct sheet_fields {
    const vocabulary *names;
    const cell_form *forms; /* for each name */
} sheet_fields;

/* Adds one list to the document. A key has no width and stands at its value's cell, but one that
 * names no field stands in the header. A row with a fault is reported and left out: then this
 * returns false. */
bool read_rows(const sheet_book *book, const sheet_tab *tab, sheet_fields fields,
               source_document *document);

#endif
