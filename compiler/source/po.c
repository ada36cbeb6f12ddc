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
    const char *string_end; /* of the last string that was read */
    LIST(po_span) comments; /* that were passed, and that no entry has taken */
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

static po_span span_between(const char *start, const char *end) {
    return (po_span){start, (uint32_t)(end - start)};
}

bool po_span_is(po_span span, const char *text) {
    return span.count == strlen(text) && starts_with(span.items, text);
}

bool po_comment_is(po_span comment, const char *start, po_span *rest) {
    if (!starts_with(comment.items, start)) {
        return false;
    }
    const char *from = comment.items + strlen(start);
    const char *end = comment.items + comment.count;
    from += strspn(from, " \t");
    while (end > from && strchr(" \t", end[-1])) {
        end--;
    }
    *rest = span_between(from, end);
    return true;
}

bool po_next_flag(po_span *flags, po_span *flag) {
    const char *end = flags->items + flags->count;
    const char *start = flags->items + strspn(flags->items, ", \t");
    if (start >= end) {
        return false;
    }
    *flag = span_between(start, start + strcspn(start, ", \t\n"));
    *flags = span_between(start + flag->count, end);
    return true;
}

po_span po_flags_of(po_span comment) {
    po_span flags;
    bool has_flags = po_comment_is(comment, "#,", &flags) || po_comment_is(comment, "#=", &flags);
    return has_flags ? flags : (po_span){comment.items, 0};
}

static bool says_fuzzy(po_span comment) {
    for (po_span flag, flags = po_flags_of(comment); po_next_flag(&flags, &flag);) {
        if (po_span_is(flag, "fuzzy")) {
            return true;
        }
    }
    return false;
}

static void skip_blanks(po_parser *parser) {
    while (*(parser->at += strspn(parser->at, " \t\n\f\v")) == '#') {
        const char *start = parser->at;
        parser->at += strcspn(parser->at, "\n");
        LIST_PUSH(parser->comments, span_between(start, parser->at));
    }
}

/* Gives the entry the first `count` of the comments that were passed. */
static void take_comments(po_parser *parser, uint32_t count, po_entry *entry) {
    if (count == 0) {
        return;
    }
    po_span *passed = parser->comments.items;
    entry->comments.items = arena_copy(parser->pool, passed, count * sizeof *passed);
    entry->comments.count = count;
    parser->comments.count -= count;
    memmove(passed, passed + count, parser->comments.count * sizeof *passed);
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
    *out = copy_as_text(parser->pool, buffer_text(&parser->string), &length);
    if (length > MAX_TEXT_BYTES) {
        report(parser->log, CODE_LIMIT, place_of(parser, quote),
               "this text has %zu bytes, and the limit is %d (1 MiB)", length, MAX_TEXT_BYTES);
    }
    return length <= MAX_TEXT_BYTES;
}

/* One quoted piece or more, which are joined. */
static bool read_string(po_parser *parser, const char **out) {
    const char *after_keyword = parser->at + strspn(parser->at, " \t");
    uint32_t comments_before = parser->comments.count;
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
        /* A comment among the pieces, or after the last on its line, is part of what is written. */
        parser->at = *rest == '#' ? rest + strcspn(rest, "\n") : parser->at;
        parser->string_end = parser->at;
        parser->comments.count = comments_before;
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

static bool read_keywords(po_parser *parser, po_entry *entry) {
    const char *start = parser->at;
    if (take_keyword(parser, "msgctxt")) {
        if (!read_string(parser, &entry->context)) {
            return false;
        }
        entry->written_context = span_between(start, parser->string_end);
    }
    start = parser->at;
    if (!take_keyword(parser, "msgid")) {
        return refuse(parser, parser->at, "\"msgid\" is expected here",
                      "an entry is msgctxt \"…\", msgid \"…\" and msgstr \"…\", in that order");
    }
    if (!read_string(parser, &entry->source)) {
        return false;
    }
    entry->written_source = span_between(start, parser->string_end);
    start = parser->at;
    const char *plural;
    entry->is_plural = take_keyword(parser, "msgid_plural");
    if ((entry->is_plural && !read_string(parser, &plural)) ||
        !read_translations_of(parser, entry->is_plural, entry)) {
        return false;
    }
    entry->written_translation = span_between(start, parser->string_end);
    return true;
}

static bool read_entry(po_parser *parser, po_entry *entry) {
    *entry = (po_entry){.context = "", .at = place_of(parser, parser->at)};
    for (uint32_t i = 0; i < parser->comments.count; i++) {
        /* An obsolete entry that could not be read uses up the flags before it. */
        po_span comment = parser->comments.items[i];
        entry->fuzzy = !starts_with(comment.items, "#~") && (entry->fuzzy || says_fuzzy(comment));
    }
    if (!read_keywords(parser, entry)) {
        return false;
    }
    /* Those among a plural's forms are written with it, and those after it are the next one's. */
    uint32_t own = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < parser->comments.count; i++) {
        po_span comment = parser->comments.items[i];
        own += comment.items < entry->written_translation.items;
        if (comment.items < entry->written_translation.items ||
            comment.items >= parser->string_end) {
            parser->comments.items[kept++] = comment;
        }
    }
    parser->comments.count = kept;
    take_comments(parser, own, entry);
    return true;
}

/* ---- Obsolete entries ---- */

/* The comments as a file of their own, without the "#~" that hides their entries. */
static const char *uncover(const po_span *comments, uint32_t count, arena *pool) {
    buffer text = {0};
    for (uint32_t i = 0; i < count; i++) {
        po_span line = comments[i];
        size_t hidden = starts_with(line.items, "#~") ? 2 + (line.items[2] == ' ') : 0;
        buffer_add_text(&text, starts_with(line.items, "#~|") ? "#" : "");
        buffer_add(&text, line.items + hidden, line.count - hidden);
        buffer_add_char(&text, '\n');
    }
    const char *copy = arena_copy_text(pool, text.bytes, text.size);
    buffer_free(&text);
    return copy;
}

/* Adds the entries of these comments, or none if they hold anything else. */
static bool read_hidden_entries(const po_parser *outer, const po_span *comments, uint32_t count,
                                po_file *out) {
    const char *text = uncover(comments, count, outer->pool);
    po_parser parser = {diagnostics_create(), outer->pool, outer->file, text, text};
    uint32_t before = out->entries.count;
    bool is_sound = true;
    for (skip_blanks(&parser); is_sound && *parser.at;) {
        po_entry entry;
        is_sound = read_entry(&parser, &entry);
        entry.is_obsolete = true;
        entry.at = entry.translation_at = place_of(outer, comments[0].items);
        LIST_PUSH(out->entries, entry);
    }
    is_sound = is_sound && parser.comments.count == 0;
    out->entries.count = is_sound ? out->entries.count : before;
    diagnostics_destroy(parser.log);
    LIST_FREE(parser.comments);
    buffer_free(&parser.string);
    return is_sound;
}

/* A paragraph ends at a "#~" line that no other follows directly. */
static bool ends_paragraph(po_span comment) {
    const char *end = comment.items + comment.count;
    return starts_with(comment.items, "#~") && !starts_with(end, "\n#~");
}

/* One at a time, so that a damaged entry is the only one that stays a comment. */
static void read_hidden_paragraphs(po_parser *parser, po_file *out) {
    po_span *comments = parser->comments.items;
    uint32_t first = 0;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < parser->comments.count; i++) {
        comments[kept++] = comments[i];
        if (ends_paragraph(comments[kept - 1])) {
            bool is_read = read_hidden_entries(parser, comments + first, kept - first, out);
            first = kept = is_read ? first : kept;
        }
    }
    parser->comments.count = kept;
}

static void read_obsolete_entries(po_parser *parser, po_file *out) {
    uint32_t count = parser->comments.count;
    while (count > 0 && !starts_with(parser->comments.items[count - 1].items, "#~")) {
        count--;
    }
    if (count > 0 && read_hidden_entries(parser, parser->comments.items, count, out)) {
        take_comments(parser, count, &(po_entry){0});
    } else if (count > 0) {
        read_hidden_paragraphs(parser, out);
    }
}

/* ---- The file ---- */

static bool read_entries(po_parser *parser, po_file *out) {
    if (!parser->at[strspn(parser->at, " \t\n")]) {
        report(parser->log, CODE_EMPTY_FILE, place_of(parser, parser->at), "this file is empty");
    }
    skip_blanks(parser);
    read_obsolete_entries(parser, out);
    while (*parser->at) {
        po_entry entry;
        if (!read_entry(parser, &entry)) {
            return false;
        }
        if (*entry.context || *entry.source) {
            LIST_PUSH(out->entries, entry);
        } else if (!out->header.translation) {
            out->header = entry;
        }
        read_obsolete_entries(parser, out);
    }
    for (uint32_t i = 0; i < parser->comments.count; i++) {
        LIST_PUSH(out->last_comments, parser->comments.items[i]);
    }
    return true;
}

const char *po_header_value(const po_file *file, const char *name, arena *pool) {
    for (const char *line = file->header.translation; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        po_span value;
        if (po_comment_is(span_between(line, line + strcspn(line, "\n")), name, &value)) {
            return arena_copy_text(pool, value.items, value.count);
        }
    }
    return NULL;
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

/* "CHARSET" is what gettext leaves in a new file. */
const char *po_find_foreign_charset(const buffer *text, size_t *length) {
    const char *line = strstr(buffer_text(text), "\"Content-Type:");
    const char *name = line ? strstr(line, "charset=") : NULL;
    if (!name || name > line + strcspn(line, "\n") || is_ascii(text)) {
        return NULL;
    }
    name += strlen("charset=");
    *length = strcspn(name, "\\\"; \n");
    buffer copy = {0};
    buffer_add(&copy, name, *length);
    bool is_ours = *length == 0 || spelling_matches(copy.bytes, "UTF-8") ||
                   spelling_matches(copy.bytes, "CHARSET");
    buffer_free(&copy);
    return is_ours ? NULL : name;
}

static bool check_charset(po_parser *parser, const buffer *text) {
    size_t length;
    const char *name = po_find_foreign_charset(text, &length);
    if (!name) {
        return true;
    }
    const char *charset = arena_copy_text(parser->pool, name, length);
    buffer shown = {0};
    add_mended(&shown, charset);
    diagnostic *entry = report(
        parser->log, CODE_BAD_ENCODING, (place){parser->file, (uint32_t)(name - text->bytes)},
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
    parser->start = parser->at = arena_copy_text(parser->pool, text->bytes, text->size);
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

bool po_read(const source_tree *tree, uint32_t file, arena *pool, po_file *out, diagnostics *log) {
    po_parser parser = {.log = log, .pool = pool, .file = file};
    buffer text = {0};
    bool is_sound = source_read_bytes(tree, file, &text, log) && decode(&parser, &text) &&
                    read_entries(&parser, out);
    LIST_FREE(parser.comments);
    buffer_free(&parser.string);
    buffer_free(&text);
    return is_sound;
}

void po_free(po_file *file) {
    LIST_FREE(file->entries);
    LIST_FREE(file->last_comments);
}
