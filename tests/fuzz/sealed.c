#include "fuzz/sealed.h"

#include "base/memory.h"
#include "format/container.h"
#include "support/dice.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GROWTH = 64 };

static section_entry entry_at(const uint8_t *file, uint32_t index) {
    section_entry entry;
    memcpy(&entry, file + directory_end(index), sizeof entry);
    return entry;
}

/* Whether the directory and all that it lists lie within the file, in order. */
static bool read_layout(const uint8_t *file, size_t size, file_header *header) {
    if (size < sizeof *header) {
        return false;
    }
    memcpy(header, file, sizeof *header);
    uint64_t end = directory_end(header->section_count);
    for (uint32_t i = 0; end <= size && i < header->section_count; i++) {
        section_entry entry = entry_at(file, i);
        end = entry.offset >= end ? entry.offset + section_size(&entry) : UINT64_MAX;
    }
    return end <= size && header->section_count > 0;
}

uint8_t *sealed_copy(const uint8_t *data, size_t size) {
    uint8_t *file = memcpy(memory_allocate(size, 1), data, size);
    file_header header;
    if (read_layout(file, size, &header)) {
        header.size = size;
        memcpy(file, &header, sizeof header);
        th_container_seal(file);
    }
    return file;
}

/* Puts new rows in a section, and moves those after it. Returns the file's new size. */
static size_t replace_section(uint8_t *file, size_t size, const file_header *header, uint32_t index,
                              section_entry entry, const uint8_t *rows) {
    section_entry old = entry_at(file, index);
    size_t old_end = entry.offset + (size_t)section_size(&old);
    size_t new_end = entry.offset + (size_t)section_size(&entry);
    memmove(file + new_end, file + old_end, size - old_end);
    memcpy(file + entry.offset, rows, new_end - entry.offset);
    for (uint32_t i = index; i < header->section_count; i++) {
        section_entry moved = i == index ? entry : entry_at(file, i);
        moved.offset += i == index ? 0 : (uint32_t)(new_end - old_end);
        memcpy(file + directory_end(i), &moved, sizeof moved);
    }
    return size - old_end + new_end;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
    dice rng = {seed};
    file_header header;
    if (!read_layout(data, size, &header) || dice_chance(&rng, 5)) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    uint32_t index = dice_below(&rng, header.section_count);
    section_entry entry = entry_at(data, index);
    size_t room = (size_t)section_size(&entry) + 2 * (size_t)MOST_GROWTH;
    size_t used = ((size_t)entry.count * entry.width + 7) / 8;
    if (entry.width == 0 || size + 2 * (size_t)MOST_GROWTH > max_size) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    uint8_t *rows = memcpy(memory_allocate_zeroed(room, 1), data + entry.offset, used);
    size_t mutated = LLVMFuzzerMutate(rows, used, used + MOST_GROWTH);
    /* A save's sections are streams, which may grow. A pack's mostly have to agree in their rows,
     * but each can be read at another width. */
    if (memcmp(header.magic, SAVE_MAGIC, MAGIC_SIZE) == 0 || dice_chance(&rng, 10)) {
        entry.count = (uint32_t)(mutated * 8 / entry.width);
    } else if (entry.width < 32 && entry.count <= 8 * MOST_GROWTH && dice_chance(&rng, 20)) {
        entry.width++;
    }
    size = replace_section(data, size, &header, index, entry, rows);
    free(rows);
    return size;
}
