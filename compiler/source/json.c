#include "source/json.h"

#include "base/memory.h"
#include "format/limits.h"
#include "source/json_fault.h"

#include <jansson.h>
#include <string.h>

/* Each step takes where to read and returns where to go on, or NULL at a fault. The NUL that ends
 * the text stops every loop. */
typedef struct scanner {
    const char *text;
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

static inline const char *skip_blanks(scanner *scan, const char *at) {
    at = skip_spaces(at);
    return *at == '/' ? skip_comments(scan, at) : at;
}

/* ---- Texts, numbers and words ---- */

/* The UTF-16 unit of a \u escape, or 0. */
static unsigned long escaped_unit(const char *at) {
    if (at[0] != '\\' || at[1] != 'u') {
        return 0;
    }
    char digits[5] = "";
    for (int i = 0; i < 4 && at[2 + i]; i++) {
        digits[i] = at[2 + i];
    }
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? strtoul(digits, NULL, 16) : 0;
}

/* 0 if it is faulty. */
static size_t escape_length(const char *at) {
    if (at[1] && strchr("\"\\/bfnrt", at[1])) {
        return 2;
    }
    unsigned long unit = escaped_unit(at);
    if ((unit & 0xFC00) == 0xD800) {
        return (escaped_unit(at + 6) & 0xFC00) == 0xDC00 ? 12 : 0;
    }
    return unit && (unit & 0xFC00) != 0xDC00 ? 6 : 0;
}

/* Up to a quote, a backslash or a control character. */
static inline const char *skip_plain_characters(const char *at) {
    while ((unsigned char)*at >= ' ' && *at != '"' && *at != '\\') {
        at++;
    }
    return at;
}

/* `at` is where the plain characters after the opening quote end. */
static const char *scan_escaped_text(scanner *scan, const char *quote, const char *at) {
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

static inline const char *scan_text(scanner *scan, const char *quote) {
    scan->previous = quote;
    const char *first = quote + 1;
    const char *at = skip_plain_characters(first);
    if (*at != '"') {
        return scan_escaped_text(scan, quote, at);
    }
    document_add(scan->document, NODE_STRING, offset_of(scan, quote), offset_of(scan, at + 1),
                 first, (size_t)(at - first));
    return at + 1;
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
    while (at && *at != closer) {
        at = closer == '}' ? scan_key(scan, at) : at;
        at = at ? scan_value(scan, at) : NULL;
        at = at ? scan_comma(scan, at, closer) : NULL;
    }
    if (!at) {
        return NULL;
    }
    scan->depth--;
    scan->bracket = outer_bracket;
    document_close(scan->document, opened, offset_of(scan, at + 1));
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
    scanner scan = {.text = buffer_text(text), .document = document};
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
