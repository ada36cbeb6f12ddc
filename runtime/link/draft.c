#include "link/draft.h"

void th_draft_release(pack_draft *draft) {
    for (int tag = 0; tag < PACK_SECTION_COUNT; tag++) {
        ARRAY_RELEASE(&draft->allocator, draft->sections[tag].cells);
        ARRAY_RELEASE(&draft->allocator, draft->sections[tag].rows);
    }
}

thorp_result th_draft_check(const pack_draft *draft, pack_section section) {
    return th_need(!draft->sections[section].failed, THORP_ERROR_MEMORY);
}

bool th_draft_grow(pack_draft *draft, pack_section section) {
    enum { FIRST_ROOM = 16 };
    draft_section *drafted = &draft->sections[section];
    drafted->failed |= ARRAY_RESERVE(&draft->allocator, drafted->cells, FIRST_ROOM) != THORP_OK;
    return !drafted->failed;
}

void *th_draft_extend(pack_draft *draft, pack_section section, size_t size) {
    draft_section *drafted = &draft->sections[section];
    if (size >= drafted->rows.capacity - drafted->rows.count) {
        drafted->failed |= ARRAY_RESERVE(&draft->allocator, drafted->rows, size + 1) != THORP_OK;
    }
    if (drafted->failed) {
        return NULL;
    }
    uint8_t *added = drafted->rows.items + drafted->rows.count;
    drafted->rows.count += (uint32_t)size;
    return added;
}

void th_draft_row(pack_draft *draft, pack_section section, const void *row) {
    size_t size = th_pack_layout[section].what;
    void *added = th_draft_extend(draft, section, size);
    if (added) {
        memcpy(added, row, size);
    }
}
