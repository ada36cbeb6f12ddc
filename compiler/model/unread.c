#include "model/unread.h"

#include "base/hash.h"

#include <string.h>

static bool is_word_byte(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           (byte >= '0' && byte <= '9');
}

/* Moves past the next word, and returns false if there is none. */
static bool next_word(const char **at, const char *end, uint64_t *hash) {
    while (*at < end && !is_word_byte(**at)) {
        ++*at;
    }
    const char *start = *at;
    while (*at < end && is_word_byte(**at)) {
        ++*at;
    }
    *hash = hash_bytes(start, (size_t)(*at - start));
    return *at > start;
}

static void add_word(unread_parts *unread, uint64_t hash) {
    if (hash_map_add(&unread->known, hash, unread->words.count) == unread->words.count) {
        LIST_PUSH(unread->words, hash);
    }
}

static bool has_accents(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if (text[i] & 0x80 || text[i] == '\\') {
            return true;
        }
    }
    return false;
}

void unread_add_text(unread_parts *unread, const char *text, size_t length) {
    unread->has_accents |= has_accents(text, length);
    const char *end = text + length;
    unread->has_text = true;
    for (uint64_t hash; next_word(&text, end, &hash);) {
        add_word(unread, hash);
    }
}

static uint64_t database_bit(uint32_t database_index) {
    return (uint64_t)1 << database_index % 64;
}

void unread_add_database(unread_parts *unread, uint32_t database_index) {
    unread->databases |= database_bit(database_index);
}

void unread_merge(unread_parts *into, const unread_parts *from) {
    into->everything |= from->everything;
    into->has_text |= from->has_text;
    into->has_accents |= from->has_accents;
    into->databases |= from->databases;
    for (uint32_t i = 0; i < from->words.count; i++) {
        add_word(into, from->words.items[i]);
    }
}

bool anything_is_unread(const unread_parts *unread) {
    return unread->everything || unread->databases || unread->has_text;
}

bool unread_may_define(const unread_parts *unread, uint32_t database_index, const char *id) {
    if (unread->everything || unread->databases & database_bit(database_index)) {
        return true;
    }
    if (!unread->has_text) {
        return false;
    }
    const char *end = id + strlen(id);
    /* An accent may be written in several ways, each of which splits words differently. */
    if (has_accents(id, (size_t)(end - id))) {
        return unread->has_accents;
    }
    for (uint64_t hash; next_word(&id, end, &hash);) {
        if (hash_map_find(&unread->known, hash) == NO_INDEX) {
            return false;
        }
    }
    return true;
}

void unread_free(unread_parts *unread) {
    LIST_FREE(unread->words);
    hash_map_free(&unread->known);
    *unread = (unread_parts){0};
}
