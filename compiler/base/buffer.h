/* Growing bytes or text. Output is built in one of these, and written whole. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

/* All zeroes is an empty buffer. Once anything is added, a NUL follows the last byte. */
typedef struct buffer {
    char *bytes;
    size_t size;
    size_t capacity;
} buffer;

/* Makes room for `size` more bytes and the NUL. */
void buffer_reserve(buffer *out, size_t size);

/* Adds `size` bytes for the caller to fill, and returns them. */
char *buffer_extend(buffer *out, size_t size);

void buffer_add(buffer *out, const void *bytes, size_t size);
void buffer_add_text(buffer *out, const char *text);
void buffer_add_char(buffer *out, char character);
void buffer_printf(buffer *out, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vprintf(buffer *out, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Never NULL. */
const char *buffer_text(const buffer *in);

void buffer_truncate(buffer *out, size_t size);
void buffer_free(buffer *out);

#endif
