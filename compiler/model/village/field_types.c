/* Reads `fields`: the names and types of a database's own fields or a behavior's arguments. */
#include "base/hash.h"
#include "model/index.h"
#include "model/village/reader.h"

#include <string.h>

/* ---- Types ---- */

/* Takes `[]` and `?` off the end, in either order, and returns the length of what is left. */
static size_t take_suffixes(const char *type, field *out) {
    size_t length = strlen(type);
    for (;;) {
        if (length && type[length - 1] == ' ') {
            length--;
        } else if (!out->is_optional && length && type[length - 1] == '?') {
            out->is_optional = true;
            length--;
        } else if (!out->is_list && length >= 2 && strncmp(type + length - 2, "[]", 2) == 0) {
            out->is_list = true;
            length -= 2;
        } else {
            return length;
        }
    }
}

static const char *type_at(const void *keys, uint32_t index) {
    return index < type_words.count ? vocabulary_word(&type_words, index)->name
                                    : vocabulary_name(keys, index - type_words.count);
}

static bool parse_type(const reader *in, const char *written, field *out, const char **base) {
    *base = arena_copy_text(in->scratch, written, take_suffixes(written, out));
    uint32_t plain = vocabulary_find(&type_words, *base);
    uint32_t target = vocabulary_find(in->declared->keys, *base);
    bool is_database = target < in->declared->database_count && target != DB_SYMBOLS &&
                       target != DB_LINE_FIELDS && target != DB_PLACEHOLDERS;
    out->type = plain != NO_INDEX ? (enum thorp_value_type)plain : THORP_VALUE_REFERENCE;
    out->database = plain == NO_INDEX && is_database ? target : NO_INDEX;
    return plain != NO_INDEX || is_database;
}

static void read_type(const reader *in, const node *item, field *out) {
    const char *written;
    const char *base;
    if (node_kind_of(item) != NODE_STRING) {
        loose_wrong_type(item, "a type, such as \"int\" or \"villagers[]\"");
    } else if (loose_string(item, &written)) {
        if (parse_type(in, written, out, &base)) {
            return;
        }
        if (!in->declared->incomplete) {
            diagnostic *entry = report(in->log, CODE_UNKNOWN_TYPE, node_place(item),
                                       "\"%s\" is not int, float, bool, string, text, asset or the "
                                       "name of a database",
                                       base);
            diagnostic_suggest_nearest(entry, base, in->declared->keys,
                                       type_words.count + in->declared->database_count, type_at);
        }
    }
    *out = (field){out->name, out->at, THORP_VALUE_REFERENCE, false, true, NO_INDEX};
}

/* `"notes": "text"` declares a field, and `"notes": "ask Ada"` is a note. So is one that names a
 * database which the content's release did not have. */
static bool is_note(const reader *in, const node *member) {
    if (!is_note_key(member->key)) {
        return false;
    }
    size_t length;
    const char *text = node_text(member, &length);
    field trial = {0};
    const char *base;
    return strchr("$_/", member->key[0]) || !text || !parse_type(in, text, &trial, &base) ||
           database_is_newer(trial.database, in->declared->content->project.written_for);
}

/* ---- Names ---- */

static bool is_built_in_name(const layout *taken, const char *name) {
    return taken && vocabulary_find(&taken->names, name) < taken->first_own_field;
}

static bool name_is_free(const reader *in, const field *next, field_list earlier,
                         const layout *taken) {
    if (is_built_in_name(taken, next->name)) {
        diagnostic *entry = report(in->log, CODE_RESERVED_NAME, next->at,
                                   "\"%s\" is already a field of %s", next->name, taken->owner);
        diagnostic_suggest(entry, "use the built-in field, or choose another name");
        return false;
    }
    uint64_t hash = hash_text(next->name);
    for (uint32_t i = 0; i < earlier.count; i++) {
        const field *first = &earlier.items[i];
        if (spelling_matches(first->name, next->name)) {
            diagnostic *entry = report(in->log, CODE_DUPLICATE_KEY, next->at,
                                       "the field \"%s\" is declared twice", next->name);
            diagnostic_note(entry, first->at, "it is first declared here, as \"%s\"", first->name);
            return false;
        }
        if (hash_text(first->name) == hash) {
            report_collision(in->log, next->name, next->at, first->name, first->at);
        }
    }
    check_hash_is_usable(in->log, next->name, hash, next->at);
    return true;
}

int compare_field_names(const void *left, const void *right) {
    return strcmp(((const field *)left)->name, ((const field *)right)->name);
}

field_list read_field_types(const reader *in, const node *object, const layout *taken) {
    loose_object(object);
    cursor at = node_members(object);
    field_list fields = {ARENA_NEW(&in->result->pool, field, at.count), 0};
    while (cursor_next(&at)) {
        field next = {.at = node_key_place(&at.item)};
        if (is_note(in, &at.item) || loose_is_blank(&at.item) ||
            !loose_key_id(&at.item, &next.name)) {
            continue;
        }
        if (fields.count == MAX_FIELDS) {
            report(in->log, CODE_LIMIT, next.at, "this is past the limit of %d fields", MAX_FIELDS);
            break;
        }
        read_type(in, &at.item, &next);
        if (name_is_free(in, &next, fields, taken)) {
            fields.items[fields.count++] = next;
        }
    }
    LIST_SORT(fields, compare_field_names);
    return fields;
}
