#include "src/base/memory.h"

/* Any ARRAY_OF. It is copied in and out, since C forbids reading one struct type as another. */
typedef ARRAY_OF(uint8_t) any_array;

void *th_allocate(const thorp_allocator *allocator, uint64_t size) {
    return size > PTRDIFF_MAX ? NULL
                              : allocator->reallocate(allocator->user, NULL, 0, (size_t)size);
}

void th_release(const thorp_allocator *allocator, void *block, size_t size) {
    if (block) {
        allocator->reallocate(allocator->user, block, size, 0);
    }
}

thorp_result th_array_reserve(const thorp_allocator *allocator, void *array, size_t item_size,
                              size_t extra) {
    any_array grown;
    memcpy(&grown, array, sizeof grown);
    if (extra <= grown.capacity - grown.count) {
        return THORP_OK;
    }
    TRY(th_need(extra <= INT32_MAX && grown.count <= INT32_MAX, THORP_ERROR_MEMORY));
    uint32_t capacity = grown.count + (extra > grown.count ? (uint32_t)extra : grown.count);
    TRY(th_need(capacity <= PTRDIFF_MAX / item_size, THORP_ERROR_MEMORY));
    grown.items = allocator->reallocate(allocator->user, grown.items, grown.capacity * item_size,
                                        capacity * item_size);
    TRY(th_need(grown.items != NULL, THORP_ERROR_MEMORY));
    grown.capacity = capacity;
    memcpy(array, &grown, sizeof grown);
    return THORP_OK;
}

thorp_result th_array_append(const thorp_allocator *allocator, void *array, size_t item_size,
                             const void *items, size_t count) {
    TRY(th_array_reserve(allocator, array, item_size, count));
    if (count > 0) {
        any_array longer;
        memcpy(&longer, array, sizeof longer);
        memcpy(longer.items + longer.count * item_size, items, count * item_size);
        longer.count += (uint32_t)count;
        memcpy(array, &longer, sizeof longer);
    }
    return THORP_OK;
}

void th_array_release(const thorp_allocator *allocator, void *array, size_t item_size) {
    any_array old;
    memcpy(&old, array, sizeof old);
    th_release(allocator, old.items, old.capacity * item_size);
    memset(array, 0, sizeof old);
}
