/* What the parts of the .xlsx reader share. The format is SpreadsheetML, of ECMA-376. */
#ifndef SOURCE_SHEETS_WORKBOOK_H
#define SOURCE_SHEETS_WORKBOOK_H

#include "source/sheets/archive.h"
#include "source/sheets/book.h"

#include <string.h>

typedef struct workbook {
    sheet_book *book;
    archive *zip;
    text_fault *fault;
    arena pool;
    LIST(const char *) strings;    /* that cells share */
    LIST(cell_kind) number_styles; /* what each style makes of a number */
} workbook;

static inline bool is_named(const char *name, const char *expected) {
    return strcmp(name, expected) == 0;
}

/* NO_INDEX unless the text is digits alone. */
uint32_t xml_index(const char *text);

void read_shared_strings(workbook *in, const char *part);
void read_styles(workbook *in, const char *part);

/* Adds a line to the book's text. Returns false past the limit. */
bool workbook_add_line(workbook *in, const char *text);

/* Adds its cells to the book's last tab. */
void read_worksheet(workbook *in, const char *part);

#endif
