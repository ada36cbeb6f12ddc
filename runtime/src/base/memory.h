/* Blocks and growing arrays, from the game's allocator. */
#ifndef THORP_SRC_BASE_MEMORY_H
#define THORP_SRC_BASE_MEMORY_H

#include "format/save.h"
#include "src/base/result.h"

#include <string.h>

/* Not zeroed. NULL if there is no memory; `size` must not be 0. */
void *th_allocate(const thorp_allocator *allocator, uint64_t size);
void th_release(const thorp_allocator *allocator, void *block, size_t size);

/* These take a pointer to any ARRAY_OF. */
thorp_result th_array_reserve(const thorp_allocator *allocator, void *array, size_t item_size,
                              size_t extra);
thorp_result th_array_append(const thorp_allocator *allocator, void *array, size_t item_size,
                             const void *items, size_t count);
void th_array_release(const thorp_allocator *allocator, void *array, size_t item_size);

#define ARRAY_RESERVE(allocator, array, extra)                                                     \
    th_array_reserve(allocator, &(array), sizeof *(array).items, extra)
#define ARRAY_APPEND(allocator, array, source, count)                                              \
    th_array_append(allocator, &(array), sizeof *(array).items, source, count)
#define ARRAY_RELEASE(allocator, array) th_array_release(allocator, &(array), sizeof *(array).items)

/* Room must have been reserved. */
#define ARRAY_PUSH(array, ...) ((array).items[(array).count++] = (__VA_ARGS__))

#endif
