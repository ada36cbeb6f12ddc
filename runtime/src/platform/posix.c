#if !defined(_WIN32) && !defined(__wasm__)
/* NOLINTBEGIN(bugprone-reserved-identifier): these ask the C library for POSIX and large files. */
#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE
#endif
#ifndef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif
/* NOLINTEND(bugprone-reserved-identifier) */
#endif

#include "src/platform/platform.h"

#if !defined(_WIN32) && !defined(__wasm__)

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

void *th_platform_reallocate(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user;
    (void)old_size;
    if (new_size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, new_size);
}

static void close_keeping_errno(int descriptor) {
    int cause = errno;
    close(descriptor);
    errno = cause;
}

thorp_result th_platform_entropy(uint8_t bytes[ENTROPY_BYTES]) {
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return THORP_ERROR_UNSUPPORTED;
    }
    bool filled = read(source, bytes, ENTROPY_BYTES) == ENTROPY_BYTES;
    close(source);
    return filled ? THORP_OK : THORP_ERROR_UNSUPPORTED;
}

static bool is_regular(const struct stat *status) {
    if (!S_ISREG(status->st_mode)) {
        errno = S_ISDIR(status->st_mode) ? EISDIR : EINVAL;
    }
    return S_ISREG(status->st_mode);
}

thorp_result th_platform_map_descriptor(int32_t descriptor, uint64_t offset, uint64_t length,
                                        file_mapping *mapping) {
    *mapping = (file_mapping){0};
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !is_regular(&status)) {
        return THORP_ERROR_READ;
    }
    /* Touching a mapped page past the file's end would kill the game, so never map one. */
    uint64_t rest = offset < (uint64_t)status.st_size ? (uint64_t)status.st_size - offset : 0;
    uint64_t size = length && length < rest ? length : rest;
    if (size == 0) {
        return THORP_OK;
    }
    uint64_t lead = offset % (uint64_t)sysconf(_SC_PAGESIZE);
    size_t view_size = (size_t)(lead + size);
    if (view_size != lead + size) {
        errno = EFBIG;
        return THORP_ERROR_READ;
    }
    uint8_t *view =
        mmap(NULL, view_size, PROT_READ, MAP_PRIVATE, descriptor, (off_t)(offset - lead));
    if (view == MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr) */
        return THORP_ERROR_READ;
    }
    *mapping = (file_mapping){view + lead, (size_t)size, view, view_size};
    return THORP_OK;
}

thorp_result th_platform_map_path(const char *path, file_mapping *mapping) {
    /* Without O_NONBLOCK, a named pipe would hang the game here. */
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0) {
        return THORP_ERROR_READ;
    }
    thorp_result result = th_platform_map_descriptor(descriptor, 0, 0, mapping);
    close_keeping_errno(descriptor);
    return result;
}

void th_platform_unmap(file_mapping *mapping) {
    if (mapping->base) {
        munmap(mapping->base, mapping->base_size);
    }
    *mapping = (file_mapping){0};
}

static bool write_and_flush(int descriptor, const uint8_t *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return fsync(descriptor) == 0;
}

/* Opens a new file beside `path`, under a name that no other writer has. */
static int create_beside(const char *path, char name[PATH_MAX]) {
    for (unsigned attempt = 0;; attempt++) {
        if (snprintf(name, PATH_MAX, "%s.%ld-%u.tmp", path, (long)getpid(), attempt) >= PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        int descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) {
            return descriptor;
        }
    }
}

/* Makes a rename outlast a power cut. Not every file system can, and the save is whole either way.
 */
static void flush_folder_of(char *path) {
    char *slash = strrchr(path, '/');
    if (slash) {
        slash[1] = '\0';
    }
    int folder = open(slash ? path : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

thorp_result th_platform_write_file(const char *path, const void *bytes, size_t size) {
    /* Replace what a link points to, and never a device or a folder. */
    char resolved[PATH_MAX];
    const char *target = realpath(path, resolved) ? resolved : path;
    struct stat status;
    if (stat(target, &status) == 0 && !is_regular(&status)) {
        return THORP_ERROR_WRITE;
    }
    char aside[PATH_MAX];
    int descriptor = create_beside(target, aside);
    if (descriptor < 0) {
        return THORP_ERROR_WRITE;
    }
    bool written = write_and_flush(descriptor, bytes, size);
    close_keeping_errno(descriptor);
    if (!written || rename(aside, target) != 0) {
        int cause = errno;
        unlink(aside);
        errno = cause;
        return THORP_ERROR_WRITE;
    }
    flush_folder_of(aside);
    return THORP_OK;
}

#endif
