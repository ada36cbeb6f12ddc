/* All that the runtime asks of its host. One file here answers for each kind of target. Besides
 * this, the runtime needs only memcpy, memmove, memset, memcmp, strlen and strcmp. */
#ifndef THORP_SRC_PLATFORM_PLATFORM_H
#define THORP_SRC_PLATFORM_PLATFORM_H

#include <thorp.h>

/* The default thorp_allocator. */
void *th_platform_reallocate(void *user, void *block, size_t old_size, size_t new_size);

enum { ENTROPY_BYTES = 16 };

/* THORP_ERROR_UNSUPPORTED if there is none to be had. */
thorp_result th_platform_entropy(uint8_t bytes[ENTROPY_BYTES]);

typedef struct file_mapping {
    const uint8_t *bytes; /* those asked for, cut at the file's end */
    size_t size;
    void *base; /* the whole view; NULL if nothing is mapped, as for an empty file */
    size_t base_size;
} file_mapping;

/* Both map read-only, and give THORP_ERROR_READ on failure. A length of 0 means up to the end. */
thorp_result th_platform_map_path(const char *path, file_mapping *mapping);
thorp_result th_platform_map_descriptor(int32_t descriptor, uint64_t offset, uint64_t length,
                                        file_mapping *mapping);

/* Leaves the mapping all zeroes, and does nothing to one that is. */
void th_platform_unmap(file_mapping *mapping);

typedef enum {
    WRITE_DURABLY, /* as a save is: flushed, and in its place at every moment */
    WRITE_QUICKLY  /* as a pack is: not flushed, and on Windows a mapped file is moved away */
} write_manner;

/* A file is written aside as .thorp-HASH-N.tmp: the hash is of the target's name, and N is the
 * lowest number that no other writer holds. The dot keeps it out of any bake. A write first removes
 * those of the lowest numbers that nobody holds any more, so that no folder has to be listed. */
enum { ASIDE_NUMBERS_CLEARED = 8, MAX_ASIDE_NUMBERS = 1000 };

/* Writes aside and renames over the path, or over where its link leads. The file keeps its mode.
 * THORP_ERROR_WRITE on failure. The compiler writes its outputs with this too. */
thorp_result th_platform_write_file(const char *path, const void *bytes, size_t size,
                                    write_manner manner);

#endif
