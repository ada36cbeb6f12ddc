/* Says, in a writer's words, why a text is not JSON. */
#ifndef SOURCE_JSON_FAULT_H
#define SOURCE_JSON_FAULT_H

#include "diagnostics/diagnostics.h"

typedef enum {
    FAULT_NO_VALUE,
    FAULT_NO_KEY,
    FAULT_NO_COLON,
    FAULT_NO_COMMA,
    FAULT_AFTER_END,
    FAULT_OPEN_COMMENT,
    FAULT_IN_TEXT,
    FAULT_ESCAPE,
    FAULT_NESTING
} json_fault_kind;

typedef struct json_fault {
    json_fault_kind kind;
    const char *at;
    const char *bracket;  /* the innermost that is open, or NULL */
    const char *previous; /* the last key or value that was begun, or NULL */
} json_fault;

void json_fault_report(const json_fault *fault, const char *text, uint32_t file, diagnostics *log);

#endif
