/* The search for what was meant, which cuts corners, against a full table of edit distances. */
#include "diagnostics/nearest.h"
#include "support/dice.h"
#include "support/testing.h"

#include <string.h>

enum { LONGEST = 14, WORDS = 12, ROUNDS = 5000, MOST_SLIPS = 4 };

typedef char short_word[LONGEST + 1];

static const char *word_in(const void *words, uint32_t index) {
    return (const char *)words + index * sizeof(short_word);
}

static size_t least(size_t left, size_t right) {
    return left < right ? left : right;
}

static size_t plain_distance(const char *left, const char *right) {
    size_t table[LONGEST + 1][LONGEST + 1] = {{0}};
    for (size_t i = 0; i <= strlen(left); i++) {
        for (size_t j = 0; j <= strlen(right); j++) {
            table[i][j] = i + j;
            if (i && j) {
                table[i][j] = least(table[i - 1][j - 1] + (left[i - 1] != right[j - 1]),
                                    least(table[i - 1][j], table[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && left[i - 1] == right[j - 2] && left[i - 2] == right[j - 1]) {
                table[i][j] = least(table[i][j], table[i - 2][j - 2] + 1);
            }
        }
    }
    return table[strlen(left)][strlen(right)];
}

static const char *plain_nearest(const char *written, const void *words) {
    for (size_t slips = 1; slips <= least((strlen(written) + 1) / 3, MOST_SLIPS); slips++) {
        const char *first = NULL;
        for (uint32_t i = 0; i < WORDS; i++) {
            const char *word = word_in(words, i);
            if (plain_distance(written, word) == slips && (!first || strcmp(word, first) < 0)) {
                first = word;
            }
        }
        if (first) {
            return first;
        }
    }
    return NULL;
}

static void agrees_with_the_full_table(void **state) {
    (void)state;
    dice rng = {1};
    unsigned found = 0;
    for (int round = 0; round < ROUNDS; round++) {
        short_word words[WORDS + 1] = {""};
        for (int i = 0; i <= WORDS; i++) {
            for (uint32_t length = dice_below(&rng, LONGEST + 1); length-- > 0;) {
                words[i][length] = "abc"[dice_below(&rng, 3)];
            }
        }
        const char *expected = plain_nearest(words[WORDS], words);
        assert_ptr_equal(nearest_word(words[WORDS], words, WORDS, word_in), expected);
        found += expected != NULL;
    }
    assert_in_range(found, ROUNDS / 10, ROUNDS - ROUNDS / 10);
}

static void counts_characters_and_ignores_their_case(void **state) {
    (void)state;
    const short_word words[] = {"élève", "été", "x"};
    assert_string_equal(nearest_word("ÉLÈVE", words, 3, word_in), "élève");
    assert_string_equal(nearest_word("eleve", words, 3, word_in), "élève");
    assert_string_equal(nearest_word("X", words, 3, word_in), "x");
    assert_null(nearest_word("y", words, 3, word_in));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(agrees_with_the_full_table),
        cmocka_unit_test(counts_characters_and_ignores_their_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
