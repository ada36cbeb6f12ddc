/* Which checkpoints a long game keeps. */
#include "format/save.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

enum { DAYS = 3650, DAYS_APART = 32, MOST_CHOICES = 2000 };

static thorp_save *save_after_years(const thorp_pack *pack, bool with_every_choice_made) {
    thorp_village *village =
        village_on(pack, (thorp_village_desc){.flags = THORP_VILLAGE_NO_EVENTS, .history_days = 1});
    static thorp_id choices[MOST_CHOICES];
    uint32_t count;
    assert_ok(thorp_database_list_items(pack, ID("choices"), choices, MOST_CHOICES, &count));
    for (uint32_t i = 0; with_every_choice_made && i < count; i++) {
        assert_ok(thorp_choice_make(village, choices[i]));
    }
    for (int day = 0; day < DAYS; day++) {
        assert_ok(thorp_day_generate(village, NULL));
    }
    buffer bytes = saved_bytes(village);
    thorp_save *save = NULL;
    assert_ok(thorp_save_open_memory(bytes.bytes, bytes.size, NULL, &save));
    assert_int_equal(save->format_version, 1);
    assert_int_equal(save->journal.count, 1);
    buffer_free(&bytes);
    thorp_village_destroy(village);
    return save;
}

static void small_ones_are_all_kept(void **state) {
    thorp_save *save = save_after_years(*state, false);
    assert_int_equal(save->journal.items[0].checkpoints.count, DAYS / DAYS_APART);
    thorp_save_close(save);
}

static void large_ones_thin_out_with_age(void **state) {
    thorp_save *save = save_after_years(*state, true);
    const journal_stretch *stretch = &save->journal.items[0];
    assert_in_range(stretch->checkpoints.count, 1, 14);
    uint32_t before = 0;
    for (uint32_t i = 0; i < stretch->checkpoints.count; i++) {
        uint32_t day = stretch->checkpoints.items[i].board.number;
        assert_in_range(day - before, DAYS_APART, DAYS - day + DAYS_APART);
        before = day;
    }
    assert_in_range(DAYS - before, 1, DAYS_APART);
    thorp_save_close(save);
}

static int open_pack(void **state) {
    *state = bake_pack(THORP_SOURCE_DIR "/tests/conformance/knot/content");
    return 0;
}

static int close_pack(void **state) {
    thorp_pack_close(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_ones_are_all_kept),
        cmocka_unit_test(large_ones_thin_out_with_age),
    };
    return cmocka_run_group_tests(tests, open_pack, close_pack);
}
