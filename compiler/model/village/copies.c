/* Finds a file that is a stray copy of another, as an editor, a file manager or a syncing service
 * leaves one. Every ID in it is defined twice, but that is one mistake. */
#include "base/hash.h"
#include "model/read.h"
#include "model/village/files.h"

#include <inttypes.h>
#include <string.h>

typedef struct suspect {
    uint32_t file;
    const char *path;
    bool named_as_copy;
} suspect;

/* ---- Which of two is the copy ---- */

static bool is_named_as_copy(const char *path) {
    static const char *const words[] = {"copy", "backup", "conflict"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (spelling_occurs(words[i], path, strlen(path))) {
            return true;
        }
    }
    return false;
}

/* The likelier original comes first. Copying adds to a name, as in "village (2).json". */
static int compare_suspects(const void *left, const void *right) {
    const suspect *a = left;
    const suspect *b = right;
    if (a->named_as_copy != b->named_as_copy) {
        return a->named_as_copy ? 1 : -1;
    }
    if (strlen(a->path) != strlen(b->path)) {
        return strlen(a->path) > strlen(b->path) ? 1 : -1;
    }
    return compare_indices(&a->file, &b->file);
}

/* ---- What two files share ---- */

/* A hash for each record and each declaration. */
static hash_list names_defined_in(const file_result *result) {
    hash_list names = {0};
    for (uint32_t i = 0; i < result->definitions.count; i++) {
        const definition *next = &result->definitions.items[i];
        const uint64_t both[] = {next->database, next->record->hash};
        LIST_PUSH(names, hash_bytes(both, sizeof both));
    }
    for (uint32_t i = 0; i < result->declared_names.count; i++) {
        LIST_PUSH(names, result->declared_names.items[i]);
    }
    return names;
}

static uint32_t count_names(const file_result *result) {
    return result->definitions.count + result->declared_names.count;
}

/* The file that has most of `names` already, and how many; or NO_INDEX. */
static uint32_t main_owner(const hash_map *owners, const hash_list *names, uint32_t *shared) {
    index_list files = {0};
    for (uint32_t i = 0; i < names->count; i++) {
        uint32_t owner = hash_map_find(owners, names->items[i]);
        if (owner != NO_INDEX) {
            LIST_PUSH(files, owner);
        }
    }
    LIST_SORT(files, compare_indices);
    uint32_t best = NO_INDEX;
    *shared = 0;
    for (uint32_t i = 0, run = 0; i < files.count; i++) {
        run = i > 0 && files.items[i] == files.items[i - 1] ? run + 1 : 1;
        if (run > *shared) {
            *shared = run;
            best = files.items[i];
        }
    }
    LIST_FREE(files);
    return best;
}

/* Most of the copy is in the original. Unless its name gives it away, the reverse must hold too,
 * and of several names: a record that was pasted into another file does not make that a copy. */
static bool is_copy(const suspect *next, uint32_t shared, uint32_t in_copy, uint32_t in_original) {
    return shared > in_copy / 2 &&
           (next->named_as_copy || (shared > 1 && shared > in_original / 2));
}

/* ---- Reporting ---- */

typedef struct stray_copy {
    uint32_t copy;
    uint32_t original;
    uint32_t shared;
} stray_copy;

typedef LIST(stray_copy) copy_list;

static copy_list find_copies(const village_cache *cache, const source_tree *tree) {
    LIST(suspect) suspects = {0};
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (file->kind == SOURCE_VILLAGE || file->kind == SOURCE_SHEET) {
            LIST_PUSH(suspects, (suspect){i, file->path, is_named_as_copy(file->path)});
        }
    }
    LIST_SORT(suspects, compare_suspects);
    copy_list copies = {0};
    hash_map owners = {0}; /* from a name to the first suspect's file that has it */
    for (uint32_t i = 0; i < suspects.count; i++) {
        const suspect *next = &suspects.items[i];
        hash_list names = names_defined_in(&cache->files.items[next->file].result);
        uint32_t shared;
        uint32_t original = main_owner(&owners, &names, &shared);
        if (original != NO_INDEX &&
            is_copy(next, shared, names.count, count_names(&cache->files.items[original].result))) {
            LIST_PUSH(copies, (stray_copy){next->file, original, shared});
        }
        for (uint32_t j = 0; j < names.count; j++) {
            hash_map_add(&owners, names.items[j], next->file);
        }
        LIST_FREE(names);
    }
    hash_map_free(&owners);
    LIST_FREE(suspects);
    return copies;
}

static bool is_marked(const void *marks, uint32_t file) {
    return ((const bool *)marks)[file];
}

/* Either file's records may have been the ones kept, so nothing said of either can be trusted. With
 * declarations in the copy, that goes for every village file. */
static void withdraw_consequences(const model *content, const copy_list *copies, diagnostics *log) {
    const source_tree *tree = content->tree;
    bool *affected = memory_allocate_zeroed(tree->files.count, sizeof *affected);
    bool any_declares = false;
    for (uint32_t i = 0; i < copies->count; i++) {
        const stray_copy *next = &copies->items[i];
        affected[next->copy] = affected[next->original] = true;
        any_declares |= content->cache->files.items[next->copy].role == FILE_DECLARING;
    }
    for (uint32_t i = 0; any_declares && i < tree->files.count; i++) {
        affected[i] |= tree->files.items[i].kind == SOURCE_VILLAGE;
    }
    diagnostics_withdraw(log, is_marked, affected);
    free(affected);
}

void blame_stray_copies(const model *content, diagnostics *log) {
    if (content->cache->overflowed) {
        return;
    }
    copy_list copies = find_copies(content->cache, content->tree);
    if (copies.count) {
        withdraw_consequences(content, &copies, log);
    }
    for (uint32_t i = 0; i < copies.count; i++) {
        const stray_copy *next = &copies.items[i];
        diagnostic *entry = report(log, CODE_DUPLICATE_ID, (place){next->copy, 0},
                                   "this file seems to be a copy of \"%s\", which has %" PRIu32
                                   " of its %" PRIu32 " definitions too",
                                   content->tree->files.items[next->original].path, next->shared,
                                   count_names(&content->cache->files.items[next->copy].result));
        diagnostic_suggest(entry, "delete one of the two, or list it in the project's \"exclude\"");
    }
    LIST_FREE(copies);
}
