/* What a pack must be before it is linked. */
#ifndef THORP_LINK_ADD_ONS_INSPECT_H
#define THORP_LINK_ADD_ONS_INSPECT_H

#include "src/pack/pack.h"

/* Verifies it, even if it was opened as trusted, and checks that linking will read none of its rows
 * more than once. THORP_ERROR_DAMAGED if not. */
thorp_result th_inspect_pack(const thorp_pack *pack, const thorp_allocator *allocator);

/* Clauses from here on belong to no item. */
static inline uint32_t th_first_shared_clause(const thorp_pack *pack) {
    return th_cell(pack, ITEM_REQUIREMENTS, pack->extents[N_ITEMS]);
}

#endif
