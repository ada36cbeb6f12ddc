/* Changes a user's text file, and keeps its encoding, its byte order mark and its line ends. */
#ifndef SOURCE_EDIT_H
#define SOURCE_EDIT_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/list.h"

/* Puts text in place of a stretch, which may be empty. */
typedef struct splice {
    uint32_t start; /* as the offset of a place: into the decoded text */
    uint32_t end;
    const char *text;
} splice;

typedef LIST(splice) splice_list;

/* A file of the source tree as it is on the disk, and as it should be. */
typedef struct file_edit {
    uint32_t file;
    buffer before;
    buffer after;
} file_edit;

typedef LIST(file_edit) file_edit_list;

/* Both fill `after` from `before`, which decode_text must accept. They take UTF-8 with line feeds,
 * and write those as the file ends its first line. Splices must be in order. */
void edit_splice(file_edit *edit, const splice *splices, uint32_t count);
void edit_replace(file_edit *edit, const buffer *text);

void edits_free(file_edit_list *edits);

#endif
