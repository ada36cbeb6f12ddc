#include "source/json_fault.h"

#include "base/characters.h"
#include "base/memory.h"
#include "format/limits.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_QUOTATION = 40, FULL_WIDTH_BYTES = 3, FULL_WIDTH_QUOTE = 0xFF02 };

typedef struct explainer {
    json_fault fault;
    const char *text;
    uint32_t file;
    diagnostics *log;
} explainer;

static place place_of(const explainer *in, const char *at) {
    return (place){in->file, (uint32_t)(at - in->text)};
}

static diagnostic *say(const explainer *in, const char *at, const char *what, const char *remedy) {
    diagnostic *entry = report(in->log, CODE_SYNTAX, place_of(in, at), "%s", what);
    diagnostic_suggest(entry, "%s", remedy);
    return entry;
}

static bool is_curly_quote(const char *at) {
    static const char *const quotes[] = {"“", "”", "„", "‘", "’", "«", "»"};
    for (size_t i = 0; i < COUNT_OF(quotes); i++) {
        if (strncmp(at, quotes[i], strlen(quotes[i])) == 0) {
            return true;
        }
    }
    return false;
}

static utf8proc_int32_t character_at(const char *at) {
    utf8proc_int32_t character = 0;
    utf8proc_iterate((const utf8proc_uint8_t *)at, -1, &character);
    return character;
}

/* What a Chinese, Japanese or Korean keyboard typed this character for; or 0. */
static char narrow_form(const char *at) {
    static const struct {
        const char *wide;
        char narrow;
    } marks[] = {{"\u3000", ' '}, {"、", ','}, {"。", '.'}, {"「", '"'}, {"」", '"'},
                 {"『", '"'},     {"』", '"'}, {"〝", '"'}, {"〞", '"'}, {"【", '['},
                 {"】", ']'},     {"〔", '['}, {"〕", ']'}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        if (strncmp(at, marks[i].wide, strlen(marks[i].wide)) == 0) {
            return marks[i].narrow;
        }
    }
    /* These repeat ASCII from ! to ~, in its order. */
    utf8proc_int32_t character = character_at(at);
    return (char)(character >= 0xFF01 && character <= 0xFF5E ? character - 0xFF01 + '!' : 0);
}

static void say_full_width(const explainer *in, const char *at) {
    char narrow = narrow_form(at);
    diagnostic *entry;
    if (narrow == ' ') {
        entry = report(in->log, CODE_SYNTAX, place_of(in, at), "a full-width space stands here");
        diagnostic_suggest(entry, "delete it, or type an ordinary space");
        diagnostic_correct(entry, at, FULL_WIDTH_BYTES, " ");
        return;
    }
    entry = report(in->log, CODE_SYNTAX, place_of(in, at),
                   "%.*s is a full-width character, which JSON allows only inside a text",
                   FULL_WIDTH_BYTES, at);
    diagnostic_suggest(entry, "type %c in its place, with the keyboard set to half-width", narrow);
    diagnostic_correct(entry, at, FULL_WIDTH_BYTES, (const char[]){narrow, '\0'});
}

/* Corner brackets are left out: texts often end in one. */
static bool looks_like_quote(const char *at) {
    return is_curly_quote(at) || character_at(at) == FULL_WIDTH_QUOTE;
}

static void say_wrong_quote(const explainer *in, const char *at) {
    if (character_at(at) == FULL_WIDTH_QUOTE) {
        say_full_width(in, at);
        return;
    }
    diagnostic *entry = report(in->log, CODE_CURLY_QUOTES, place_of(in, at),
                               "a curly quote stands where JSON needs a straight one");
    diagnostic_suggest(entry, "type \" in its place, and turn off smart quotes in the editor");
    diagnostic_correct(entry, at, *at == '\xC2' ? 2 : 3, "\"");
}

/* A text that a curly or full-width quote was meant to close runs on, and the fault shows only
 * later. */
static const char *wrong_end_of_previous(const explainer *in) {
    const char *text = in->fault.previous;
    if (!text || *text != '"') {
        return NULL;
    }
    for (const char *at = text; at < in->fault.at; at++) {
        if (!looks_like_quote(at)) {
            continue;
        }
        const char *after = at + (*at == '\xC2' ? 2 : 3);
        size_t marks = strspn(after, " \t,:[]{}");
        bool ends_text = after[marks] == '"' || after[marks] == '\n' || after[marks] == '\0';
        if (*after == ':' || (ends_text && *after != '"')) {
            return at;
        }
    }
    return NULL;
}

static void say_unclosed(const explainer *in) {
    const char *bracket = in->fault.bracket;
    diagnostic *entry = report(in->log, CODE_SYNTAX, place_of(in, bracket),
                               "the file ends before this \"%c\" is closed", *bracket);
    diagnostic_suggest(entry, "add the missing \"%c\"", *bracket == '{' ? '}' : ']');
}

static void say_mismatched(const explainer *in) {
    const char *bracket = in->fault.bracket;
    diagnostic *entry = report(in->log, CODE_SYNTAX, place_of(in, in->fault.at),
                               "\"%c\" cannot close a \"%c\"", *in->fault.at, *bracket);
    diagnostic_note(entry, place_of(in, bracket), "this bracket is still open");
    diagnostic_suggest(entry, "a bracket is missing, or there is one too many");
}

static bool is_invisible(utf8proc_int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF;
}

/* The faults that one character explains, whatever was expected in its place. */
static bool say_stray_character(const explainer *in) {
    const char *at = in->fault.at;
    const char *bracket = in->fault.bracket;
    utf8proc_int32_t character = character_at(at);
    if (!*at && bracket) {
        say_unclosed(in);
    } else if (bracket && *at == (*bracket == '{' ? ']' : '}')) {
        say_mismatched(in);
    } else if (is_curly_quote(at)) {
        say_wrong_quote(in, at);
    } else if (narrow_form(at)) {
        say_full_width(in, at);
    } else if (*at == '\'') {
        say(in, at, "JSON has no single quotes", "put the text in double quotes");
    } else if (strncmp(at, "```", 3) == 0) {
        say(in, at, "this is a Markdown code fence, which is no part of JSON",
            "delete this line and its twin");
    } else if (*at == '#' || *at == '/') {
        say(in, at, "this is not how a comment starts", "write // or /* */");
    } else if (is_invisible(character)) {
        diagnostic *entry = report(in->log, CODE_SYNTAX, place_of(in, at),
                                   "an invisible character, U+%04X, stands here", character);
        diagnostic_suggest(entry, "delete it, or type an ordinary space");
    } else {
        return false;
    }
    return true;
}

static void say_bare_word(const explainer *in, const char *what, const char *remedy) {
    const char *at = in->fault.at;
    size_t length = strcspn(at, " \t\n,:[]{}\"");
    length = length < LONGEST_QUOTATION ? length : LONGEST_QUOTATION;
    while (continues_character(at[length])) {
        length--;
    }
    diagnostic *entry =
        report(in->log, CODE_SYNTAX, place_of(in, at), "%.*s %s", (int)length, at, what);
    diagnostic_suggest(entry, "%s", remedy);
}

static void say_no_value(const explainer *in) {
    const char *at = in->fault.at;
    if (strchr(",:]}", *at)) {
        say(in, at, "a value is missing here", "write one, or remove the spare punctuation");
    } else if (strncmp(at + (*at == '-'), "Infinity", 8) == 0 || strncmp(at, "NaN", 3) == 0) {
        say_bare_word(in, "is not a number that content can hold",
                      "write a finite number, or leave the field out");
    } else if (strchr("+-.0123456789", *at)) {
        say_bare_word(in, "is not a number as JSON writes them",
                      "write numbers like 5, -5 or 0.5, and put text in double quotes");
    } else {
        say_bare_word(in, "is not in quotes",
                      "put text in double quotes; only true, false and null go without");
    }
}

static void say_no_key(const explainer *in) {
    const char *at = in->fault.at;
    if (*at == ',') {
        diagnostic_correct(say(in, at, "there is a comma too many", "remove it"), at, 1, "");
    } else if (strchr(":[{", *at)) {
        diagnostic *entry =
            say(in, at, "a key is missing here", "add one, or close the object before this");
        diagnostic_note(entry, place_of(in, in->fault.bracket), "this object is still open");
    } else {
        say_bare_word(in, "is a key without quotes", "put it in double quotes");
    }
}

static void say_no_comma(const explainer *in) {
    const char *at = in->fault.at;
    if (*at == ':' && *in->fault.bracket == '[') {
        diagnostic *entry = say(in, at, "a key stands in a list, which holds only values",
                                "close the list with \"]\", or open an object with \"{\"");
        diagnostic_note(entry, place_of(in, in->fault.bracket), "this list is still open");
    } else if (at[-1] == '"' && *at != '"') {
        say(in, at - 1, "this quote ends the text, but more follows",
            "write \\\" for a quote inside a text, or add the missing quote or comma");
    } else {
        say(in, at, "a comma is missing before this", "add \",\" after the value before it");
    }
}

static void say_in_text(const explainer *in) {
    const char *at = in->fault.at;
    if (*at == '\n' || !*at) {
        say(in, in->fault.previous, "this text has no closing quote on its line",
            "add the quote; write \\n for a line break inside a text");
    } else if (*at == '\t') {
        say(in, at, "a tab stands inside a text", "write \\t, or a space");
    } else {
        diagnostic *entry = report(in->log, CODE_SYNTAX, place_of(in, at),
                                   "a control character, U+%04X, stands inside a text", *at);
        diagnostic_suggest(entry, "delete it");
    }
}

static void say_bad_escape(const explainer *in) {
    const char *at = in->fault.at;
    if (at[1] == 'u' && strspn(at + 2, "0123456789abcdefABCDEF") >= 4) {
        say(in, at, "this escape stands for NUL or for half a character",
            "remove it, or type the character itself");
    } else {
        say(in, at, "this backslash starts no escape that JSON knows",
            "write \\\\ for a backslash, and / in a path");
    }
}

void json_fault_report(const json_fault *fault, const char *text, uint32_t file, diagnostics *log) {
    const explainer in = {*fault, text, file, log};
    bool between_tokens = fault->kind <= FAULT_AFTER_END;
    bool text_ran_on = fault->kind == FAULT_IN_TEXT ||
                       (between_tokens && fault->at > text && fault->at[-1] == '"');
    const char *quote = text_ran_on ? wrong_end_of_previous(&in) : NULL;
    if (quote) {
        say_wrong_quote(&in, quote);
        return;
    }
    if (between_tokens && say_stray_character(&in)) {
        return;
    }
    switch (fault->kind) {
    case FAULT_NO_VALUE: say_no_value(&in); break;
    case FAULT_NO_KEY: say_no_key(&in); break;
    case FAULT_NO_COMMA: say_no_comma(&in); break;
    case FAULT_IN_TEXT: say_in_text(&in); break;
    case FAULT_ESCAPE: say_bad_escape(&in); break;
    case FAULT_NO_COLON:
        say(&in, fault->at, "a colon is missing before this", "write \"key\": value");
        break;
    case FAULT_AFTER_END:
        say(&in, fault->at, "the file goes on after its outermost value has ended",
            "look above for a closing bracket too many, or for a missing opening one");
        break;
    case FAULT_OPEN_COMMENT:
        say(&in, fault->at, "this comment is never closed", "end it with */");
        break;
    case FAULT_NESTING:
        report(log, CODE_LIMIT, place_of(&in, fault->at),
               "lists and objects are nested deeper than the limit of %d levels", MAX_NESTING);
        break;
    }
}
