/* The running scenario, which an effect may start. */
#ifndef THORP_SRC_RULES_RUN_H
#define THORP_SRC_RULES_RUN_H

#include "src/rules/village.h"

/* `scenario` is NONE to end the run. */
void th_run_begin(thorp_village *village, uint32_t scenario, id_ref on_gold);
void th_run_reset(thorp_village *village);

#endif
