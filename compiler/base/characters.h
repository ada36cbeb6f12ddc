/* Walking over text that ought to be UTF-8, but may not be. */
#ifndef BASE_CHARACTERS_H
#define BASE_CHARACTERS_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Reads the character at `*cursor`, which must be before `end`, and moves past it. A byte that is
 * not UTF-8 comes as one REPLACEMENT_CHARACTER. */
int32_t next_character(const char **cursor, const char *end);

void add_character(buffer *out, int32_t character);

/* Adds the text as valid UTF-8. */
void add_mended(buffer *out, const char *text);

/* Adds a character so that it shows and cannot steer a terminal, and returns its width. */
unsigned add_visible_character(buffer *out, int32_t character);
void add_visible(buffer *out, const char *text);

bool same_in_any_case(const char *left, const char *right);

static inline bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

#endif
