#include "link/bit_rows.h"

#include "src/base/bits.h"

thorp_result th_rows_begin(pack_draft *draft, uint32_t bit_count, drafted_rows *rows) {
    *rows = (drafted_rows){.row_words = words_for_bits(bit_count),
                           .filters = th_filter_rows(draft->record_counts)};
    size_t row_size = rows->row_words * sizeof *rows->words;
    uint64_t size = (uint64_t)row_size * rows->filters.row_count;
    TRY(th_need(size < MAX_PACK_BYTES, THORP_ERROR_LIMIT));
    rows->words = th_draft_extend(draft, BIT_ROWS, (size_t)size);
    TRY(th_need(rows->words != NULL, THORP_ERROR_MEMORY));
    memset(rows->words, 0xFF, (size_t)size);
    memset(rows->words + (size_t)ROW_DELAYED * rows->row_words, 0, row_size);
    return THORP_OK;
}

void th_rows_put(const drafted_rows *rows, uint32_t row, uint32_t bit, bool set) {
    th_bit_set(rows->words + (size_t)row * rows->row_words, bit, set);
}

void th_rows_allow(const drafted_rows *rows, uint32_t bit, filter_kind filter, uint32_t value) {
    uint32_t first_row = rows->filters.first_rows[filter];
    if (th_bit(rows->words + (size_t)first_row * rows->row_words, bit)) {
        for (uint32_t row = 0; row <= rows->filters.value_counts[filter]; row++) {
            th_rows_put(rows, first_row + row, bit, false);
        }
    }
    th_rows_put(rows, first_row + 1 + value, bit, true);
}
