/* UTF-16, as files and escapes have it. A character past U+FFFF is a pair of surrogates. */
#ifndef BASE_UTF16_H
#define BASE_UTF16_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static inline bool is_surrogate(int32_t unit) {
    return unit >= 0xD800 && unit <= 0xDFFF;
}

static inline bool is_first_surrogate(int32_t unit) {
    return unit >= 0xD800 && unit <= 0xDBFF;
}

static inline bool is_second_surrogate(int32_t unit) {
    return unit >= 0xDC00 && unit <= 0xDFFF;
}

static inline int32_t join_surrogates(int32_t first, int32_t second) {
    return 0x10000 + ((first & 0x3FF) << 10) + (second & 0x3FF);
}

/* The unit that `prefix` and four hexadecimal digits stand for, as in \u00E9; or 0. */
static inline int32_t escaped_unit(const char *at, const char *prefix) {
    size_t length = strlen(prefix);
    if (strncmp(at, prefix, length) != 0) {
        return 0;
    }
    char digits[5] = "";
    for (size_t i = 0; i < 4 && at[length + i]; i++) {
        digits[i] = at[length + i];
    }
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? (int32_t)strtol(digits, NULL, 16) : 0;
}

#endif
