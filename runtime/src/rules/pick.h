/* Picking a topic or an outcome. Each gives NONE, and takes no decision, if none is available. */
#ifndef THORP_SRC_RULES_PICK_H
#define THORP_SRC_RULES_PICK_H

#include "src/rules/village.h"

/* Among rows of TOPIC_CHOICE, for variety: the oldest, and of those the highest priority. */
uint32_t th_pick_topic(thorp_village *village, row_range topics, uint32_t speaker);

/* For the best fit: the highest priority, and of those the oldest. */
uint32_t th_pick_outcome(thorp_village *village, uint32_t choice, uint32_t speaker);

#endif
