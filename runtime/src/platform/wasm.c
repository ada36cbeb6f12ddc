/* The host of a freestanding WebAssembly build: a heap, the embedder's entropy, and no files. */
#if defined(__wasm__) && !defined(__EMSCRIPTEN__)
#include "src/platform/platform.h"

#include <string.h>

/* The module imports this, and exports its heap so that the embedder can pass it arguments. */
__attribute__((import_module("thorp"), import_name("entropy"))) void host_entropy(uint8_t *bytes,
                                                                                  size_t size);
THORP_API void *thorp_wasm_reallocate(void *block, size_t old_size, size_t new_size);

/* ---- The heap ----
 * Callers give a block's size back with it, so blocks need no header. Sizes are rounded up to one
 * of four steps between powers of two, and a freed block waits for the next request of its class.
 */

enum { PAGE_BYTES = 65536, SMALLEST_BLOCK = 32, CLASS_COUNT = 4 * 27 };

typedef struct free_block {
    struct free_block *next;
} free_block;

static struct {
    free_block *waiting[CLASS_COUNT];
    uint64_t next; /* what is left of the pages that were added last */
    uint64_t end;
} heap;

static size_t class_size(unsigned size_class) {
    return (size_t)(SMALLEST_BLOCK + size_class % 4 * (SMALLEST_BLOCK / 4)) << size_class / 4;
}

/* CLASS_COUNT if the size is beyond them all. */
static unsigned class_of(size_t size) {
    unsigned size_class = 0;
    while (size_class < CLASS_COUNT && class_size(size_class) < size) {
        size_class++;
    }
    return size_class;
}

static void *take_new_memory(size_t size) {
    if (heap.end - heap.next < size) {
        size_t pages = size / PAGE_BYTES + 1;
        size_t first_page = __builtin_wasm_memory_grow(0, pages);
        if (first_page == SIZE_MAX) {
            return NULL;
        }
        uint64_t start = (uint64_t)first_page * PAGE_BYTES;
        heap.next = start == heap.end ? heap.next : start;
        heap.end = start + (uint64_t)pages * PAGE_BYTES;
    }
    heap.next += size;
    return (void *)(uintptr_t)(heap.next - size); /* NOLINT(performance-no-int-to-ptr) */
}

static void *take_block(unsigned size_class) {
    if (size_class == CLASS_COUNT) {
        return NULL;
    }
    free_block *block = heap.waiting[size_class];
    if (!block) {
        return take_new_memory(class_size(size_class));
    }
    heap.waiting[size_class] = block->next;
    return block;
}

static void give_block(free_block *block, unsigned size_class) {
    block->next = heap.waiting[size_class];
    heap.waiting[size_class] = block;
}

void *thorp_wasm_reallocate(void *block, size_t old_size, size_t new_size) {
    unsigned old_class = class_of(old_size);
    unsigned new_class = class_of(new_size);
    void *resized = NULL;
    if (new_size > 0) {
        if (block && new_class == old_class) {
            return block;
        }
        resized = take_block(new_class);
        if (!resized) {
            return NULL;
        }
    }
    if (block && resized) {
        memcpy(resized, block, old_size < new_size ? old_size : new_size);
    }
    if (block) {
        give_block(block, old_class);
    }
    return resized;
}

void *th_platform_reallocate(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    return thorp_wasm_reallocate(block, old_size, new_size);
}

/* ---- Entropy and files ---- */

thorp_result th_platform_entropy(uint8_t bytes[ENTROPY_BYTES]) {
    host_entropy(bytes, ENTROPY_BYTES);
    return THORP_OK;
}

thorp_result th_platform_map_path(const char *path, file_mapping *mapping) {
    (void)path;
    (void)mapping;
    return THORP_ERROR_UNSUPPORTED;
}

thorp_result th_platform_map_descriptor(int32_t descriptor, uint64_t offset, uint64_t length,
                                        file_mapping *mapping) {
    (void)descriptor;
    (void)offset;
    (void)length;
    (void)mapping;
    return THORP_ERROR_UNSUPPORTED;
}

void th_platform_unmap(file_mapping *mapping) {
    *mapping = (file_mapping){0};
}

thorp_result th_platform_write_file(const char *path, const void *bytes, size_t size,
                                    write_manner manner) {
    (void)manner;
    (void)path;
    (void)bytes;
    (void)size;
    return THORP_ERROR_UNSUPPORTED;
}

#endif
