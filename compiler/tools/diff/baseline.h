/* Holds content against the pack that players have, for the sake of their saves. */
#ifndef TOOLS_DIFF_BASELINE_H
#define TOOLS_DIFF_BASELINE_H

#include "model/model.h"

/* `baked` was just made from `content`. An ID that saves can hold and that is gone is an error,
 * unless `project.removed` lists it; any other harm to saves is a warning. */
void report_harms(const model *content, const thorp_pack *baseline, const thorp_pack *baked,
                  diagnostics *log);

/* That of the record, or else of the project. `id` may be NULL. */
place place_to_mend(const model *content, const char *database_name, const char *id);

#endif
