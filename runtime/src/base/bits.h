/* Rows of bits. */
#ifndef THORP_SRC_BASE_BITS_H
#define THORP_SRC_BASE_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline bool th_bit(const uint64_t *bits, uint32_t index) {
    return bits[index / 64] >> (index % 64) & 1;
}

static inline void th_bit_set(uint64_t *bits, uint32_t index, bool value) {
    uint64_t mask = UINT64_C(1) << (index % 64);
    bits[index / 64] = value ? bits[index / 64] | mask : bits[index / 64] & ~mask;
}

/* A word of which the lowest `count` bits are set, or all 64. */
static inline uint64_t th_low_bits(size_t count) {
    return count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
}

/* The word must not be 0. */
static inline size_t th_lowest_index(uint64_t word) {
#if defined(__GNUC__) && !defined(__clang__) && defined(__x86_64__)
    /* GCC wraps its builtin in two more instructions, which is a fifth of placement's loops. */
    size_t index;
    __asm__("rep bsfq %1, %0" : "=r"(index) : "r"(word) : "cc");
    return index;
#elif defined(__GNUC__)
    return (size_t)__builtin_ctzll(word);
#else
    uint32_t index = 0;
    for (uint32_t half = 32; half > 0; half /= 2) {
        index += (word >> index) << (64 - half) ? 0 : half;
    }
    return index;
#endif
}

static inline uint32_t th_lowest_bit(uint64_t word) {
    return (uint32_t)th_lowest_index(word);
}

#endif
