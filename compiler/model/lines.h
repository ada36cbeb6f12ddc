/* The lines of all conversations, and their IDs. */
#ifndef MODEL_LINES_H
#define MODEL_LINES_H

#include "model/model.h"

typedef struct owned_line {
    const record *owner;
    const line *said;
} owned_line;

typedef LIST(owned_line) owned_line_list;

/* By place. */
owned_line_list lines_as_written(const model *content);

/* Reports each ID that an earlier line has. */
void check_line_ids(const model *content, diagnostics *log);

#endif
