#include "support/dice.h"

#include "base/hash.h"

uint32_t dice_below(dice *rng, uint32_t bound) {
    rng->state = hash_bytes(&rng->state, sizeof rng->state);
    return (uint32_t)(rng->state % bound);
}

int32_t dice_between(dice *rng, int32_t low, int32_t high) {
    return low + (int32_t)dice_below(rng, (uint32_t)(high - low) + 1);
}

bool dice_chance(dice *rng, uint32_t percent) {
    return dice_below(rng, 100) < percent;
}
