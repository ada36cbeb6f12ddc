/* The platform on Linux, macOS and the BSDs. */
/* NOLINTBEGIN(bugprone-reserved-identifier): the C library asks for these names. */
#define _GNU_SOURCE
#define _FILE_OFFSET_BITS 64
/* NOLINTEND(bugprone-reserved-identifier) */

#include "platform/platform.h"

#ifndef _WIN32

#include "base/memory.h"
#include "src/platform/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

enum {
    DEFAULT_WIDTH = 80,
    READ_STEP = 64 << 10,
    THREAD_STACK_BYTES = 8 << 20,
    WRITER_WAIT_MS = 2000
};

/* ---- The process ---- */

void platform_start(int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    /* A write past `ulimit -f` then fails like any other, and is cleaned up. */
    signal(SIGXFSZ, SIG_IGN);
}

void platform_keep_heap_lean(void) {
#ifdef __GLIBC__
    /* Left alone, glibc raises this size to that of the largest block that has been freed. */
    mallopt(M_MMAP_THRESHOLD, 16 << 10);
#endif
}

void *platform_huge_pages(size_t size) {
    void *pages = NULL;
#ifdef MADV_HUGEPAGE
    enum { HUGE_PAGE_BYTES = 2 << 20 };
    if (size >= HUGE_PAGE_BYTES && posix_memalign(&pages, HUGE_PAGE_BYTES, size) == 0) {
        madvise(pages, size, MADV_HUGEPAGE);
    }
#else
    (void)size;
#endif
    return pages;
}

bool platform_is_terminal(FILE *stream) {
    return isatty(fileno(stream)) == 1;
}

unsigned platform_terminal_width(FILE *stream) {
    struct winsize size = {0};
    bool known = ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
    return known ? size.ws_col : DEFAULT_WIDTH;
}

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

uint64_t platform_milliseconds(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return nanoseconds(now) / 1000000U;
}

void platform_sleep(unsigned milliseconds) {
    struct timespec span = {(time_t)(milliseconds / 1000), (long)(milliseconds % 1000) * 1000000};
    nanosleep(&span, NULL);
}

bool platform_wait_for_input(unsigned milliseconds) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, (int)milliseconds) > 0;
}

size_t platform_read_input(char *bytes, size_t most) {
    for (;;) {
        ssize_t count = read(STDIN_FILENO, bytes, most);
        if (count >= 0 || (errno != EINTR && errno != EAGAIN)) {
            return count > 0 ? (size_t)count : 0;
        }
        platform_wait_for_input(WRITER_WAIT_MS);
    }
}

/* ---- Files ---- */

bool platform_stat(const char *path, file_status *status) {
    struct stat found;
    if (lstat(path, &found) != 0) {
        return false;
    }
    bool is_link = S_ISLNK(found.st_mode);
    if (is_link && stat(path, &found) != 0) {
        return false;
    }
    *status = (file_status){
        .kind = S_ISREG(found.st_mode)   ? FILE_REGULAR
                : S_ISDIR(found.st_mode) ? FILE_FOLDER
                                         : FILE_OTHER,
        .size = (uint64_t)found.st_size,
        /* The inode's time also catches tools that put the old modification time back. */
        .modified = nanoseconds(found.st_mtim) + 3 * nanoseconds(found.st_ctim),
        .device = (uint64_t)found.st_dev,
        .node = (uint64_t)found.st_ino,
        .is_link = is_link,
        .is_pipe = S_ISFIFO(found.st_mode),
    };
    return true;
}

bool platform_list_folder(const char *path, arena *pool, name_list *names) {
    DIR *folder = opendir(path);
    if (!folder) {
        return false;
    }
    for (const struct dirent *entry; errno = 0, (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            LIST_PUSH(*names, arena_copy_text(pool, entry->d_name, strlen(entry->d_name)));
        }
    }
    int cause = errno;
    closedir(folder);
    errno = cause;
    return cause == 0;
}

bool platform_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool platform_absolute_path(const char *path, buffer *out) {
    if (path[0] != '/') {
        char *here = getcwd(NULL, 0);
        if (!here) {
            return false;
        }
        buffer_printf(out, "%s/", strcmp(here, "/") == 0 ? "" : here);
        free(here);
    }
    buffer_add_text(out, path);
    return true;
}

FILE *platform_open(const char *path, const char *mode) {
    return fopen(path, mode);
}

/* Closes the file, and keeps the cause of the first failure in errno. */
static bool close_after(int file, bool succeeded) {
    int cause = errno;
    bool closed = close(file) == 0;
    if (!succeeded) {
        errno = cause;
    }
    return succeeded && closed;
}

/* A plain open of a named pipe waits for a writer, for ever. Ours did not, so one gets a moment to
 * turn up. Reading then waits for as long as there is a writer, and ends at once if there is none.
 */
static bool await_writer(int file, const struct stat *found) {
    if (S_ISFIFO(found->st_mode)) {
        poll(&(struct pollfd){.fd = file, .events = POLLIN}, 1, WRITER_WAIT_MS);
    }
    return S_ISREG(found->st_mode) || fcntl(file, F_SETFL, 0) == 0;
}

static bool read_all(int file, size_t limit, buffer *out) {
    struct stat found;
    if (fstat(file, &found) != 0 || !await_writer(file, &found)) {
        return false;
    }
    size_t start = out->size;
    /* The size is only a first guess: a pipe has none, and a file may grow. */
    uint64_t expected = (uint64_t)found.st_size;
    while (expected <= limit && out->size - start <= limit) {
        size_t taken = out->size - start;
        size_t room = taken <= expected ? (size_t)expected - taken + 1 : READ_STEP;
        ssize_t got = read(file, buffer_extend(out, room), room);
        buffer_truncate(out, start + taken + (got > 0 ? (size_t)got : 0));
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return got == 0;
        }
    }
    errno = EFBIG;
    return false;
}

bool platform_read_file(const char *path, size_t limit, buffer *out) {
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    return file >= 0 && close_after(file, read_all(file, limit, out));
}

static bool write_all(int file, const char *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t wrote = write(file, bytes + done, size - done);
        if (wrote < 0 && errno != EINTR) {
            return false;
        }
        done += wrote > 0 ? (size_t)wrote : 0;
    }
    return true;
}

static bool replace_file(const char *path, const void *bytes, size_t size) {
    if (th_platform_write_file(path, bytes, size, WRITE_QUICKLY) != THORP_OK) {
        return false;
    }
    /* The rename dates the folder, and a build must not find that newer than its output. */
    utimensat(AT_FDCWD, path, NULL, 0);
    return true;
}

/* Holds back Ctrl-C and its like, which would leave the unfinished file behind. */
static bool replace_undisturbed(const char *path, const void *bytes, size_t size) {
    sigset_t stops;
    sigset_t before;
    sigemptyset(&stops);
    sigaddset(&stops, SIGINT);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &stops, &before);
    bool replaced = replace_file(path, bytes, size);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return replaced;
}

static bool is_open_as(int descriptor, const file_status *file) {
    struct stat found;
    return fstat(descriptor, &found) == 0 && (uint64_t)found.st_dev == file->device &&
           (uint64_t)found.st_ino == file->node;
}

/* The open descriptor that a path such as /dev/fd/3 or /dev/stdout stands for, or -1. */
static int descriptor_named(const char *path) {
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    file_status file;
    if (!platform_stat(path, &file)) {
        return -1;
    }
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        if (strncmp(path, folders[i], strlen(folders[i])) == 0) {
            int descriptor = (int)strtol(path + strlen(folders[i]), NULL, 10);
            return is_open_as(descriptor, &file) ? descriptor : -1;
        }
    }
    /* Both may lead to one file, and then only the name tells them apart. */
    if (strcmp(path, "/dev/stderr") == 0) {
        return STDERR_FILENO;
    }
    return file.is_link && is_open_as(STDOUT_FILENO, &file) ? STDOUT_FILENO : -1;
}

bool platform_names_standard_output(const char *path) {
    return descriptor_named(path) == STDOUT_FILENO;
}

bool platform_write_file(const char *path, const void *bytes, size_t size) {
    /* Opening it again would lose the shell's `>>` and the place that the stream has reached. */
    int descriptor = descriptor_named(path);
    if (descriptor >= 0) {
        fflush(stdout);
        return write_all(descriptor, bytes, size);
    }
    file_status old = {0};
    if (platform_stat(path, &old) && old.kind != FILE_REGULAR) {
        /* A device or a pipe, such as /dev/null, is written to and never replaced. */
        int file = open(path, O_WRONLY | O_CLOEXEC);
        return file >= 0 && close_after(file, write_all(file, bytes, size));
    }
    return replace_undisturbed(path, bytes, size);
}

/* ---- Threads ---- */

unsigned platform_core_count(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (unsigned)CPU_COUNT(&allowed);
    }
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}

typedef struct job_queue {
    parallel_job *job;
    void *context;
    size_t count;
    atomic_size_t next;
} job_queue;

typedef struct worker {
    job_queue *queue;
    unsigned number;
    pthread_t thread;
} worker;

static void *work(void *argument) {
    const worker *self = argument;
    job_queue *queue = self->queue;
    for (size_t index; (index = atomic_fetch_add(&queue->next, 1)) < queue->count;) {
        queue->job(queue->context, index, self->number);
    }
    return NULL;
}

static bool start_worker(worker *helper) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) {
        return false;
    }
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    bool started = pthread_create(&helper->thread, &attributes, work, helper) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

/* Where the system refuses a thread, those already running do its share. */
void platform_run_parallel(size_t count, unsigned threads, parallel_job *job, void *context) {
    job_queue queue = {.job = job, .context = context, .count = count};
    unsigned wanted = count < threads ? (unsigned)count : threads;
    worker *workers = memory_allocate(wanted, sizeof *workers);
    unsigned running = 1;
    for (; running < wanted; running++) {
        workers[running] = (worker){.queue = &queue, .number = running};
        if (!start_worker(&workers[running])) {
            break;
        }
    }
    work(&(worker){.queue = &queue});
    for (unsigned i = 1; i < running; i++) {
        pthread_join(workers[i].thread, NULL);
    }
    free(workers);
}

struct platform_lock {
    pthread_mutex_t mutex;
};

platform_lock *platform_lock_create(void) {
    platform_lock *lock = memory_allocate(1, sizeof *lock);
    if (pthread_mutex_init(&lock->mutex, NULL) != 0) {
        memory_exhausted();
    }
    return lock;
}

void platform_lock_acquire(platform_lock *lock) {
    pthread_mutex_lock(&lock->mutex);
}

void platform_lock_release(platform_lock *lock) {
    pthread_mutex_unlock(&lock->mutex);
}

void platform_lock_destroy(platform_lock *lock) {
    pthread_mutex_destroy(&lock->mutex);
    free(lock);
}

#endif
