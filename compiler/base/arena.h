/* Memory that is handed out in small pieces and given back all at once. One thread at a time. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

/* All zeroes is an empty arena. */
typedef struct arena {
    struct arena_block *blocks;
    struct arena_block *spare;
    char *next;
    size_t left;
} arena;

enum { ARENA_ALIGNMENT = 8 };

void arena_add_block(arena *pool, size_t size);

/* Not zeroed. */
static inline void *arena_take(arena *pool, size_t size) {
    size = (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
    if (size >= pool->left) {
        arena_add_block(pool, size);
    }
    void *piece = pool->next;
    pool->next += size;
    pool->left -= size;
    return piece;
}

void *arena_take_zeroed(arena *pool, size_t count, size_t size);
#define ARENA_NEW(pool, type, count) ((type *)arena_take_zeroed((pool), (count), sizeof(type)))

void *arena_copy(arena *pool, const void *bytes, size_t size);

/* Adds the NUL. */
char *arena_copy_text(arena *pool, const char *text, size_t length);

/* Forgets every piece, but keeps the blocks for reuse. */
void arena_reset(arena *pool);

void arena_free(arena *pool);

#endif
