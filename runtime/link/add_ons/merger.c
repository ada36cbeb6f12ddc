#include "link/add_ons/merger.h"

#include "src/pack/text.h"

void *th_merger_allocate(merger *merge, uint64_t count, size_t size) {
    if (!th_merger_check(merge, ARRAY_RESERVE(merge->allocator, merge->blocks, 1))) {
        return NULL;
    }
    uint64_t total = (count + 1) * size; /* never 0 */
    void *bytes = th_allocate(merge->allocator, total);
    if (!bytes) {
        merge->result = THORP_ERROR_MEMORY;
        return NULL;
    }
    ARRAY_PUSH(merge->blocks, (link_block){bytes, (size_t)total});
    return memset(bytes, 0, (size_t)total);
}

void th_merger_release(merger *merge) {
    const thorp_allocator *allocator = merge->allocator;
    for (uint32_t i = 0; i < merge->blocks.count; i++) {
        th_release(allocator, merge->blocks.items[i].bytes, merge->blocks.items[i].size);
    }
    ARRAY_RELEASE(allocator, merge->blocks);
    ARRAY_RELEASE(allocator, merge->notes);
    ARRAY_RELEASE(allocator, merge->inputs);
    ARRAY_RELEASE(allocator, merge->databases);
    ARRAY_RELEASE(allocator, merge->records);
    ARRAY_RELEASE(allocator, merge->fields);
    ARRAY_RELEASE(allocator, merge->patches);
    ARRAY_RELEASE(allocator, merge->database_order);
    ARRAY_RELEASE(allocator, merge->ids);
    ARRAY_RELEASE(allocator, merge->lines);
    ARRAY_RELEASE(allocator, merge->effects);
    ARRAY_RELEASE(allocator, merge->foreign_texts);
    th_names_release(&merge->names);
    th_draft_release(&merge->draft);
}

uint32_t th_merger_enter(merger *merge, uint32_t scope, uint64_t hash, uint32_t value) {
    uint32_t *kept = th_names_enter(&merge->names, scope, hash);
    if (!kept) {
        th_merger_check(merge, THORP_ERROR_MEMORY);
        return value;
    }
    *kept = *kept == NONE ? value : *kept;
    return *kept;
}

void th_merger_fault(merger *merge, link_note fault) {
    if (merge->result == THORP_OK) {
        merge->result = THORP_ERROR_REFUSED;
        merge->fault = fault;
    }
}

link_note th_note_on_item(const merger *merge, uint32_t kind, uint32_t item, const char *wording) {
    link_note note = {.kind = kind, .wording = wording};
    if (item != NONE) {
        const link_record *record = &merge->records.items[item];
        const link_database *table = &merge->databases.items[record->database];
        note.database = th_input_name(table->from, DATABASE_NAME, table->own_row);
        note.item = th_input_name(record->own.from, ITEM_ID, record->own.item);
    }
    return note;
}

bool th_merger_spend(merger *merge, uint64_t work) {
    th_merger_need(merge, work <= merge->budget, NONE,
                   "linking would take work out of all proportion to the packs' size");
    merge->budget -= work <= merge->budget ? work : merge->budget;
    return merge->result == THORP_OK;
}

thorp_text th_merger_read(merger *merge, const link_input *from, uint64_t offset) {
    thorp_text text = th_string_at(from->pack, merge->result == THORP_OK ? offset : 0);
    th_merger_spend(merge, text.length);
    return text;
}

bool th_input_extends(const merger *merge, const link_input *later, const link_input *earlier) {
    return th_names_find(&merge->names, scope_of(SCOPE_EXTENDED, later->position),
                         earlier->position) != NONE;
}
