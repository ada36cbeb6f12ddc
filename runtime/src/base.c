#include "src/base.h"

#include "src/platform.h"

/* Any ARRAY_OF. It is copied in and out, since C forbids reading one struct type as another. */
typedef ARRAY_OF(uint8_t) any_array;

thorp_result th_allocator_choose(const thorp_allocator *given, thorp_allocator *chosen) {
    *chosen = given ? *given : (thorp_allocator){th_platform_reallocate, NULL};
    return th_need(chosen->reallocate != NULL, THORP_ERROR_ARGUMENT);
}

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

/* Every descriptor starts with its size and its flags. This release's are the first, so none that
 * is smaller exists; a larger one will do if the fields that we do not know are left at zero. */
thorp_result th_desc_read(const void *given, void *desc, uint32_t size, uint32_t known_flags) {
    memset(desc, 0, size);
    if (!given) {
        return THORP_OK;
    }
    const uint32_t *head = given;
    TRY(th_need(head[0] >= size, THORP_ERROR_ARGUMENT));
    for (uint32_t i = size; i < head[0]; i++) {
        TRY(th_need(((const uint8_t *)given)[i] == 0, THORP_ERROR_NEWER));
    }
    memcpy(desc, given, size);
    return th_need((head[1] & ~known_flags) == 0, THORP_ERROR_NEWER);
}

thorp_text th_text(const char *string) {
    return (thorp_text){string, (uint32_t)strlen(string)};
}

void th_list_add(out_list *list, const void *item) {
    if (list->out && list->length < list->capacity) {
        memcpy(list->out + list->length * list->item_size, item, list->item_size);
    }
    list->length++;
}

void th_list_add_id(out_list *list, thorp_id id) {
    th_list_add(list, &id);
}

thorp_result th_list_finish(const out_list *list) {
    TRY(th_need(list->count && (list->out || list->capacity == 0), THORP_ERROR_ARGUMENT));
    *list->count = list->length;
    return th_need(!list->out || list->length <= list->capacity, THORP_ERROR_CAPACITY);
}
