/* Fitting a save's dates and phase to a calendar that a patch may have changed. */
#ifndef THORP_SRC_SAVE_REDATE_H
#define THORP_SRC_SAVE_REDATE_H

#include "src/rules/village.h"

/* Moves the dates in the village's history and in `facts` to where their months now are, and notes
 * what no longer fits. The refs of both must be the village's. */
thorp_result th_redate(thorp_village *village, entry_list *facts);

#endif
