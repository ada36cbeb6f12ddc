#ifndef BASE_SHELL_WORD_H
#define BASE_SHELL_WORD_H

#include "base/buffer.h"

/* Adds one word of a play command, quoted where a POSIX shell would need it. */
void buffer_add_shell_word(buffer *out, const char *word);

#endif
