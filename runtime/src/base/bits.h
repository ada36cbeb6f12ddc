/* Rows of bits. */
#ifndef THORP_SRC_BASE_BITS_H
#define THORP_SRC_BASE_BITS_H

#include <stdbool.h>
#include <stdint.h>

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

#endif
