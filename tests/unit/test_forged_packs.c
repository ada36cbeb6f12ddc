/* Packs with good checksums that would keep a call going for ever, or for too long. */
#include "format/pack.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"

static const section_entry *section_of(const buffer *file, pack_section tag) {
    const file_header *header = (const void *)file->bytes;
    const section_entry *entries = (const void *)(file->bytes + directory_end(0));
    uint32_t index = 0;
    while (index < header->section_count && entries[index].tag != tag) {
        index++;
    }
    assert_true(index < header->section_count);
    return &entries[index];
}

static void forge_cell(buffer *file, pack_section tag, uint32_t row, uint32_t value) {
    const section_entry *section = section_of(file, tag);
    uint8_t *rows = (uint8_t *)file->bytes + section->offset;
    assert_true(row < section->count && (uint64_t)value >> section->width == 0);
    for (uint32_t i = 0; i < section->width; i++) {
        uint32_t bit = row * section->width + i;
        rows[bit / 8] = (uint8_t)((rows[bit / 8] & ~(1U << bit % 8)) | (value >> i & 1) << bit % 8);
    }
    th_container_seal((uint8_t *)file->bytes);
}

static void assert_opens_as(const buffer *file, thorp_result expected) {
    thorp_pack *pack = NULL;
    assert_result(thorp_pack_open_memory(file->bytes, file->size, NULL, &pack), expected);
    thorp_pack_close(pack);
}

static void outcomes_in_a_circle_are_refused(void **state) {
    (void)state;
    for (uint32_t target = 0; target < 2; target++) {
        buffer file = bake_text_bytes(
            "{'choices': {'a': {'outcomes': 'b'}, 'b': {'outcomes': 'c'}, 'c': {}}}");
        forge_cell(&file, OUTCOME_CHOICE, 1, 2);
        assert_opens_as(&file, THORP_OK);
        forge_cell(&file, OUTCOME_CHOICE, 1, target);
        assert_opens_as(&file, THORP_ERROR_DAMAGED);
        buffer_free(&file);
    }
}

/* The circle is entered from the choice `a`. Whatever it comes to, the calls return. */
static void assert_reading_ends(buffer *file, uint32_t most_reasons) {
    thorp_pack *pack = NULL;
    assert_ok(thorp_pack_open_memory(file->bytes, file->size, NULL, &pack));
    thorp_village *village = village_on(pack, (thorp_village_desc){0});
    uint32_t status = 0;
    uint32_t count = 0;
    assert_ok(thorp_day_generate(village, NULL));
    assert_ok(thorp_item_read_status(village, THORP_DB_CHOICES, ID("a"), &status));
    assert_ok(thorp_item_list_obstacles(village, THORP_DB_CHOICES, ID("a"), NULL, 0, &count));
    assert_int_equal(count == 0, (status & THORP_STATUS_AVAILABLE) != 0);
    assert_in_range(count, 0, most_reasons);
    thorp_village_destroy(village);
    thorp_pack_close(pack);
    buffer_free(file);
}

static void clauses_in_a_circle_end(void **state) {
    (void)state;
    buffer file = bake_text_bytes(
        "{'choices': {'a': {'requires': [{'any': [{'clock': 'day', 'atLeast': 5}, {'timesMade': "
        "'a', 'atLeast': 1}, {'clock': 'year', 'atMost': 1}]}]}}}");
    for (uint32_t part = 0; part < section_of(&file, PART_REQUIREMENT)->count; part++) {
        forge_cell(&file, PART_REQUIREMENT, part, 0);
    }
    assert_reading_ends(&file, 4 * MAX_UNFOLDED_ENTRIES);
}

/* Each reading of this circle takes all the steps that one may, so few of them are explained. */
static void a_costly_circle_is_not_read_for_every_part(void **state) {
    (void)state;
    buffer json = {0};
    buffer_add_text(&json, "{'choices': {'a': {'requires': [{'any': [");
    for (int day = 5; day < 15; day++) {
        buffer_printf(&json, "{'clock': 'day', 'atLeast': %d},", day);
    }
    buffer_add_text(&json, "]}]}}}");
    buffer file = bake_text_bytes(json.bytes);
    for (uint32_t part = 0; part < section_of(&file, PART_REQUIREMENT)->count; part++) {
        forge_cell(&file, PART_REQUIREMENT, part, 0);
    }
    assert_reading_ends(&file, 64);
    buffer_free(&json);
}

/* Row 0 is the choice's, and row 1 that of the condition `x`, which is made to name itself. */
static void conditions_in_a_circle_end(void **state) {
    (void)state;
    buffer file = bake_text_bytes("{'choices': {'a': {'requires': [{'condition': 'x'}]}}, "
                                  "'conditions': {'x': {'isDisabledBy': 'a', 'requires': "
                                  "[{'condition': 'y'}]}, 'y': {'isEnabledBy': 'a'}}}");
    forge_cell(&file, NAMED_ITEM, 1, section_of(&file, ITEM_HASH)->count - 2);
    assert_reading_ends(&file, 4 * MAX_UNFOLDED_ENTRIES);
}

/* With `a` forged to be made for each villager too, a day would make 1,024 * 1,024 + 1 choices. */
static void too_many_choices_in_a_call_are_refused(void **state) {
    (void)state;
    enum { SIDE = 1024 };
    buffer json = {0};
    buffer_add_text(&json, "{'villagers': [");
    for (int i = 0; i < SIDE; i++) {
        buffer_printf(&json, "'v%d',", i);
    }
    buffer_add_text(&json, "], 'choices': {'a': {'when': 'dayEnd'}, 'b': {'when': 'dayEnd'},");
    for (int i = 1; i < SIDE; i++) {
        buffer_printf(&json, "'c%d': {'when': 'dayStart', 'forEachVillager': true},", i);
    }
    buffer_add_text(&json, "}}");
    buffer file = bake_text_bytes(json.bytes);
    assert_opens_as(&file, THORP_OK);
    forge_cell(&file, CHOICE_FLAGS, 0, THORP_CHOICE_FOR_EACH_VILLAGER);
    assert_opens_as(&file, THORP_ERROR_DAMAGED);
    buffer_free(&file);
    buffer_free(&json);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outcomes_in_a_circle_are_refused),
        cmocka_unit_test(clauses_in_a_circle_end),
        cmocka_unit_test(a_costly_circle_is_not_read_for_every_part),
        cmocka_unit_test(conditions_in_a_circle_end),
        cmocka_unit_test(too_many_choices_in_a_call_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
