/* Keeps a command's outputs off the user's own files. Every file that a command makes is written
 * through guarded_write. */
#ifndef DRIVER_GUARD_H
#define DRIVER_GUARD_H

#include "source/tree.h"

typedef struct guarded_file {
    const char *path;
    const char *objection;
} guarded_file;

/* The files that a command reads. All zeroes is a guard of none, and so is NULL. A path is looked
 * up at each write, so that a file stays guarded after an editor or a bake has replaced it. */
typedef struct output_guard {
    LIST(guarded_file) files;
    arena pool;
} output_guard;

/* `objection` says what the file is, as in "it is the script that is being played". It is not
 * copied. */
void guard_file(output_guard *guard, const char *path, const char *objection);

/* Guards a folder's content files, its translations and the assets that it names, but not what it
 * excludes. Call it after the passes, which find the assets. */
void guard_content(output_guard *guard, const source_tree *tree);

/* Lets the file be written after all. */
void guard_lift(output_guard *guard, const char *path);

void guard_free(output_guard *guard);

/* Why `path` must not be written, or NULL. For asking before a long job. */
const char *guard_objection(const output_guard *guard, const char *path);

/* Replaces the file, unless it is guarded, or is a pack, a save or an image that something of
 * another kind would replace. Returns why it failed, or NULL. */
const char *guarded_write(const output_guard *guard, const char *path, const void *bytes,
                          size_t size);

/* Whether the paths lead to one regular file, by any spelling or link, or would once it is made. */
bool is_same_file(const char *left, const char *right);

/* Puts a path of the folder that holds `path` into an empty buffer, and returns it. */
const char *folder_of(const char *path, buffer *folder);

#endif
