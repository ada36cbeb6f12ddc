#include "tools/lsp/folder.h"

#include "base/hash.h"
#include "base/memory.h"
#include "tools/lsp/uri.h"

#include <string.h>

served_folder *folder_create(const char *root, unsigned threads) {
    served_folder *folder = memory_allocate_zeroed(1, sizeof *folder);
    buffer_add_text(&folder->root, root);
    folder->findings = json_object();
    folder->options = (pipeline_options){
        .goal = GOAL_MODEL, .threads = threads, .prove = true, .cache = village_cache_create()};
    return folder;
}

static void forget_run(served_folder *folder) {
    if (folder->run.log) {
        content_tables_free(&folder->tables);
        pipeline_free(&folder->run);
    }
    arena_free(&folder->unsaved_pool);
}

void folder_destroy(served_folder *folder) {
    forget_run(folder);
    village_cache_destroy(folder->options.cache);
    json_decref(folder->findings);
    LIST_FREE(folder->bases);
    buffer_free(&folder->root);
    free(folder);
}

void folder_mark_changed(served_folder *folder) {
    folder->stage = folder->published = FOLDER_CHANGED;
}

static bool has_same_files(const source_tree *read, const source_tree *now) {
    bool is_same = read->files.count == now->files.count;
    for (uint32_t i = 0; is_same && i < now->files.count; i++) {
        const source_file *before = &read->files.items[i];
        const source_file *file = &now->files.items[i];
        is_same = strcmp(before->path, file->path) == 0 &&
                  (!source_is_input(before) ||
                   (before->size == file->size && before->modified == file->modified));
    }
    return is_same;
}

static uint64_t stamp_of_bases(const served_folder *folder) {
    uint64_t stamp = 0;
    for (uint32_t i = 0; i < folder->bases.count; i++) {
        file_status status = {0};
        platform_stat(folder->bases.items[i], &status);
        const uint64_t facts[] = {stamp, status.size, status.modified};
        stamp = hash_bytes(facts, sizeof facts);
    }
    return stamp;
}

void folder_look_at_disk(served_folder *folder) {
    if (folder->stage == FOLDER_CHANGED) {
        return;
    }
    diagnostics *unheard = diagnostics_create();
    source_tree now;
    source_tree_scan_with(&now, folder->root.bytes, folder->options.unsaved, unheard);
    if (!has_same_files(&folder->run.tree, &now) || stamp_of_bases(folder) != folder->bases_stamp) {
        folder_mark_changed(folder);
    }
    source_tree_free(&now);
    diagnostics_destroy(unheard);
}

static unsaved_list copy_unsaved(served_folder *folder, const document_list *documents) {
    arena *pool = &folder->unsaved_pool;
    unsaved_file *files = ARENA_NEW(pool, unsaved_file, documents->count);
    uint32_t count = 0;
    for (uint32_t i = 0; i < documents->count; i++) {
        const open_document *next = &documents->items[i];
        const char *path = path_within(folder->root.bytes, next->path.bytes);
        if (path) {
            files[count++] = (unsaved_file){
                arena_copy_text(pool, path, strlen(path)),
                arena_copy_text(pool, buffer_text(&next->text), next->text.size), next->text.size};
        }
    }
    return (unsaved_list){files, count};
}

void folder_read(served_folder *folder, const document_list *documents) {
    if (folder->stage == FOLDER_CHANGED) {
        forget_run(folder);
        folder->options.unsaved = copy_unsaved(folder, documents);
        folder->options.bases = (path_slice){folder->bases.items, folder->bases.count};
        folder->bases_stamp = stamp_of_bases(folder);
        pipeline_run(&folder->run, folder->root.bytes, &folder->options);
        folder->tables = content_tables_make(&folder->run.content);
        folder->stage = FOLDER_READ;
    }
}

void folder_prove(served_folder *folder, const document_list *documents) {
    folder_read(folder, documents);
    if (folder->stage == FOLDER_READ && !diagnostics_have_errors(folder->run.log)) {
        pipeline_finish(&folder->run, &folder->options);
        buffer_free(&folder->run.pack);
    }
    folder->stage = FOLDER_PROVED;
}

uint32_t folder_find_file(const served_folder *folder, const char *path) {
    const char *rest = path_within(folder->root.bytes, path);
    const source_tree *tree = &folder->run.tree;
    for (uint32_t i = 0; rest && i < tree->files.count; i++) {
        const unsaved_file *unsaved = tree->files.items[i].unsaved;
        if (strcmp(unsaved ? unsaved->path : tree->files.items[i].path, rest) == 0) {
            return i;
        }
    }
    return NO_INDEX;
}
