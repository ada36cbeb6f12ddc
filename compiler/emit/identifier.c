/* A run of letters and digits is a word, and an underscore between two runs stays as it is. Any
 * other character becomes a reserved word, and a run that happens to be one gets LIT before it. So
 * the ID can always be read back, which is why spellings are distinct. Games' code holds these
 * names: no word may ever be added or changed. */
#include "emit/identifier.h"

#include "base/hash.h"
#include "base/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

/* C# compilers refuse long names, and they count those of the enclosing classes too. */
enum { MAX_SPELLING = 120, KEPT_OF_LONG = 90 };

static const struct {
    int32_t character;
    const char *word;
} named_characters[] = {
    {'.', "DOT"},    {' ', "SPACE"},   {'-', "DASH"},     {'_', "UNDERSCORE"}, {'/', "SLASH"},
    {':', "COLON"},  {'\'', "QUOTE"},  {'+', "PLUS"},     {0x300, "GRAVE"},    {0x301, "ACUTE"},
    {0x302, "CIRC"}, {0x303, "TILDE"}, {0x308, "UMLAUT"}, {0x30A, "RING"},     {0x327, "CEDILLA"},
};

static const char *const other_reserved_words[] = {"LIT",   "HASH", "ARG",    "DB",
                                                   "FIELD", "ID",   "OBJECT", "STATE"};

static size_t run_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
}

static bool run_is(const char *run, size_t length, const char *word) {
    return strlen(word) == length && memcmp(run, word, length) == 0;
}

static bool is_reserved(const char *run, size_t length) {
    if (*run < 'A' || *run > 'Z') {
        return false;
    }
    bool found = *run == 'U' && length > 4 && strspn(run + 1, "0123456789ABCDEF") == length - 1;
    for (size_t i = 0; i < COUNT_OF(named_characters); i++) {
        found = found || run_is(run, length, named_characters[i].word);
    }
    for (size_t i = 0; i < COUNT_OF(other_reserved_words); i++) {
        found = found || run_is(run, length, other_reserved_words[i]);
    }
    return found;
}

/* Each of these two adds one word, and returns where the next begins. */
static const char *spell_run(const char *run, size_t length, buffer *out) {
    if (is_reserved(run, length)) {
        buffer_add_text(out, "LIT_");
    }
    buffer_add(out, run, length);
    const char *rest = run + length;
    return *rest == '_' && run_length(rest + 1) > 0 ? rest + 1 : rest;
}

static const char *spell_character(const char *at, buffer *out) {
    int32_t character = 0;
    const char *rest = at + utf8proc_iterate((const uint8_t *)at, -1, &character);
    for (size_t i = 0; i < COUNT_OF(named_characters); i++) {
        if (named_characters[i].character == character) {
            buffer_add_text(out, named_characters[i].word);
            return rest;
        }
    }
    buffer_printf(out, "U%04" PRIX32, (uint32_t)character);
    return rest;
}

/* Keeps the first words, and lets the hash tell it from others that begin so. */
static void shorten(const char *id, size_t start, buffer *out) {
    size_t end = start + KEPT_OF_LONG;
    while (end > start && out->bytes[end - 1] != '_') {
        end--;
    }
    /* A LIT that lost its word would make a plain word of HASH. */
    while (end >= start + 4 && memcmp(out->bytes + end - 4, "LIT_", 4) == 0 &&
           (end == start + 4 || out->bytes[end - 5] == '_')) {
        end -= 4;
    }
    buffer_truncate(out, end);
    buffer_printf(out, "HASH_%016" PRIx64, hash_text(id));
}

void identifier_spell(const char *id, buffer *out) {
    /* Decomposed, so that a letter with an accent still shows as that letter. */
    char *decomposed = (char *)utf8proc_NFD((const uint8_t *)id);
    if (!decomposed) {
        memory_exhausted();
    }
    size_t start = out->size;
    for (const char *at = decomposed; *at;) {
        if (at != decomposed) {
            buffer_add_char(out, '_');
        }
        size_t length = run_length(at);
        at = length ? spell_run(at, length, out) : spell_character(at, out);
    }
    free(decomposed);
    if (out->size - start > MAX_SPELLING) {
        shorten(id, start, out);
    }
}
