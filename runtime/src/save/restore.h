/* The way back from a snapshot. */
#ifndef THORP_SRC_SAVE_RESTORE_H
#define THORP_SRC_SAVE_RESTORE_H

#include "src/rules/snapshot.h"

/* Applies a snapshot to a village in its first state that has been given its history, and notes
 * what did not fit in `findings`. */
thorp_result th_restore(thorp_village *village, const entry_list *facts, snapshot_use use);

thorp_result th_note_finding(thorp_village *village, uint32_t kind, id_ref item, id_ref text);

#endif
