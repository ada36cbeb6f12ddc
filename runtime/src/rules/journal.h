/* The journal of the calls that changed the village. */
#ifndef THORP_SRC_RULES_JOURNAL_H
#define THORP_SRC_RULES_JOURNAL_H

#include "src/rules/village.h"

/* Closes the last stretch, if any, with `end_hash`, and starts one from the present state. */
thorp_result th_journal_begin(thorp_village *village, uint64_t end_hash);
thorp_result th_journal_reserve(thorp_village *village);
void th_journal_add(thorp_village *village, const save_entry *call);
void th_journal_add_simple(thorp_village *village, entry_kind kind, uint32_t field);

/* With a limited journal: the first starts a stretch when one is due, before a day; the second
 * drops the stretches that are no longer needed, after it. */
thorp_result th_journal_checkpoint(thorp_village *village);
void th_journal_trim(thorp_village *village);

void th_stretch_release(const thorp_allocator *allocator, journal_stretch *stretch);
void th_journal_release(const thorp_allocator *allocator, stretch_list *journal);

#endif
