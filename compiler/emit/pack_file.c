/* Turns a draft into the bytes of a pack: each column in as few bits as its highest value needs. */
#include "emit/pack_draft.h"

#include "base/hash.h"
#include "platform/platform.h"

#include <string.h>

typedef struct pack_writer {
    pack_draft *draft;
    section_entry directory[PACK_SECTION_COUNT];
    uint8_t *file;
} pack_writer;

/* At least one bit, so that a count can never be larger than the file could hold. */
static uint16_t bits_needed(const index_list *cells) {
    uint32_t all = 1;
    for (uint32_t i = 0; i < cells->count; i++) {
        all |= cells->items[i];
    }
    uint16_t width = 0;
    for (; all; all >>= 1) {
        width++;
    }
    return width;
}

static void measure_section(void *context, size_t tag, unsigned worker) {
    (void)worker;
    pack_writer *writer = context;
    const section_layout *layout = &th_pack_layout[tag];
    bool is_array = layout->holds == HOLDS_ARRAY;
    writer->directory[tag] = (section_entry){
        .tag = (uint32_t)tag,
        .flags = SECTION_REQUIRED | (tag == ASSET_DATA ? SECTION_ON_REQUEST : 0),
        .width = is_array ? (uint16_t)(layout->what * 8)
                          : bits_needed(&writer->draft->sections[tag].cells),
        .count = draft_count(writer->draft, (pack_section)tag),
    };
}

/* Returns the end of the words that were written. */
static uint8_t *pack_cells(const index_list *cells, unsigned width, uint8_t *out) {
    uint64_t pending = 0;
    unsigned pending_bits = 0;
    for (uint32_t i = 0; i < cells->count; i++) {
        pending |= (uint64_t)cells->items[i] << pending_bits;
        pending_bits += width;
        if (pending_bits >= 32) {
            memcpy(out, &pending, sizeof(uint32_t));
            out += sizeof(uint32_t);
            pending >>= 32;
            pending_bits -= 32;
        }
    }
    memcpy(out, &pending, sizeof(uint32_t));
    return out + sizeof(uint32_t);
}

/* From the last, since the text is the longest job. */
static void write_section(void *context, size_t index, unsigned worker) {
    (void)worker;
    pack_writer *writer = context;
    size_t tag = PACK_SECTION_COUNT - 1 - index;
    const section_entry *entry = &writer->directory[tag];
    draft_section *drafted = &writer->draft->sections[tag];
    uint8_t *start = writer->file + entry->offset;
    uint8_t *end = start + drafted->rows.size;
    if (th_pack_layout[tag].holds == HOLDS_ARRAY) {
        memcpy(start, buffer_text(&drafted->rows), drafted->rows.size);
    } else {
        end = pack_cells(&drafted->cells, entry->width, start);
    }
    memset(end, 0, (size_t)section_size(entry) - (size_t)(end - start));
    LIST_FREE(drafted->cells);
    buffer_free(&drafted->rows);
}

/* Empty sections are left out, so that a later release's new ones change no hash of old content. */
static uint64_t hash_rules(const pack_writer *writer) {
    uint64_t hash = writer->draft->argument_hash + RULES_VERSION;
    for (int tag = 0; tag < PACK_SECTION_COUNT; tag++) {
        const section_entry *entry = &writer->directory[tag];
        if (th_pack_layout[tag].role == ROLE_RULES && entry->count > 0) {
            uint64_t rows = hash_bytes(writer->file + entry->offset, (size_t)section_size(entry));
            uint64_t chain[] = {hash, entry->tag, entry->count, entry->width, rows};
            hash = hash_bytes(chain, sizeof chain);
        }
    }
    return hash;
}

bool draft_write(pack_draft *draft, unsigned threads, buffer *out) {
    pack_writer writer = {.draft = draft};
    platform_run_parallel(PACK_SECTION_COUNT, threads, measure_section, &writer);
    uint64_t size = directory_end(PACK_SECTION_COUNT);
    for (int tag = 0; tag < PACK_SECTION_COUNT; tag++) {
        writer.directory[tag].offset = (uint32_t)size;
        size += section_size(&writer.directory[tag]);
    }
    if (size > MAX_PACK_BYTES) {
        return false;
    }
    buffer_truncate(out, 0);
    writer.file = (uint8_t *)buffer_extend(out, (size_t)size);
    platform_run_parallel(PACK_SECTION_COUNT, threads, write_section, &writer);

    file_header header = {
        .format_version = PACK_VERSION,
        .rules_version = RULES_VERSION,
        .size = size,
        .rules_hash = hash_rules(&writer),
        .section_count = PACK_SECTION_COUNT,
    };
    memcpy(header.magic, PACK_MAGIC, MAGIC_SIZE);
    memcpy(writer.file, &header, sizeof header);
    memcpy(writer.file + sizeof header, writer.directory, sizeof writer.directory);
    th_container_seal(writer.file);
    return true;
}
