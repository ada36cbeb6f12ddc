/* The words of whatever could not be read. A missing ID that is made of them may well be defined
 * there, so it is not reported: one mistake gives one error. */
#ifndef MODEL_DOUBTS_H
#define MODEL_DOUBTS_H

#include "base/hash_map.h"

#include <stdbool.h>

/* All zeroes is no doubt. */
typedef struct doubts {
    bool everything;    /* not even the words are known */
    bool has_accents;   /* or escapes, which may stand for them */
    uint64_t databases; /* a bit for each in which any ID may be missing; some share one */
    LIST(uint64_t) words;
    hash_map known;
} doubts;

void doubts_add_text(doubts *unread, const char *text, size_t length);
void doubts_add_database(doubts *unread, uint32_t database_index);
void doubts_merge(doubts *into, const doubts *from);

bool doubts_exist(const doubts *unread);
bool doubts_cover(const doubts *unread, uint32_t database_index, const char *id);

void doubts_free(doubts *unread);

#endif
