/* The linker as a game calls it. tests/cli/test_link.py has what it refuses. */
#include "format/container.h"
#include "support/accounts.h"
#include "support/playing.h"
#include "support/stack.h"
#include "support/testing.h"
#include "support/workshop.h"

#include <stdbool.h>
#include <string.h>

static pack_stack stack;

static thorp_pack *linked(thorp_pack *const *packs, uint32_t count, uint32_t flags) {
    thorp_linker *linker;
    thorp_pack *pack;
    assert_ok(link_all(packs, count, (thorp_linker_desc){.flags = flags}, &linker));
    assert_ok(thorp_linker_open_pack(linker, &pack));
    thorp_linker_destroy(linker);
    return pack;
}

static uint64_t rules_hash_of(const thorp_pack *pack) {
    thorp_pack_info info;
    assert_ok(thorp_pack_describe(pack, &info));
    return info.rules_hash;
}

static void a_game_alone_keeps_its_rules(void **state) {
    (void)state;
    static const char *const folders[] = {
        THORP_SOURCE_DIR "/content",
        THORP_SOURCE_DIR "/tests/add_ons/game",
        THORP_SOURCE_DIR "/tests/frozen/1.0/content",
        THORP_SOURCE_DIR "/tests/conformance/edges/content",
        THORP_SOURCE_DIR "/tests/conformance/time-edges/content",
        THORP_SOURCE_DIR "/tests/conformance/talk-edges/content",
        THORP_SOURCE_DIR "/tests/conformance/talk-valley-3/content",
    };
    for (size_t i = 0; i < sizeof folders / sizeof *folders; i++) {
        thorp_pack *game = bake_pack(folders[i]);
        thorp_pack *same = linked(&game, 1, 0);
        assert_int_equal(rules_hash_of(same), rules_hash_of(game));
        thorp_pack_close(same);
        thorp_pack_close(game);
    }
}

static const char *choice_text(const thorp_pack *pack, const char *choice, const char *locale) {
    thorp_item_info info;
    assert_ok(thorp_item_describe(pack, ID("choices"), ID(choice), locale, &info));
    return info.text.data;
}

static const char *tale_of_bread(const thorp_pack *pack, const char *locale) {
    thorp_value tale;
    uint32_t count;
    assert_ok(thorp_item_list_values(pack, ID("recipes"), ID("bread"), ID("tale"), locale, &tale, 1,
                                     &count));
    return tale.text.data;
}

static void translations_follow_their_texts(void **state) {
    (void)state;
    thorp_pack *pack = linked(stack.packs, STACK_SIZE, 0);
    assert_string_equal(choice_text(pack, "buy", "fr"), "Du pain.");
    assert_string_equal(choice_text(pack, "fire", "fr"), "Allume-le.");
    assert_string_equal(choice_text(pack, "leave", "fr"), "Farewell.");
    assert_string_equal(tale_of_bread(pack, "fr"), "Il l\xC3\xA8ve.");
    assert_string_equal(tale_of_bread(pack, "de"), "Es geht auf.");
    thorp_line lines[3];
    uint32_t count;
    assert_ok(thorp_item_list_lines(pack, ID("opportunities"), ID("shop"), "de", lines, 3, &count));
    assert_string_equal(lines[0].text.data, "Hallo.");
    assert_string_equal(lines[2].text.data, "And glass.");
    thorp_pack_close(pack);
}

static void the_result_lists_its_add_ons_and_their_assets(void **state) {
    (void)state;
    thorp_pack *pack = linked(stack.packs, STACK_SIZE, 0);
    thorp_add_on add_ons[2];
    uint32_t count;
    assert_ok(thorp_pack_list_add_ons(pack, add_ons, 2, &count));
    assert_string_equal(add_ons[0].project.data, "dlc");
    assert_string_equal(add_ons[0].version.data, "1");
    assert_string_equal(add_ons[1].project.data, "mod");
    thorp_asset asset;
    thorp_text owner;
    assert_ok(thorp_asset_find(pack, "bread.txt", &asset));
    assert_memory_equal(asset.data, "the mod's bread", strlen("the mod's bread"));
    assert_ok(thorp_asset_read_add_on(pack, "bread.txt", &owner));
    assert_string_equal(owner.data, "mod");
    thorp_pack_close(pack);
}

static bool is_current(const thorp_pack *cached, thorp_pack *const *packs, uint32_t count,
                       uint32_t flags) {
    thorp_linker *linker;
    thorp_linker_desc desc = {.size = sizeof desc, .flags = flags};
    assert_ok(thorp_linker_create(packs[0], &desc, &linker));
    for (uint32_t i = 1; i < count; i++) {
        assert_ok(thorp_linker_add(linker, packs[i]));
    }
    uint32_t current;
    assert_ok(thorp_linker_check_cache(linker, cached, &current));
    thorp_linker_destroy(linker);
    return current != 0;
}

static void a_cache_is_current_for_the_same_packs_in_the_same_order(void **state) {
    (void)state;
    thorp_pack *cached = linked(stack.packs, STACK_SIZE, 0);
    thorp_pack *swapped[] = {stack.packs[STACK_GAME], stack.packs[STACK_MOD],
                             stack.packs[STACK_DLC]};
    assert_true(is_current(cached, stack.packs, STACK_SIZE, 0));
    assert_true(is_current(cached, stack.packs, STACK_SIZE, THORP_LINKER_SKIP_REFUSED));
    assert_false(is_current(cached, stack.packs, STACK_SIZE - 1, 0));
    assert_false(is_current(cached, swapped, STACK_SIZE, 0));
    assert_false(is_current(stack.packs[STACK_GAME], stack.packs, 1, 0));
    thorp_pack_close(cached);

    thorp_pack *twice[] = {stack.packs[STACK_GAME], stack.packs[STACK_DLC], stack.packs[STACK_DLC]};
    cached = linked(twice, 3, THORP_LINKER_SKIP_REFUSED);
    assert_true(is_current(cached, twice, 3, THORP_LINKER_SKIP_REFUSED));
    assert_false(is_current(cached, twice, 3, 0));
    thorp_pack_close(cached);
}

static void a_refusal_leaves_notes_and_no_result(void **state) {
    (void)state;
    thorp_pack *twice[] = {stack.packs[STACK_GAME], stack.packs[STACK_DLC], stack.packs[STACK_DLC]};
    thorp_linker *linker;
    assert_result(link_all(twice, 3, (thorp_linker_desc){0}, &linker), THORP_ERROR_REFUSED);
    thorp_note note;
    uint32_t count;
    assert_ok(thorp_linker_list_notes(linker, &note, 1, &count));
    assert_int_equal(note.kind, THORP_NOTE_LISTED_TWICE);
    assert_int_equal(note.add_on, 2);
    assert_int_equal(note.other, 1);
    assert_true(note.is_refusal);
    thorp_pack *pack;
    assert_result(thorp_linker_open_pack(linker, &pack), THORP_ERROR_NOT_LINKED);
    assert_result(thorp_linker_add(linker, stack.packs[STACK_GAME]), THORP_ERROR_ADD_ON);
    thorp_linker_destroy(linker);
    assert_result(thorp_linker_create(stack.packs[STACK_DLC], NULL, &linker), THORP_ERROR_ADD_ON);
    thorp_village *village;
    assert_result(thorp_village_create(stack.packs[STACK_DLC], NULL, &village), THORP_ERROR_ADD_ON);
}

static void a_trusted_pack_is_verified_all_the_same(void **state) {
    (void)state;
    buffer bytes = {0};
    buffer_add(&bytes, stack.files[STACK_DLC].bytes, stack.files[STACK_DLC].size);
    section_entry first;
    memcpy(&first, bytes.bytes + directory_end(0), sizeof first);
    bytes.bytes[first.offset] ^= 1;
    thorp_pack *packs[] = {stack.packs[STACK_GAME], NULL};
    thorp_pack_desc trusted = {.size = sizeof trusted, .flags = THORP_PACK_TRUSTED};
    assert_ok(thorp_pack_open_memory(bytes.bytes, bytes.size, &trusted, &packs[1]));
    thorp_linker *linker;
    assert_result(link_all(packs, 2, (thorp_linker_desc){0}, &linker), THORP_ERROR_REFUSED);
    thorp_note note;
    uint32_t count;
    assert_ok(thorp_linker_list_notes(linker, &note, 1, &count));
    assert_int_equal(note.kind, THORP_NOTE_DAMAGED);
    thorp_linker_destroy(linker);
    thorp_pack_close(packs[1]);
    buffer_free(&bytes);
}

/* Fails each request in turn, until there is none left to fail. */
static void sweep_allocations(thorp_pack *const *packs, uint32_t count) {
    thorp_pack *expected = linked(packs, count, THORP_LINKER_SKIP_REFUSED);
    for (size_t failing = 1;; failing++) {
        accounts books;
        accounts_open(&books);
        books.failing_at = failing;
        thorp_linker_desc desc = {.flags = THORP_LINKER_SKIP_REFUSED,
                                  .allocator = &books.allocator};
        thorp_linker *linker;
        thorp_pack *pack = NULL;
        thorp_result result = link_all(packs, count, desc, &linker);
        result = result == THORP_OK ? thorp_linker_open_pack(linker, &pack) : result;
        bool has_failed = books.requests >= failing;
        assert_result(result, has_failed ? THORP_ERROR_MEMORY : THORP_OK);
        assert_true(has_failed || rules_hash_of(pack) == rules_hash_of(expected));
        thorp_pack_close(pack);
        thorp_linker_destroy(linker);
        assert_int_equal(books.held, 0);
        if (!has_failed) {
            break;
        }
    }
    thorp_pack_close(expected);
}

static void any_failed_allocation_is_reported_and_leaks_nothing(void **state) {
    (void)state;
    sweep_allocations(stack.packs, STACK_SIZE);
    /* This game lacks what the DLC names, and the mod's fault takes several attempts to find. */
    thorp_pack *later[] = {
        bake_text("{'project': {'id': 'game'}, 'stats': [{'id': 'coins', 'max': 0}], "
                  "'recipes': ['bread'], 'databases': ['recipes'], 'destinations': [{'id': "
                  "'pier', 'spawnpoints': ['bench']}], 'opportunities': [{'id': 'shop', "
                  "'destinations': ['pier'], 'choices': [{'id': 'draw'}]}]}"),
        stack.packs[STACK_DLC], stack.packs[STACK_MOD]};
    sweep_allocations(later, 3);
    thorp_pack_close(later[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_alone_keeps_its_rules),
        cmocka_unit_test(translations_follow_their_texts),
        cmocka_unit_test(the_result_lists_its_add_ons_and_their_assets),
        cmocka_unit_test(a_cache_is_current_for_the_same_packs_in_the_same_order),
        cmocka_unit_test(a_refusal_leaves_notes_and_no_result),
        cmocka_unit_test(a_trusted_pack_is_verified_all_the_same),
        cmocka_unit_test(any_failed_allocation_is_reported_and_leaks_nothing),
    };
    stack = stack_bake();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    stack_free(&stack);
    return failures;
}
