#include "base/hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t size) {
    return XXH3_64bits(size ? bytes : "", size);
}

uint64_t hash_text(const char *text) {
    return hash_bytes(text, strlen(text));
}
