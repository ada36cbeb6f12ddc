/* Hashing, and the draws that come from the key of a decision. */
#ifndef THORP_SRC_BASE_HASH_H
#define THORP_SRC_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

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

#endif
