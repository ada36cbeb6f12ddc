/* The tables that spare the runtime its searches. Each is worked out from sections that the draft
 * has already, which are named here and must have passed th_draft_check. */
#ifndef THORP_LINK_TABLES_H
#define THORP_LINK_TABLES_H

#include "link/draft.h"

/* A third of the buckets stay empty, so that a search ends soon. */
static inline uint32_t th_bucket_count(uint32_t item_count) {
    return item_count ? item_count + item_count / 2 + 1 : 0;
}

/* From DATABASE_ITEMS and ITEM_HASH. */
thorp_result th_build_hash_tables(pack_draft *draft);

/* Which items each choice touches, from the items' conditions and triggers. */
thorp_result th_build_touches(pack_draft *draft);

/* From the opportunities' villagers, types and spawnpoints, and the types' ranks. */
thorp_result th_build_placement(pack_draft *draft);

/* Each moment's choices in their turns, from the choices' `when` and priorities. */
thorp_result th_build_turns(pack_draft *draft);

/* Each villager's schedules in the order of trying, from their villagers and priorities. */
thorp_result th_build_schedules(pack_draft *draft);

/* What placement needs for casts, from the opportunities' casts and the tables of placement. */
thorp_result th_build_roles(pack_draft *draft);

/* The former IDs by their hashes, from the strings and each item's. */
thorp_result th_build_renamings(pack_draft *draft);

/* What behaviors' arguments add to the rules hash, from the fields, values and strings. */
void th_build_argument_hash(pack_draft *draft);

/* Which translations have a plural, from the strings and the translations. */
thorp_result th_build_plurals(pack_draft *draft);

/* These two come last, from the touches, effects, lines and outcomes. The first gives
 * THORP_ERROR_LIMIT for outcomes that go too deep, or in a circle. */
thorp_result th_build_outcome_bounds(pack_draft *draft);
void th_build_settings(pack_draft *draft, bool embeds_assets);

#endif
