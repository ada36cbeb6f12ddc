#include "base/list.h"

#include "base/memory.h"

#include <string.h>

enum { FIRST_CAPACITY = 8 };

void *list_grow(void *items, uint32_t *capacity, size_t item_size) {
    if (*capacity > UINT32_MAX / 2) {
        memory_exhausted();
    }
    *capacity = *capacity ? *capacity * 2 : FIRST_CAPACITY;
    return memory_resize(items, *capacity, item_size);
}

void list_sort(void *items, size_t count, size_t item_size,
               int (*compare)(const void *, const void *)) {
    if (count > 1) {
        qsort(items, count, item_size, compare);
    }
}

int compare_indices(const void *left, const void *right) {
    uint32_t a = *(const uint32_t *)left;
    uint32_t b = *(const uint32_t *)right;
    return (a > b) - (a < b);
}

int compare_strings(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}
