/* thorp_run_hint as a call. tests/cli/test_solve.py holds its answers against a brute-force search.
 */
#include "support/testing.h"
#include "support/workshop.h"

#include <stdlib.h>

typedef struct ration {
    uint32_t left; /* allocations that will still succeed */
    size_t held;
} ration;

typedef struct bench {
    ration memory;
    thorp_pack *pack;
    thorp_village *village;
} bench;

static void *rationed(void *user, void *block, size_t old_size, size_t new_size) {
    ration *memory = user;
    if (new_size == 0) {
        memory->held -= old_size;
        free(block);
        return NULL;
    }
    if (memory->left == 0) {
        return NULL;
    }
    memory->left--;
    memory->held += new_size - old_size;
    return realloc(block, new_size);
}

static int open_school(void **state) {
    bench *school = *state = calloc(1, sizeof *school);
    school->memory.left = UINT32_MAX;
    school->pack = bake_pack(THORP_SOURCE_DIR "/tests/conformance/school/content");
    thorp_village_desc desc = {.size = sizeof desc,
                               .allocator = &(thorp_allocator){rationed, &school->memory},
                               .seed = "hint"};
    return thorp_village_create(school->pack, &desc, &school->village);
}

static int close_school(void **state) {
    bench *school = *state;
    thorp_village_destroy(school->village);
    thorp_pack_close(school->pack);
    free(school);
    return 0;
}

static void misuse_is_a_result(void **state) {
    thorp_village *village = ((bench *)*state)->village;
    thorp_hint hint;
    assert_result(thorp_run_hint(NULL, 0, &hint), THORP_ERROR_ARGUMENT);
    assert_result(thorp_run_hint(village, 0, NULL), THORP_ERROR_ARGUMENT);
    assert_result(thorp_run_hint(village, 0, &hint), THORP_ERROR_NO_RUN);
}

static void following_hints_wins(void **state) {
    thorp_village *village = ((bench *)*state)->village;
    assert_ok(thorp_run_start(village, thorp_id_hash("volcano")));
    thorp_hint hint;
    for (uint32_t left = 4; left > 0; left--) {
        assert_ok(thorp_run_hint(village, 0, &hint));
        assert_int_equal(hint.kind, THORP_HINT_MOVE);
        assert_int_equal(hint.moves, left);
        const thorp_step *move = &hint.step;
        assert_ok(move->receiver.object
                      ? thorp_run_drag(village, move->actor.object, &move->receiver.object, 1, NULL)
                      : thorp_run_click(village, move->actor.object, NULL));
    }
    assert_ok(thorp_run_hint(village, 0, &hint));
    assert_int_equal(hint.kind, THORP_HINT_WON);
}

/* With the soda gone, the cone can still be shaped and squashed: two settings. */
static void being_stuck_is_said_only_after_a_whole_search(void **state) {
    thorp_village *village = ((bench *)*state)->village;
    thorp_id soda = thorp_id_hash("soda");
    assert_ok(thorp_run_start(village, thorp_id_hash("volcano")));
    assert_ok(thorp_run_click(village, thorp_id_hash("vinegar"), NULL));
    assert_ok(thorp_run_drag(village, thorp_id_hash("vinegar"), &soda, 1, NULL));
    thorp_hint hint;
    assert_result(thorp_run_hint(village, 1, &hint), THORP_ERROR_LIMIT);
    assert_ok(thorp_run_hint(village, 2, &hint));
    assert_int_equal(hint.kind, THORP_HINT_STUCK);
}

static void each_allocation_may_fail(void **state) {
    bench *school = *state;
    assert_ok(thorp_run_start(school->village, thorp_id_hash("volcano")));
    size_t held = school->memory.held;
    thorp_hint hint = {0};
    uint32_t allowed = 0;
    for (thorp_result result = THORP_ERROR_MEMORY; result == THORP_ERROR_MEMORY; allowed++) {
        assert_int_equal(hint.moves, 0);
        school->memory.left = allowed;
        result = thorp_run_hint(school->village, 0, &hint);
        assert_int_equal(school->memory.held, held);
    }
    assert_int_equal(hint.moves, 4);
    assert_true(allowed > 4);
}

#define IN_SCHOOL(test) cmocka_unit_test_setup_teardown(test, open_school, close_school)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCHOOL(misuse_is_a_result),
        IN_SCHOOL(following_hints_wins),
        IN_SCHOOL(being_stuck_is_said_only_after_a_whole_search),
        IN_SCHOOL(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
