/* Packs on the disk, for `--base`. They are removed at exit. */
#ifndef FUZZ_BASE_FILE_H
#define FUZZ_BASE_FILE_H

#include <stddef.h>

/* The path of the game of tests/add_ons. */
const char *game_base_file(void);

/* The path of a file that has these bytes until the next call. */
const char *other_base_file(const void *bytes, size_t size);

#endif
