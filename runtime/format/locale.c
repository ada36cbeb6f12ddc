#include "format/locale.h"

/* Codes that systems still give, and the ones that replaced them. */
static const char aliases[][2][4] = {{"in", "id"}, {"iw", "he"}, {"ji", "yi"},
                                     {"mo", "ro"}, {"no", "nb"}, {"tl", "fil"}};

/* Languages that are written in several scripts. The first row that fits counts. */
static const struct {
    char language[4];
    char region[3];
    char script[5];
} usual_scripts[] = {
    {"zh", "tw", "hant"},  {"zh", "hk", "hant"}, {"zh", "mo", "hant"}, {"zh", "", "hans"},
    {"yue", "cn", "hans"}, {"yue", "", "hant"},  {"sr", "me", "latn"}, {"sr", "", "cyrl"},
    {"pa", "pk", "arab"},  {"pa", "", "guru"},   {"uz", "af", "arab"}, {"uz", "", "latn"},
    {"az", "", "latn"},    {"bs", "", "latn"},   {"be", "", "cyrl"},   {"mn", "", "cyrl"},
};

static void append_lower(char *part, size_t size, text_span text) {
    for (size_t length = strlen(part); length + 1 < size && text.start < text.end; length++) {
        char letter = *text.start++;
        part[length] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
        part[length + 1] = '\0';
    }
}

#define APPEND_LOWER(part, text) append_lower(part, sizeof(part), text)

static bool is_digit_at(text_span subtag) {
    return *subtag.start >= '0' && *subtag.start <= '9';
}

/* One that comes after `-` or `_`. */
static void add_subtag(locale_parts *locale, text_span subtag) {
    size_t length = span_length(subtag);
    bool awaits_region = !*locale->region && !*locale->variant;
    if (awaits_region && !*locale->script && length == 4 && !is_digit_at(subtag)) {
        APPEND_LOWER(locale->script, subtag);
    } else if (awaits_region && (length == 2 || (length == 3 && is_digit_at(subtag)))) {
        APPEND_LOWER(locale->region, subtag);
    } else {
        APPEND_LOWER(locale->variant, subtag);
    }
}

/* One that comes after `@`. */
static void add_modifier(locale_parts *locale, text_span modifier) {
    char word[sizeof locale->variant] = "";
    APPEND_LOWER(word, modifier);
    bool is_latin = strcmp(word, "latin") == 0 || strcmp(word, "latn") == 0;
    if (is_latin || strcmp(word, "cyrillic") == 0) {
        memcpy(locale->script, is_latin ? "latn" : "cyrl", sizeof locale->script);
    } else {
        APPEND_LOWER(locale->variant, modifier);
    }
}

static text_span read_subtag(const char *start) {
    const char *end = start;
    while (*end && *end != '-' && *end != '_' && *end != '.' && *end != '@') {
        end++;
    }
    return (text_span){start, end};
}

static void fill_in(locale_parts *locale) {
    for (size_t i = 0; i < sizeof aliases / sizeof *aliases; i++) {
        if (strcmp(locale->language, aliases[i][0]) == 0) {
            memcpy(locale->language, aliases[i][1], sizeof aliases[i][1]);
        }
    }
    for (size_t i = 0; !*locale->script && i < sizeof usual_scripts / sizeof *usual_scripts; i++) {
        if (strcmp(locale->language, usual_scripts[i].language) == 0 &&
            (!*usual_scripts[i].region || strcmp(locale->region, usual_scripts[i].region) == 0)) {
            memcpy(locale->script, usual_scripts[i].script, sizeof locale->script);
        }
    }
}

locale_parts th_locale_parse(const char *name) {
    locale_parts locale = {.is_bare = false};
    text_span subtag = read_subtag(name);
    APPEND_LOWER(locale.language, subtag);
    for (bool in_encoding = false; *subtag.end;) {
        char mark = *subtag.end;
        subtag = read_subtag(subtag.end + 1);
        in_encoding = mark == '.' || (in_encoding && mark != '@');
        if (mark == '@') {
            add_modifier(&locale, subtag);
        } else if (!in_encoding) {
            add_subtag(&locale, subtag);
        }
    }
    locale.is_bare = !*locale.script && !*locale.region && !*locale.variant;
    fill_in(&locale);
    return locale;
}

/* The same is best, and then one that does not say. */
static uint32_t agreement(const char *asked, const char *offered) {
    if (strcmp(asked, offered) == 0) {
        return 2;
    }
    return *offered ? 0 : 1;
}

uint32_t th_locale_nearness(const locale_parts *asked, const locale_parts *offered) {
    uint32_t script = agreement(asked->script, offered->script);
    /* Another script may be unreadable, so it is taken only from a file for the whole language. */
    bool is_readable = script > 0 || !*asked->script || offered->is_bare;
    if (!*asked->language || strcmp(asked->language, offered->language) != 0 || !is_readable) {
        return 0;
    }
    return 1 + 9 * script + 3 * agreement(asked->variant, offered->variant) +
           agreement(asked->region, offered->region);
}
