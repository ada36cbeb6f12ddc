/* The tournament is held against a plain search for the lowest key. Placement's tests reach only
 * the sizes at which a key has room for its whole path. */
#include "src/rules/tournament.h"
#include "support/dice.h"
#include "support/seeds.h"
#include "support/testing.h"

#include <stdlib.h>

/* Few and near, so that many keys tie. */
enum { HIGHEST = 6 };

static uint32_t plain_lowest(const tournament *tree, uint32_t count) {
    uint32_t lowest = 0;
    for (uint32_t leaf = 1; leaf < count; leaf++) {
        lowest = tree->leaves[leaf] < tree->leaves[lowest] ? leaf : lowest;
    }
    return lowest;
}

static void lower_some(dice *rng, const tournament *tree, uint32_t count, uint64_t step) {
    for (int i = 0; i < 3; i++) {
        uint32_t leaf = dice_below(rng, count);
        if (tree->leaves[leaf] >= LEAST_KEY + step) {
            tree->leaves[leaf] -= step;
            th_carry_up(tree, th_parent_of(tree, leaf));
        }
    }
}

static void take_all_in_order(uint64_t seed) {
    dice rng = {seed};
    uint32_t count = 1 + dice_below(&rng, 4U << seed % 9);
    uint64_t *words = malloc((size_t)th_tournament_words(count) * sizeof *words);
    assert_non_null(words);
    tournament tree = th_tournament_make(words, count, dice_below(&rng, 14));
    uint64_t step = UINT64_C(1) << (tree.path_bits + dice_below(&rng, 35));
    uint32_t in_play = 0;
    for (uint32_t leaf = 0; leaf < count; leaf++) {
        if (dice_chance(&rng, 80)) {
            tree.leaves[leaf] =
                LEAST_KEY + dice_below(&rng, HIGHEST) * step + th_path_to(&tree, leaf);
            in_play++;
        }
    }
    th_tournament_settle(&tree, (row_range){0, count});
    for (; in_play > 0; in_play--) {
        uint32_t leaf = th_lowest_leaf(&tree);
        assert_int_equal(leaf, plain_lowest(&tree, count));
        assert_int_equal(th_lowest_key(&tree), tree.leaves[leaf]);
        th_knock_out(&tree, leaf);
        lower_some(&rng, &tree, count, step);
    }
    assert_true(th_lowest_key(&tree) >= END_OF_KEYS);
    free(words);
}

static void the_lowest_key_comes_first_and_the_leftmost_wins_a_tie(void **state) {
    (void)state;
    for_each_seed(200, take_all_in_order);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lowest_key_comes_first_and_the_leftmost_wins_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
