/* Typed arrays with a length. All zeroes is an empty one. */
#ifndef BASE_LIST_H
#define BASE_LIST_H

#include <stdint.h>
#include <stdlib.h>

/* "No such item", wherever an index is expected. */
#define NO_INDEX UINT32_MAX

/* NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses. */

/* A view of items that something else owns, usually an arena. */
#define SLICE(type)                                                                                \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count;                                                                            \
    }

/* A growing array on the heap. */
#define LIST(type)                                                                                 \
    struct {                                                                                       \
        type *items;                                                                               \
        uint32_t count;                                                                            \
        uint32_t capacity;                                                                         \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

void *list_grow(void *items, uint32_t *capacity, size_t item_size);

/* The item must not read the list's own items or count: it is evaluated while they change. */
#define LIST_PUSH(list, ...)                                                                       \
    ((list).items = (list).count < (list).capacity                                                 \
                        ? (list).items                                                             \
                        : list_grow((list).items, &(list).capacity, sizeof *(list).items),         \
     (list).items[(list).count++] = (__VA_ARGS__))

#define LIST_FREE(list)                                                                            \
    (free((list).items), (list).items = NULL, (list).count = (list).capacity = 0)

/* qsort, which must not be given a null pointer even for no items. */
void list_sort(void *items, size_t count, size_t item_size,
               int (*compare)(const void *, const void *));

#define LIST_SORT(list, compare)                                                                   \
    list_sort((list).items, (list).count, sizeof *(list).items, compare)

typedef LIST(uint32_t) index_list;

/* For LIST_SORT, on uint32_t and on `const char *` (bytewise). */
int compare_indices(const void *left, const void *right);
int compare_strings(const void *left, const void *right);

#endif
