#include "tools/snapshot.h"

thorp_result take_snapshot(const thorp_village *village, buffer *bytes) {
    size_t size = 0;
    thorp_result result = thorp_village_save_memory(village, NULL, 0, &size);
    buffer_truncate(bytes, 0);
    return result == THORP_OK
               ? thorp_village_save_memory(village, buffer_extend(bytes, size), size, &size)
               : result;
}

thorp_result restore_snapshot(thorp_village *village, const buffer *bytes) {
    thorp_save *save = NULL;
    thorp_result result = thorp_save_open_memory(buffer_text(bytes), bytes->size, NULL, &save);
    if (result == THORP_OK) {
        result = thorp_village_load(village, save);
    }
    thorp_save_close(save);
    return result;
}

thorp_save *open_snapshot(const thorp_village *village) {
    buffer bytes = {0};
    thorp_save *save = NULL;
    if (take_snapshot(village, &bytes) == THORP_OK) {
        thorp_save_open_memory(buffer_text(&bytes), bytes.size, NULL, &save);
    }
    buffer_free(&bytes);
    return save;
}
