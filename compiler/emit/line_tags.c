#include "emit/line_tags.h"

#include "base/hash.h"
#include "model/add_on/add_on.h"
#include "model/lines.h"
#include "model/locales/catalogs.h"
#include "source/decode.h"
#include "source/json.h"
#include "source/script.h"
#include "source/script/spell.h"
#include "source/spelling.h"

#include <inttypes.h>
#include <string.h>

typedef struct tagger {
    const model *content;
    diagnostics *log;
    arena pool;
    hash_map taken; /* the `msgctxt` of each ID that may not be given */

    /* Of the file that is being tagged. */
    buffer text;
    source_document document;
    hash_map tokens; /* from an offset to the object or string that starts there */
    splice_list splices;
} tagger;

/* ---- IDs ---- */

/* Returns false if it was taken already. */
static bool take_id(tagger *tags, const char *id) {
    buffer context = {0};
    buffer_printf(&context, "lines/%s/text", id);
    uint32_t count = (uint32_t)tags->taken.count;
    bool is_free = hash_map_add(&tags->taken, caseless_hash(context.bytes), count) == count;
    buffer_free(&context);
    return is_free;
}

/* A deleted line's ID lives on in the translations, which must not pass to another line. A faulty
 * one is no obstacle. */
static void take_translated_ids(tagger *tags) {
    diagnostics *unheard = diagnostics_create();
    catalog_list locales = po_catalogs_find(tags->content->tree, &tags->pool, unheard);
    for (uint32_t i = 0; i < locales.count; i++) {
        po_catalog *locale = &locales.items[i];
        po_catalog_read(locale, tags->content->tree, unheard);
        for (uint32_t k = 0; k < locale->entries.count; k++) {
            hash_map_add(&tags->taken, caseless_hash(locale->entries.items[k]->context),
                         (uint32_t)tags->taken.count);
        }
        po_catalog_free(locale);
    }
    LIST_FREE(locales);
    diagnostics_destroy(unheard);
}

/* As much of a record's ID as is safe in the name of a sound file. */
static void add_stem(buffer *out, const char *id) {
    enum { LONGEST = 32 };
    const char *safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    for (; *id && out->size < LONGEST; id++) {
        if (strchr(safe, *id)) {
            buffer_add_char(out, *id);
        } else if (out->size && out->bytes[out->size - 1] != '_') {
            buffer_add_char(out, '_');
        }
    }
    buffer_add_text(out, out->size == 0 ? "line_" : out->bytes[out->size - 1] == '_' ? "" : "_");
}

/* It ends in a hash and not in a count, so that two writers who tag on their own branches do not
 * give one ID to two lines. */
static void make_id(tagger *tags, const owned_line *next, buffer *id) {
    add_stem(id, next->owner->id);
    size_t stem = id->size;
    const char *speaker = next->said->speaker.id;
    uint64_t seed[] = {next->owner->hash, hash_text(speaker ? speaker : ""),
                       hash_text(next->said->text.source),
                       (uint64_t)(next->said - next->owner->lines.items), 0};
    do {
        seed[4]++;
        buffer_truncate(id, stem);
        buffer_printf(id, "%06" PRIx64, hash_bytes(seed, sizeof seed) & 0xFFFFFF);
    } while (!take_id(tags, id->bytes));
}

/* ---- One line ---- */

static void add_splice(tagger *tags, uint32_t start, uint32_t end, const char *format, ...)
    PRINTF_LIKE(4, 5);

static void add_splice(tagger *tags, uint32_t start, uint32_t end, const char *format, ...) {
    buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    LIST_PUSH(tags->splices,
              (splice){start, end, arena_copy_text(&tags->pool, text.bytes, text.size)});
    buffer_free(&text);
}

/* In a script the tag follows the words, which come after any speaker. */
static void tag_spoken_line(tagger *tags, const node *object, const char *id) {
    cursor at = node_members(object);
    while (cursor_next(&at) && strcmp(at.item.key, "text") != 0) {
    }
    add_splice(tags, node_end(&at.item), node_end(&at.item), " #line:%s", id);
}

/* A script's value may lack the quotes that it will need inside braces. */
static void tag_string(tagger *tags, const node *text, const char *id) {
    uint32_t start = text->token->start;
    if (tags->text.bytes[start] == '"') {
        add_splice(tags, start, start, "{\"id\": \"%s\", \"text\": ", id);
        add_splice(tags, node_end(text), node_end(text), "}");
        return;
    }
    buffer quoted = {0};
    spell_quoted(&quoted, tags->document.texts.bytes + text->token->text);
    add_splice(tags, start, node_end(text), "{id: %s, text: %s}", id, quoted.bytes);
    buffer_free(&quoted);
}

/* The key goes first, on a line of its own if that is how the first key stands. */
static void tag_object(tagger *tags, const node *object, const char *id) {
    for (cursor at = node_members(object); cursor_next(&at);) {
        if (at.item.key[0] != '_' && spelling_matches(at.item.key, "id")) { /* it is blank */
            add_splice(tags, at.item.token->start, node_end(&at.item), "\"%s\"", id);
            return;
        }
    }
    uint32_t first_key = object->token[1].start;
    if (object->token[1].end == first_key) {
        tag_spoken_line(tags, object, id);
        return;
    }
    uint32_t gap = first_key;
    while (strchr(" \t", tags->text.bytes[gap - 1])) {
        gap--;
    }
    if (tags->text.bytes[object->token->start] != '{') { /* a script's block of fields */
        add_splice(tags, first_key, first_key, "id = %s\n%.*s", id, (int)(first_key - gap),
                   tags->text.bytes + gap);
    } else if (tags->text.bytes[gap - 1] == '\n') {
        add_splice(tags, first_key, first_key, "\"id\": \"%s\",\n%.*s", id, (int)(first_key - gap),
                   tags->text.bytes + gap);
    } else {
        add_splice(tags, first_key, first_key, "\"id\": \"%s\", ", id);
    }
}

static uint64_t hash_offset(uint32_t offset) {
    return hash_bytes(&offset, sizeof offset);
}

/* A script's tokens are not in order, and several may start together: the outermost comes first. */
static void index_tokens(tagger *tags) {
    hash_map_free(&tags->tokens);
    for (uint32_t i = 1; i < tags->document.tokens.count; i++) {
        const source_token *token = &tags->document.tokens.items[i];
        if (token->kind != NODE_LIST && token->end > token->start) {
            hash_map_add(&tags->tokens, hash_offset(token->start), i);
        }
    }
}

/* Returns false if the file no longer has the line. */
static bool tag_line(tagger *tags, const owned_line *next) {
    source_document *document = &tags->document;
    uint32_t index = hash_map_find(&tags->tokens, hash_offset(next->said->at.offset));
    node item = {document, index == NO_INDEX ? NULL : &document->tokens.items[index]};
    bool is_object = node_kind_of(&item) == NODE_OBJECT && item.token->length > 0;
    if (!is_object && node_kind_of(&item) != NODE_STRING) {
        return false;
    }
    buffer id = {0};
    make_id(tags, next, &id);
    if (is_object) {
        tag_object(tags, &item, id.bytes);
    } else {
        tag_string(tags, &item, id.bytes);
    }
    buffer_free(&id);
    return true;
}

/* ---- Files ---- */

static bool parse_again(tagger *tags, file_edit *edit) {
    if (!source_read_bytes(tags->content->tree, edit->file, &edit->before, tags->log)) {
        return false;
    }
    buffer_truncate(&tags->text, 0);
    buffer_add(&tags->text, buffer_text(&edit->before), edit->before.size);
    if (!decode_text(&tags->text, &(text_fault){0})) {
        return false;
    }
    node root;
    if (path_is_script(tags->content->tree->files.items[edit->file].path)) {
        script_parse(&tags->document, &tags->text, edit->file, &root);
    } else if (!json_parse(&tags->document, &tags->text, edit->file, &root)) {
        return false;
    }
    index_tokens(tags);
    return node_present(&root);
}

/* The lines are all of one file, and in its order. */
static file_edit tag_file(tagger *tags, const owned_line *lines, uint32_t count) {
    file_edit edit = {lines[0].said->at.file};
    tags->splices.count = 0;
    bool is_as_read = parse_again(tags, &edit);
    for (uint32_t i = 0; is_as_read && i < count; i++) {
        is_as_read = tag_line(tags, &lines[i]);
    }
    if (is_as_read) {
        edit_splice(&edit, tags->splices.items, tags->splices.count);
    } else {
        report(tags->log, CODE_UNREADABLE_FILE, (place){edit.file, 0},
               "this file changed while it was being read; try again");
    }
    return edit;
}

/* A line in a sheet has no room for an ID. */
static bool can_be_tagged(const tagger *tags, place at) {
    return !place_is_in_base(at) && tags->content->tree->files.items[at.file].kind != SOURCE_SHEET;
}

/* Takes the IDs of the others. */
static owned_line_list find_untagged(tagger *tags) {
    owned_line_list lines = lines_as_written(tags->content);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < lines.count; i++) {
        if (lines.items[i].said->id) {
            take_id(tags, lines.items[i].said->id);
        } else if (can_be_tagged(tags, lines.items[i].said->at)) {
            lines.items[kept++] = lines.items[i];
        }
    }
    lines.count = kept;
    return lines;
}

void plan_line_tags(const model *content, file_edit_list *edits, diagnostics *log) {
    tagger tags = {content, log, .document = {log, &tags.pool}};
    owned_line_list lines = find_untagged(&tags);
    take_translated_ids(&tags);
    for (uint32_t first = 0, end = 0; first < lines.count; first = end) {
        while (end < lines.count &&
               lines.items[end].said->at.file == lines.items[first].said->at.file) {
            end++;
        }
        file_edit edit = tag_file(&tags, &lines.items[first], end - first);
        LIST_PUSH(*edits, edit);
    }
    LIST_FREE(lines);
    LIST_FREE(tags.splices);
    document_free(&tags.document);
    buffer_free(&tags.text);
    hash_map_free(&tags.tokens);
    hash_map_free(&tags.taken);
    arena_free(&tags.pool);
}
