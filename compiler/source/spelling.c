#include "source/spelling.h"

#include "base/characters.h"
#include "base/eight_bytes.h"
#include "base/hash.h"
#include "format/limits.h"

#include <string.h>
#include <utf8proc.h>

/* ---- Unicode, which is slow, so that each use of it has a way round for common text ---- */

/* No character below U+0300, whose first byte this is, combines or decomposes in NFC. */
enum { FIRST_COMBINING_BYTE = 0xCC };

/* `limit` is past ASCII. */
static bool is_all_below(const char *text, size_t length, unsigned char limit) {
    for (size_t i = 0; i < length; i++) {
        if (length - i >= 8 && !(eight_bytes_at(text + i) & EACH_BYTE(0x80))) {
            i += 7;
        } else if ((unsigned char)text[i] >= limit) {
            return false;
        }
    }
    return true;
}

/* Ordering a run of accents takes time by its square, and no writing has a run this long. */
static bool has_endless_accents(const char *text, size_t length) {
    enum { LONGEST_RUN = 256 };
    size_t run = 0;
    for (const char *end = text + length;
         length > LONGEST_RUN && text < end && run <= LONGEST_RUN;) {
        utf8proc_category_t category = utf8proc_category(next_character(&text, end));
        bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
        run = is_mark ? run + 1 : 0;
    }
    return run > LONGEST_RUN;
}

/* The caller frees it. What is not UTF-8, as a name in a pack or an archive may be, stays as it is.
 */
static char *compose(const char *text, size_t *length, utf8proc_option_t also) {
    utf8proc_uint8_t *result = NULL;
    utf8proc_ssize_t size = -1;
    if (!has_endless_accents(text, *length)) {
        size = utf8proc_map((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)*length, &result,
                            UTF8PROC_STABLE | UTF8PROC_COMPOSE | also);
        if (size < 0 && size != UTF8PROC_ERROR_INVALIDUTF8) {
            memory_exhausted();
        }
    }
    if (!result) {
        return memcpy(memory_allocate(*length, 1), text, *length);
    }
    *length = (size_t)size;
    return (char *)result;
}

char *copy_as_nfc(arena *pool, const char *text, size_t *length) {
    if (is_all_below(text, *length, FIRST_COMBINING_BYTE)) {
        return arena_copy_text(pool, text, *length);
    }
    char *composed = compose(text, length, 0);
    char *copy = arena_copy_text(pool, composed, *length);
    free(composed);
    return copy;
}

/* Unicode gives these the meaning of another ideograph, but a name is spelt with its own. */
static bool is_compatibility_ideograph(int32_t character) {
    return (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0x2F800 && character <= 0x2FA1F);
}

static void add_composed(buffer *out, const char *start, const char *end) {
    size_t length = (size_t)(end - start);
    if (length > 0) {
        char *composed = compose(start, &length, 0);
        buffer_add(out, composed, length);
        free(composed);
    }
}

char *copy_as_text(arena *pool, const char *text, size_t *length) {
    if (is_all_below(text, *length, FIRST_COMBINING_BYTE)) {
        return arena_copy_text(pool, text, *length);
    }
    buffer out = {0};
    const char *end = text + *length;
    for (const char *at = text; at < end;) {
        const char *start = at;
        if (is_compatibility_ideograph(next_character(&at, end))) {
            add_composed(&out, text, start);
            buffer_add(&out, start, (size_t)(at - start));
            text = at;
        }
    }
    add_composed(&out, text, end);
    *length = out.size;
    char *copy = arena_copy_text(pool, out.bytes, out.size);
    buffer_free(&out);
    return copy;
}

static bool is_separator(char character) {
    return character == '_' || character == '-' || character == ' ';
}

static char lower_case(char character) {
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

static uint64_t folded_hash(const char *text, bool keep_separators) {
    char short_text[MAX_ID_BYTES + 1];
    size_t length = strlen(text);
    bool is_simple = length < sizeof short_text && is_all_below(text, length, 0x80);
    char *folded = is_simple ? short_text : compose(text, &length, UTF8PROC_CASEFOLD);
    const char *from = is_simple ? text : folded;
    size_t kept = 0;
    for (size_t i = 0; i < length; i++) {
        if (keep_separators || !is_separator(from[i])) {
            folded[kept++] = lower_case(from[i]);
        }
    }
    uint64_t hash = hash_bytes(kept ? folded : "", kept);
    if (!is_simple) {
        free(folded);
    }
    return hash;
}

uint64_t spelling_hash(const char *name) {
    return folded_hash(name, false);
}

uint64_t caseless_hash(const char *text) {
    return folded_hash(text, true);
}

/* Spares a huge key from being folded once for each word that it is held against. */
static bool could_be_name(const char *text) {
    size_t length = 0;
    while (text[length] && length <= 4 * MAX_ID_BYTES) {
        length++;
    }
    return !text[length];
}

bool spelling_matches(const char *left, const char *right) {
    for (;; left++, right++) {
        while (is_separator(*left)) {
            left++;
        }
        while (is_separator(*right)) {
            right++;
        }
        /* The next byte may be an accent on this one. */
        if (*left && *right && ((left[0] | left[1] | right[0] | right[1]) & 0x80)) {
            return could_be_name(left) && could_be_name(right) &&
                   spelling_hash(left) == spelling_hash(right);
        }
        if (!*left || lower_case(*left) != lower_case(*right)) {
            return !*left && !*right;
        }
    }
}

bool spelling_occurs(const char *name, const char *text, size_t length) {
    buffer folded = {0};
    for (size_t i = 0; i < length; i++) {
        if (text[i] && !is_separator(text[i])) {
            buffer_add_char(&folded, lower_case(text[i]));
        }
    }
    bool occurs = strstr(buffer_text(&folded), name) != NULL;
    buffer_free(&folded);
    return occurs;
}

bool is_note_key(const char *key) {
    return key[0] == '$' || key[0] == '_' || (key[0] == '/' && key[1] == '/') ||
           spelling_matches(key, "comment") || spelling_matches(key, "notes");
}

/* ---- Vocabularies ---- */

static bool word_matches(const word *known, const char *written) {
    if (known->is_shadowed) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(known->aliases) && known->aliases[i]; i++) {
        if (spelling_matches(known->aliases[i], written)) {
            return true;
        }
    }
    return spelling_matches(known->name, written);
}

/* What follows a code such as `OPP_`, or NULL. */
static const char *after_code(const char *written) {
    const char *at = written;
    while ((lower_case(*at) >= 'a' && lower_case(*at) <= 'z') || (*at >= '0' && *at <= '9')) {
        at++;
    }
    return at > written && is_separator(*at) ? at + 1 : NULL;
}

static uint32_t find_any_spelling(const vocabulary *words, const char *written) {
    for (uint32_t i = 0; i < words->count; i++) {
        if (word_matches(vocabulary_word(words, i), written)) {
            return i;
        }
    }
    const char *bare = after_code(written);
    for (uint32_t i = 0; bare && i < words->count; i++) {
        const word *known = vocabulary_word(words, i);
        if (known->takes_code && word_matches(known, bare)) {
            return i;
        }
    }
    return NO_INDEX;
}

/* Quicker than strcmp, for words this short that mostly differ at once. */
static bool is_same_word(const char *left, const char *right) {
    for (; *left == *right; left++, right++) {
        if (!*left) {
            return true;
        }
    }
    return false;
}

uint32_t vocabulary_find(const vocabulary *words, const char *written) {
    for (uint32_t i = 0; i < words->count; i++) {
        const word *known = vocabulary_word(words, i);
        if (is_same_word(known->name, written) && !known->is_shadowed) {
            return i;
        }
    }
    /* `_name` is a note, and not a spelling of `name`. */
    return written[0] == '_' ? NO_INDEX : find_any_spelling(words, written);
}

static const char *name_at(const void *words, uint32_t index) {
    return vocabulary_name(words, index);
}

void vocabulary_suggest(const vocabulary *words, diagnostic *entry, const char *written) {
    diagnostic_suggest_nearest(entry, written, words, words->count, name_at);
}
