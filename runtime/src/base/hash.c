#include "src/base/hash.h"

#include <string.h>
#include <thorp.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#if XXH_VERSION_NUMBER < 800
#error "Thorp needs xxHash 0.8 or later: the hashes of earlier releases differ."
#endif

uint64_t th_hash(const void *bytes, size_t size) {
    return XXH3_64bits(size ? bytes : "", size);
}

thorp_id thorp_id_hash(const char *text) {
    return text ? th_hash(text, strlen(text)) : 0;
}
