/* Restoring the newest board's conversations. What a patch has taken away is dropped. */
#ifndef THORP_SRC_SAVE_RESTORE_TALK_H
#define THORP_SRC_SAVE_RESTORE_TALK_H

#include "src/rules/village.h"

/* Takes FACT_OPEN_SLOT, FACT_OPEN_VISIT, FACT_MENU or FACT_SAID, once the board's slots and
 * villagers have been found. */
thorp_result th_restore_talk(thorp_village *village, const save_entry *fact);

#endif
