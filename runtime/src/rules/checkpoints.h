/* Snapshots within a stretch of the journal, from which undo and rewinding start. */
#ifndef THORP_SRC_RULES_CHECKPOINTS_H
#define THORP_SRC_RULES_CHECKPOINTS_H

#include "src/rules/village.h"

/* Of the village as it is. One that could not be filled must still be released. */
thorp_result th_checkpoint_fill(const thorp_village *village, journal_checkpoint *checkpoint);
void th_checkpoint_release(const thorp_allocator *allocator, journal_checkpoint *checkpoint);

/* Before a day's call: takes one if it is due, and may drop an older one. */
thorp_result th_checkpoint_take(const thorp_village *village, journal_stretch *stretch);

/* The last from which one or more calls lead to that point, or else the stretch's start. */
const journal_checkpoint *th_checkpoint_before(const journal_stretch *stretch, uint32_t calls);

/* Drops those that have so many calls before them, or more. */
void th_checkpoints_cut(const thorp_allocator *allocator, journal_stretch *stretch, uint32_t calls);

#endif
