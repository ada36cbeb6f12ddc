/* Errors and warnings are collected here as the passes find them, from any thread, and put in order
 * and shown at the end. */
#ifndef SOURCE_DIAGNOSTICS_H
#define SOURCE_DIAGNOSTICS_H

#include "base/buffer.h"
#include "source/place.h"

#include <stdbool.h>

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING } severity;

typedef enum {
#define CODE(name, text, severity, meaning) CODE_##name,
#include "source/codes.def"
#undef CODE
    CODE_COUNT
} diagnostic_code;

typedef struct code_info {
    const char *name; /* such as "unknown-reference"; stable */
    severity severity;
    const char *meaning;
} code_info;

extern const code_info code_table[CODE_COUNT];

typedef struct diagnostics diagnostics;
typedef struct diagnostic diagnostic;

diagnostics *diagnostics_create(void);
void diagnostics_destroy(diagnostics *log);

/* Messages start in lower case, end without a full stop, and put users' words in "quotes". */
diagnostic *report(diagnostics *log, diagnostic_code code, place at, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Another place that bears on it: the first definition, or a link in a chain of causes. */
void diagnostic_note(diagnostic *entry, place at, const char *format, ...) PRINTF_LIKE(3, 4);

/* What to do about it. */
void diagnostic_suggest(diagnostic *entry, const char *format, ...) PRINTF_LIKE(2, 3);

/* Suggests the nearest of `count` words, if one is near, in place of any other suggestion. The
 * search is costly, so it waits until the entry is shown: `words` must last until then. */
typedef const char *word_getter(const void *words, uint32_t index);
void diagnostic_suggest_nearest(diagnostic *entry, const char *written, const void *words,
                                uint32_t count, word_getter *word_at);

/* Silences a warning from `start` up to the offset `end` of that file; from NOWHERE, everywhere. */
void diagnostics_allow(diagnostics *log, diagnostic_code code, place start, uint32_t end);

bool diagnostics_have_errors(const diagnostics *log);

#endif
