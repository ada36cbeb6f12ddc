/* xxHash names these in functions that the runtime never calls, so nothing defines them. */
#ifndef LIBC_STDLIB_H
#define LIBC_STDLIB_H

#include <stddef.h>

void *malloc(size_t size);
void free(void *block);

#endif
