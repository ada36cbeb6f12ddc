#include "source/po.h"

#include "base/characters.h"
#include "format/limits.h"
#include "source/decode.h"
#include "source/spelling.h"

#include <string.h>
#include <utf8proc.h>

typedef struct po_parser {
    diagnostics *log;
    arena *pool;
    uint32_t file;
    const char *start;
    const char *at;
    bool fuzzy; /* the comments just passed have flagged the next entry so */
    buffer string;
} po_parser;

static place place_of(const po_parser *parser, const char *at) {
    return (place){parser->file, (uint32_t)(at - parser->start)};
}

static bool refuse(const po_parser *parser, const char *at, const char *message,
                   const char *suggestion) {
    diagnostic *entry = report(parser->log, CODE_PO_SYNTAX, place_of(parser, at), "%s", message);
    diagnostic_suggest(entry, "%s", suggestion);
    return false;
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* ---- Comments and keywords ---- */

static bool lists_fuzzy(const char *flags) {
    while (*(flags += strspn(flags, ", \t")) && *flags != '\n') {
        size_t length = strcspn(flags, ", \t\n");
        if (length == strlen("fuzzy") && starts_with(flags, "fuzzy")) {
            return true;
        }
        flags += length;
    }
    return false;
}

/* An obsolete entry is all comments, and uses up the flags before it. */
static void skip_blanks(po_parser *parser) {
    while (*(parser->at += strspn(parser->at, " \t\n\f\v")) == '#') {
        if (parser->at[1] == ',') {
            parser->fuzzy |= lists_fuzzy(parser->at + 1);
        } else if (parser->at[1] == '~') {
            parser->fuzzy = false;
        }
        parser->at += strcspn(parser->at, "\n");
    }
}

static bool take_keyword(po_parser *parser, const char *keyword) {
    size_t length = strlen(keyword);
    bool found = starts_with(parser->at, keyword) && strchr(" \t\n\"[", parser->at[length]);
    parser->at += found ? length : 0;
    return found;
}

/* ---- Strings ---- */

static int digit_value(char digit) {
    const char *digits = "0123456789abcdef0123456789ABCDEF";
    const char *found = digit ? strchr(digits, digit) : NULL;
    return found ? (int)((found - digits) % 16) : -1;
}

/* Gives 0 if there is no digit. */
static int read_number(po_parser *parser, int base, int max_digits) {
    int number = 0;
    for (int digit; max_digits-- > 0 && (digit = digit_value(*parser->at)) >= 0 && digit < base;) {
        number = number * base + digit;
        parser->at++;
    }
    return number;
}

static bool read_escape(po_parser *parser) {
    static const char letters[] = "abfnrtv\\\"'?";
    static const char meanings[] = "\a\b\f\n\r\t\v\\\"'?";
    const char *backslash = parser->at++;
    const char *letter = *parser->at ? strchr(letters, *parser->at) : NULL;
    bool is_hex = *parser->at == 'x';
    if (*parser->at == '\n') {
        parser->at++; /* the line goes on */
        return true;
    }
    parser->at += letter || is_hex;
    int byte =
        letter ? meanings[letter - letters] : read_number(parser, is_hex ? 16 : 8, is_hex ? 2 : 3);
    if (byte == 0 || byte > UINT8_MAX) {
        return refuse(parser, backslash, "this escape stands for no character",
                      "write \\\\ for a backslash, and any other character as itself");
    }
    buffer_add_char(&parser->string, (char)byte);
    return true;
}

static bool read_quoted(po_parser *parser) {
    const char *quote = parser->at++;
    for (;;) {
        size_t length = strcspn(parser->at, "\"\\\n");
        buffer_add(&parser->string, parser->at, length);
        parser->at += length;
        if (*parser->at == '"') {
            parser->at++;
            return true;
        }
        if (*parser->at != '\\') {
            return refuse(parser, quote, "this text has no closing quote on its line",
                          "end each line of it with a straight \", and start the next with one");
        }
        if (!read_escape(parser)) {
            return false;
        }
    }
}

static bool is_utf8(const buffer *text) {
    utf8proc_ssize_t length = 0;
    for (size_t at = 0; at < text->size && length >= 0; at += (size_t)length) {
        int32_t character;
        length = utf8proc_iterate((const uint8_t *)text->bytes + at, -1, &character);
    }
    return length >= 0;
}

static bool keep_string(po_parser *parser, const char *quote, const char **out) {
    size_t length = parser->string.size;
    if (!is_utf8(&parser->string)) {
        return refuse(parser, quote, "the escapes in this text do not spell UTF-8",
                      "write the characters as themselves");
    }
    *out = copy_as_nfc(parser->pool, buffer_text(&parser->string), &length);
    if (length > MAX_TEXT_BYTES) {
        report(parser->log, CODE_LIMIT, place_of(parser, quote),
               "this text has %zu bytes, and the limit is %d (1 MiB)", length, MAX_TEXT_BYTES);
    }
    return length <= MAX_TEXT_BYTES;
}

/* One quoted piece or more, which are joined. */
static bool read_string(po_parser *parser, const char **out) {
    const char *after_keyword = parser->at + strspn(parser->at, " \t");
    skip_blanks(parser);
    const char *quote = parser->at;
    if (*quote != '"') {
        return refuse(parser, after_keyword, "text in straight quotes is expected here",
                      "use the quote \", and not a curly one");
    }
    buffer_truncate(&parser->string, 0);
    while (*parser->at == '"') {
        if (!read_quoted(parser)) {
            return false;
        }
        const char *rest = parser->at + strspn(parser->at, " \t");
        if (!strchr("\"#\n", *rest) && !starts_with(rest, "msg")) {
            return refuse(parser, parser->at - 1, "this quote ends the text before its line does",
                          "write \\\" for a quote inside the text");
        }
        skip_blanks(parser);
    }
    return keep_string(parser, quote, out);
}

/* ---- Entries ---- */

/* `msgstr`, or `msgstr[0]`, `msgstr[1]` and so on. */
static bool read_translations_of(po_parser *parser, bool is_plural, po_entry *entry) {
    while ((is_plural || !entry->translation) && take_keyword(parser, "msgstr")) {
        if (is_plural && *parser->at == '[') {
            parser->at += 1 + strspn(parser->at + 1, "0123456789");
            parser->at += *parser->at == ']';
        }
        const char *form;
        place at = place_of(parser, parser->at + strspn(parser->at, " \t"));
        if (!read_string(parser, &form)) {
            return false;
        }
        if (!entry->translation) {
            entry->translation = form;
            entry->translation_at = at;
        }
    }
    return entry->translation || refuse(parser, parser->start + entry->at.offset,
                                        "this entry has no \"msgstr\" after its \"msgid\"",
                                        "add msgstr \"\", which leaves it untranslated");
}

static bool read_entry(po_parser *parser, po_entry *entry) {
    *entry = (po_entry){.context = "", .at = place_of(parser, parser->at), .fuzzy = parser->fuzzy};
    parser->fuzzy = false;
    if (take_keyword(parser, "msgctxt") && !read_string(parser, &entry->context)) {
        return false;
    }
    if (!take_keyword(parser, "msgid")) {
        return refuse(parser, parser->at, "\"msgid\" is expected here",
                      "an entry is msgctxt \"…\", msgid \"…\" and msgstr \"…\", in that order");
    }
    if (!read_string(parser, &entry->source)) {
        return false;
    }
    const char *plural = NULL;
    if (take_keyword(parser, "msgid_plural") && !read_string(parser, &plural)) {
        return false;
    }
    return read_translations_of(parser, plural != NULL, entry);
}

static bool read_entries(po_parser *parser, po_entry_list *entries) {
    if (!parser->at[strspn(parser->at, " \t\n")]) {
        report(parser->log, CODE_EMPTY_FILE, place_of(parser, parser->at), "this file is empty");
    }
    for (skip_blanks(parser); *parser->at;) {
        po_entry entry;
        if (!read_entry(parser, &entry)) {
            return false;
        }
        if (*entry.context || *entry.source) {
            LIST_PUSH(*entries, entry);
        }
    }
    return true;
}

/* ---- The encoding ---- */

static bool is_ascii(const buffer *text) {
    for (size_t i = 0; i < text->size; i++) {
        if (text->bytes[i] & 0x80) {
            return false;
        }
    }
    return true;
}

/* The header's charset matters only if the file has a byte that it would change. "CHARSET" is what
 * gettext leaves in a new file. */
static bool check_charset(po_parser *parser, const buffer *text) {
    const char *line = strstr(text->bytes, "\"Content-Type:");
    const char *name = line ? strstr(line, "charset=") : NULL;
    if (!name || name > line + strcspn(line, "\n") || is_ascii(text)) {
        return true;
    }
    name += strlen("charset=");
    char *charset = arena_copy_text(parser->pool, name, strcspn(name, "\\\"; \n"));
    if (!*charset || spelling_matches(charset, "UTF-8") || spelling_matches(charset, "CHARSET")) {
        return true;
    }
    buffer shown = {0};
    add_mended(&shown, charset);
    diagnostic *entry =
        report(parser->log, CODE_BAD_ENCODING, place_of(parser, name),
               "this file's charset is %s, and translations must be UTF-8", buffer_text(&shown));
    diagnostic_suggest(entry, "convert it with `msgconv --to-code=UTF-8`, or set the charset to "
                              "UTF-8 in the translation's properties in Poedit");
    buffer_free(&shown);
    return false;
}

/* An editor that adds a byte order mark has converted the file, but left the header as it was. */
static bool decode(po_parser *parser, buffer *text) {
    bool is_marked = starts_with(buffer_text(text), "\xEF\xBB\xBF") ||
                     starts_with(buffer_text(text), "\xFF\xFE") ||
                     starts_with(buffer_text(text), "\xFE\xFF");
    text_fault fault;
    bool is_decoded = decode_text(text, &fault);
    parser->start = parser->at = text->bytes;
    if (!is_marked && !check_charset(parser, text)) {
        return false;
    }
    if (!is_decoded) {
        place at = {parser->file, (uint32_t)fault.offset};
        diagnostic_suggest(report(parser->log, fault.code, at, "%s", fault.message), "%s",
                           fault.suggestion);
    }
    return is_decoded;
}

bool po_read(const source_tree *tree, uint32_t file, arena *pool, po_entry_list *entries,
             diagnostics *log) {
    po_parser parser = {.log = log, .pool = pool, .file = file};
    buffer text = {0};
    bool is_sound = source_read_bytes(tree, file, &text, log) && decode(&parser, &text) &&
                    read_entries(&parser, entries);
    buffer_free(&parser.string);
    buffer_free(&text);
    return is_sound;
}
