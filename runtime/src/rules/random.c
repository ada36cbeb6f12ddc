/* Decisions. Each takes one key from the seed and the counter, and all its draws come from that. */
#include "src/rules/random.h"

#include "src/base/hash.h"
#include "src/rules/journal.h"

uint64_t th_decide(thorp_village *village) {
    uint32_t count = village->counts.counter + 1;
    village->counts.counter = count < COUNTER_LIMIT ? count : 0;
    return th_mix(village->seed_hash + count * UINT64_C(0x9E3779B97F4A7C15));
}

thorp_result thorp_village_roll(thorp_village *village, uint32_t below, uint32_t *value) {
    TRY(th_need(village && value && below >= 1 && below <= INT32_MAX, THORP_ERROR_ARGUMENT));
    TRY(th_prepare(village, 0));
    *value = (uint32_t)(th_draw(th_decide(village), 0) % below);
    th_journal_add_simple(village, CALL_ROLL, below);
    return THORP_OK;
}
