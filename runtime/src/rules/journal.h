/* The journal of the calls that changed the village. */
#ifndef THORP_SRC_RULES_JOURNAL_H
#define THORP_SRC_RULES_JOURNAL_H

#include "src/rules/village.h"

/* Closes the last stretch, if any, with `end_hash`, and starts one from the present state. */
thorp_result th_journal_begin(thorp_village *village, uint64_t end_hash);
thorp_result th_journal_reserve(thorp_village *village);
void th_journal_add(thorp_village *village, const save_entry *call);
void th_journal_add_simple(thorp_village *village, entry_kind kind, uint32_t field);

/* Starts a stretch or takes a checkpoint, if one is due. It must be a day's last step that can
 * fail. */
thorp_result th_journal_before_day(thorp_village *village);

/* After a day: drops the stretches that a limited journal no longer needs. */
void th_journal_trim(thorp_village *village);

void th_stretch_release(const thorp_allocator *allocator, journal_stretch *stretch);
void th_journal_release(const thorp_allocator *allocator, stretch_list *journal);

#endif
