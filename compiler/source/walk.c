/* Folders are entered in an order that does not depend on the disk's, and those behind links last,
 * so that a folder with two paths keeps its real one. */
#include "source/walk.h"

#include "base/characters.h"
#include "base/hash.h"
#include "base/hash_map.h"
#include "platform/platform.h"
#include "source/spelling.h"

#include <errno.h>
#include <string.h>

typedef struct found_folder {
    source_file entry;
    uint64_t identity;
} found_folder;

typedef struct walker {
    source_tree *tree;
    hash_map entered; /* from identity to an index into the tree's folders */
    LIST(found_folder) links;
    hash_map failures; /* from the hash of a disk path to errno */
} walker;

static const char *join(arena *pool, const char *folder, const char *name) {
    size_t length = strlen(folder);
    const char *slash = length && folder[length - 1] != '/' ? "/" : "";
    size_t size = length + strlen(slash) + strlen(name) + 1;
    char *path = arena_take(pool, size);
    snprintf(path, size, "%s%s%s", folder, slash, name);
    return path;
}

static const char *join_in_nfc(arena *pool, const char *folder, const char *name) {
    buffer mended = {0};
    add_mended(&mended, name);
    size_t length = mended.size;
    const char *path = join(pool, folder, copy_as_nfc(pool, buffer_text(&mended), &length));
    buffer_free(&mended);
    return path;
}

static uint64_t identity_of(const file_status *status) {
    const uint64_t both[] = {status->device, status->node};
    return hash_bytes(both, sizeof both);
}

static void queue_folder(walker *walk, const found_folder *folder) {
    source_tree *tree = walk->tree;
    uint32_t first = hash_map_add(&walk->entered, folder->identity, tree->folders.count);
    if (first == tree->folders.count) {
        LIST_PUSH(tree->folders, folder->entry);
    } else {
        LIST_PUSH(tree->aliases,
                  (folder_alias){folder->entry.path, tree->folders.items[first].path});
    }
}

/* What cannot be looked into is listed as a file, so that its error has a place that
 * `project.exclude` can match. */
static void add_failure(walker *walk, const source_file *entry, int cause) {
    hash_map_add(&walk->failures, hash_text(entry->disk_path), (uint32_t)cause);
    LIST_PUSH(walk->tree->files, *entry);
}

static void add_entry(walker *walk, const source_file *folder, const char *name) {
    source_tree *tree = walk->tree;
    source_file entry = {.path = join_in_nfc(&tree->pool, folder->path, name),
                         .disk_path = join(&tree->pool, folder->disk_path, name),
                         .kind = SOURCE_OTHER};
    file_status status = {0};
    /* A broken link matters only if something reads it. */
    if (!platform_stat(entry.disk_path, &status) && errno != ENOENT && errno != ELOOP) {
        add_failure(walk, &entry, errno);
        return;
    }
    entry.size = status.size;
    entry.modified = status.modified;
    entry.is_special = status.kind == FILE_OTHER;
    if (status.kind != FILE_FOLDER) {
        LIST_PUSH(tree->files, entry);
    } else if (status.is_link) {
        LIST_PUSH(walk->links, (found_folder){entry, identity_of(&status)});
    } else {
        queue_folder(walk, &(found_folder){entry, identity_of(&status)});
    }
}

/* Returns errno, or 0. */
static int enter_folder(walker *walk, const source_file *folder) {
    name_list names = {0};
    int cause = platform_list_folder(folder->disk_path, &walk->tree->pool, &names) ? 0 : errno;
    LIST_SORT(names, compare_strings);
    for (uint32_t i = 0; i < names.count && !cause; i++) {
        if (names.items[i][0] != '.') {
            add_entry(walk, folder, names.items[i]);
        }
    }
    LIST_FREE(names);
    return cause;
}

static int enter_root(walker *walk) {
    source_file root = {.path = "", .disk_path = walk->tree->root, .kind = SOURCE_OTHER};
    file_status status = {0};
    if (!platform_stat(root.disk_path, &status)) {
        return errno;
    }
    root.modified = status.modified;
    queue_folder(walk, &(found_folder){root, identity_of(&status)});
    return status.kind == FILE_FOLDER ? enter_folder(walk, &root) : ENOTDIR;
}

static void enter_the_rest(walker *walk) {
    const source_tree *tree = walk->tree;
    uint32_t next_link = 0;
    for (uint32_t next = 1; next < tree->folders.count || next_link < walk->links.count;) {
        if (next == tree->folders.count) {
            queue_folder(walk, &walk->links.items[next_link++]);
            continue;
        }
        source_file folder = tree->folders.items[next++];
        int cause = enter_folder(walk, &folder);
        if (cause) {
            add_failure(walk, &folder, cause);
        }
    }
}

static void add_unsaved(source_tree *tree, const unsaved_file *unsaved) {
    if (unsaved->path[0] == '.' || strstr(unsaved->path, "/.")) {
        return;
    }
    const char *path = join_in_nfc(&tree->pool, "", unsaved->path);
    uint32_t index = 0;
    while (index < tree->files.count && strcmp(tree->files.items[index].path, path) != 0) {
        index++;
    }
    if (index == tree->files.count) {
        const char *disk_path = join(&tree->pool, tree->root, unsaved->path);
        LIST_PUSH(tree->files,
                  (source_file){.path = path, .disk_path = disk_path, .kind = SOURCE_OTHER});
    }
    source_file *file = &tree->files.items[index];
    file->unsaved = unsaved;
    file->is_special = false;
    file->size = unsaved->size;
    file->modified = hash_bytes(unsaved->bytes, unsaved->size);
}

static int compare_files(const void *left, const void *right) {
    const source_file *first = left;
    const source_file *second = right;
    int order = strcmp(first->path, second->path);
    return order ? order : strcmp(first->disk_path, second->disk_path);
}

static void report_failures(const walker *walk, diagnostics *log) {
    for (uint32_t i = 0; i < walk->tree->files.count; i++) {
        uint32_t cause =
            hash_map_find(&walk->failures, hash_text(walk->tree->files.items[i].disk_path));
        if (cause != NO_INDEX) {
            report(log, CODE_UNREADABLE_FILE, (place){i, 0}, "cannot look into this: %s",
                   strerror((int)cause));
        }
    }
}

bool walk_tree(source_tree *tree, unsaved_list unsaved, diagnostics *log) {
    walker walk = {.tree = tree};
    int cause = enter_root(&walk);
    if (cause) {
        report(log, CODE_UNREADABLE_FILE, NOWHERE, "cannot read the content folder: %s",
               strerror(cause));
    } else {
        enter_the_rest(&walk);
        for (uint32_t i = 0; i < unsaved.count; i++) {
            add_unsaved(tree, &unsaved.items[i]);
        }
        LIST_SORT(tree->files, compare_files);
        LIST_SORT(tree->folders, compare_files);
        report_failures(&walk, log);
    }
    hash_map_free(&walk.entered);
    hash_map_free(&walk.failures);
    LIST_FREE(walk.links);
    return cause == 0;
}
