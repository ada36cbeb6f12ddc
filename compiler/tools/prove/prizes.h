/* The wins of the scenarios that have an `onGold`, found within a budget. */
#ifndef TOOLS_PROVE_PRIZES_H
#define TOOLS_PROVE_PRIZES_H

#include "tools/prove/story.h"

/* Until this has run, every prize counts as one whose search gave up. Returns the steps taken. */
uint64_t find_wins(story *tale, uint64_t steps);

/* Whether the search for that prize's win gave up. Only a scenario's first prize counts. */
bool win_is_sought(const story *tale, uint32_t index);

#endif
