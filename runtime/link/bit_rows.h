/* Writing the bit rows, which format/filters.h describes. */
#ifndef THORP_LINK_BIT_ROWS_H
#define THORP_LINK_BIT_ROWS_H

#include "link/draft.h"

typedef struct drafted_rows {
    uint64_t *words;
    uint32_t row_words;
    filter_rows filters;
} drafted_rows;

/* Every bit starts in every row but the delayed one, and is then taken out of some. */
thorp_result th_rows_begin(pack_draft *draft, uint32_t bit_count, drafted_rows *rows);

void th_rows_put(const drafted_rows *rows, uint32_t row, uint32_t bit, bool set);

/* Lets the bit pass the filter at this value. The first call for it shuts out all the others. */
void th_rows_allow(const drafted_rows *rows, uint32_t bit, filter_kind filter, uint32_t value);

#endif
