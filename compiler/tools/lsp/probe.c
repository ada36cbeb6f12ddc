#include "tools/lsp/probe.h"

#include "base/memory.h"
#include "source/script/scanner.h"

/* ---- What is being typed ---- */

static bool is_in_name(const char *at) {
    return bare_name_end(at, at + 1) != at;
}

static void take_bare_word(probe *site, uint32_t offset) {
    const char *text = buffer_text(site->text);
    site->start = offset;
    while (site->start > 0 && is_in_name(&text[site->start - 1])) {
        site->start--;
    }
    while (site->start < offset && strchr("*~", text[site->start])) {
        site->start++;
    }
    site->end = (uint32_t)(bare_name_end(text + offset, text + site->text->size) - text);
}

/* It is closed if the quotes in the rest of the line pair up that way. */
static void take_quoted(probe *site, uint32_t quote, uint32_t offset) {
    const char *text = buffer_text(site->text);
    uint32_t count = 0;
    uint32_t closing = 0;
    for (uint32_t i = offset; text[i] && text[i] != '\n'; i++) {
        if (text[i] == '"' && count++ == 0) {
            closing = i;
        }
        i += text[i] == '\\' && text[i + 1];
    }
    site->start = quote;
    site->end = count % 2 ? closing + 1 : offset;
    site->has_quotes = true;
}

/* Each returns the offset of the last byte, or of the end if that comes first. */
static uint32_t skip_string(const char *text, uint32_t at, uint32_t end) {
    for (at++; at < end && text[at] != '"' && text[at] != '\n'; at++) {
        at += text[at] == '\\' && at + 1 < end;
    }
    return at;
}

static uint32_t skip_comment(const char *text, uint32_t at, uint32_t end) {
    const char *last = text[at + 1] == '/' ? strchr(text + at, '\n') : strstr(text + at + 2, "*/");
    return last && last < text + end ? (uint32_t)(last - text) + (*last == '*') : end;
}

/* In a script it is only `//`, at the start of a line or after a space. */
static bool starts_comment(const probe *site, const char *text, uint32_t at) {
    if (text[at] != '/') {
        return false;
    }
    return site->format == WRITTEN_AS_JSON
               ? text[at + 1] == '/' || text[at + 1] == '*'
               : text[at + 1] == '/' && (at == 0 || strchr(" \t\n", text[at - 1]));
}

static void follow_bracket(buffer *open, char byte) {
    const char *opener = byte ? strchr("[{(", byte) : NULL;
    if (opener) {
        buffer_add_char(open, (char)(byte == '(' ? ')' : byte + 2));
    } else if (open->size && open->bytes[open->size - 1] == byte) {
        buffer_truncate(open, open->size - 1);
    }
}

/* Returns the quote of the string that the offset is in, or NO_INDEX. */
static uint32_t scan_up_to(probe *site, uint32_t from, uint32_t offset) {
    const char *text = buffer_text(site->text);
    buffer open = {0};
    uint32_t quote = NO_INDEX;
    for (uint32_t at = from; at < offset; at++) {
        uint32_t first = at;
        if (text[at] == '"') {
            at = skip_string(text, at, offset);
            quote = at == offset ? first : NO_INDEX;
        } else if (starts_comment(site, text, at)) {
            at = skip_comment(text, at, offset);
            site->is_in_comment = at == offset;
        } else {
            follow_bracket(&open, text[at]);
        }
    }
    for (size_t i = open.size; i > 0; i--) {
        buffer_add_char(&site->closers, open.bytes[i - 1]);
    }
    buffer_free(&open);
    return quote;
}

probe probe_at(written_format format, const buffer *text, uint32_t offset) {
    probe site = {format, text};
    const char *bytes = buffer_text(text);
    uint32_t from = format == WRITTEN_AS_JSON ? 0 : offset;
    while (from > 0 && bytes[from - 1] != '\n') {
        from--;
    }
    uint32_t quote = scan_up_to(&site, from, offset);
    take_bare_word(&site, offset);
    site.is_placeholder = site.start > 0 && bytes[site.start - 1] == '{' &&
                          (quote != NO_INDEX || format != WRITTEN_AS_JSON);
    if (quote != NO_INDEX && !site.is_placeholder) {
        take_quoted(&site, quote, offset);
    }
    return site;
}

void probe_free(probe *site) {
    buffer_free(&site->closers);
}

/* ---- Attempts ---- */

typedef struct ending {
    const char *before;
    const char *after;
    bool closes; /* the open brackets, in place of the rest of the file or of the script's line */
} ending;

static const ending json_endings[] = {
    {"\"", "\""},        {"\"", "\": 0"},        {"\"", "\","},      {"\"", "\": 0,"},
    {",\"", "\""},       {",\"", "\": 0"},       {"\"", "\"", true}, {"\"", "\": 0", true},
    {",\"", "\"", true}, {",\"", "\": 0", true},
};

static const ending placeholder_endings[] = {{"", ""}, {"", "}"}};

#define DEEP_LINE "\n\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t\t> a"

static const ending script_endings[] = {
    {"", ""},
    {"", "", true},
    {"", " >= 1", true},
    {"", " += 1", true},
    {"", " = 1", true},
    {"", ": 1", true},
    {"", " a", true},
    {"", "()", true},
    /* An `if` counts only with something under it. */
    {"", DEEP_LINE},
    {"", " >= 1" DEEP_LINE},
    {"", " a" DEEP_LINE},
};

/* A script's records are read each by itself, so the others need not be tried again and again. */
static uint32_t start_of_record(const char *text, uint32_t offset) {
    while (offset > 0 && (text[offset - 1] != '\n' || strncmp(text + offset, "==", 2) != 0)) {
        offset--;
    }
    return offset;
}

parsed_file *probe_attempt(const probe *site, uint32_t attempt) {
    bool is_json = site->format == WRITTEN_AS_JSON;
    const ending *all = site->is_placeholder ? placeholder_endings
                        : is_json            ? json_endings
                                             : script_endings;
    size_t count = site->is_placeholder ? COUNT_OF(placeholder_endings)
                   : is_json            ? COUNT_OF(json_endings)
                                        : COUNT_OF(script_endings);
    if (attempt >= count) {
        return NULL;
    }
    const char *whole = buffer_text(site->text);
    const char *rest = whole + site->end;
    uint32_t first = is_json ? 0 : start_of_record(whole, site->start);
    buffer text = {0};
    buffer_add(&text, whole + first, site->start - first);
    buffer_printf(&text, "%s" PROBE_WORD "%s", all[attempt].before, all[attempt].after);
    if (all[attempt].closes) {
        buffer_add_text(&text, buffer_text(&site->closers));
        rest += is_json ? strlen(rest) : strcspn(rest, "\n");
    }
    const char *next_record = is_json ? NULL : strstr(rest, "\n==");
    buffer_add(&text, rest, next_record ? (size_t)(next_record - rest) : strlen(rest));
    return parsed_file_from(site->format, text);
}
