/* The passes of a merger, which merger.h describes. */
#ifndef THORP_LINK_ADD_ONS_PASSES_H
#define THORP_LINK_ADD_ONS_PASSES_H

#include "link/add_ons/merger.h"

/* Adds the pack to the inputs, or leaves all as it was and adds a note. The game's comes first. */
void th_admit_pack(merger *merge, const thorp_pack *pack, uint32_t position);

void th_number_all(merger *merge);
void th_list_patches(merger *merge);

/* In this order: each may read what those before it have drafted. */
void th_copy_strings(merger *merge);
void th_copy_assets(merger *merge);
void th_copy_records(merger *merge);
void th_copy_items(merger *merge);
void th_copy_gates(merger *merge);
void th_copy_clauses(merger *merge);
void th_copy_fields(merger *merge);
void th_copy_scenarios(merger *merge);
void th_copy_translations(merger *merge);

#define RESULT_IS_UNSOUND "the result would be damaged"

/* The limits that the table builders count on. */
void th_validate_draft(merger *merge);

/* All else that a bake would refuse, in the result once it has been verified. */
void th_validate_records(merger *merge, const thorp_pack *result);
void th_validate_speakers(merger *merge, const thorp_pack *result);

#endif
