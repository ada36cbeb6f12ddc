/* Clauses that go in a circle, which no bake makes, are read only so far. */
#include "format/pack.h"
#include "support/playing.h"
#include "support/testing.h"
#include "support/workshop.h"
#include "tools/clause_tree.h"

#include <string.h>

/* The pack of one villager, in which each part of a clause is that villager's first clause. */
static thorp_pack *bake_circle(const char *village) {
    buffer file = bake_text_bytes(village);
    section_entry section = {0};
    for (uint32_t i = 0; section.tag != PART_REQUIREMENT; i++) {
        memcpy(&section, file.bytes + directory_end(i), sizeof section);
    }
    memset(file.bytes + section.offset, 0, ((size_t)section.count * section.width + 7) / 8);
    th_container_seal((uint8_t *)file.bytes);
    thorp_pack_desc desc = {.size = sizeof desc, .flags = THORP_PACK_TRUSTED | THORP_PACK_COPY};
    thorp_pack *pack = NULL;
    assert_ok(thorp_pack_open_memory(file.bytes, file.size, &desc, &pack));
    buffer_free(&file);
    return pack;
}

/* NOLINTNEXTLINE(misc-no-recursion): clauses are read no deeper than MAX_NESTING. */
static uint32_t count_nodes(clause_forest clauses) {
    uint32_t count = clauses.count;
    for (uint32_t i = 0; i < clauses.count; i++) {
        count += count_nodes(clauses.items[i].parts);
    }
    return count;
}

static uint32_t count_read(const char *entry) {
    buffer village = {0};
    buffer_printf(&village, "{'villagers': [{'id': 'ann', 'requires': [%s]}]}", entry);
    thorp_pack *pack = bake_circle(village.bytes);
    arena pool = {0};
    uint32_t count = count_nodes(read_item_clauses(pack, &pool, THORP_DB_VILLAGERS, ID("ann")));
    arena_free(&pool);
    thorp_pack_close(pack);
    buffer_free(&village);
    return count;
}

static void a_chain_ends_at_the_deepest_nesting(void **state) {
    (void)state;
    assert_int_equal(count_read("{'not': {'monthDays': [1]}}"), 1 + MAX_NESTING);
}

static void a_fan_ends_at_the_most_entries(void **state) {
    (void)state;
    assert_int_equal(count_read("{'any': [{'monthDays': [1]}, {'months': [2]}]}"),
                     1 + MAX_UNFOLDED_ENTRIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_chain_ends_at_the_deepest_nesting),
                                       cmocka_unit_test(a_fan_ends_at_the_most_entries)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
