/* Sorting without the C library. */
#ifndef THORP_LINK_SORT_H
#define THORP_LINK_SORT_H

#include "link/draft.h"

/* Fills an empty list with 0, 1, 2 and so on. */
thorp_result th_order_begin(const thorp_allocator *allocator, number_list *order, uint32_t count);

/* Sorts indices by their keys, and keeps the order of those whose keys are equal. The key of index
 * i lies i * `stride` bytes after `first_key`, so it may be a member in an array of structs. */
thorp_result th_order_sort(const thorp_allocator *allocator, number_list *order,
                           const uint32_t *first_key, size_t stride);

typedef bool comes_before(const void *context, uint32_t one, uint32_t other);

/* The same by comparing. It takes linear time where all but the end is in order. */
thorp_result th_order_sort_by(const thorp_allocator *allocator, number_list *order,
                              comes_before *is_before, const void *context);

#endif
