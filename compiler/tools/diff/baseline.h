/* Holds content against the pack that players have, for the sake of their saves. */
#ifndef TOOLS_DIFF_BASELINE_H
#define TOOLS_DIFF_BASELINE_H

#include "model/model.h"

/* `pack` was just baked from `content`. An ID that saves can hold and that is gone is an error,
 * unless `project.removed` lists it; any other harm to saves is a warning. */
void check_baseline(const model *content, const buffer *pack, const thorp_pack *baseline,
                    diagnostics *log);

#endif
