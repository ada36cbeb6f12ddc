/* A part of a text, which need not end in a NUL. */
#ifndef THORP_FORMAT_TEXT_SPAN_H
#define THORP_FORMAT_TEXT_SPAN_H

#include <stdbool.h>
#include <string.h>

typedef struct text_span {
    const char *start;
    const char *end;
} text_span;

static inline text_span span_of(const char *text) {
    return (text_span){text, text + strlen(text)};
}

static inline size_t span_length(text_span span) {
    return (size_t)(span.end - span.start);
}

static inline bool span_is(text_span span, const char *text) {
    return span_length(span) == strlen(text) && memcmp(span.start, text, span_length(span)) == 0;
}

#endif
