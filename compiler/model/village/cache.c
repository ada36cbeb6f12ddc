#include "base/hash.h"
#include "model/read.h"
#include "model/village/files.h"

void file_forget_result(village_file *file) {
    file_result *result = &file->result;
    LIST_FREE(result->definitions);
    LIST_FREE(result->declared_names);
    LIST_FREE(result->allowances);
    LIST_FREE(result->unread_choices);
    LIST_FREE(result->calendar_fields);
    LIST_FREE(result->patches);
    LIST_FREE(result->assets);
    unread_free(&result->unread);
    arena_free(&result->pool);
    result->counted = 0;
    result->is_content = false;
    file->is_current = false;
}

void file_drop_tokens(village_file *file) {
    document_free(&file->document);
    file->root = (node){0};
}

static void forget_file(village_file *file) {
    file_forget_result(file);
    document_free(&file->document);
    *file = (village_file){0};
}

static void forget_files(village_cache *cache) {
    for (uint32_t i = 0; i < cache->files.count; i++) {
        forget_file(&cache->files.items[i]);
    }
    free(cache->files.items);
}

village_cache *village_cache_create(void) {
    return memory_allocate_zeroed(1, sizeof(village_cache));
}

void village_cache_destroy(village_cache *cache) {
    if (cache) {
        forget_files(cache);
        free(cache);
    }
}

static uint64_t hash_paths(const source_tree *tree) {
    buffer paths = {0};
    for (uint32_t i = 0; i < tree->files.count; i++) {
        buffer_printf(&paths, "%s\n", tree->files.items[i].path);
    }
    uint64_t hash = hash_bytes(paths.bytes, paths.size);
    buffer_free(&paths);
    return hash;
}

/* Places and assets are indices into the tree, so nothing outlasts a change to its list. */
void cache_refresh(village_cache *cache, const source_tree *tree) {
    uint64_t paths_hash = hash_paths(tree);
    if (paths_hash != cache->paths_hash || tree->files.count != cache->files.count) {
        forget_files(cache);
        cache->files.count = tree->files.count;
        cache->files.items = memory_allocate_zeroed(tree->files.count, sizeof(village_file));
        cache->paths_hash = paths_hash;
    }
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *now = &tree->files.items[i];
        village_file *file = &cache->files.items[i];
        if (file->role == FILE_BROKEN || file->size != now->size ||
            file->modified != now->modified) {
            forget_file(file);
        }
        file->size = now->size;
        file->modified = now->modified;
    }
}
