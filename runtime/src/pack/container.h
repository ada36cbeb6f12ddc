/* Reading the header and directory of a pack or a save, at any alignment. */
#ifndef THORP_SRC_PACK_CONTAINER_H
#define THORP_SRC_PACK_CONTAINER_H

#include "src/base/memory.h"

typedef struct container_kind {
    const char *magic;
    uint32_t version;
    uint32_t section_count; /* that this release knows */
} container_kind;

/* Fills `sections` by tag, with zeroes for an absent one. Each is known to lie within the file. */
thorp_result th_container_read(const uint8_t *file, size_t size, const container_kind *kind,
                               bool verify, file_header *header, section_entry *sections);

thorp_result th_container_verify_section(const uint8_t *file, const section_entry *section);

#endif
