#include "base/arena.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Blocks double, so that a small file's arena stays small and a large one's calls malloc rarely. */
enum { FIRST_BLOCK_SIZE = 4 << 10, LARGEST_BLOCK_SIZE = 256 << 10 };

typedef struct arena_block {
    struct arena_block *next;
    size_t size;
    uint64_t bytes[];
} arena_block;

static arena_block *new_block(const arena *pool, size_t needed) {
    size_t size = FIRST_BLOCK_SIZE;
    if (pool->blocks) {
        size_t last = pool->blocks->size;
        size = last < LARGEST_BLOCK_SIZE / 2 ? last * 2 : LARGEST_BLOCK_SIZE;
    }
    size = size < needed ? needed : size;
    arena_block *block = memory_allocate(1, sizeof *block + size);
    block->size = size;
    return block;
}

void arena_add_block(arena *pool, size_t size) {
    arena_block *block = pool->spare;
    if (block && block->size >= size) {
        pool->spare = block->next;
    } else {
        block = new_block(pool, size);
    }
    block->next = pool->blocks;
    pool->blocks = block;
    pool->next = (char *)block->bytes;
    pool->left = block->size;
}

void *arena_take_zeroed(arena *pool, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) {
        memory_exhausted();
    }
    return memset(arena_take(pool, count * size), 0, count * size);
}

void *arena_copy(arena *pool, const void *bytes, size_t size) {
    void *copy = arena_take(pool, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_copy_text(arena *pool, const char *text, size_t length) {
    char *copy = arena_take(pool, length + 1);
    if (length) {
        memcpy(copy, text, length);
    }
    copy[length] = '\0';
    return copy;
}

void arena_reset(arena *pool) {
    while (pool->blocks) {
        arena_block *block = pool->blocks;
        pool->blocks = block->next;
        block->next = pool->spare;
        pool->spare = block;
    }
    pool->next = NULL;
    pool->left = 0;
}

void arena_free(arena *pool) {
    arena_reset(pool);
    while (pool->spare) {
        arena_block *block = pool->spare;
        pool->spare = block->next;
        free(block);
    }
}
