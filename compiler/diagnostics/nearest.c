#include "diagnostics/nearest.h"

#include "base/characters.h"
#include "base/memory.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_WORD = 256, MOST_SLIPS = 4, TOO_FAR = MOST_SLIPS + 1, UNREACHED = -100 };

typedef struct spelling {
    int32_t letters[LONGEST_WORD];
    int length;
} spelling;

static bool spell(const char *word, spelling *out) {
    const char *end = word + strlen(word);
    for (out->length = 0; word < end && out->length < LONGEST_WORD; out->length++) {
        unsigned char byte = (unsigned char)*word;
        bool is_small_ascii = byte < 0x80 && (byte < 'A' || byte > 'Z');
        out->letters[out->length] =
            is_small_ascii ? (unsigned char)*word++ : utf8proc_tolower(next_character(&word, end));
    }
    return word == end;
}

static int least(int left, int right) {
    return left < right ? left : right;
}

static int greatest(int left, int right) {
    return left > right ? left : right;
}

static bool are_swapped(const spelling *left, int i, const spelling *right, int j) {
    return i >= 0 && j >= 0 && i + 1 < left->length && j + 1 < right->length &&
           left->letters[i] == right->letters[j + 1] && left->letters[i + 1] == right->letters[j];
}

/* From letter `i` of the left word and `i + shift` of the right, as far as they agree. */
static int skip_agreement(const spelling *left, const spelling *right, int i, int shift) {
    int end = least(left->length, right->length - shift);
    while (i >= 0 && i + shift >= 0 && i < end && left->letters[i] == right->letters[i + shift]) {
        i++;
    }
    return least(i, end);
}

/* A slip adds, drops or changes a letter, or swaps two. This is Ukkonen's method: for each number
 * of slips, and each shift of one word against the other, how far into the left word they can get.
 */
static int count_slips(const spelling *left, const spelling *right, int most) {
    int cells[2 * TOO_FAR + 1];
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        cells[i] = UNREACHED;
    }
    int *reach = cells + TOO_FAR;
    int last_shift = right->length - left->length;
    reach[0] = skip_agreement(left, right, 0, 0);
    int slips = 0;
    while (reach[last_shift] < left->length && ++slips <= most) {
        int beside = UNREACHED; /* the shift below, before this slip */
        for (int shift = -slips; shift <= slips; shift++) {
            int here = reach[shift];
            int changed = here + 1 + are_swapped(left, here, right, here + shift);
            int best = greatest(changed, greatest(beside, reach[shift + 1] + 1));
            reach[shift] = skip_agreement(left, right, best, shift);
            beside = here;
        }
    }
    return slips;
}

const char *nearest_word(const char *written, const void *words, uint32_t count,
                         word_getter *word_at) {
    spelling typed;
    spelling known;
    if (!spell(written, &typed)) {
        return NULL;
    }
    const char *nearest = NULL;
    int most = least((typed.length + 1) / 3, MOST_SLIPS);
    for (uint32_t i = 0; i < count; i++) {
        const char *word = word_at(words, i);
        if (!word || !spell(word, &known) || abs(known.length - typed.length) > most) {
            continue;
        }
        int slips = count_slips(&typed, &known, most);
        bool wins_tie = slips == most && (!nearest || strcmp(word, nearest) < 0);
        if ((slips < most || wins_tie) && strcmp(word, written) != 0) {
            nearest = word;
            most = slips;
        }
    }
    return nearest;
}
