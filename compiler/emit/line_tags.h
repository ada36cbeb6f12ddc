/* Writes IDs into the lines that lack one. */
#ifndef EMIT_LINE_TAGS_H
#define EMIT_LINE_TAGS_H

#include "model/model.h"
#include "source/edit.h"

/* Needs a resolved model without errors. Adds an edit for each file that has such lines. They are
 * of no use if it has reported an error. */
void plan_line_tags(const model *content, file_edit_list *edits, diagnostics *log);

#endif
