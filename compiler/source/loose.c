#include "source/loose.h"

#include "base/characters.h"
#include "base/hash.h"
#include "format/limits.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_QUOTATION = 60 };

/* ---- Faults ---- */

/* How many bytes of a long text to show, in whole characters. */
static int quoted_length(const char *text, size_t length) {
    size_t shown = length < LONGEST_QUOTATION ? length : LONGEST_QUOTATION;
    while (shown < length && continues_character(text[shown])) {
        shown--;
    }
    return (int)shown;
}

static void describe(const node *item, buffer *out) {
    size_t length;
    const char *text = node_text(item, &length);
    node_kind kind = node_kind_of(item);
    if (!text) {
        buffer_add_text(out, kind == NODE_LIST   ? "a list"
                             : kind == NODE_NULL ? "null"
                                                 : "an object");
        return;
    }
    const char *quote = kind == NODE_STRING ? "\"" : "";
    int shown = quoted_length(text, length);
    buffer_printf(out, "%s%.*s%s%s", quote, shown, text, (size_t)shown < length ? "…" : "", quote);
}

diagnostic *loose_refuse(const node *item, diagnostic_code code, const char *expected) {
    buffer message = {0};
    if (item->key) {
        buffer_printf(&message, "\"%.*s\" takes ", quoted_length(item->key, strlen(item->key)),
                      item->key);
    } else {
        buffer_add_text(&message, "this file must hold ");
    }
    buffer_printf(&message, "%s, not ", expected);
    describe(item, &message);
    diagnostic *entry = report(item->document->log, code, node_place(item), "%s", message.bytes);
    buffer_free(&message);
    return entry;
}

diagnostic *loose_wrong_type(const node *item, const char *expected) {
    return loose_refuse(item, CODE_WRONG_TYPE, expected);
}

/* ---- Objects ---- */

bool loose_object(const node *item) {
    if (node_present(item) && node_kind_of(item) != NODE_OBJECT) {
        loose_wrong_type(item, "an object in { }");
    }
    return node_kind_of(item) == NODE_OBJECT;
}

bool loose_is_blank(const node *item) {
    node_kind kind = node_kind_of(item);
    return kind == NODE_NULL || (kind == NODE_STRING && item->token->length == 0);
}

bool loose_is_lone_record(const node *object) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        node_kind kind = node_kind_of(&at.item);
        if ((kind == NODE_STRING || kind == NODE_NUMBER) && at.item.key[0] != '_' &&
            spelling_matches(at.item.key, "id")) {
            return true;
        }
    }
    return false;
}

void loose_key_twice(const node *first, const node *again) {
    diagnostics *log = again->document->log;
    place at = node_key_place(again);
    diagnostic *entry =
        strcmp(first->key, again->key) == 0
            ? report(log, CODE_DUPLICATE_KEY, at, "\"%s\" is given twice", again->key)
            : report(log, CODE_DUPLICATE_KEY, at, "\"%s\" is given twice, first as \"%s\"",
                     again->key, first->key);
    diagnostic_note(entry, node_key_place(first), "it is first given here");
    diagnostic_suggest(entry, "keep one of the two");
}

static void report_unknown_key(const node *member, const vocabulary *names, diagnostic_code code,
                               const char *owner) {
    if (code != NOT_REPORTED) {
        diagnostic *entry = report(member->document->log, code, node_key_place(member),
                                   "\"%s\" is not a field of %s", member->key, owner);
        vocabulary_suggest(names, entry, member->key);
    }
}

bool loose_fields(const node *object, const vocabulary *names, diagnostic_code unknown,
                  const char *owner, node *found) {
    memset(found, 0, names->count * sizeof *found);
    bool all_known = loose_object(object);
    bool any_blank = false;
    for (cursor at = node_members(object); cursor_next(&at);) {
        const node *member = &at.item;
        uint32_t index = vocabulary_find(names, member->key);
        if (index != NO_INDEX && node_present(&found[index])) {
            loose_key_twice(&found[index], member);
            all_known = false;
        } else if (index != NO_INDEX) {
            found[index] = *member;
            any_blank |= loose_is_blank(member);
        } else if (node_is_gap(member)) {
            all_known = false;
        } else if (!is_note_key(member->key)) {
            report_unknown_key(member, names, unknown, owner);
            all_known = false;
        }
    }
    for (uint32_t i = 0; any_blank && i < names->count; i++) {
        if (node_present(&found[i]) && loose_is_blank(&found[i])) {
            found[i] = (node){0};
        }
    }
    return all_known;
}

/* ---- Text and IDs ---- */

typedef char *text_copier(arena *pool, const char *text, size_t *length);

static bool read_string(const node *item, text_copier *copy_of, const char **text) {
    node_kind kind = node_kind_of(item);
    if (kind != NODE_STRING && kind != NODE_NUMBER) {
        if (kind != NODE_ABSENT) {
            loose_wrong_type(item, "text in quotes");
        }
        return false;
    }
    size_t length;
    const char *written = node_text(item, &length);
    /* Composing shrinks a text to a third at most. */
    const char *copy =
        length <= 3 * MAX_TEXT_BYTES ? copy_of(item->document->pool, written, &length) : NULL;
    if (length > MAX_TEXT_BYTES) {
        report(item->document->log, CODE_LIMIT, node_place(item),
               "this text has %zu bytes, and the limit is %d (1 MiB)", length, MAX_TEXT_BYTES);
        return false;
    }
    *text = copy;
    return true;
}

bool loose_text(const node *item, const char **text) {
    return read_string(item, copy_as_text, text);
}

bool loose_string(const node *item, const char **text) {
    return read_string(item, copy_as_nfc, text);
}

static size_t decode(const char *text, utf8proc_int32_t *character) {
    utf8proc_ssize_t length = utf8proc_iterate((const utf8proc_uint8_t *)text, -1, character);
    return length > 0 ? (size_t)length : 1;
}

static bool is_space(const char *text) {
    utf8proc_int32_t character;
    decode(text, &character);
    return (character >= '\t' && character <= '\r') ||
           utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

static const char *trim(const char *text, size_t *length) {
    const char *end = text + *length;
    utf8proc_int32_t character;
    while (text < end && is_space(text)) {
        text += decode(text, &character);
    }
    while (text < end) {
        const char *last = end - 1;
        while (last > text && continues_character(*last)) {
            last--;
        }
        if (!is_space(last)) {
            break;
        }
        end = last;
    }
    *length = (size_t)(end - text);
    return text;
}

/* The first character that an ID cannot hold, or 0. Joiners, which some scripts and emoji need, may
 * stay; a zero-width space or a BOM is always a slip of copying. */
static utf8proc_int32_t first_unprintable(const char *id) {
    while (*id) {
        utf8proc_int32_t character;
        id += decode(id, &character);
        utf8proc_category_t category = utf8proc_category(character);
        if (category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
            category == UTF8PROC_CATEGORY_ZP || character == 0x200B || character == 0xFEFF) {
            return character;
        }
    }
    return 0;
}

static bool is_plain_id(const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)(text[i] - '!') > '~' - '!') {
            return false;
        }
    }
    return length > 0 && length <= MAX_ID_BYTES;
}

static const char *keep_id(source_document *document, const char *text, size_t length) {
    recent_ids *recent = document->recent;
    if (!recent) {
        return arena_copy_text(document->pool, text, length);
    }
    const char **known = &recent->by_hash[hash_bytes(text, length) % COUNT_OF(recent->by_hash)];
    if (!*known || strncmp(*known, text, length) != 0 || (*known)[length]) {
        *known = arena_copy_text(document->pool, text, length);
    }
    return *known;
}

bool loose_id_from(source_document *document, const char *text, size_t length, place at,
                   const char **id) {
    if (is_plain_id(text, length)) {
        *id = keep_id(document, text, length);
        return true;
    }
    text = trim(text, &length);
    const char *copy = length <= 3 * MAX_ID_BYTES ? copy_as_nfc(document->pool, text, &length) : "";
    if (length > MAX_ID_BYTES) {
        report(document->log, CODE_LIMIT, at, "this ID has %zu bytes, and the limit is %d", length,
               MAX_ID_BYTES);
    } else if (length == 0) {
        report(document->log, CODE_BAD_ID, at, "an ID cannot be empty");
    } else if (first_unprintable(copy)) {
        report(document->log, CODE_BAD_ID, at, "this ID holds an unprintable character, U+%04X",
               first_unprintable(copy));
    } else {
        *id = copy;
        return true;
    }
    return false;
}

bool loose_id(const node *item, const char **id) {
    node_kind kind = node_kind_of(item);
    if (kind == NODE_ABSENT) {
        return false;
    }
    size_t length;
    const char *text = node_text(item, &length);
    if (kind != NODE_STRING && (kind != NODE_NUMBER || strpbrk(text, ".eE"))) {
        loose_wrong_type(item, "an ID in quotes");
        return false;
    }
    return loose_id_from(item->document, text, length, node_place(item), id);
}

bool loose_key_id(const node *member, const char **id) {
    return loose_id_from(member->document, member->key, strlen(member->key), node_key_place(member),
                         id);
}

/* ---- Fixed words ---- */

bool loose_boolean(const node *item, bool *truth) {
    static const word answers[] = {{"false", {"no", "0"}}, {"true", {"yes", "1"}}};
    static const vocabulary answer_words = VOCABULARY(answers);
    if (!node_present(item)) {
        return false;
    }
    size_t length;
    const char *text = node_text(item, &length);
    if (node_kind_of(item) == NODE_NUMBER && text[1] == '.' && !text[2 + strspn(text + 2, "0")]) {
        text = text[0] == '0' ? "0" : text[0] == '1' ? "1" : text;
    }
    /* Spelling overlooks dashes, but -1 is not 1. */
    uint32_t index = text && !strchr(text, '-') ? vocabulary_find(&answer_words, text) : NO_INDEX;
    if (index == NO_INDEX) {
        loose_wrong_type(item, "true or false");
        return false;
    }
    *truth = index == 1;
    return true;
}

bool loose_word(const node *item, const vocabulary *words, uint32_t *index) {
    if (!node_present(item)) {
        return false;
    }
    size_t length;
    const char *text = node_kind_of(item) == NODE_STRING ? node_text(item, &length) : NULL;
    uint32_t found = text ? vocabulary_find(words, text) : NO_INDEX;
    if (found != NO_INDEX) {
        *index = found;
        return true;
    }
    buffer expected = {0};
    for (uint32_t i = 0; i < words->count; i++) {
        const char *joint = i + 1 == words->count ? " or " : ", ";
        buffer_printf(&expected, "%s\"%s\"", i ? joint : "", vocabulary_word(words, i)->name);
    }
    diagnostic *entry =
        loose_refuse(item, text ? CODE_BAD_VALUE : CODE_WRONG_TYPE, buffer_text(&expected));
    if (text) {
        vocabulary_suggest(words, entry, text);
    }
    buffer_free(&expected);
    return false;
}
