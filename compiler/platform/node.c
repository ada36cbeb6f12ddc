/* The platform as WebAssembly under Node. The host in node/ does the work with Node's own
 * functions, so paths mean what they do on the system where it runs. There is one thread. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier): the C library asks for this name. */
#define _POSIX_C_SOURCE 200809L

#include "platform/platform.h"

#include <errno.h>
#include <string.h>

#define HOST(name) __attribute__((import_module("thorp"), import_name(#name)))

/* What the host says of a file, in the order of `describe` in node/files.js. */
typedef struct host_status {
    uint64_t is_regular, is_folder, is_pipe, is_link, size, modified, device, node;
} host_status;

/* Each of these returns 0 or an errno. Those that give a `size` keep that many bytes for host_take.
 */
HOST(stat) int host_stat(const char *path, host_status *status);
HOST(listFolder) int host_list_folder(const char *path, size_t *size);
HOST(makeFolder) int host_make_folder(const char *path);
HOST(absolutePath) int host_absolute_path(const char *path, size_t *size);
HOST(open) int host_open(const char *path, int *descriptor);
HOST(readFile) int host_read_file(const char *path, size_t limit, size_t *size);
HOST(writeFile) int host_write_file(const char *path, const void *bytes, size_t size);
HOST(readInput) int host_read_input(char *bytes, size_t most, size_t *count);

HOST(take) void host_take(void *bytes);
HOST(descriptorNamed) int host_descriptor_named(const char *path);
HOST(isTerminal) bool host_is_terminal(int descriptor);
HOST(terminalWidth) unsigned host_terminal_width(int descriptor);
HOST(milliseconds) double host_milliseconds(void);
HOST(sleep) void host_sleep(unsigned milliseconds);
HOST(waitForInput) bool host_wait_for_input(unsigned milliseconds);

enum { DEFAULT_WIDTH = 80, OUTPUT_BUFFER_BYTES = 64 << 10 };

/* ---- Errors ---- */

static bool succeeded(int cause) {
    errno = cause;
    return cause == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap asks for these names. */
const char *__real_strerror(int cause);
const char *__wrap_strerror(int cause);

/* The words of the tool on Linux, where Emscripten's C library has others. */
const char *__wrap_strerror(int cause) {
    switch (cause) {
    case EBUSY: return "Device or resource busy";
    case EDQUOT: return "Disk quota exceeded";
    case EIO: return "Input/output error";
    case ELOOP: return "Too many levels of symbolic links";
    case EMFILE: return "Too many open files";
    case ENAMETOOLONG: return "File name too long";
    default: return __real_strerror(cause);
    }
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* ---- The process ---- */

void platform_start(int *argc, char ***argv) {
    static char output[OUTPUT_BUFFER_BYTES];
    (void)argc;
    (void)argv;
    setvbuf(stdout, output, platform_is_terminal(stdout) ? _IOLBF : _IOFBF, sizeof output);
}

void platform_keep_heap_lean(void) {
}

void *platform_huge_pages(size_t size) {
    (void)size;
    return NULL;
}

bool platform_is_terminal(FILE *stream) {
    return host_is_terminal(fileno(stream));
}

unsigned platform_terminal_width(FILE *stream) {
    unsigned width = host_terminal_width(fileno(stream));
    return width ? width : DEFAULT_WIDTH;
}

uint64_t platform_milliseconds(void) {
    return (uint64_t)host_milliseconds();
}

void platform_sleep(unsigned milliseconds) {
    host_sleep(milliseconds);
}

bool platform_wait_for_input(unsigned milliseconds) {
    return host_wait_for_input(milliseconds);
}

size_t platform_read_input(char *bytes, size_t most) {
    size_t count = 0;
    return succeeded(host_read_input(bytes, most, &count)) ? count : 0;
}

/* ---- Files ---- */

static bool take_into(buffer *out, int cause, const size_t *size) {
    if (cause == 0) {
        host_take(buffer_extend(out, *size));
    }
    return succeeded(cause);
}

bool platform_stat(const char *path, file_status *status) {
    host_status found = {0};
    if (!succeeded(host_stat(path, &found))) {
        return false;
    }
    *status = (file_status){
        .kind = found.is_regular  ? FILE_REGULAR
                : found.is_folder ? FILE_FOLDER
                                  : FILE_OTHER,
        .size = found.size,
        .modified = found.modified,
        .device = found.device,
        .node = found.node,
        .is_link = found.is_link != 0,
        .is_pipe = found.is_pipe != 0,
    };
    return true;
}

bool platform_list_folder(const char *path, arena *pool, name_list *names) {
    buffer list = {0}; /* each name ends with a NUL */
    size_t size = 0;
    bool is_listed = take_into(&list, host_list_folder(path, &size), &size);
    for (size_t at = 0; at < list.size;) {
        size_t length = strlen(list.bytes + at);
        LIST_PUSH(*names, arena_copy_text(pool, list.bytes + at, length));
        at += length + 1;
    }
    buffer_free(&list);
    return is_listed;
}

bool platform_make_folder(const char *path) {
    return succeeded(host_make_folder(path));
}

bool platform_absolute_path(const char *path, buffer *out) {
    size_t size = 0;
    return take_into(out, host_absolute_path(path, &size), &size);
}

/* For reading alone: every output goes through platform_write_file. */
FILE *platform_open(const char *path, const char *mode) {
    int descriptor = -1;
    int cause = *mode == 'r' ? host_open(path, &descriptor) : EINVAL;
    return succeeded(cause) ? fdopen(descriptor, mode) : NULL;
}

bool platform_read_file(const char *path, size_t limit, buffer *out) {
    size_t size = 0;
    return take_into(out, host_read_file(path, limit, &size), &size);
}

bool platform_names_standard_output(const char *path) {
    return host_descriptor_named(path) == fileno(stdout);
}

bool platform_write_file(const char *path, const void *bytes, size_t size) {
    if (host_descriptor_named(path) >= 0) {
        fflush(stdout);
    }
    return succeeded(host_write_file(path, bytes, size));
}

/* ---- Threads ---- */

unsigned platform_core_count(void) {
    return 1;
}

void platform_run_parallel(size_t count, unsigned threads, parallel_job *job, void *context) {
    (void)threads;
    for (size_t index = 0; index < count; index++) {
        job(context, index, 0);
    }
}

struct platform_lock {
    char unused;
};

platform_lock *platform_lock_create(void) {
    static platform_lock uncontested;
    return &uncontested;
}

void platform_lock_acquire(platform_lock *lock) {
    (void)lock;
}

void platform_lock_release(platform_lock *lock) {
    (void)lock;
}

void platform_lock_destroy(platform_lock *lock) {
    (void)lock;
}
