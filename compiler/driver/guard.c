#include "driver/guard.h"

#include "base/characters.h"
#include "base/memory.h"
#include "driver/input.h"
#include "format/container.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

/* ---- Which file a path names ---- */

static bool leads_to(const char *path, const file_status *file) {
    file_status found;
    return platform_stat(path, &found) && found.kind == file->kind &&
           found.device == file->device && found.node == file->node;
}

static bool is_regular(const char *path, file_status *status) {
    return platform_stat(path, status) && status->kind == FILE_REGULAR;
}

const char *folder_of(const char *path, buffer *folder) {
    buffer_printf(folder, "%.*s.", (int)(path_name(path) - path), path);
    return buffer_text(folder);
}

static bool share_a_folder(const char *left, const char *right) {
    buffer left_folder = {0};
    buffer right_folder = {0};
    file_status status;
    bool shared = platform_stat(folder_of(left, &left_folder), &status) &&
                  leads_to(folder_of(right, &right_folder), &status);
    buffer_free(&left_folder);
    buffer_free(&right_folder);
    return shared;
}

bool is_same_file(const char *left, const char *right) {
    file_status status;
    if (platform_stat(left, &status)) {
        return status.kind == FILE_REGULAR && leads_to(right, &status);
    }
    return strcmp(path_name(left), path_name(right)) == 0 && share_a_folder(left, right);
}

/* ---- The files that are read ---- */

void guard_file(output_guard *guard, const char *path, const char *objection) {
    const char *kept = arena_copy_text(&guard->pool, path, strlen(path));
    LIST_PUSH(guard->files, (guarded_file){kept, objection});
}

void guard_content(output_guard *guard, const source_tree *tree) {
    for (uint32_t i = 0; i < tree->files.count; i++) {
        if (source_is_input(&tree->files.items[i])) {
            guard_file(guard, tree->files.items[i].disk_path, "it is part of the content");
        }
    }
}

void guard_lift(output_guard *guard, const char *path) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < guard->files.count; i++) {
        if (!is_same_file(path, guard->files.items[i].path)) {
            guard->files.items[kept++] = guard->files.items[i];
        }
    }
    guard->files.count = kept;
}

void guard_free(output_guard *guard) {
    LIST_FREE(guard->files);
    arena_free(&guard->pool);
}

const char *guard_objection(const output_guard *guard, const char *path) {
    file_status target;
    if (!guard || !is_regular(path, &target)) {
        return NULL;
    }
    for (uint32_t i = 0; i < guard->files.count; i++) {
        if (leads_to(guard->files.items[i].path, &target)) {
            return guard->files.items[i].objection;
        }
    }
    return NULL;
}

/* ---- Files that are known by sight ---- */

/* Both the name and the first bytes must fit, since a script may use one scratch name for outputs
 * of every kind. */
static const struct {
    const char *ending;
    char magic[MAGIC_SIZE + 1];
    const char *objection;
} known_kinds[] = {
    {".pack", PACK_MAGIC, "it is a pack, which only another pack may replace"},
    {".save", SAVE_MAGIC, "it is a save, which only another save may replace"},
    {".png", "\x89PNG\r\n\x1a\n", "it is an image"},
};

static const char *objection_by_kind(const char *path, const void *bytes, size_t size) {
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < COUNT_OF(known_kinds); i++) {
        const char *magic = known_kinds[i].magic;
        if (same_in_any_case(ending, known_kinds[i].ending) && !has_magic(bytes, size, magic) &&
            file_has_magic(path, magic)) {
            return known_kinds[i].objection;
        }
    }
    return NULL;
}

const char *guarded_write(const output_guard *guard, const char *path, const void *bytes,
                          size_t size) {
    const char *objection = guard_objection(guard, path);
    if (!objection) {
        objection = objection_by_kind(path, bytes, size);
    }
    if (objection) {
        return objection;
    }
    return platform_write_file(path, bytes, size) ? NULL : strerror(errno);
}
