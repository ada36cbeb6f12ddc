/* What packs and saves have in common: a header, a directory, and the sections that it lists.
 * docs/formats.md describes both files. */
#ifndef THORP_FORMAT_CONTAINER_H
#define THORP_FORMAT_CONTAINER_H

#include <stddef.h>
#include <stdint.h>

#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "Thorp's packs are little-endian and are read in place, so it needs a little-endian target."
#endif

#define PACK_MAGIC "THORPACK"
#define SAVE_MAGIC "THORSAVE"

/* The highest that this release reads. A file carries the lowest that its content needs, so that an
 * older runtime opens all that it can. */
enum { MAGIC_SIZE = 8, PACK_VERSION = 1, SAVE_VERSION = 2, RULES_VERSION = 2 };

typedef struct file_header {
    char magic[MAGIC_SIZE];
    uint32_t format_version;
    uint32_t rules_version;
    uint64_t checksum; /* of the rest of the header and the directory, XOR the two versions */
    uint64_t size;
    uint64_t rules_hash;
    uint32_t section_count;
    uint32_t reserved;
} file_header;

enum section_flag {
    SECTION_REQUIRED = 1,  /* a reader that does not know the tag must refuse the file */
    SECTION_ON_REQUEST = 2 /* opening does not check its checksum */
};

typedef struct section_entry {
    uint32_t tag;
    uint16_t flags;
    uint16_t width;  /* of a row, in bits */
    uint32_t offset; /* from the file's start; a multiple of 8 */
    uint32_t count;  /* of rows */
    uint64_t checksum;
} section_entry;

/* Whole words and one to spare, so that a row at any bit can be fetched by one 8-byte load. */
static inline uint64_t section_size(const section_entry *entry) {
    return (((uint64_t)entry->count * entry->width + 63) / 64 + 1) * 8;
}

static inline uint64_t directory_end(uint32_t section_count) {
    return sizeof(file_header) + (uint64_t)section_count * sizeof(section_entry);
}

/* Small numbers of either sign become small unsigned ones. */
static inline uint32_t zigzag(int32_t number) {
    return number < 0 ? ~((uint32_t)number << 1) : (uint32_t)number << 1;
}

static inline int32_t unzigzag(uint32_t code) {
    return code & 1 ? -(int32_t)(code >> 1) - 1 : (int32_t)(code >> 1);
}

/* Fills in every checksum of a file whose sections lie within it. */
void th_container_seal(uint8_t *file);

#endif
