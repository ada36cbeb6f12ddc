#include "source/json_scan.h"

#include "format/limits.h"
#include "source/json_fault.h"

#include <string.h>

/* Each step takes where to read and returns where to go on, or NULL at a fault. The NUL that ends
 * the text stops every loop. */
typedef struct scanner {
    const char *text;
    json_outline *outline;
    char *out;
    bool number_keys;
    uint32_t depth;
    uint32_t open[MAX_NESTING]; /* the tokens of the brackets that are open */
    json_fault fault;
} scanner;

static const char *token_text(const scanner *scan, uint32_t token) {
    return scan->text + scan->outline->tokens.items[token].offset;
}

static const char *fail(scanner *scan, json_fault_kind kind, const char *at) {
    uint32_t count = scan->outline->tokens.count;
    scan->fault = (json_fault){
        .kind = kind,
        .at = at,
        .bracket = scan->depth ? token_text(scan, scan->open[scan->depth - 1]) : NULL,
        .previous = count ? token_text(scan, count - 1) : NULL,
    };
    return NULL;
}

static inline void add_token(scanner *scan, const char *at) {
    uint32_t strict_offset = (uint32_t)(scan->out - scan->outline->strict.bytes);
    LIST_PUSH(scan->outline->tokens, (json_token){(uint32_t)(at - scan->text), strict_offset, 1});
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

/* From after the opening quote. */
static inline const char *scan_text(scanner *scan, const char *at) {
    char *out = scan->out;
    for (;;) {
        char next = *at;
        while ((unsigned char)next >= ' ' && next != '"' && next != '\\') {
            *out++ = next;
            next = *++at;
        }
        if (next == '"') {
            *out++ = '"';
            scan->out = out;
            return at + 1;
        }
        size_t length = next == '\\' ? escape_length(at) : 0;
        if (!length) {
            return fail(scan, next == '\\' ? FAULT_ESCAPE : FAULT_IN_TEXT, at);
        }
        memcpy(out, at, length);
        out += length;
        at += length;
    }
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
    add_token(scan, at);
    char *out = scan->out;
    *out = '"';
    out += is_number;
    while (at < end) {
        *out++ = *at++;
    }
    *out = '"';
    scan->out = out + is_number;
    return end;
}

/* ---- Structure ---- */

static inline const char *scan_key(scanner *scan, const char *at) {
    if (*at != '"') {
        return fail(scan, FAULT_NO_KEY, at);
    }
    add_token(scan, at);
    *scan->out++ = '"';
    for (int i = 0; scan->number_keys && i < KEY_NUMBER_LENGTH; i++) {
        *scan->out++ = "0123456789abcdef"[scan->outline->tokens.count >> (4 * i) & 15];
    }
    at = scan_text(scan, at + 1);
    at = at ? skip_blanks(scan, at) : NULL;
    if (!at || *at != ':') {
        return at ? fail(scan, FAULT_NO_COLON, at) : NULL;
    }
    *scan->out++ = ':';
    return skip_blanks(scan, at + 1);
}

static const char *scan_container(scanner *scan, const char *at);

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING bounds it. */
static inline const char *scan_value(scanner *scan, const char *at) {
    if (*at == '"') {
        add_token(scan, at);
        *scan->out++ = '"';
        at = scan_text(scan, at + 1);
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
    at = skip_blanks(scan, at + 1);
    if (at && *at != closer) {
        *scan->out++ = ',';
    }
    return at;
}

/* NOLINTNEXTLINE(misc-no-recursion): MAX_NESTING bounds it. */
static const char *scan_container(scanner *scan, const char *at) {
    if (scan->depth == MAX_NESTING) {
        return fail(scan, FAULT_NESTING, at);
    }
    char closer = *at == '{' ? '}' : ']';
    uint32_t token = scan->outline->tokens.count;
    scan->open[scan->depth++] = token;
    add_token(scan, at);
    *scan->out++ = *at;
    at = skip_blanks(scan, at + 1);
    while (at && *at != closer) {
        at = closer == '}' ? scan_key(scan, at) : at;
        at = at ? scan_value(scan, at) : NULL;
        at = at ? scan_comma(scan, at, closer) : NULL;
    }
    if (!at) {
        return NULL;
    }
    *scan->out++ = closer;
    scan->outline->tokens.items[token].span = scan->outline->tokens.count - token;
    scan->depth--;
    return at + 1;
}

/* At worst `1,` becomes `"1",`, and `"":1,` gains the key's number as well. */
static size_t most_output(size_t size, bool number_keys) {
    return size * (number_keys ? 4 : 2) + 2 * KEY_NUMBER_LENGTH * MAX_NESTING;
}

bool json_scan(json_outline *outline, const buffer *text, bool number_keys, uint32_t file,
               diagnostics *log) {
    outline->tokens.count = 0;
    buffer_truncate(&outline->strict, 0);
    scanner scan = {.text = buffer_text(text), .outline = outline, .number_keys = number_keys};
    scan.out = buffer_extend(&outline->strict, most_output(text->size, number_keys));
    const char *at = skip_blanks(&scan, scan.text);
    if (at && *at) {
        at = scan_value(&scan, at);
    }
    if (at && *at) {
        at = fail(&scan, FAULT_AFTER_END, at);
    }
    if (!at) {
        outline->ends_early =
            scan.fault.kind == FAULT_OPEN_COMMENT || !strpbrk(scan.fault.at, "\n]}");
        json_fault_report(&scan.fault, scan.text, file, log);
        return false;
    }
    add_token(&scan, at);
    buffer_truncate(&outline->strict, (size_t)(scan.out - outline->strict.bytes));
    return true;
}

void json_outline_free(json_outline *outline) {
    LIST_FREE(outline->tokens);
    buffer_free(&outline->strict);
}
