/* The tables that spare the runtime its searches. Each is worked out from sections that the draft
 * has already, which are named here and must have passed th_draft_check. */
#ifndef THORP_LINK_TABLES_H
#define THORP_LINK_TABLES_H

#include "link/draft.h"

/* From DATABASE_ITEMS and ITEM_HASH. */
thorp_result th_build_hash_tables(pack_draft *draft);

/* Which items each choice touches, from the items' conditions and triggers. */
thorp_result th_build_touches(pack_draft *draft);

/* From the opportunities' villagers, types and spawnpoints, and the types' ranks. */
thorp_result th_build_placement(pack_draft *draft);

/* Last of all, from the touches and the effects. */
void th_build_settings(pack_draft *draft, bool embeds_assets);

#endif
