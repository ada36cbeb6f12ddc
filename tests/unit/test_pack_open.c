/* Opening a pack in each way, and refusing one that is not whole. */
#include "format/pack.h"
#include "platform/platform.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static buffer school;

static thorp_result open_and_close(const void *bytes, size_t size, uint32_t flags) {
    thorp_pack *pack = NULL;
    thorp_pack_desc desc = {.size = sizeof desc, .flags = flags};
    thorp_result result = thorp_pack_open_memory(bytes, size, &desc, &pack);
    assert_true((result == THORP_OK) == (pack != NULL));
    result = result == THORP_OK ? thorp_pack_verify_assets(pack) : result;
    thorp_pack_close(pack);
    return result;
}

static void assert_is_school_and_close(thorp_pack *pack) {
    thorp_item_info info;
    assert_ok(thorp_item_describe(pack, THORP_DB_VILLAGERS, ID("head"), NULL, &info));
    assert_string_equal(info.name.data, "Head teacher");
    thorp_village *village = village_on(pack, (thorp_village_desc){0});
    assert_ok(thorp_day_generate(village, NULL));
    thorp_village_destroy(village);
    thorp_pack_close(pack);
}

static buffer copy_of_school(void) {
    buffer copy = {0};
    buffer_add(&copy, school.bytes, school.size);
    return copy;
}

static section_entry *entry_of(const buffer *file, uint32_t index) {
    return (section_entry *)(void *)(file->bytes + directory_end(index));
}

static void opens_at_every_alignment(void **state) {
    (void)state;
    for (size_t shift = 0; shift < 8; shift++) {
        buffer shifted = {0};
        memcpy(buffer_extend(&shifted, shift + school.size) + shift, school.bytes, school.size);
        thorp_pack *pack;
        assert_ok(thorp_pack_open_memory(shifted.bytes + shift, school.size, NULL, &pack));
        assert_is_school_and_close(pack);
        buffer_free(&shifted);
    }
}

static void a_copy_outlives_its_source(void **state) {
    (void)state;
    buffer source = copy_of_school();
    thorp_pack *pack;
    thorp_pack_desc desc = {.size = sizeof desc, .flags = THORP_PACK_COPY};
    assert_ok(thorp_pack_open_memory(source.bytes, source.size, &desc, &pack));
    memset(source.bytes, 0, source.size);
    assert_is_school_and_close(pack);
    buffer_free(&source);
}

static void opens_inside_an_archive(void **state) {
    (void)state;
    workshop shop;
    workshop_open(&shop);
    buffer path = {0};
    buffer_printf(&path, "%s/archive", shop.path);
    static const size_t offsets[] = {0, 3, 4104};
    for (size_t i = 0; i < sizeof offsets / sizeof *offsets; i++) {
        buffer archive = {0};
        memset(buffer_extend(&archive, offsets[i]), 'x', offsets[i]);
        buffer_add(&archive, school.bytes, school.size);
        buffer_add_text(&archive, "the next member");
        assert_true(platform_write_file(path.bytes, archive.bytes, archive.size));
        int descriptor = open(path.bytes, O_RDONLY);
        thorp_pack *pack;
        assert_result(
            thorp_pack_open_descriptor(descriptor, offsets[i], school.size - 8, NULL, &pack),
            THORP_ERROR_TRUNCATED);
        assert_result(thorp_pack_open_descriptor(descriptor, 1 << 30, school.size, NULL, &pack),
                      THORP_ERROR_TRUNCATED);
        assert_ok(thorp_pack_open_descriptor(descriptor, offsets[i], school.size, NULL, &pack));
        close(descriptor);
        assert_is_school_and_close(pack);
        buffer_free(&archive);
    }
    buffer_free(&path);
    workshop_close(&shop);
}

static void says_why_a_path_cannot_be_read(void **state) {
    (void)state;
    thorp_pack *pack;
    assert_result(thorp_pack_open_path(SCHOOL_CONTENT "/absent.pack", NULL, &pack),
                  THORP_ERROR_READ);
    assert_int_equal(errno, ENOENT);
    assert_result(thorp_pack_open_path(SCHOOL_CONTENT, NULL, &pack), THORP_ERROR_READ);
    assert_int_equal(errno, EISDIR);
    assert_result(thorp_pack_open_path(SCHOOL_CONTENT "/school.json", NULL, &pack),
                  THORP_ERROR_WRONG_FILE);
    assert_result(thorp_pack_open_descriptor(-1, 0, 0, NULL, &pack), THORP_ERROR_READ);
}

static void every_truncation_is_refused(void **state) {
    (void)state;
    for (size_t size = 0; size < school.size; size++) {
        assert_result(open_and_close(school.bytes, size, THORP_PACK_COPY), THORP_ERROR_TRUNCATED);
        assert_result(open_and_close(school.bytes, size, THORP_PACK_TRUSTED),
                      THORP_ERROR_TRUNCATED);
    }
}

static void every_changed_byte_is_refused(void **state) {
    (void)state;
    buffer file = copy_of_school();
    uint8_t *bytes = (uint8_t *)file.bytes;
    for (size_t i = 0; i < file.size; i++) {
        bytes[i] ^= (uint8_t)(1U << i % 8);
        assert_true(open_and_close(bytes, file.size, 0) < THORP_OK);
        bytes[i] = (uint8_t)school.bytes[i];
    }
    buffer_free(&file);
}

static void a_trusted_pack_is_not_read_through(void **state) {
    (void)state;
    buffer file = copy_of_school();
    file.bytes[entry_of(&file, STRING_DATA)->offset + 1] ^= 1;
    assert_result(open_and_close(file.bytes, file.size, 0), THORP_ERROR_DAMAGED);
    assert_ok(open_and_close(file.bytes, file.size, THORP_PACK_TRUSTED));
    buffer_free(&file);
}

static void a_newer_format_or_newer_rules_are_refused(void **state) {
    (void)state;
    buffer file = copy_of_school();
    file_header *header = (file_header *)(void *)file.bytes;
    header->format_version = PACK_VERSION + 1;
    assert_result(open_and_close(file.bytes, file.size, 0), THORP_ERROR_NEWER);
    header->format_version = PACK_VERSION;
    header->rules_version = RULES_VERSION + 1;
    assert_result(open_and_close(file.bytes, file.size, 0), THORP_ERROR_NEWER);
    buffer_free(&file);
}

/* The school has no translations, so an empty section can stand in for one of a later release. */
static void an_unknown_section_matters_only_if_it_is_required(void **state) {
    (void)state;
    buffer file = copy_of_school();
    section_entry *entry = entry_of(&file, TRANSLATION_KEY);
    entry->tag = PACK_SECTION_COUNT;
    th_container_seal((uint8_t *)file.bytes);
    assert_result(open_and_close(file.bytes, file.size, 0), THORP_ERROR_NEWER);
    entry->flags = 0;
    th_container_seal((uint8_t *)file.bytes);
    assert_ok(open_and_close(file.bytes, file.size, 0));
    buffer_free(&file);
}

static void wild_indices_are_refused_despite_good_checksums(void **state) {
    (void)state;
    static const pack_section arrays[] = {POST,      CANDIDATE,   BENCH,
                                          SEAT_POST, FIRST_CLAIM, STRING_DATA};
    for (size_t i = 0; i < sizeof arrays / sizeof *arrays; i++) {
        buffer file = copy_of_school();
        const section_entry *entry = entry_of(&file, arrays[i]);
        memset(file.bytes + entry->offset, 0x7F, (size_t)section_size(entry));
        th_container_seal((uint8_t *)file.bytes);
        assert_result(open_and_close(file.bytes, file.size, 0), THORP_ERROR_DAMAGED);
        buffer_free(&file);
    }
}

static void runs_that_go_backwards_are_refused(void **state) {
    (void)state;
    static const pack_section starts[] = {REQUIREMENT_CHOICES, ITEM_TRIGGERS, CHOICE_TOUCHES,
                                          STATE_STEPS};
    for (size_t i = 0; i < sizeof starts / sizeof *starts; i++) {
        buffer file = copy_of_school();
        file.bytes[entry_of(&file, starts[i])->offset] = 0x03; /* 3, and then 0 */
        th_container_seal((uint8_t *)file.bytes);
        assert_result(open_and_close(file.bytes, file.size, 0), THORP_ERROR_DAMAGED);
        buffer_free(&file);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opens_at_every_alignment),
        cmocka_unit_test(a_copy_outlives_its_source),
        cmocka_unit_test(opens_inside_an_archive),
        cmocka_unit_test(says_why_a_path_cannot_be_read),
        cmocka_unit_test(every_truncation_is_refused),
        cmocka_unit_test(every_changed_byte_is_refused),
        cmocka_unit_test(a_trusted_pack_is_not_read_through),
        cmocka_unit_test(a_newer_format_or_newer_rules_are_refused),
        cmocka_unit_test(an_unknown_section_matters_only_if_it_is_required),
        cmocka_unit_test(wild_indices_are_refused_despite_good_checksums),
        cmocka_unit_test(runs_that_go_backwards_are_refused),
    };
    school = bake_bytes(SCHOOL_CONTENT);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&school);
    return failed;
}
