/* How a pack's content was written, where that changes no play but does change what a patch means.
 */
#ifndef MODEL_ADD_ON_WRITTEN_H
#define MODEL_ADD_ON_WRITTEN_H

#include <stdbool.h>
#include <thorp.h>

bool choice_writes_end(const thorp_pack *pack, thorp_id choice);

/* Whether its last requirement is its `any`. */
bool condition_has_any(const thorp_pack *pack, thorp_id condition);

#endif
