/* A village's state as a list of facts. */
#ifndef THORP_SRC_RULES_SNAPSHOT_H
#define THORP_SRC_RULES_SNAPSHOT_H

#include "src/rules/village.h"

/* A snapshot for the same rules leaves out what the pack says anyway. */
typedef enum { FOR_SAME_RULES, FOR_ANY_RULES } snapshot_use;

thorp_result th_snapshot_take(const thorp_village *village, snapshot_use use, entry_list *facts);

#endif
