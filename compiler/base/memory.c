#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>

static void (*exhaustion_handler)(void) = abort;

void memory_on_exhaustion(void (*handler)(void)) {
    exhaustion_handler = handler;
}

void memory_exhausted(void) {
    exhaustion_handler();
    abort();
}

static void *or_give_up(void *block) {
    if (!block) {
        memory_exhausted();
    }
    return block;
}

/* At least one byte, since the C library may answer a request for none with NULL. */
static size_t byte_count(size_t count, size_t size) {
    if (size && count > SIZE_MAX / size) {
        memory_exhausted();
    }
    size_t bytes = count * size;
    return bytes ? bytes : 1;
}

void *memory_allocate(size_t count, size_t size) {
    return or_give_up(malloc(byte_count(count, size)));
}

void *memory_allocate_zeroed(size_t count, size_t size) {
    return or_give_up(calloc(byte_count(count, size), 1));
}

void *memory_resize(void *block, size_t count, size_t size) {
    return or_give_up(realloc(block, byte_count(count, size)));
}
