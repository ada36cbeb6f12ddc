#include "tools/failure.h"

bool fail_with(buffer *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(error, format, arguments);
    va_end(arguments);
    return false;
}
