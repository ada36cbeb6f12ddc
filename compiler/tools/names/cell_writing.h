/* The part of writing.h that is particular to CSV and TSV. */
#ifndef TOOLS_NAMES_CELL_WRITING_H
#define TOOLS_NAMES_CELL_WRITING_H

#include "tools/names/writing.h"

/* Fills a blank cell in the row that holds the offset. A column that the sheet lacks is added. */
void write_new_cell(file_writer *out, uint32_t in_row, const char *header, const char *text);

/* Until this, a splice says what its cell is to hold. Afterwards it has the quotes that the file
 * needs for that. They must be in order. */
void quote_cells(file_writer *out);

#endif
