/* The API's conventions for descriptors, text and lists. */
#ifndef THORP_SRC_BASE_API_H
#define THORP_SRC_BASE_API_H

#include "src/base/result.h"

#include <string.h>

/* Copies a caller's descriptor, of whatever release, over one of zeroes. */
thorp_result th_desc_read(const void *given, void *desc, uint32_t size, uint32_t known_flags);

thorp_text th_text(const char *string);

/* The caller's buffer of a `_list_` function. */
typedef struct out_list {
    uint8_t *out;
    uint32_t *count;
    uint32_t item_size;
    uint32_t length;
    uint32_t capacity;
} out_list;

#define OUT_LIST(out, capacity, count)                                                             \
    ((out_list){(uint8_t *)(out), count, sizeof *(out), 0, capacity})

/* Counts one more item, and gives its place; NULL if the buffer has none for it. */
void *th_list_extend(out_list *list);

void th_list_add(out_list *list, const void *item);
void th_list_add_id(out_list *list, thorp_id id);

/* Gives the length and the result. */
thorp_result th_list_finish(const out_list *list);

#endif
