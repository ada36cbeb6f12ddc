#include "source/nearest.h"

#include "source/characters.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_WORD = 256, MOST_SLIPS = 4, TOO_FAR = MOST_SLIPS + 1 };

typedef struct spelling {
    int32_t letters[LONGEST_WORD];
    int length;
} spelling;

typedef int table_row[LONGEST_WORD + 2];

static bool spell(const char *word, spelling *out) {
    const char *end = word + strlen(word);
    for (out->length = 0; word < end && out->length < LONGEST_WORD; out->length++) {
        int32_t letter = next_character(&word, end);
        bool is_small_ascii = letter < 0x80 && (letter < 'A' || letter > 'Z');
        out->letters[out->length] = is_small_ascii ? letter : utf8proc_tolower(letter);
    }
    return word == end;
}

static int least(int left, int right) {
    return left < right ? left : right;
}

/* A slip adds, drops or changes a letter, or swaps two. Only the cells within `most` of the
 * diagonal can matter, and the count stops as soon as it is sure to be above `most`. */
static int count_slips(const spelling *left, const spelling *right, int most, table_row *rows) {
    for (int j = 0; j <= most + 1; j++) {
        rows[0][j] = j;
    }
    for (int i = 1; i <= left->length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3];
        int first = i > most ? i - most : 1;
        int last = least(i + most, right->length);
        int best = row[first - 1] = first == 1 ? i : TOO_FAR;
        for (int j = first; j <= last; j++) {
            int changed = above[j - 1] + (left->letters[i - 1] != right->letters[j - 1]);
            row[j] = least(changed, least(above[j], row[j - 1]) + 1);
            if (i > 1 && j > 1 && left->letters[i - 1] == right->letters[j - 2] &&
                left->letters[i - 2] == right->letters[j - 1]) {
                row[j] = least(row[j], rows[(i + 1) % 3][j - 2] + 1);
            }
            best = least(best, row[j]);
        }
        row[last + 1] = TOO_FAR;
        if (best > most) {
            return TOO_FAR;
        }
    }
    return rows[left->length % 3][right->length];
}

const char *nearest_word(const char *written, const void *words, uint32_t count,
                         word_getter *word_at) {
    spelling typed;
    spelling known;
    table_row rows[3] = {{0}};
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
        int slips = count_slips(&typed, &known, most, rows);
        bool wins_tie = slips == most && (!nearest || strcmp(word, nearest) < 0);
        if ((slips < most || wins_tie) && strcmp(word, written) != 0) {
            nearest = word;
            most = slips;
        }
    }
    return nearest;
}
