#include "source/json.h"

#include "base/eight_bytes.h"
#include "base/memory.h"
#include "base/utf16.h"
#include "format/limits.h"
#include "source/json_fault.h"

#include <jansson.h>
#include <string.h>

/* Each step takes where to read and returns where to go on, or NULL at a fault. The NUL that ends
 * the text stops every loop. */
typedef struct scanner {
    const char *text;
    const char *end;
    source_document *document;
    uint32_t depth;
    const char *bracket;  /* the innermost that is open */
    const char *previous; /* the last key or value that was begun */
    json_fault fault;
} scanner;

static const char *fail(scanner *scan, json_fault_kind kind, const char *at) {
    scan->fault = (json_fault){kind, at, scan->bracket, scan->previous};
    return NULL;
}

static inline uint32_t offset_of(const scanner *scan, const char *at) {
    return (uint32_t)(at - scan->text);
}

static inline const char *skip_spaces(const char *at) {
    while (*at == '\t' || *at == ' ' || *at == '\n') {
        at++;
    }
    return at;
}

static const char *skip_comments(scanner *scan, const char *at) {
    while (at[0] == '/' && (at[1] == '/' || at[1] == '*')) {
        const char *end = at[1] == '/' ? at + strcspn(at, "\n") : strstr(at + 2, "*/");
        if (!end) {
            return fail(scan, FAULT_OPEN_COMMENT, at);
        }
        at = skip_spaces(at[1] == '/' ? end : end + 2);
    }
    return at;
}

/* A third of a file may be indentation. */
static inline const char *skip_line_start(const scanner *scan, const char *at) {
    for (unsigned count = 8; count == 8 && scan->end - at >= 8; at += count) {
        uint64_t others = eight_bytes_at(at) ^ EACH_BYTE(*at == ' ' ? ' ' : '\t');
        count = count_before_mark(mark_below(others, 1) ^ EACH_BYTE(0x80));
    }
    return at;
}

static inline const char *skip_blanks(scanner *scan, const char *at) {
    at = *at == '\n' ? skip_line_start(scan, at + 1) : at + (*at == ' ');
    return *at > '/' || *at == '"' || *at == ',' ? at : skip_comments(scan, skip_spaces(at));
}

/* ---- Texts, numbers and words ---- */

/* 0 if it is faulty. */
static size_t escape_length(const char *at) {
    if (at[1] && strchr("\"\\/bfnrt", at[1])) {
        return 2;
    }
    int32_t unit = escaped_unit(at, "\\u");
    if (is_first_surrogate(unit)) {
        return is_second_surrogate(escaped_unit(at + 6, "\\u")) ? 12 : 0;
    }
    return unit && !is_surrogate(unit) ? 6 : 0;
}

/* Up to a quote, a backslash or a control character. */
static inline const char *skip_plain_characters(const char *at) {
    while ((unsigned char)*at >= ' ' && *at != '"' && *at != '\\') {
        at++;
    }
    return at;
}

static const char *scan_any_text(scanner *scan, const char *quote) {
    const char *at = skip_plain_characters(quote + 1);
    while (*at == '\\') {
        size_t length = escape_length(at);
        if (!length) {
            return fail(scan, FAULT_ESCAPE, at);
        }
        at = skip_plain_characters(at + length);
    }
    if (*at != '"') {
        return fail(scan, FAULT_IN_TEXT, at);
    }
    const char *end = at + 1;
    /* All that jansson could refuse has been checked. */
    json_t *decoded = json_loadb(quote, (size_t)(end - quote), JSON_DECODE_ANY, NULL);
    if (!decoded) {
        memory_exhausted();
    }
    document_add(scan->document, NODE_STRING, offset_of(scan, quote), offset_of(scan, end),
                 json_string_value(decoded), json_string_length(decoded));
    json_decref(decoded);
    return end;
}

/* Most of a file is short plain texts, so these are copied while they are scanned. */
static inline const char *scan_text(scanner *scan, const char *quote) {
    scan->previous = quote;
    buffer *texts = &scan->document->texts;
    char *copy = texts->bytes + texts->size;
    const char *first = quote + 1;
    size_t length = 0;
    for (unsigned plain = 8; plain == 8 && scan->end - (first + length) >= 8; length += plain) {
        uint64_t bytes = eight_bytes_at(first + length);
        memcpy(copy + length, &bytes, sizeof bytes);
        plain = count_before_mark(mark_equal(bytes, '"') | mark_equal(bytes, '\\') |
                                  mark_below(bytes, ' '));
    }
    if (first[length] != '"') {
        return scan_any_text(scan, quote);
    }
    document_add_copied(scan->document, NODE_STRING, offset_of(scan, quote),
                        offset_of(scan, first + length + 1), length);
    return first + length + 1;
}

/* NULL if there are none. */
static const char *skip_digits(const char *start) {
    const char *at = start;
    while (*at >= '0' && *at <= '9') {
        at++;
    }
    return at > start ? at : NULL;
}

static const char *skip_number(const char *at) {
    at += *at == '-';
    at = *at == '0' ? at + 1 : skip_digits(at);
    if (at && *at == '.') {
        at = skip_digits(at + 1);
    }
    if (at && (*at == 'e' || *at == 'E')) {
        at = skip_digits(at + 1 + (at[1] == '+' || at[1] == '-'));
    }
    return at;
}

static const char *skip_word(const char *at) {
    const char *word = *at == 't' ? "true" : *at == 'f' ? "false" : "null";
    return strncmp(at, word, strlen(word)) == 0 ? at + strlen(word) : NULL;
}

static bool continues_word(char next) {
    return (next >= '0' && next <= '9') || ((next | ' ') >= 'a' && (next | ' ') <= 'z') ||
           next == '.' || next == '-' || next == '_';
}

static const char *scan_number_or_word(scanner *scan, const char *at) {
    bool is_number = *at == '-' || (*at >= '0' && *at <= '9');
    const char *end = is_number ? skip_number(at) : skip_word(at);
    if (!end || continues_word(*end)) {
        return fail(scan, FAULT_NO_VALUE, at);
    }
    scan->previous = at;
    node_kind kind = is_number ? NODE_NUMBER : *at == 'n' ? NODE_NULL : NODE_BOOLEAN;
    document_add(scan->document, kind, offset_of(scan, at), offset_of(scan, end), at,
                 (size_t)(end - at));
    return end;
}

/* ---- Structure ---- */

static inline const char *scan_key(scanner *scan, const char *at) {
    if (*at != '"') {
        return fail(scan, FAULT_NO_KEY, at);
    }
    at = scan_text(scan, at);
    at = at ? skip_blanks(scan, at) : NULL;
    if (!at || *at != ':') {
        return at ? fail(scan, FAULT_NO_COLON, at) : NULL;
    }
    return skip_blanks(scan, at + 1);
}

static const char *scan_container(scanner *scan, const char *at);

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING bounds it. */
static inline const char *scan_value(scanner *scan, const char *at) {
    if (*at == '"') {
        at = scan_text(scan, at);
    } else if (*at == '{' || *at == '[') {
        at = scan_container(scan, at);
    } else {
        at = scan_number_or_word(scan, at);
    }
    return at ? skip_blanks(scan, at) : NULL;
}

static inline const char *scan_comma(scanner *scan, const char *at, char closer) {
    if (*at != ',') {
        return *at == closer ? at : fail(scan, FAULT_NO_COMMA, at);
    }
    return skip_blanks(scan, at + 1);
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING bounds it. */
static const char *scan_container(scanner *scan, const char *at) {
    if (scan->depth == MAX_NESTING) {
        return fail(scan, FAULT_NESTING, at);
    }
    char closer = *at == '{' ? '}' : ']';
    uint32_t opened =
        document_open(scan->document, *at == '{' ? NODE_OBJECT : NODE_LIST, offset_of(scan, at));
    const char *outer_bracket = scan->bracket;
    scan->bracket = scan->previous = at;
    scan->depth++;
    at = skip_blanks(scan, at + 1);
    uint32_t count = 0;
    for (; at && *at != closer; count++) {
        at = closer == '}' ? scan_key(scan, at) : at;
        at = at ? scan_value(scan, at) : NULL;
        at = at ? scan_comma(scan, at, closer) : NULL;
    }
    if (!at) {
        return NULL;
    }
    scan->depth--;
    scan->bracket = outer_bracket;
    document_close_counted(scan->document, opened, offset_of(scan, at + 1), count);
    return at + 1;
}

/* ---- Files ---- */

static bool scan_file(scanner *scan) {
    const char *at = skip_blanks(scan, scan->text);
    if (at && *at) {
        at = scan_value(scan, at);
    }
    if (at && *at) {
        at = fail(scan, FAULT_AFTER_END, at);
    }
    return at != NULL;
}

bool json_parse(source_document *document, const buffer *text, uint32_t file, node *root) {
    *root = (node){0};
    document_begin(document, file);
    /* No token's text, with its NUL, is longer than the token and what follows it. */
    buffer_reserve(&document->texts, text->size + sizeof(uint64_t));
    scanner scan = {buffer_text(text), buffer_text(text) + text->size, document};
    if (!scan_file(&scan)) {
        document->ends_early =
            scan.fault.kind == FAULT_OPEN_COMMENT || !strpbrk(scan.fault.at, "\n]}");
        json_fault_report(&scan.fault, scan.text, file, document->log);
        return false;
    }
    *root = document_root(document);
    if (!node_present(root)) {
        report(document->log, CODE_EMPTY_FILE, (place){file, 0}, "this file is empty");
    }
    return true;
}

bool json_read_file(source_document *document, const source_tree *tree, uint32_t file, node *root) {
    *root = (node){0};
    buffer text = {0};
    bool parses = source_read_text(tree, file, &text, document->log) &&
                  json_parse(document, &text, file, root);
    buffer_free(&text);
    return parses;
}
