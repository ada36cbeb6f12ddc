#include "src/base/api.h"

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

void *th_list_extend(out_list *list) {
    size_t position = list->length++;
    return list->out && position < list->capacity ? list->out + position * list->item_size : NULL;
}

void th_list_add(out_list *list, const void *item) {
    void *place = th_list_extend(list);
    if (place) {
        memcpy(place, item, list->item_size);
    }
}

void th_list_add_id(out_list *list, thorp_id id) {
    th_list_add(list, &id);
}

thorp_result th_list_finish(const out_list *list) {
    TRY(th_need(list->count && (list->out || list->capacity == 0), THORP_ERROR_ARGUMENT));
    *list->count = list->length;
    return th_need(!list->out || list->length <= list->capacity, THORP_ERROR_CAPACITY);
}
