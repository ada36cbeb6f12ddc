/* Looking at text eight bytes at a time. A MARKING has the top bit of some of its bytes set. */
#ifndef BASE_EIGHT_BYTES_H
#define BASE_EIGHT_BYTES_H

#include <stdint.h>
#include <string.h>

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

/* The first is the lowest: like a pack's reader, this takes the host to be little-endian. */
static inline uint64_t eight_bytes_at(const char *at) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/* `limit` is at most 0x80. */
static inline uint64_t mark_below(uint64_t bytes, unsigned char limit) {
    uint64_t at_least = ((bytes & EACH_BYTE(0x7F)) + EACH_BYTE(0x80U - limit)) | bytes;
    return ~at_least & EACH_BYTE(0x80);
}

static inline uint64_t mark_equal(uint64_t bytes, unsigned char wanted) {
    return mark_below(bytes ^ EACH_BYTE(wanted), 1);
}

static inline unsigned count_marks(uint64_t marking) {
    return (unsigned)(EACH_BYTE(marking >> 7) >> 56);
}

/* 8 if none is marked. */
static inline unsigned count_before_mark(uint64_t marking) {
#ifdef __GNUC__
    return marking ? (unsigned)__builtin_ctzll(marking) / 8 : 8;
#else
    return count_marks((marking - 1) & ~marking & EACH_BYTE(0x80));
#endif
}

#endif
