/* The words of whatever could not be read. A missing ID that is made of them may well be defined
 * there, so it is not reported: one mistake gives one error. */
#ifndef MODEL_UNREAD_H
#define MODEL_UNREAD_H

#include "base/hash_map.h"

#include <stdbool.h>

/* All zeroes means that everything was read. */
typedef struct unread_parts {
    bool everything;    /* not even the words are known */
    bool has_text;      /* even if there is no word in it */
    bool has_accents;   /* or escapes, which may stand for them */
    uint64_t databases; /* a bit for each in which any ID may be missing; some share one */
    LIST(uint64_t) words;
    hash_map known;
} unread_parts;

void unread_add_text(unread_parts *unread, const char *text, size_t length);
void unread_add_database(unread_parts *unread, uint32_t database_index);
void unread_merge(unread_parts *into, const unread_parts *from);

bool anything_is_unread(const unread_parts *unread);
bool unread_may_define(const unread_parts *unread, uint32_t database_index, const char *id);

void unread_free(unread_parts *unread);

#endif
