#include "source/script/scanner.h"

#include "base/characters.h"
#include "base/utf16.h"
#include "format/limits.h"

#include <ctype.h>

enum { LONGEST_QUOTATION = 40 };

/* ---- Moving ---- */

static bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

static bool starts_comment(const char *at, const char *end) {
    return end - at >= 2 && at[0] == '/' && at[1] == '/';
}

static const char *line_end(const char *at, const char *end) {
    const char *feed = memchr(at, '\n', (size_t)(end - at));
    return feed ? feed : end;
}

uint32_t scan_offset(const script_scanner *scan, const char *at) {
    size_t offset = scan->whole.start + (size_t)(at - scan->whole.text);
    return offset < scan->whole.end ? (uint32_t)offset : scan->whole.end;
}

void scan_from(script_scanner *scan, const char *at) {
    scan->last_end = at;
    while (at < scan->end && is_blank(*at)) {
        at++;
    }
    if (starts_comment(at, scan->end)) {
        if (scan->comments) {
            LIST_PUSH(*scan->comments, scan_offset(scan, at));
        }
        at = line_end(at, scan->end);
    }
    scan->at = at;
}

bool scan_sees(const script_scanner *scan, const char *mark) {
    size_t length = strlen(mark);
    return (size_t)(scan->end - scan->at) >= length && memcmp(scan->at, mark, length) == 0;
}

bool scan_takes(script_scanner *scan, const char *mark) {
    bool is_there = scan_sees(scan, mark);
    if (is_there) {
        scan_from(scan, scan->at + strlen(mark));
    }
    return is_there;
}

static bool ends_name(const char *at, const char *end) {
    switch (*at) {
    case '"':
    case '(':
    case ')':
    case '[':
    case ']':
    case '{':
    case '}':
    case ',':
    case ';':
    case ':':
    case '=':
    case '<':
    case '>': return true;
    case '+':
    case '-':
    case '!': return at + 1 < end && at[1] == '=';
    default: return (unsigned char)*at <= ' ';
    }
}

const char *bare_name_end(const char *at, const char *end) {
    while (at < end && !ends_name(at, end)) {
        at++;
    }
    return at;
}

bool scan_sees_word(const script_scanner *scan, const char *keyword) {
    const char *at = scan->at;
    for (; *keyword; keyword++, at++) {
        if (at == scan->end || (*at | ' ') != (*keyword | ' ')) {
            return false;
        }
    }
    return at == scan->end || ends_name(at, scan->end);
}

bool scan_takes_word(script_scanner *scan, const char *keyword) {
    bool is_there = scan_sees_word(scan, keyword);
    if (is_there) {
        scan_from(scan, scan->at + strlen(keyword));
    }
    return is_there;
}

const char *comment_start(const char *at, const char *end) {
    for (const char *slash = at; (slash = memchr(slash, '/', (size_t)(end - slash))); slash++) {
        if (starts_comment(slash, end) && (slash == at || is_blank(slash[-1]))) {
            return slash;
        }
    }
    return end;
}

static bool is_letter(char byte) {
    return (byte | ' ') >= 'a' && (byte | ' ') <= 'z';
}

bool starts_tag(const char *at, const char *end) {
    if (end - at < 3 || *at != '#') {
        return false;
    }
    const char *after = at + 1;
    while (after < end && is_letter(*after)) {
        after++;
    }
    return after > at + 1 && after < end && *after == ':';
}

const char *quoted_end(const char *quote, const char *end) {
    for (const char *at = quote + 1; at < end && *at != '\n'; at++) {
        if (*at == '"') {
            return at + 1;
        }
        at += *at == '\\' && at + 1 < end;
    }
    return NULL;
}

bool scan_sees_name(const script_scanner *scan) {
    return scan->at < scan->end && (*scan->at == '"' || !ends_name(scan->at, scan->end));
}

bool scan_skips_name(script_scanner *scan) {
    const char *end = scan_peek(scan) == '"' ? quoted_end(scan->at, scan->end)
                                             : bare_name_end(scan->at, scan->end);
    if (!end || end == scan->at) {
        return false;
    }
    scan_from(scan, end);
    return true;
}

/* ---- Faults ---- */

static place place_at(const script_scanner *scan, const char *at) {
    return (place){scan->document->file, scan_offset(scan, at)};
}

diagnostic *scan_fault(const script_scanner *scan, const char *at, const char *format, ...) {
    buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    diagnostic *entry =
        report(scan->document->log, CODE_SYNTAX, place_at(scan, at), "%s", message.bytes);
    buffer_free(&message);
    return entry;
}

/* How many bytes of the next piece to show, in whole characters. */
static int shown_length(const script_scanner *scan) {
    const char *end = bare_name_end(scan->at + 1, scan->end);
    if (ends_name(scan->at, scan->end)) {
        end = scan->at + (scan->at + 1 < scan->end && scan->at[1] == '=' ? 2 : 1);
    } else if (end - scan->at > LONGEST_QUOTATION) {
        end = scan->at + LONGEST_QUOTATION;
        while (continues_character(*end)) {
            end--;
        }
    }
    return (int)(end - scan->at);
}

bool scan_expected(const script_scanner *scan, const char *wanted, const char *remedy) {
    char next = scan_peek(scan);
    diagnostic *entry;
    if (!next || next == '\n') {
        entry = scan_fault(scan, scan->last_end, "%s is missing here", wanted);
    } else if (next == '"') {
        entry = scan_fault(scan, scan->at, "%s should stand here, not a quote", wanted);
    } else {
        entry = scan_fault(scan, scan->at, "%s should stand here, not \"%.*s\"", wanted,
                           shown_length(scan), scan->at);
    }
    if (remedy) {
        diagnostic_suggest(entry, "%s", remedy);
    }
    return false;
}

static bool report_nesting(const source_document *document, uint32_t offset) {
    report(document->log, CODE_LIMIT, (place){document->file, offset},
           "this is nested deeper than the limit of %d levels, counted as in JSON", MAX_NESTING);
    return false;
}

bool scan_descend(script_scanner *scan) {
    return ++scan->depth <= MAX_NESTING ||
           report_nesting(scan->document, scan_offset(scan, scan->at));
}

bool check_nesting(source_document *document, uint32_t first, uint32_t above) {
    const source_token *ends[MAX_NESTING];
    uint32_t depth = 0;
    const source_token *after = token_after(&document->tokens.items[first]);
    for (const source_token *token = &document->tokens.items[first]; token < after; token++) {
        while (depth && ends[depth - 1] == token) {
            depth--;
        }
        if (!token_is_container(token)) {
            continue;
        }
        if (above + depth >= MAX_NESTING) {
            return report_nesting(document, token->start);
        }
        ends[depth++] = token_after(token);
    }
    return true;
}

/* ---- Containers ---- */

void add_implied_key(script_scanner *scan, const char *key, const char *at) {
    uint32_t offset = scan_offset(scan, at);
    document_add(scan->document, NODE_STRING, offset, offset, key, strlen(key));
}

uint32_t scan_open(script_scanner *scan, node_kind kind) {
    return document_open(scan->document, kind, scan_offset(scan, scan->at));
}

void scan_close(script_scanner *scan, uint32_t opened) {
    uint32_t start = scan->document->tokens.items[opened].start;
    uint32_t end = scan_offset(scan, scan->last_end);
    document_close(scan->document, opened, end > start ? end : start);
}

/* Spans count from their own token, so the others may move. */
static void move_last_token(source_document *document, uint32_t to) {
    source_token *tokens = document->tokens.items;
    source_token last = tokens[document->tokens.count - 1];
    memmove(&tokens[to + 1], &tokens[to], (document->tokens.count - 1 - to) * sizeof last);
    tokens[to] = last;
}

static void wrap(script_scanner *scan, node_kind kind, uint32_t first, const char *start) {
    document_open(scan->document, kind, scan_offset(scan, start));
    move_last_token(scan->document, first);
    scan_close(scan, first);
}

void wrap_in_list(script_scanner *scan, uint32_t first, const char *start) {
    wrap(scan, NODE_LIST, first, start);
}

void wrap_in_object(script_scanner *scan, uint32_t first, const char *key, const char *start) {
    add_implied_key(scan, key, start);
    move_last_token(scan->document, first);
    wrap(scan, NODE_OBJECT, first, start);
}

/* ---- Texts ---- */

/* A phrase need not end with a NUL. */
static int32_t unit_within(const char *at, const char *end) {
    return end - at < 6 ? 0 : escaped_unit(at, "\\u");
}

/* Returns what follows the escape, or NULL if it is faulty. */
static const char *add_escaped(buffer *out, const char *at, const char *end) {
    static const char letters[] = "ntrbf";
    if (at + 1 == end) {
        return NULL;
    }
    const char *letter = strchr(letters, at[1]);
    if (letter || (at[1] > ' ' && at[1] <= '~' && !isalnum((unsigned char)at[1]))) {
        buffer_add(out, letter ? &"\n\t\r\b\f"[letter - letters] : &at[1], 1);
        return at + 2;
    }
    int32_t unit = unit_within(at, end);
    if (is_first_surrogate(unit) && is_second_surrogate(unit_within(at + 6, end))) {
        add_character(out, join_surrogates(unit, unit_within(at + 6, end)));
        return at + 12;
    }
    if (!unit || is_surrogate(unit)) {
        return NULL;
    }
    add_character(out, unit);
    return at + 6;
}

/* The token covers `margin` more bytes on each side: its quotes. */
static bool add_text(script_scanner *scan, const char *start, const char *end, size_t margin) {
    buffer text = {0};
    const char *rest = start;
    for (const char *escape; (escape = memchr(rest, '\\', (size_t)(end - rest)));) {
        buffer_add(&text, rest, (size_t)(escape - rest));
        rest = add_escaped(&text, escape, end);
        if (!rest) {
            diagnostic_suggest(scan_fault(scan, escape, "this backslash starts no escape"),
                               "write \\\\ for a backslash, \\n for a new line, or \\u and four "
                               "hexadecimal digits for a character");
            buffer_free(&text);
            return false;
        }
    }
    if (text.size) {
        buffer_add(&text, rest, (size_t)(end - rest));
    }
    document_add(scan->document, NODE_STRING, scan_offset(scan, start - margin),
                 scan_offset(scan, end + margin), text.size ? text.bytes : start,
                 text.size ? text.size : (size_t)(end - start));
    buffer_free(&text);
    scan_from(scan, end + margin);
    return true;
}

bool add_words(script_scanner *scan, const char *start, const char *end) {
    return add_text(scan, start, end, 0);
}

static bool scan_quoted(script_scanner *scan) {
    const char *end = quoted_end(scan->at, scan->end);
    if (!end) {
        diagnostic_suggest(scan_fault(scan, scan->at, "this quote is not closed on its line"),
                           "end the text with a straight \"");
        return false;
    }
    return add_text(scan, scan->at + 1, end - 1, 1);
}

static void add_bare(script_scanner *scan, node_kind kind, const char *end) {
    document_add(scan->document, kind, scan_offset(scan, scan->at), scan_offset(scan, end),
                 scan->at, (size_t)(end - scan->at));
    scan_from(scan, end);
}

bool scan_name(script_scanner *scan, const char *wanted) {
    if (scan_peek(scan) == '"') {
        return scan_quoted(scan);
    }
    if (!scan_sees_name(scan)) {
        return scan_expected(scan, wanted, NULL);
    }
    add_bare(scan, NODE_STRING, bare_name_end(scan->at, scan->end));
    return true;
}

/* ---- Values ---- */

/* NULL if there are none. */
static const char *skip_digits(const char *start, const char *end) {
    const char *at = start;
    while (at < end && *at >= '0' && *at <= '9') {
        at++;
    }
    return at > start ? at : NULL;
}

static bool is_json_number(const char *at, const char *end) {
    at += at < end && *at == '-';
    at = at < end && *at == '0' ? at + 1 : skip_digits(at, end);
    if (at && at < end && *at == '.') {
        at = skip_digits(at + 1, end);
    }
    if (at && end - at > 1 && (*at == 'e' || *at == 'E')) {
        at = skip_digits(at + 1 + (at[1] == '+' || at[1] == '-'), end);
    }
    return at == end;
}

static bool is_text(const char *text, size_t length, const char *other) {
    return length == strlen(other) && memcmp(text, other, length) == 0;
}

node_kind bare_kind(const char *text, size_t length) {
    if (is_text(text, length, "true") || is_text(text, length, "false")) {
        return NODE_BOOLEAN;
    }
    if (is_text(text, length, "null")) {
        return NODE_NULL;
    }
    return is_json_number(text, text + length) ? NODE_NUMBER : NODE_STRING;
}

static bool scan_bare_value(script_scanner *scan, char closer) {
    const char *end = scan->at;
    while (end < scan->end && *end != ',' && *end != closer && *end != '\n') {
        end++;
    }
    end = comment_start(scan->at, end);
    while (end > scan->at && is_blank(end[-1])) {
        end--;
    }
    if (end == scan->at) {
        return scan_expected(scan, "a value", NULL);
    }
    add_bare(scan, bare_kind(scan->at, (size_t)(end - scan->at)), end);
    return true;
}

static bool scan_key(script_scanner *scan) {
    return scan_name(scan, "a field's name") &&
           (scan_takes(scan, ":") || scan_takes(scan, "=") || scan_expected(scan, "\":\"", NULL));
}

/* NOLINTBEGIN(misc-no-recursion): scan_descend bounds it. */

static bool scan_container(script_scanner *scan) {
    bool is_object = scan_peek(scan) == '{';
    const char *closer = is_object ? "}" : "]";
    if (!scan_descend(scan)) {
        return false;
    }
    uint32_t opened = scan_open(scan, is_object ? NODE_OBJECT : NODE_LIST);
    scan_from(scan, scan->at + 1);
    while (!scan_takes(scan, closer)) {
        if ((is_object && !scan_key(scan)) || !scan_value(scan, *closer)) {
            return false;
        }
        if (!scan_sees(scan, closer) && !scan_takes(scan, ",")) {
            return scan_expected(scan, is_object ? "a comma or \"}\"" : "a comma or \"]\"", NULL);
        }
    }
    scan_close(scan, opened);
    scan->depth--;
    return true;
}

bool scan_value(script_scanner *scan, char closer) {
    switch (scan_peek(scan)) {
    case '"': return scan_quoted(scan);
    case '[':
    case '{': return scan_container(scan);
    default: return scan_bare_value(scan, closer);
    }
}

/* NOLINTEND(misc-no-recursion) */

bool scan_values(script_scanner *scan, char closer) {
    uint32_t first = scan->document->tokens.count;
    const char *start = scan->at;
    bool is_list = false;
    do {
        if (!scan_value(scan, closer)) {
            return false;
        }
        if (scan_takes(scan, ",")) {
            is_list = true;
        } else if (scan_peek(scan) != closer) {
            return closer ? scan_expected(scan, "a comma or \")\"", NULL)
                          : scan_expected(scan, "a comma or the end of the line",
                                          "if all of it is one text, put all of it in quotes");
        }
    } while (scan_peek(scan) != closer);
    if (is_list) {
        wrap_in_list(scan, first, start);
    }
    return true;
}
