/* A file's comments, each to be written above whatever becomes of the line that it speaks of: its
 * own if it ends one, and else the next. */
#ifndef EMIT_FORMS_COMMENTS_H
#define EMIT_FORMS_COMMENTS_H

#include "source/document.h"

typedef struct comment {
    const char *start; /* after its opening mark */
    const char *end;
    uint32_t line_start; /* of what it speaks of */
    uint32_t line_end;
    bool is_written;
} comment;

/* In the order of the file. */
typedef LIST(comment) comment_list;

/* The text must be valid, and outlast the list. */
comment_list comments_of_json(const buffer *text);

/* `offsets` are as script_parse_with_comments leaves them. */
comment_list comments_of_script(const buffer *text, index_list *offsets);

/* Writes, as lines with this many spaces before them, those that are left of the comments on the
 * lines between two offsets. */
void write_comments(comment_list *all, uint32_t from, uint32_t to, int indent, buffer *out);

/* The same for each line that has a part of the value. */
void write_comments_on(comment_list *all, const node *item, int indent, buffer *out);

#endif
