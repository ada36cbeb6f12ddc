/* Seeded randomness for property tests. */
#ifndef SUPPORT_DICE_H
#define SUPPORT_DICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dice {
    uint64_t state; /* any seed */
} dice;

uint32_t dice_below(dice *rng, uint32_t bound);
int32_t dice_between(dice *rng, int32_t low, int32_t high);
bool dice_chance(dice *rng, uint32_t percent);

#endif
