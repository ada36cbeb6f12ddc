/* A tool that can fail returns false, and says why in a buffer that its caller gives it. */
#ifndef TOOLS_FAILURE_H
#define TOOLS_FAILURE_H

#include "base/buffer.h"

#include <stdbool.h>

/* Adds the message to `error`, and returns false. */
bool fail_with(buffer *error, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
