/* Reads packs and saves into memory. A mapping could not come from a pipe, and would kill the
 * process if another program wrote into the file. */
#ifndef DRIVER_INPUT_H
#define DRIVER_INPUT_H

#include "base/buffer.h"

#include <stdbool.h>

/* Reads a file or a pipe into an empty buffer. Of a file that is neither a pack nor a save it reads
 * only enough for the runtime to refuse. Returns why it failed, or NULL. */
const char *read_pack_or_save(const char *path, buffer *out);

/* `magic` has MAGIC_SIZE bytes. The second is false for all but a regular file. */
bool has_magic(const void *bytes, size_t size, const char *magic);
bool file_has_magic(const char *path, const char *magic);

#endif
