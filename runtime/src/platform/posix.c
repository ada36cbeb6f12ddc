#if !defined(_WIN32) && (!defined(__wasm__) || defined(__EMSCRIPTEN__))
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

#if !defined(_WIN32) && (!defined(__wasm__) || defined(__EMSCRIPTEN__))

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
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
#ifdef __EMSCRIPTEN__ /* where a game may be linked without a file system */
    return getentropy(bytes, ENTROPY_BYTES) == 0 ? THORP_OK : THORP_ERROR_UNSUPPORTED;
#else
    int source = open("/dev/urandom", O_RDONLY | O_CLOEXEC);
    if (source < 0) {
        return THORP_ERROR_UNSUPPORTED;
    }
    bool filled = read(source, bytes, ENTROPY_BYTES) == ENTROPY_BYTES;
    close(source);
    return filled ? THORP_OK : THORP_ERROR_UNSUPPORTED;
#endif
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

/* ---- Writing aside ---- */

enum { MAX_LINKS = 40, PERMISSION_BITS = 0777 };

/* With its closing slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

static bool replace_ending(char path[PATH_MAX], size_t kept, const char *ending, size_t length) {
    if (kept + length >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(path + kept, ending, length);
    path[kept + length] = '\0';
    return true;
}

/* Unlike realpath, also follows a link to a file that is not there yet. */
static bool follow_links(const char *path, char target[PATH_MAX]) {
    char link[PATH_MAX];
    bool fits = replace_ending(target, 0, path, strlen(path));
    for (unsigned count = 0; fits && count < MAX_LINKS; count++) {
        ssize_t length = readlink(target, link, sizeof link);
        if (length <= 0) {
            return true;
        }
        size_t kept = link[0] == '/' ? 0 : folder_length(target);
        fits = replace_ending(target, kept, link, (size_t)length);
    }
    errno = fits ? ELOOP : errno;
    return false;
}

static bool name_aside(const char *target, unsigned number, char aside[PATH_MAX]) {
    size_t folder = folder_length(target);
    char name[sizeof ".thorp-12345678-4294967295.tmp"];
    snprintf(name, sizeof name, ".thorp-%08x-%u.tmp", (unsigned)thorp_id_hash(target + folder),
             number);
    memcpy(aside, target, folder);
    return replace_ending(aside, folder, name, strlen(name));
}

static bool is_named(int descriptor, const char *path) {
    struct stat opened;
    struct stat named;
    return fstat(descriptor, &opened) == 0 && lstat(path, &named) == 0 &&
           opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

/* A writer keeps its file locked, and the system ends the lock when the writer dies. Only the
 * holder of the lock renames or removes a file, so the name cannot change hands after the check. */
static void clear_if_abandoned(const char *aside) {
    int descriptor = open(aside, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOFOLLOW);
    if (descriptor >= 0) {
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_named(descriptor, aside)) {
            unlink(aside);
        }
        close(descriptor);
    }
}

/* False if another writer took the new file for an abandoned one. On a file system without locks,
 * none does. */
static bool claim(int descriptor, const char *aside) {
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
        return errno != EWOULDBLOCK;
    }
    return is_named(descriptor, aside);
}

static int create_aside(const char *target, mode_t mode, char aside[PATH_MAX]) {
    for (unsigned number = 0; number < ASIDE_NUMBERS_CLEARED; number++) {
        if (name_aside(target, number, aside)) {
            clear_if_abandoned(aside);
        }
    }
    for (unsigned number = 0; number < MAX_ASIDE_NUMBERS && name_aside(target, number, aside);
         number++) {
        int descriptor = open(aside, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0 ? claim(descriptor, aside) : errno != EEXIST) {
            return descriptor;
        }
        if (descriptor >= 0) {
            close(descriptor);
        }
    }
    return -1;
}

/* As far as the user may, and the file system can. */
static void copy_permissions(int descriptor, const struct stat *old) {
    bool has_group = fchown(descriptor, old->st_uid, old->st_gid) == 0 ||
                     fchown(descriptor, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & PERMISSION_BITS;
    /* Another group than the old one gets no more than everybody has. */
    fchmod(descriptor, has_group ? mode : mode & (~(mode_t)S_IRWXG | (mode & S_IRWXO) << 3));
}

static bool write_whole(int descriptor, const uint8_t *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

/* A network's file system may tell of a full disk only at a close. Closing a copy keeps the lock.
 */
static bool finish_writing(int descriptor, write_manner manner) {
    if (manner == WRITE_DURABLY) {
        return fsync(descriptor) == 0;
    }
    int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
    return copy >= 0 && close(copy) == 0;
}

/* Makes a rename outlast a power cut. Not every file system can, and the save is whole either way.
 */
static void flush_folder_of(char *path) {
    path[folder_length(path)] = '\0';
    int folder = open(*path ? path : ".", O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

thorp_result th_platform_write_file(const char *path, const void *bytes, size_t size,
                                    write_manner manner) {
    char target[PATH_MAX];
    char aside[PATH_MAX];
    struct stat old;
    bool exists = stat(path, &old) == 0;
    /* Never replace a device or a folder, nor read a link that the system refuses to follow. */
    if (!(exists ? is_regular(&old) : errno == ENOENT) || !follow_links(path, target)) {
        return THORP_ERROR_WRITE;
    }
    int descriptor = create_aside(target, exists ? 0600 : 0666, aside);
    if (descriptor < 0) {
        return THORP_ERROR_WRITE;
    }
    if (exists) {
        copy_permissions(descriptor, &old);
    }
    bool replaced = write_whole(descriptor, bytes, size) && finish_writing(descriptor, manner) &&
                    rename(aside, target) == 0;
    int cause = errno;
    if (!replaced) {
        unlink(aside);
    } else if (manner == WRITE_DURABLY) {
        flush_folder_of(target);
    }
    close(descriptor);
    errno = cause;
    return replaced ? THORP_OK : THORP_ERROR_WRITE;
}

#endif
