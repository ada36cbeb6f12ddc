/* The bounds that follow from a gate's other entries: those inside `all` and conditions, the
 * opposites of those under `not`, and that a choice which is counted has or has not been made. */
#ifndef CHECK_VILLAGE_IMPLIED_H
#define CHECK_VILLAGE_IMPLIED_H

#include "check/village/gate.h"

/* A gate that means the same, with such bounds after its own entries. Only the nearest are found,
 * which keeps the cost linear however deep conditions are chained. */
const gate *spell_out_bounds(const model *content, const gate *rules, bool may_lack_speaker,
                             arena *pool);

#endif
