/* A file of the content with its text and its tokens, whatever its format. Its faults are for the
 * pipeline to report, and go unheard here. */
#ifndef TOOLS_NAMES_PARSED_FILE_H
#define TOOLS_NAMES_PARSED_FILE_H

#include "model/sheet_tokens.h"

typedef enum {
    WRITTEN_AS_OTHER, /* it is no village file, and has no tokens */
    WRITTEN_AS_JSON,
    WRITTEN_AS_SCRIPT,
    WRITTEN_AS_SHEET,    /* CSV or TSV */
    WRITTEN_AS_WORKBOOK, /* its offsets are into no text that could be edited */
    WRITTEN_AS_PO,       /* these two have a text, and no tokens */
    WRITTEN_AS_STORY_TEST
} written_format;

typedef struct parsed_file {
    written_format format;
    buffer text; /* as source_read_text gives it */
    source_document document;
    node root;       /* absent if nothing could be read */
    sheet_book book; /* of a sheet or a workbook */
    arena pool;
} parsed_file;

written_format format_of(const source_file *file);

/* Whether diagnostics or marks may point into its text. */
bool has_readable_text(const source_file *file);

parsed_file *parsed_file_open(const model *content, uint32_t file);

/* The same for JSON or a script that is nowhere in the tree. It takes over the buffer. */
parsed_file *parsed_file_from(written_format format, buffer text);

void parsed_file_close(parsed_file *file);

#endif
