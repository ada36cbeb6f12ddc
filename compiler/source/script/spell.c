#include "source/script/spell.h"

#include "base/characters.h"
#include "source/script/scanner.h"

#include <utf8proc.h>

/* An editor would hide it, or break the line at it. */
static bool is_control(int32_t character) {
    return character < ' ' || (character >= 0x7F && character < 0xA0) || character == 0x2028 ||
           character == 0x2029 || character == 0xFEFF;
}

/* Returns what follows the character. */
static const char *spell_character(buffer *out, const char *at, const char *end) {
    const char *start = at;
    int32_t character = next_character(&at, end);
    if (character == '\\' || character == '\n' || character == '\t') {
        buffer_add_text(out, character == '\\' ? "\\\\" : character == '\n' ? "\\n" : "\\t");
    } else if (is_control(character)) {
        buffer_printf(out, "\\u%04x", (unsigned)character);
    } else {
        buffer_add(out, start, (size_t)(at - start));
    }
    return at;
}

void spell_quoted(buffer *out, const char *text) {
    buffer_add_char(out, '"');
    for (const char *end = text + strlen(text); text < end;) {
        buffer_add_text(out, *text == '"' ? "\\" : "");
        text = spell_character(out, text, end);
    }
    buffer_add_char(out, '"');
}

/* Any but the plain space. */
static bool has_invisible(const char *at, const char *end) {
    while (at < end) {
        int32_t character = next_character(&at, end);
        utf8proc_category_t category = utf8proc_category(character);
        if (character != ' ' && category >= UTF8PROC_CATEGORY_ZS &&
            category <= UTF8PROC_CATEGORY_CF) {
            return true;
        }
    }
    return false;
}

static void spell(buffer *out, const char *text, bool may_be_bare) {
    if (may_be_bare) {
        buffer_add_text(out, text);
    } else {
        spell_quoted(out, text);
    }
}

static bool is_plain_text(const char *text, const char *end) {
    return text < end && !has_invisible(text, end) && comment_start(text, end) == end &&
           bare_kind(text, (size_t)(end - text)) == NODE_STRING;
}

void spell_name(buffer *out, const char *name) {
    const char *end = name + strlen(name);
    script_scanner scan = {.at = name, .end = end};
    spell(out, name,
          is_plain_text(name, end) && bare_name_end(name, end) == end && !strchr("*~", *name) &&
              scan_sees_operand(&scan));
}

void spell_value(buffer *out, const char *text, char closer) {
    const char *end = text + strlen(text);
    const char stops[] = {',', closer, '\0'};
    spell(out, text,
          is_plain_text(text, end) && !strchr(" \"[{", *text) && end[-1] != ' ' &&
              !strpbrk(text, stops));
}

void spell_words(buffer *out, const char *text) {
    const char *end = text + strlen(text);
    for (const char *at = text; at < end;) {
        if (*at == ' ' && (at == text || at + 1 == end)) {
            buffer_add_text(out, "\\u0020");
            at++;
            continue;
        }
        bool starts_piece = at == text || at[-1] == ' ' || at[-1] == '"';
        if (starts_piece && (strncmp(at, "//", 2) == 0 || starts_tag(at, end))) {
            buffer_add_char(out, '\\');
        }
        at = spell_character(out, at, end);
    }
}
