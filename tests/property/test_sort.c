#include "model/sort.h"
#include "support/dice.h"
#include "support/testing.h"

#include <string.h>

/* From few letters and with a long shared start, so that keys tie, end early and are reloaded. */
static const char *random_id(dice *rng, arena *pool, uint32_t shared) {
    uint32_t length = shared + dice_below(rng, 12);
    char *id = ARENA_NEW(pool, char, length + 1);
    for (uint32_t i = 0; i < length; i++) {
        id[i] = "ab\xC3"[i < shared ? 0 : dice_below(rng, 3)];
    }
    return id;
}

static void records_come_in_id_order_and_ties_keep_theirs(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 60; seed++) {
        dice rng = {seed};
        arena pool = {0};
        uint32_t count = dice_below(&rng, seed % 2 ? 40 : 3000);
        uint32_t shared = dice_below(&rng, 20);
        record *records = ARENA_NEW(&pool, record, count);
        record **sorted = ARENA_NEW(&pool, record *, count);
        for (uint32_t i = 0; i < count; i++) {
            records[i].id = random_id(&rng, &pool, shared);
            sorted[i] = &records[i];
        }
        sort_records(sorted, count);
        for (uint32_t i = 1; i < count; i++) {
            int order = strcmp(sorted[i - 1]->id, sorted[i]->id);
            assert_true(order < 0 || (order == 0 && sorted[i - 1] < sorted[i]));
        }
        arena_free(&pool);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(records_come_in_id_order_and_ties_keep_theirs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
