#include "base/hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#if XXH_VERSION_NUMBER < 800
#error "Thorp needs xxHash 0.8 or later: the hashes of earlier releases differ."
#endif

uint64_t hash_bytes(const void *bytes, size_t size) {
    return XXH3_64bits(size ? bytes : "", size);
}

uint64_t hash_text(const char *text) {
    return hash_bytes(text, strlen(text));
}
