#include "base/arena.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Blocks double, so that a small file's arena stays small and a large one's calls malloc rarely. */
enum { FIRST_BLOCK_SIZE = 4 << 10, LARGEST_BLOCK_SIZE = 256 << 10 };
enum { SHORTEST_STRETCH = 256, LONGEST_STRETCH = 4 << 10 };

typedef struct arena_block {
    struct arena_block *next;
    size_t size;
    uint64_t bytes[];
} arena_block;

static size_t next_size(size_t last, size_t first, size_t largest) {
    if (last == 0) {
        return first;
    }
    return last < largest / 2 ? last * 2 : largest;
}

static arena_block *new_block(const arena *pool, size_t needed) {
    size_t size =
        next_size(pool->blocks ? pool->blocks->size : 0, FIRST_BLOCK_SIZE, LARGEST_BLOCK_SIZE);
    size = size < needed ? needed : size;
    arena_block *block = memory_allocate(1, sizeof *block + size);
    block->size = size;
    return block;
}

static void use_block(arena *pool, arena_block *block) {
    block->next = pool->blocks;
    pool->blocks = block;
    pool->next = (char *)block->bytes;
    pool->left = block->size;
}

void arena_adopt(arena *pool, void *memory, size_t size) {
    arena_block *block = memory;
    block->size = size - sizeof *block;
    use_block(pool, block);
}

static void add_block(arena *pool, size_t size) {
    arena_block *block = pool->spare;
    if (block && block->size >= size) {
        pool->spare = block->next;
    } else {
        block = new_block(pool, size);
    }
    use_block(pool, block);
}

static void add_stretch(arena *pool, size_t size) {
    size_t length = next_size(pool->last_stretch, SHORTEST_STRETCH, LONGEST_STRETCH);
    length = arena_aligned(length < size ? size : length);
    if (length > pool->parent->left) {
        add_block(pool->parent, length);
    }
    pool->next = arena_cut(pool->parent, length);
    pool->left = pool->last_stretch = length;
}

void arena_make_room(arena *pool, size_t size) {
    if (pool->parent) {
        add_stretch(pool, size);
    } else {
        add_block(pool, size);
    }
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

/* Text needs no alignment, so it is taken from the far end. */
char *arena_copy_text(arena *pool, const char *text, size_t length) {
    if (length >= pool->left) {
        arena_make_room(pool, length + 1);
    }
    pool->left -= length + 1;
    char *copy = pool->next + pool->left;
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
