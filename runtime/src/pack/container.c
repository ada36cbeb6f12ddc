#include "src/pack/container.h"

#include "src/base/hash.h"

static uint64_t header_checksum(const uint8_t *file, uint32_t section_count) {
    size_t start = offsetof(file_header, size);
    uint64_t versions;
    memcpy(&versions, file + offsetof(file_header, format_version), sizeof versions);
    return th_hash(file + start, (size_t)directory_end(section_count) - start) ^ versions;
}

static uint64_t section_checksum(const uint8_t *file, const section_entry *section) {
    return th_hash(file + section->offset, (size_t)section_size(section));
}

static thorp_result read_file_header(const uint8_t *file, size_t size, const container_kind *kind,
                                     file_header *header) {
    size_t magic_size = size < MAGIC_SIZE ? size : MAGIC_SIZE;
    TRY(th_need(size == 0 || memcmp(file, kind->magic, magic_size) == 0, THORP_ERROR_WRONG_FILE));
    TRY(th_need(size >= sizeof *header, THORP_ERROR_TRUNCATED));
    memcpy(header, file, sizeof *header);
    TRY(th_need(header->format_version <= kind->version && header->rules_version <= RULES_VERSION,
                THORP_ERROR_NEWER));
    TRY(th_need(header->size <= size, THORP_ERROR_TRUNCATED));
    return th_need(header->size == size && header->format_version > 0 &&
                       header->rules_version > 0 && directory_end(header->section_count) <= size &&
                       header->checksum == header_checksum(file, header->section_count),
                   THORP_ERROR_DAMAGED);
}

thorp_result th_container_verify_section(const uint8_t *file, const section_entry *section) {
    bool absent = section->offset == 0;
    return th_need(absent || section->checksum == section_checksum(file, section),
                   THORP_ERROR_DAMAGED);
}

thorp_result th_container_read(const uint8_t *file, size_t size, const container_kind *kind,
                               bool verify, file_header *header, section_entry *sections) {
    TRY(read_file_header(file, size, kind, header));
    memset(sections, 0, kind->section_count * sizeof *sections);
    /* Sections never overlap, so that checking them costs no more than the file is long. */
    uint64_t end = directory_end(header->section_count);
    for (uint32_t i = 0; i < header->section_count; i++) {
        section_entry section;
        memcpy(&section, file + directory_end(i), sizeof section);
        TRY(th_need(section.offset >= end && section.offset % 8 == 0, THORP_ERROR_DAMAGED));
        end = section.offset + section_size(&section);
        TRY(th_need(end <= size, THORP_ERROR_DAMAGED));
        if (verify && !(section.flags & SECTION_ON_REQUEST)) {
            TRY(th_container_verify_section(file, &section));
        }
        if (section.tag < kind->section_count) {
            sections[section.tag] = section;
        } else {
            TRY(th_need(!(section.flags & SECTION_REQUIRED), THORP_ERROR_NEWER));
        }
    }
    return THORP_OK;
}

void th_container_seal(uint8_t *file) {
    file_header header;
    memcpy(&header, file, sizeof header);
    for (uint32_t i = 0; i < header.section_count; i++) {
        section_entry section;
        memcpy(&section, file + directory_end(i), sizeof section);
        section.checksum = section_checksum(file, &section);
        memcpy(file + directory_end(i), &section, sizeof section);
    }
    header.checksum = header_checksum(file, header.section_count);
    memcpy(file, &header, sizeof header);
}
