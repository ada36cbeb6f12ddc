#include "src/base/hash.h"

#include <string.h>
#include <thorp.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t th_hash(const void *bytes, size_t size) {
    return XXH3_64bits(size ? bytes : "", size);
}

thorp_id thorp_id_hash(const char *text) {
    return text ? th_hash(text, strlen(text)) : 0;
}
