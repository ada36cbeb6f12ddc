/* The pass before jansson, which keeps no positions, knows no comments and words its errors for
 * programmers. It checks the grammar, notes where each key and value starts, and writes the text
 * again with nothing in it that jansson would refuse or be slow over. */
#ifndef SOURCE_JSON_SCAN_H
#define SOURCE_JSON_SCAN_H

#include "diagnostics/diagnostics.h"

/* A key or a value. A list's items follow its token; so do an object's keys and values, in turn. */
typedef struct json_token {
    uint32_t offset;
    uint32_t strict_offset;
    uint32_t span; /* how many tokens it covers, itself included */
} json_token;

/* All zeroes to begin with. Its memory is used again for each file. */
typedef struct json_outline {
    LIST(json_token) tokens; /* and a last one, at the end of the text */
    buffer strict;   /* Numbers are in quotes, to be read exactly and whatever the host's locale. */
    bool ends_early; /* after a fault: the rest of the file may have been lost */
} json_outline;

/* Numbered keys begin with this many digits, so that jansson keeps a key that is given twice. */
enum { KEY_NUMBER_LENGTH = 8 };

/* `text` is as source_read_text gives it. Returns false having reported the first fault. */
bool json_scan(json_outline *outline, const buffer *text, bool number_keys, uint32_t file,
               diagnostics *log);

void json_outline_free(json_outline *outline);

#endif
