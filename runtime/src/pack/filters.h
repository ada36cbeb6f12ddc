/* Reading the filters back from their bit rows. */
#ifndef THORP_SRC_PACK_FILTERS_H
#define THORP_SRC_PACK_FILTERS_H

#include "src/base/api.h"
#include "src/pack/pack.h"

/* The items that pass while the filter has this value, which is NONE for "no value yet". NULL
 * if the pack has no rows for the filter, so that all pass. */
static inline const uint64_t *th_filter_row(const thorp_pack *pack, filter_kind filter,
                                            uint32_t value) {
    uint32_t row = value < pack->filters.value_counts[filter] ? value + 1 : 0;
    uint32_t first_row = pack->filters.first_rows[filter];
    return first_row ? th_row(pack, first_row + row) : NULL;
}

/* `bit` is an item or the bit of a clause. */
static inline bool th_has_filter(const thorp_pack *pack, uint32_t bit, filter_kind filter) {
    const uint64_t *without = th_filter_row(pack, filter, NONE);
    return without && !th_bit(without, bit);
}

/* Whether the item has the filter, and that lists the value. */
bool th_filter_lists(const thorp_pack *pack, uint32_t item, filter_kind filter, uint32_t value);

/* The record that is the filter's value at this position; NONE if its values are no records. */
uint32_t th_filter_item(const thorp_pack *pack, filter_kind filter, uint32_t value);

/* For the API. `bit` is an item or the bit of a clause; NONE gives an empty list. */
thorp_result th_list_filter(const thorp_pack *pack, uint32_t bit, uint32_t filter, out_list *list);

#endif
