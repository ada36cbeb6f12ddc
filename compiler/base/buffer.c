#include "base/buffer.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void buffer_reserve(buffer *out, size_t size) {
    if (size > SIZE_MAX / 2 - out->size) {
        memory_exhausted();
    }
    size_t needed = out->size + size + 1;
    if (needed > out->capacity) {
        out->capacity = needed > out->capacity * 2 ? needed : out->capacity * 2;
        out->bytes = memory_resize(out->bytes, out->capacity, 1);
        out->bytes[out->size] = '\0';
    }
}

char *buffer_extend(buffer *out, size_t size) {
    buffer_reserve(out, size);
    out->size += size;
    out->bytes[out->size] = '\0';
    return out->bytes + out->size - size;
}

void buffer_add(buffer *out, const void *bytes, size_t size) {
    char *room = buffer_extend(out, size);
    if (size) {
        memcpy(room, bytes, size);
    }
}

void buffer_add_text(buffer *out, const char *text) {
    buffer_add(out, text, strlen(text));
}

void buffer_add_char(buffer *out, char character) {
    *buffer_extend(out, 1) = character;
}

void buffer_printf(buffer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(out, format, arguments);
    va_end(arguments);
}

void buffer_vprintf(buffer *out, const char *format, va_list arguments) {
    va_list measuring;
    va_copy(measuring, arguments);
    int length = vsnprintf(NULL, 0, format, measuring);
    va_end(measuring);
    if (length > 0) {
        vsnprintf(buffer_extend(out, (size_t)length), (size_t)length + 1, format, arguments);
    }
}

const char *buffer_text(const buffer *in) {
    return in->bytes ? in->bytes : "";
}

void buffer_truncate(buffer *out, size_t size) {
    if (size < out->size) {
        out->size = size;
        out->bytes[size] = '\0';
    }
}

void buffer_free(buffer *out) {
    free(out->bytes);
    *out = (buffer){0};
}
