/* Decisions. */
#ifndef THORP_SRC_RULES_RANDOM_H
#define THORP_SRC_RULES_RANDOM_H

#include "src/rules/village.h"

/* Takes one decision, and returns its key. */
uint64_t th_decide(thorp_village *village);

#endif
