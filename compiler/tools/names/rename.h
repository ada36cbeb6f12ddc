/* Gives a record another ID in every file, and keeps the old one in its `formerIds`. */
#ifndef TOOLS_NAMES_RENAME_H
#define TOOLS_NAMES_RENAME_H

#include "driver/pipeline.h"
#include "source/edit.h"
#include "tools/names/tables.h"

typedef struct rename_plan {
    file_edit_list edits;
    LIST(splice_list) splices;  /* for each of the edits, the same as changes to its text */
    LIST(const char *) by_hand; /* a sentence for each cell of a workbook that has the ID */
    buffer refusal;
    arena pool;
} rename_plan;

/* Why no new ID would do, or NULL. */
const char *rename_obstacle(const model *content, uint32_t database_index, const char *id,
                            buffer *why);

/* `run` must have no errors, and `options` are those that it ran with. The edited content is read
 * in memory, to see that it has none either. Returns false, with a `refusal`, if it cannot be done.
 */
bool plan_rename(const pipeline *run, const pipeline_options *options, uint32_t database_index,
                 const char *old_id, const char *new_id, rename_plan *plan);

void rename_plan_free(rename_plan *plan);

#endif
