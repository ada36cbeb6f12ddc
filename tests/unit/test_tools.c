/* The tools on packs that no bake makes: with enum values that they do not know, and nonsense. */
#include "base/memory.h"
#include "format/pack.h"
#include "support/all_tools.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"
#include "tools/dump/pack.h"
#include "tools/play/operands.h"

#include <stdlib.h>
#include <string.h>

static buffer school;

static uint32_t section_count(void) {
    file_header header;
    memcpy(&header, school.bytes, sizeof header);
    return header.section_count;
}

static section_entry section_at(uint32_t position) {
    section_entry entry;
    memcpy(&entry, school.bytes + directory_end(position), sizeof entry);
    return entry;
}

static section_entry section_tagged(pack_section tag) {
    uint32_t position = 0;
    while (section_at(position).tag != tag) {
        assert_true(++position < section_count());
    }
    return section_at(position);
}

/* The school with one section full of that byte, and its checksums put right. NULL if refused. */
static thorp_pack *open_filled(section_entry section, int byte, uint32_t flags) {
    uint8_t *file = memcpy(memory_allocate(school.size, 1), school.bytes, school.size);
    memset(file + section.offset, byte, ((size_t)section.count * section.width + 7) / 8);
    th_container_seal(file);
    thorp_pack_desc desc = {.size = sizeof desc, .flags = flags | THORP_PACK_COPY};
    thorp_pack *pack = NULL;
    thorp_pack_open_memory(file, school.size, &desc, &pack);
    free(file);
    return pack;
}

/* Closes the stream, and returns whether the text was written to it. */
static bool was_written(FILE *stream, const char *text) {
    size_t size = (size_t)ftell(stream);
    char *all = memory_allocate_zeroed(size + 1, 1);
    rewind(stream);
    assert_int_equal(fread(all, 1, size, stream), size);
    bool found = strstr(all, text) != NULL;
    free(all);
    fclose(stream);
    return found;
}

static void assert_played_to_the_end(pack_section column) {
    thorp_pack *pack = open_filled(section_tagged(column), 0xFF, THORP_PACK_TRUSTED);
    assert_non_null(pack);
    FILE *out = tmpfile();
    dump_pack(out, pack);
    assert_true(was_written(out, "\"translations\""));
    out = tmpfile();
    play_in_both_views(out, pack, 1);
    assert_true(was_written(out, "\"event\":\"log\""));
    out = tmpfile();
    simulate_briefly(out, pack);
    assert_true(was_written(out, "\"stalls\""));
    thorp_pack_close(pack);
}

static void a_then_out_of_range_is_survived(void **state) {
    (void)state;
    assert_played_to_the_end(CHOICE_THEN);
}

static void a_step_type_out_of_range_is_survived(void **state) {
    (void)state;
    assert_played_to_the_end(STEP_TYPE);
}

static void a_value_of_a_later_release_is_called_unknown(void **state) {
    (void)state;
    assert_string_equal(step_type_name(THORP_STEP_GOLD), "gold");
    assert_string_equal(step_type_name(UINT32_MAX), "unknown");
}

static void a_word_that_is_not_utf8_names_nothing(void **state) {
    (void)state;
    thorp_pack *pack = bake_pack(SCHOOL_CONTENT);
    game play = {.pack = pack};
    thorp_id item;
    const char *fault = find_item(&play, THORP_DB_CHOICES, "choice", "\xFF", &item);
    assert_non_null(strstr(fault, "there is no choice"));
    arena_free(&play.scratch);
    thorp_pack_close(pack);
}

static void any_section_may_be_nonsense(void **state) {
    (void)state;
    static const int bytes[] = {0x00, 0xFF};
    thorp_pack *sound = bake_pack(SCHOOL_CONTENT);
    uint32_t opened = 0;
    for (uint32_t position = 0; position < section_count(); position++) {
        for (size_t i = 0; i < COUNT_OF(bytes); i++) {
            thorp_pack *pack = open_filled(section_at(position), bytes[i], 0);
            if (pack) {
                FILE *out = tmpfile();
                run_all_tools(out, pack, sound, position);
                assert_true(was_written(out, "\"replayable\""));
                thorp_pack_close(pack);
                opened++;
            }
        }
    }
    assert_true(opened > section_count());
    thorp_pack_close(sound);
}

static void made_up_commands_reach_phases_and_visits(void **state) {
    (void)state;
    static const char *const wanted[] = {"{\"event\":\"phase\"", "{\"event\":\"visit\"",
                                         "\"outcome\":{", "\"kind\":\"scheduled\""};
    thorp_pack *pack = bake_pack(THORP_SOURCE_DIR "/tests/conformance/talk-harbour/content");
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        FILE *out = tmpfile();
        for (uint64_t seed = 0; seed < 4; seed++) {
            play_in_both_views(out, pack, seed);
        }
        assert_true(was_written(out, wanted[i]));
    }
    thorp_pack_close(pack);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_then_out_of_range_is_survived),
        cmocka_unit_test(a_step_type_out_of_range_is_survived),
        cmocka_unit_test(a_value_of_a_later_release_is_called_unknown),
        cmocka_unit_test(a_word_that_is_not_utf8_names_nothing),
        cmocka_unit_test(any_section_may_be_nonsense),
        cmocka_unit_test(made_up_commands_reach_phases_and_visits),
    };
    school = bake_bytes(SCHOOL_CONTENT);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    buffer_free(&school);
    return failed;
}
