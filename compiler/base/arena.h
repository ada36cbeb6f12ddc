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
    /* With a parent, it takes short stretches of that in place of blocks, and they last as long as
     * the parent. Its pieces then lie together, whatever else the parent holds. A parent has none
     * of its own. */
    struct arena *parent;
    size_t last_stretch;
} arena;

enum { ARENA_ALIGNMENT = 8 };

/* The steps of arena_take. */
void arena_make_room(arena *pool, size_t size);

static inline size_t arena_aligned(size_t size) {
    return (size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
}

static inline void *arena_cut(arena *pool, size_t size) {
    void *piece = pool->next;
    pool->next += size;
    pool->left -= size;
    return piece;
}

/* Not zeroed. */
static inline void *arena_take(arena *pool, size_t size) {
    size = arena_aligned(size);
    if (size >= pool->left) {
        arena_make_room(pool, size);
    }
    return arena_cut(pool, size);
}

void *arena_take_zeroed(arena *pool, size_t count, size_t size);
#define ARENA_NEW(pool, type, count) ((type *)arena_take_zeroed((pool), (count), sizeof(type)))

void *arena_copy(arena *pool, const void *bytes, size_t size);

/* Adds the NUL. */
char *arena_copy_text(arena *pool, const char *text, size_t length);

/* Gives it a block from malloc, to use next. */
void arena_adopt(arena *pool, void *memory, size_t size);

/* Forgets every piece, but keeps the blocks for reuse. */
void arena_reset(arena *pool);

void arena_free(arena *pool);

#endif
