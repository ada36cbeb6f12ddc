/* The compiler's heap. A bake cannot go on without memory, so these never return NULL. */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The handler must not return. Set it before any thread starts. */
void memory_on_exhaustion(void (*handler)(void));

/* For when another library's allocation has failed. */
_Noreturn void memory_exhausted(void);

void *memory_allocate(size_t count, size_t size);
void *memory_allocate_zeroed(size_t count, size_t size);
void *memory_resize(void *block, size_t count, size_t size);

#endif
