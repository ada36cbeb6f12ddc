#ifndef TOOLS_UNPACK_H
#define TOOLS_UNPACK_H

#include "base/arena.h"
#include "model/scenario.h"

/* One of a pack's scenarios, without its art or places. It lasts while the pack and the arena do.
 * Gives THORP_ERROR_DAMAGED if its steps name what it does not have. */
thorp_result unpack_scenario(const thorp_pack *pack, thorp_id id, arena *pool, scenario *scene);

#endif
