/* All that the compiler asks of the operating system. Paths are UTF-8 everywhere. */
#ifndef PLATFORM_PLATFORM_H
#define PLATFORM_PLATFORM_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/list.h"

#include <stdbool.h>
#include <stdio.h>

/* ---- The process ---- */

/* Call first. Makes the arguments and the console UTF-8, and the standard streams binary. */
void platform_start(int *argc, char ***argv);

/* From now on, large blocks go back to the system as they are freed, and grow without being copied.
 * That lowers the peak of memory, and costs time. */
void platform_keep_heap_lean(void);

/* Like malloc, but in pages that cost far less to touch first and to reach, and that take no memory
 * until then. NULL where the system has none, and for a size too small to gain by them. */
void *platform_huge_pages(size_t size);

bool platform_is_terminal(FILE *stream);

/* In columns; 80 where the stream is no terminal. */
unsigned platform_terminal_width(FILE *stream);

/* From an arbitrary start; for progress and watching, never for results. */
uint64_t platform_milliseconds(void);
void platform_sleep(unsigned milliseconds);

/* Whether standard input has bytes, or has ended, within that time. */
bool platform_wait_for_input(unsigned milliseconds);

/* Waits for some bytes of standard input, past stdio's buffer. Returns how many; 0 at its end. */
size_t platform_read_input(char *bytes, size_t most);

/* ---- Files. A function that returns false has set errno. ---- */

typedef enum { FILE_REGULAR, FILE_FOLDER, FILE_OTHER } file_kind;

typedef struct file_status {
    file_kind kind;
    uint64_t size;
    uint64_t modified; /* changes whenever the file does */
    uint64_t device;   /* with `node`, the same for two paths to one file */
    uint64_t node;
    bool is_link; /* the last name of the path is a symbolic link or a junction */
    bool is_pipe; /* its kind is FILE_OTHER */
} file_status;

/* Follows links. */
bool platform_stat(const char *path, file_status *status);

typedef LIST(const char *) name_list;

/* Adds the names in a folder, but for `.` and `..`, in no order. */
bool platform_list_folder(const char *path, arena *pool, name_list *names);

bool platform_make_folder(const char *path);

/* From the root, with forward slashes. */
bool platform_absolute_path(const char *path, buffer *out);

/* fopen. */
FILE *platform_open(const char *path, const char *mode);

/* Adds the file's bytes to `out`; fails with EFBIG if there are more than `limit`. A named pipe is
 * empty if no program opens it for writing within two seconds. */
bool platform_read_file(const char *path, size_t limit, buffer *out);

/* Whether the path is a name for it, such as /dev/stdout. */
bool platform_names_standard_output(const char *path);

/* Replaces a regular file as the runtime replaces a save, but without flushing it to the disk. A
 * device, a pipe or a stream such as /dev/stdout is written to where it stands. Commands go through
 * guarded_write. */
bool platform_write_file(const char *path, const void *bytes, size_t size);

/* ---- Threads ---- */

unsigned platform_core_count(void);

/* Calls `job` once for each index below `count`, on at most `threads` threads (the caller's is
 * worker 0), and returns when all are done. Indices are handed out in rising order. */
typedef void parallel_job(void *context, size_t index, unsigned worker);
void platform_run_parallel(size_t count, unsigned threads, parallel_job *job, void *context);

typedef struct platform_lock platform_lock;
platform_lock *platform_lock_create(void);
void platform_lock_acquire(platform_lock *lock);
void platform_lock_release(platform_lock *lock);
void platform_lock_destroy(platform_lock *lock);

#endif
