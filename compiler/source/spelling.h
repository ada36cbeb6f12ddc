/* Names and fixed words, which may be spelt in any letter case and with any `_`, `-` or spaces. */
#ifndef SOURCE_SPELLING_H
#define SOURCE_SPELLING_H

#include "base/arena.h"
#include "base/buffer.h"
#include "base/memory.h"
#include "diagnostics/diagnostics.h"

typedef struct word {
    const char *name;
    const char *aliases[2]; /* other names that mean the same, or NULL */
    bool takes_code;        /* it may follow a database's code, as in OPP_IsEnabledBy */
    bool is_shadowed;       /* the game has taken its name, so it is neither found nor suggested */
} word;

/* An array of words, or of structs that begin with one. */
typedef struct vocabulary {
    const void *entries;
    uint32_t count;
    uint32_t stride;
} vocabulary;

/* static const word sizes[] = {{"small"}, {"large", {"big"}}};
 * static const vocabulary size_words = VOCABULARY(sizes); */
#define VOCABULARY(array)                                                                          \
    { (array), COUNT_OF(array), sizeof((array)[0]) }

static inline const word *vocabulary_word(const vocabulary *words, uint32_t index) {
    return (const word *)((const char *)words->entries + (size_t)index * words->stride);
}

/* NULL if it is shadowed. */
static inline const char *vocabulary_name(const vocabulary *words, uint32_t index) {
    const word *known = vocabulary_word(words, index);
    return known->is_shadowed ? NULL : known->name;
}

/* The word's index, or NO_INDEX. An exact spelling comes first. */
uint32_t vocabulary_find(const vocabulary *words, const char *written);

/* Suggests the nearest word. `words` must last until the entry is shown. */
void vocabulary_suggest(const vocabulary *words, diagnostic *entry, const char *written);

bool spelling_matches(const char *left, const char *right);

/* Whether the letters of `name`, which are in lower case, stand anywhere in a text that need not be
 * valid. For guessing what a file is about. */
bool spelling_occurs(const char *name, const char *text, size_t length);

/* The same for all spellings of a name. */
uint64_t spelling_hash(const char *name);

/* The same for texts that differ only in letter case. */
uint64_t caseless_hash(const char *text);

/* `comment`, `notes`, and whatever starts with `$`, `_` or `//`. */
bool is_note_key(const char *key);

/* Copies valid UTF-8 as NFC, and sets `length` to the copy's. */
char *copy_as_nfc(arena *pool, const char *text, size_t *length);

/* The same for what players read, in which the compatibility ideographs stay as they are. */
char *copy_as_text(arena *pool, const char *text, size_t *length);

#endif
