#ifndef SUPPORT_SEEDS_H
#define SUPPORT_SEEDS_H

#include <stdint.h>

/* Checks a property on the seeds from 1 to `count`. For a longer run, or to look into one failure,
 * the environment's THORP_SEEDS=FIRST-LAST gives another range. */
void for_each_seed(uint64_t count, void property(uint64_t seed));

#endif
