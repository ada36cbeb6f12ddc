/* From the bytes that an editor saved to plain UTF-8. */
#ifndef SOURCE_DECODE_H
#define SOURCE_DECODE_H

#include "diagnostics/diagnostics.h"

typedef struct text_fault {
    diagnostic_code code;
    size_t offset; /* into the decoded text */
    const char *message;
    const char *suggestion;
} text_fault;

/* These return false, having filled `fault`, if the file is not what it should be. */

/* Refuses a Git LFS pointer. */
bool check_not_pointer(const buffer *bytes, text_fault *fault);

/* Leaves valid UTF-8 with no BOM and no NUL, and with line feeds for line ends. After a failure it
 * leaves what it could decode, for showing the place. */
bool decode_text(buffer *text, text_fault *fault);

/* The same without checking what it leaves. */
bool normalise_text(buffer *text, text_fault *fault);

/* Its first steps. The conversion keeps the byte order mark, which is then that of UTF-8. */
bool is_utf16(const buffer *bytes);
void convert_utf16(buffer *text);
size_t byte_order_marks_length(const buffer *text);

#endif
