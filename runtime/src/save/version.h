/* A save has the lowest version that can hold it, so that an older runtime opens all that it can.
 */
#ifndef THORP_SRC_SAVE_VERSION_H
#define THORP_SRC_SAVE_VERSION_H

#include "src/rules/village.h"

uint32_t th_save_version(const thorp_village *village, const entry_list *snapshot);

/* Whether a save of that version can hold the date. */
bool th_save_holds_date(uint32_t version, packed_date date);

#endif
