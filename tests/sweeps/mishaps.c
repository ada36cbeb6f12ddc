/* Preloaded into the tool, to make things go wrong at a chosen moment. Needs glibc.
 *   FAIL_ALLOCATION=N   the Nth allocation fails, and the fact is noted on standard error
 *   FULL_AFTER=N        the disk is full after N bytes of files
 *   KILL_AFTER=N        the process is killed after N bytes of files
 *   STOP_AFTER=N        the process stops after N bytes of files, until it is continued */
/* NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name):
 * these are the C library's own names. */
#define _GNU_SOURCE

#include <errno.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *block, size_t size);

static long setting(const char *name) {
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : -1;
}

static bool allocation_fails(void) {
    static const char notice[] = "[an allocation failed]\n";
    static atomic_long count;
    if (count++ != setting("FAIL_ALLOCATION")) {
        return false;
    }
    syscall(SYS_write, STDERR_FILENO, notice, sizeof notice - 1);
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size) {
    return allocation_fails() ? NULL : __libc_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return allocation_fails() ? NULL : __libc_calloc(count, size);
}

void *realloc(void *block, size_t size) {
    return allocation_fails() ? NULL : __libc_realloc(block, size);
}

ssize_t write(int file, const void *bytes, size_t size) {
    static long written;
    long stop_after = setting("STOP_AFTER");
    if (file > STDERR_FILENO && written == 0 && stop_after > 0) {
        written = syscall(SYS_write, file, bytes, (size_t)stop_after);
        raise(SIGSTOP);
        return written;
    }
    long kill_after = setting("KILL_AFTER");
    long limit = kill_after >= 0 ? kill_after : setting("FULL_AFTER");
    if (file <= STDERR_FILENO || limit < 0) {
        return syscall(SYS_write, file, bytes, size);
    }
    size_t room = (size_t)(limit - written);
    if (room == 0 && kill_after >= 0) {
        raise(SIGKILL);
    }
    if (room == 0) {
        errno = ENOSPC;
        return -1;
    }
    ssize_t wrote = syscall(SYS_write, file, bytes, size < room ? size : room);
    written += wrote > 0 ? wrote : 0;
    return wrote;
}
/* NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name) */
