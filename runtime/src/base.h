/* Small tools for the whole runtime. Names that other files can see start with th_, so that they
 * cannot clash with a game's when it links the static library. */
#ifndef THORP_SRC_BASE_H
#define THORP_SRC_BASE_H

#include "format/save.h"

#include <stdbool.h>
#include <string.h>

/* Returns from the calling function unless the call gives THORP_OK. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        thorp_result tried = (call);                                                               \
        if (tried != THORP_OK) {                                                                   \
            return tried;                                                                          \
        }                                                                                          \
    } while (0)

static inline thorp_result th_need(bool condition, thorp_result otherwise) {
    return condition ? THORP_OK : otherwise;
}

/* ---- Hashing ---- */

uint64_t th_hash(const void *bytes, size_t size);

static inline uint64_t th_mix(uint64_t z) {
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

static inline uint64_t th_draw(uint64_t key, uint64_t subject) {
    return th_mix(key ^ subject);
}

/* A number in an inclusive range, chosen by a draw. */
static inline int64_t th_within(int64_t low, int64_t high, uint64_t draw) {
    uint64_t width = (uint64_t)high - (uint64_t)low + 1;
    return (int64_t)((uint64_t)low + (width ? draw % width : draw));
}

/* ---- Bits ---- */

static inline bool th_bit(const uint64_t *bits, uint32_t index) {
    return bits[index / 64] >> (index % 64) & 1;
}

static inline void th_bit_set(uint64_t *bits, uint32_t index, bool value) {
    uint64_t mask = UINT64_C(1) << (index % 64);
    bits[index / 64] = value ? bits[index / 64] | mask : bits[index / 64] & ~mask;
}

/* The word must not be 0. */
static inline uint32_t th_lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(word);
#else
    uint32_t index = 0;
    for (uint32_t half = 32; half > 0; half /= 2) {
        index += (word >> index) << (64 - half) ? 0 : half;
    }
    return index;
#endif
}

/* ---- Memory ---- */

/* NULL gives the platform's. Refuses one without a function. */
thorp_result th_allocator_choose(const thorp_allocator *given, thorp_allocator *chosen);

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

/* ---- The API's conventions ---- */

/* Copies a caller's descriptor, of whatever release, over one of zeroes. */
thorp_result th_desc_read(const void *given, void *desc, uint32_t size, uint32_t known_flags);

thorp_text th_text(const char *string);

/* The caller's buffer of a `_list_` function. */
typedef struct out_list {
    uint8_t *out;
    size_t item_size;
    uint32_t capacity;
    uint32_t length;
    uint32_t *count;
} out_list;

#define OUT_LIST(out, capacity, count)                                                             \
    ((out_list){(uint8_t *)(out), sizeof *(out), capacity, 0, count})

void th_list_add(out_list *list, const void *item);
void th_list_add_id(out_list *list, thorp_id id);

/* Gives the length and the result. */
thorp_result th_list_finish(const out_list *list);

#endif
