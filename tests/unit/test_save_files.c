/* A save that is not whole is refused with its cause, and a journal that was changed is found out.
 */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): asks for links and pipes */

#include "format/container.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static thorp_pack *school;
static thorp_village *running;
static buffer running_bytes;
static buffer save;

static int play_a_little(void **state) {
    (void)state;
    school = bake_pack(SCHOOL_CONTENT);
    running = village_on(school, (thorp_village_desc){.seed = "tour-7"});
    assert_ok(thorp_day_generate(
        running, &(thorp_day_desc){sizeof(thorp_day_desc), 0, {2026, 8, 13, 0}, 0}));
    answer_at(running, "front_row", "cheat.accept");
    assert_ok(thorp_choice_make(running, ID("fair.help")));
    assert_ok(thorp_run_click(running, ID("vinegar"), NULL));
    save = saved_bytes(running);
    assert_ok(thorp_day_generate(running, NULL));
    running_bytes = saved_bytes(running);
    return 0;
}

static int tidy_up(void **state) {
    (void)state;
    buffer_free(&save);
    buffer_free(&running_bytes);
    thorp_village_destroy(running);
    thorp_pack_close(school);
    return 0;
}

static void every_truncation_is_refused(void **state) {
    (void)state;
    for (size_t size = 0; size < save.size; size++) {
        assert_result(load_bytes(running, &(buffer){save.bytes, size, 0}, NULL),
                      THORP_ERROR_TRUNCATED);
    }
    assert_saves_as(running, &running_bytes);
}

static void every_flipped_bit_is_refused(void **state) {
    (void)state;
    uint8_t *bytes = (uint8_t *)save.bytes;
    for (size_t bit = 0; bit < save.size * 8; bit++) {
        bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
        assert_true(load_bytes(running, &save, NULL) < THORP_OK);
        bytes[bit / 8] ^= (uint8_t)(1U << bit % 8);
    }
    assert_saves_as(running, &running_bytes);
}

static void other_and_newer_files_are_named_as_such(void **state) {
    (void)state;
    buffer pack = bake_bytes(SCHOOL_CONTENT);
    assert_result(load_bytes(running, &pack, NULL), THORP_ERROR_WRONG_FILE);
    buffer_free(&pack);
    char version = save.bytes[offsetof(file_header, format_version)];
    save.bytes[offsetof(file_header, format_version)] = SAVE_VERSION + 1;
    assert_result(load_bytes(running, &save, NULL), THORP_ERROR_NEWER);
    save.bytes[offsetof(file_header, format_version)] = version;
    assert_saves_as(running, &running_bytes);
}

static void a_short_buffer_gets_nothing(void **state) {
    (void)state;
    char bytes[16] = "untouched";
    size_t size = 0;
    assert_result(thorp_village_save_memory(running, bytes, sizeof bytes, &size),
                  THORP_ERROR_CAPACITY);
    assert_int_equal(size, running_bytes.size);
    assert_string_equal(bytes, "untouched");
}

static void a_file_describes_itself(void **state) {
    (void)state;
    workshop shop;
    workshop_open(&shop);
    buffer path = {0};
    buffer_printf(&path, "%s/été.save", shop.path);
    assert_ok(thorp_village_save_path(running, path.bytes));
    assert_result(thorp_village_save_path(running, shop.path), THORP_ERROR_WRITE);
    assert_int_equal(errno, EISDIR);
    thorp_save *opened;
    thorp_save_info info;
    assert_ok(thorp_save_open_path(path.bytes, NULL, &opened));
    assert_ok(thorp_save_describe(opened, &info));
    assert_string_equal(info.project.data, "school");
    assert_string_equal(info.version.data, "1.0");
    assert_string_equal(info.seed.data, "tour-7");
    assert_string_equal(info.chapter.data, "term");
    assert_int_equal(info.day, 2);
    assert_int_equal(info.date.day, 14);
    thorp_save_close(opened);
    buffer_free(&path);
    workshop_close(&shop);
}

static void a_save_keeps_its_link_and_its_mode(void **state) {
    (void)state;
    workshop shop;
    workshop_open(&shop);
    buffer path = {0};
    buffer_printf(&path, "%s/latest.save", shop.path);
    assert_int_equal(symlink("not yet.save", path.bytes), 0);
    assert_ok(thorp_village_save_path(running, path.bytes));
    assert_int_equal(chmod(path.bytes, 0640), 0);
    assert_ok(thorp_village_save_path(running, path.bytes));
    struct stat status;
    assert_true(lstat(path.bytes, &status) == 0 && S_ISLNK(status.st_mode));
    assert_int_equal(stat(path.bytes, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
    assert_int_equal(status.st_size, running_bytes.size);
    assert_int_equal(unlink(path.bytes), 0);
    buffer_free(&path);
    workshop_close(&shop);
}

static void a_named_pipe_is_refused_without_waiting(void **state) {
    (void)state;
    workshop shop;
    workshop_open(&shop);
    buffer path = {0};
    buffer_printf(&path, "%s/pipe", shop.path);
    assert_int_equal(mkfifo(path.bytes, 0600), 0);
    assert_result(thorp_save_open_path(path.bytes, NULL, &(thorp_save *){0}), THORP_ERROR_READ);
    assert_result(thorp_pack_open_path(path.bytes, NULL, &(thorp_pack *){0}), THORP_ERROR_READ);
    assert_result(thorp_village_save_path(running, path.bytes), THORP_ERROR_WRITE);
    buffer_free(&path);
    workshop_close(&shop);
}

/* A roll's bound is no part of the state, so the journal is the one place that holds these bytes.
 */
static void replay_names_the_first_day_that_differs(void **state) {
    (void)state;
    thorp_village *village = village_on(school, (thorp_village_desc){0});
    for (int day = 1; day <= 5; day++) {
        assert_ok(thorp_day_generate(village, NULL));
        assert_ok(thorp_village_roll(village, day == 3 ? 0x0FFFFFFF : 6, &(uint32_t){0}));
    }
    buffer bytes = saved_bytes(village);
    size_t at = 0;
    while (at + 4 < bytes.size && memcmp(bytes.bytes + at, "\xFF\xFF\xFF\x7F", 4) != 0) {
        at++;
    }
    memcpy(bytes.bytes + at, "\x80\x80\x80", 4); /* a bound of 0, which the rules refuse */
    th_container_seal((uint8_t *)bytes.bytes);
    assert_ok(load_bytes(village, &bytes, NULL));
    thorp_replay_report report;
    assert_result(thorp_village_replay(village, &report), THORP_ERROR_DIVERGED);
    assert_int_equal(report.diverged_day, 3);
    assert_result(thorp_village_rewind(village, 4), THORP_ERROR_DIVERGED);
    assert_ok(thorp_village_rewind(village, 3));
    assert_ok(thorp_village_replay(village, &report));
    assert_int_equal(report.days, 3);
    buffer_free(&bytes);
    thorp_village_destroy(village);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(every_flipped_bit_is_refused),
        cmocka_unit_test(other_and_newer_files_are_named_as_such),
        cmocka_unit_test(a_short_buffer_gets_nothing),
        cmocka_unit_test(a_file_describes_itself),
        cmocka_unit_test(a_save_keeps_its_link_and_its_mode),
        cmocka_unit_test(a_named_pipe_is_refused_without_waiting),
        cmocka_unit_test(replay_names_the_first_day_that_differs),
    };
    return cmocka_run_group_tests(tests, play_a_little, tidy_up);
}
