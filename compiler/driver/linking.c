#include "driver/linking.h"

#include "base/fetch.h"
#include "base/memory.h"

bool is_add_on(const thorp_pack *pack) {
    uint32_t count = 0;
    thorp_pack_list_extended(pack, NULL, 0, &count);
    return count > 0;
}

linking link_packs(const pack_list *packs, uint32_t flags) {
    thorp_linker_desc desc = {.size = sizeof desc, .flags = flags};
    linking done = {0};
    done.result = thorp_linker_create(packs->items[0], &desc, &done.linker);
    for (uint32_t i = 1; done.result == THORP_OK && i < packs->count; i++) {
        done.result = thorp_linker_add(done.linker, packs->items[i]);
    }
    if (done.result == THORP_OK) {
        done.result = thorp_linker_link(done.linker);
    }
    if (done.result == THORP_ERROR_MEMORY) {
        memory_exhausted();
    }
    FETCH(&done.pool, done.notes, thorp_linker_list_notes, done.linker);
    return done;
}

void linking_free(linking *done) {
    thorp_linker_destroy(done->linker);
    arena_free(&done->pool);
}

void add_linked_pack(buffer *out, const linking *done) {
    size_t size = 0;
    thorp_linker_save_memory(done->linker, NULL, 0, &size);
    thorp_linker_save_memory(done->linker, buffer_extend(out, size), size, &size);
}
