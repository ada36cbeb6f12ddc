#include "base/hash.h"
#include "model/read.h"
#include "model/village/files.h"
#include "platform/platform.h"

void file_forget_result(village_file *file) {
    file_result *result = &file->result;
    LIST_FREE(result->definitions);
    LIST_FREE(result->declared_names);
    LIST_FREE(result->allowances);
    LIST_FREE(result->unread_choices);
    calendar_fields_free(&result->calendar);
    LIST_FREE(result->patches);
    LIST_FREE(result->assets);
    unread_free(&result->unread);
    arena_free(&result->pool);
    *result = (file_result){0};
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
        for (uint32_t i = 0; i < cache->stores.count; i++) {
            arena_free(&cache->stores.items[i]);
        }
        free(cache->stores.items);
        free(cache);
    }
}

void cache_open_stores(village_cache *cache, const source_tree *tree, unsigned threads) {
    enum { MODEL_BYTES_PER_BYTE = 2, LARGEST_GUESS = 1 << 30 };
    uint64_t expected = 0;
    for (uint32_t i = 0; i < tree->files.count; i++) {
        if (tree->files.items[i].kind == SOURCE_VILLAGE && !cache->files.items[i].is_postponed) {
            expected += tree->files.items[i].size * MODEL_BYTES_PER_BYTE;
        }
    }
    size_t share = (size_t)(expected < LARGEST_GUESS ? expected : LARGEST_GUESS) / threads;
    cache->stores.items = memory_allocate_zeroed(threads, sizeof(arena));
    cache->stores.count = threads;
    for (unsigned i = 0; i < threads; i++) {
        void *pages = platform_huge_pages(share);
        if (pages) {
            arena_adopt(&cache->stores.items[i], pages, share);
        }
    }
}

void cache_forget_results(village_cache *cache) {
    for (uint32_t i = 0; i < cache->files.count; i++) {
        file_forget_result(&cache->files.items[i]);
    }
    for (uint32_t i = 0; i < cache->stores.count; i++) {
        arena_reset(&cache->stores.items[i]);
    }
}

void model_finish_reading(model *content) {
    for (uint32_t i = 0; content->owns_cache && i < content->cache->files.count; i++) {
        file_result *result = &content->cache->files.items[i].result;
        LIST_FREE(result->definitions);
        calendar_fields_free(&result->calendar);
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
bool cache_refresh(village_cache *cache, const source_tree *tree) {
    uint64_t paths_hash = hash_paths(tree);
    bool is_fresh = paths_hash != cache->paths_hash || tree->files.count != cache->files.count;
    if (is_fresh) {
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
    return is_fresh;
}
