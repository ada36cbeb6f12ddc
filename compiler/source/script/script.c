/* Gathers a script's records by their headers into the databases of a village file. */
#include "source/script.h"

#include "base/hash_map.h"
#include "source/script/blocks.h"

/* The root and a database's list stand around a record. */
enum { LEVELS_ABOVE_RECORD = 2 };

static bool is_within_nesting(script_reader *in, uint32_t first, uint32_t above) {
    return !in->is_too_deep && check_nesting(in->document, first, above);
}

/* ---- Headers ---- */

/* Adds the key of its database. */
static bool read_database_key(script_reader *in, uint32_t index) {
    (void)index;
    script_scanner *scan = &in->scan;
    if (!scan_sees(scan, "==") || scan_sees(scan, "===")) {
        diagnostic_suggest(scan_fault(scan, scan->at, "a header starts with exactly \"==\""),
                           "write its kind and its ID, as in \"== opportunity sacks\"");
        return false;
    }
    scan_takes(scan, "==");
    bool is_bare = scan_peek(scan) != '"';
    if (!scan_name(scan, "a kind of record, such as \"opportunity\",")) {
        return false;
    }
    source_document *document = in->document;
    source_token written = document->tokens.items[document->tokens.count - 1];
    uint32_t known =
        is_bare ? vocabulary_find(&record_words, document->texts.bytes + written.text) : NO_INDEX;
    if (known != NO_INDEX) {
        const char *key = ((const record_word *)vocabulary_word(&record_words, known))->database;
        document->tokens.count--;
        document_add(document, NODE_STRING, written.start, written.end, key, strlen(key));
    }
    return true;
}

static const char *last_text(const source_document *document) {
    return document->texts.bytes + document->tokens.items[document->tokens.count - 1].text;
}

static void skip_database_key(script_reader *in) {
    scan_takes(&in->scan, "==");
    scan_skips_name(&in->scan);
}

static bool read_named_record(script_reader *in, uint32_t index, const char *title_key) {
    uint32_t first = in->document->tokens.count;
    skip_database_key(in);
    if (!scan_peek(&in->scan)) {
        return scan_expected(&in->scan, "an ID",
                             "write its kind and its ID, as in \"== opportunity sacks\"");
    }
    return read_script_record(in, index, title_key) &&
           is_within_nesting(in, first, LEVELS_ABOVE_RECORD);
}

static bool read_top_record(script_reader *in, uint32_t index) {
    return read_named_record(in, index, "name");
}

static bool read_top_choice(script_reader *in, uint32_t index) {
    return read_named_record(in, index, "text");
}

static bool read_unnamed_object(script_reader *in, uint32_t index, uint32_t above) {
    uint32_t opened = document_open(in->document, NODE_OBJECT,
                                    scan_offset(&in->scan, statement_at(in, index)->start));
    if (!read_title_and_body(in, index, NULL)) {
        return false;
    }
    close_with_body(in, opened, index);
    return is_within_nesting(in, opened, above);
}

static bool read_project(script_reader *in, uint32_t index) {
    return read_database_key(in, index) && read_unnamed_object(in, index, 1);
}

/* Patches are keyed by their targets. */
static bool read_patch(script_reader *in, uint32_t index) {
    skip_database_key(in);
    return scan_name(&in->scan, "a target, such as \"opportunities/shop\",") &&
           read_unnamed_object(in, index, LEVELS_ABOVE_RECORD);
}

static bool attempt_header(script_reader *in, uint32_t index, statement_reader *read) {
    in->header = index;
    in->is_too_deep = false;
    return attempt_statement(in, index, read);
}

/* `next` leads from each header to the next of the same database, and from the last to 0. */
static void read_database(script_reader *in, uint32_t first, const uint32_t *next) {
    attempt_header(in, first, read_database_key);
    if (spelling_matches(last_text(in->document), "project")) {
        in->document->tokens.count--;
        for (uint32_t i = first; i; i = next[i]) {
            attempt_header(in, i, read_project);
        }
        return;
    }
    bool are_patches = strcmp(last_text(in->document), "patches") == 0;
    statement_reader *read = are_patches ? read_patch
                             : spelling_matches(last_text(in->document), "choices")
                                 ? read_top_choice
                                 : read_top_record;
    uint32_t opened = document_open(in->document, are_patches ? NODE_OBJECT : NODE_LIST, 0);
    for (uint32_t i = first; i; i = next[i]) {
        attempt_header(in, i, read);
    }
    close_gathered(in, opened);
}

static void read_databases(script_reader *in) {
    uint32_t *next = memory_allocate_zeroed(in->all.count, sizeof *next);
    uint32_t *last = memory_allocate_zeroed(in->all.count, sizeof *last); /* by the first */
    index_list firsts = {0};
    hash_map by_name = {0};
    for (uint32_t i = statement_at(in, 0)->after; i < in->all.count;
         i = statement_at(in, i)->after) {
        if (!attempt_header(in, i, read_database_key)) {
            continue;
        }
        uint32_t first = hash_map_add(&by_name, spelling_hash(last_text(in->document)), i);
        in->document->tokens.count--;
        if (first == i) {
            LIST_PUSH(firsts, i);
        } else {
            next[last[first]] = i;
        }
        last[first] = i;
    }
    for (uint32_t i = 0; i < firsts.count; i++) {
        read_database(in, firsts.items[i], next);
    }
    hash_map_free(&by_name);
    LIST_FREE(firsts);
    free(last);
    free(next);
}

/* ---- Files ---- */

static bool read_opening_fields(script_reader *in, uint32_t index) {
    uint32_t first = in->document->tokens.count;
    read_script_body(in, index);
    for (uint32_t i = first; i < in->document->tokens.count;
         i = (uint32_t)(token_after(&in->document->tokens.items[i]) - in->document->tokens.items)) {
        if (!is_within_nesting(in, i, 1)) {
            return false;
        }
    }
    return true;
}

void script_parse_with_comments(source_document *document, const buffer *text, uint32_t file,
                                node *root, index_list *comments) {
    document_begin(document, file);
    phrase whole = {buffer_text(text), text->size, 0, (uint32_t)text->size};
    script_reader in = {{document, whole, .comments = comments}, document};
    in.all = read_outline(&in.scan);
    if (in.all.count == 1) {
        report(document->log, CODE_EMPTY_FILE, (place){file, 0}, "this file is empty");
    } else {
        uint32_t opened = document_open(document, NODE_OBJECT, 0);
        attempt_statement(&in, 0, read_opening_fields);
        read_databases(&in);
        document_close(document, opened, whole.end);
    }
    *root = document_root(document);
    LIST_FREE(in.all);
    LIST_FREE(in.guards);
}

void script_parse(source_document *document, const buffer *text, uint32_t file, node *root) {
    script_parse_with_comments(document, text, file, root, NULL);
}

bool script_has_header(const buffer *text) {
    const char *bytes = buffer_text(text);
    for (size_t i = 0; i + 1 < text->size; i++) {
        if (bytes[i] == '=' && bytes[i + 1] == '=' && (i == 0 || bytes[i - 1] == '\n')) {
            return true;
        }
    }
    return false;
}
