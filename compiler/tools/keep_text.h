/* Text that was built in a buffer, and must outlast it. */
#ifndef TOOLS_KEEP_TEXT_H
#define TOOLS_KEEP_TEXT_H

#include "base/arena.h"
#include "base/buffer.h"

/* Moves it into the arena, and leaves the buffer empty. */
static inline const char *keep_text(arena *pool, buffer *text) {
    const char *kept = arena_copy_text(pool, buffer_text(text), text->size);
    buffer_free(text);
    return kept;
}

#endif
