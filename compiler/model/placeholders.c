#include "model/placeholders.h"

#include "base/hash.h"
#include "format/plurals.h"
#include "model/add_on/add_on.h"
#include "model/texts.h"

#include <stdio.h>

/* For "%.*s". A name can be as long as its text, so a message shows only the start. */
#define SHOWN(span) shown_length(span), (span).start

/* One text that is being checked. */
typedef struct checked_text {
    const model *content;
    diagnostics *log;
    place at;
    const char *subject; /* how messages name it */
} checked_text;

static int shown_length(text_span span) {
    enum { MOST = 60 };
    size_t length = span_length(span) < MOST ? span_length(span) : MOST;
    while (length < span_length(span) && (span.start[length] & 0xC0) == 0x80) {
        length--;
    }
    return (int)length;
}

static uint64_t hash_span(text_span span) {
    return hash_bytes(span.start, span_length(span));
}

/* ---- Finding them ---- */

/* NOLINTNEXTLINE(misc-no-recursion): forms nest no deeper than MAX_MESSAGE_NESTING. */
static void add_pieces(piece_list *pieces, text_span text, bool in_branch) {
    for (message_piece piece; th_message_next(&text, in_branch, &piece);) {
        if (piece.kind != PIECE_TEXT && piece.kind != PIECE_NUMBER_SIGN) {
            LIST_PUSH(*pieces, piece);
        }
        bool has_branches = piece.kind == PIECE_SELECT || piece.kind == PIECE_PLURAL;
        for (text_span key, body;
             has_branches && th_message_next_branch(&piece.branches, &key, &body);) {
            add_pieces(pieces, body, true);
        }
    }
}

piece_list placeholders_in(const char *text) {
    piece_list pieces = {0};
    if (strchr(text, '{')) {
        add_pieces(&pieces, span_of(text), false);
    }
    return pieces;
}

static const record *find_in(const database *table, text_span name) {
    uint32_t index = hash_map_find(&table->by_hash, hash_span(name));
    return index != NO_INDEX && span_is(name, table->records.items[index]->id)
               ? table->records.items[index]
               : NULL;
}

const record *find_placeholder(const model *content, text_span name) {
    return find_in(&content->placeholders, name);
}

const record *find_stat(const model *content, text_span name) {
    return find_in(&content->databases.items[DB_STATS], name);
}

static bool is_declared(const model *content, text_span name) {
    return find_placeholder(content, name) || find_stat(content, name);
}

/* ---- What holds for every text ---- */

static const char *declared_name(const void *user, uint32_t index) {
    const model *content = user;
    uint32_t count = content->placeholders.records.count;
    return index < count ? content->placeholders.records.items[index]->id
                         : model_record(content, DB_STATS, index - count)->id;
}

static const char *value_name(const void *values, uint32_t index) {
    return ((const reference *)values)[index].id;
}

static void suggest_nearest_to(diagnostic *entry, text_span written, const void *words,
                               uint32_t count, word_getter *word_at) {
    buffer copy = {0};
    buffer_printf(&copy, "%.*s", SHOWN(written));
    diagnostic_suggest_nearest(entry, buffer_text(&copy), words, count, word_at);
    buffer_free(&copy);
}

static void suggest_declared(diagnostic *entry, const model *content, text_span name) {
    suggest_nearest_to(entry, name, content,
                       content->placeholders.records.count + model_count(content, DB_STATS),
                       declared_name);
}

static const char *describe_fault(message_fault fault) {
    switch (fault) {
    case MESSAGE_NO_NAME: return "has no name";
    case MESSAGE_NOT_CLOSED: return "is not closed";
    case MESSAGE_UNKNOWN_FORM: return "needs \"select,\" or \"plural,\" after its comma";
    case MESSAGE_BAD_CATEGORY:
        return "has a branch other than =N, zero, one, two, few, many, other";
    case MESSAGE_NO_OTHER: return "has no branch \"other\"";
    default: return "has a branch that is not a key and a text in braces, or is nested too deep";
    }
}

static void report_broken(const checked_text *text, const message_piece *piece) {
    bool is_error = text->content->placeholders.records.count > 0;
    text_span from_there = {piece->text.start, piece->text.start};
    enum { ENOUGH = 64 };
    while (*from_there.end && span_length(from_there) < ENOUGH) {
        from_there.end++;
    }
    diagnostic *entry =
        report(text->log, is_error ? CODE_BAD_PLACEHOLDER : CODE_STRAY_BRACE, text->at,
               "in %s, the placeholder at \"%.*s\" %s%s", text->subject, SHOWN(from_there),
               describe_fault(piece->fault), is_error ? "" : ", so it stays as written");
    diagnostic_suggest(entry, "write {name}, {name, select, KEY {…} other {…}} or {name, plural, "
                              "one {…} other {…}}, or \"{{\" for a plain brace");
}

static bool is_among(text_span key, reference_list values) {
    for (uint32_t i = 0; i < values.count; i++) {
        if (span_is(key, values.items[i].id)) {
            return true;
        }
    }
    return false;
}

static void check_select_keys(const checked_text *text, message_piece select) {
    const record *declared = find_placeholder(text->content, select.name);
    reference_list values = declared ? declared->as.placeholder.values : (reference_list){0};
    for (text_span key, body;
         values.count > 0 && th_message_next_branch(&select.branches, &key, &body);) {
        if (!span_is(key, "other") && !is_among(key, values)) {
            diagnostic *entry = report(text->log, CODE_UNKNOWN_SELECT_KEY, text->at,
                                       "in %s, \"%.*s\" is not among the values of \"%s\"",
                                       text->subject, SHOWN(key), declared->id);
            diagnostic_note(entry, declared->at, "they are declared here");
            diagnostic_suggest(entry, "use one of them, or add it to \"values\"");
            suggest_nearest_to(entry, key, values.items, values.count, value_name);
        }
    }
}

/* Returns false after a broken brace, behind which the names cannot be trusted. */
static bool check_forms(const checked_text *text, piece_list pieces) {
    for (uint32_t i = 0; i < pieces.count; i++) {
        if (pieces.items[i].kind == PIECE_BROKEN) {
            report_broken(text, &pieces.items[i]);
            return false;
        }
        if (pieces.items[i].kind == PIECE_SELECT) {
            check_select_keys(text, pieces.items[i]);
        }
    }
    return true;
}

/* ---- Sources ---- */

static void check_source(void *user, const text_site *site) {
    checked_text text = *(const checked_text *)user;
    if (text_is_in_base(text.content, site->text->source)) {
        return;
    }
    buffer subject = {0};
    buffer_printf(&subject, "\"%s\"", site->context);
    text.at = site->at;
    text.subject = subject.bytes;
    piece_list pieces = placeholders_in(site->text->source);
    bool checks_names = check_forms(&text, pieces) && text.content->placeholders.records.count > 0;
    for (uint32_t i = 0; checks_names && i < pieces.count; i++) {
        text_span name = pieces.items[i].name;
        if (!is_declared(text.content, name)) {
            diagnostic *entry = report(text.log, CODE_UNKNOWN_PLACEHOLDER, text.at,
                                       "in %s, \"{%.*s}\" is neither a placeholder nor a stat",
                                       text.subject, SHOWN(name));
            diagnostic_suggest(entry, "declare it in \"placeholders\"");
            suggest_declared(entry, text.content, name);
        }
    }
    LIST_FREE(pieces);
    buffer_free(&subject);
}

void check_placeholders(const model *content, unsigned threads, diagnostics *log) {
    texts_walk_braced(content, threads, check_source, &(checked_text){content, log});
}

/* ---- Translations ---- */

/* The first placeholder of `pieces` that `others` lack, or NULL. Given `excusing`, it passes over
 * those that this content declares. */
static const message_piece *first_unshared(piece_list pieces, piece_list others,
                                           const model *excusing) {
    hash_map names = {0};
    for (uint32_t i = 0; i < others.count; i++) {
        if (others.items[i].kind != PIECE_BROKEN) {
            hash_map_add(&names, hash_span(others.items[i].name), i);
        }
    }
    const message_piece *found = NULL;
    for (uint32_t i = 0; !found && i < pieces.count; i++) {
        const message_piece *piece = &pieces.items[i];
        if (piece->kind != PIECE_BROKEN &&
            hash_map_find(&names, hash_span(piece->name)) == NO_INDEX &&
            !(excusing && is_declared(excusing, piece->name))) {
            found = piece;
        }
    }
    hash_map_free(&names);
    return found;
}

/* Their order and how often each is used are for the translator to choose. */
static void compare_names(const checked_text *text, piece_list source, piece_list translated) {
    const message_piece *lost = first_unshared(source, translated, NULL);
    const message_piece *unknown = first_unshared(translated, source, text->content);
    if (unknown && lost) {
        diagnostic_suggest(report(text->log, CODE_PLACEHOLDER_MISMATCH, text->at,
                                  "this translation has \"{%.*s}\" where its source has \"{%.*s}\"",
                                  SHOWN(unknown->name), SHOWN(lost->name)),
                           "leave placeholders untranslated: the game fills them by name");
    } else if (unknown) {
        diagnostic *entry = report(text->log, CODE_PLACEHOLDER_MISMATCH, text->at,
                                   "this translation has the placeholder \"{%.*s}\", which its "
                                   "source lacks and the content does not declare",
                                   SHOWN(unknown->name));
        diagnostic_suggest(entry, "remove it, declare it in \"placeholders\", or write \"{{\" for "
                                  "a plain brace");
        suggest_declared(entry, text->content, unknown->name);
    } else if (lost) {
        diagnostic_suggest(report(text->log, CODE_MISSING_PLACEHOLDER, text->at,
                                  "this translation lacks the placeholder \"{%.*s}\"",
                                  SHOWN(lost->name)),
                           "put it in, wherever the language needs it");
    }
}

static bool has_branch(text_span branches, const char *wanted) {
    for (text_span key, body; th_message_next_branch(&branches, &key, &body);) {
        if (span_is(key, wanted)) {
            return true;
        }
    }
    return false;
}

/* The first number of the category that has no branch of its own, or -1. So "=1" does for English
 * "one", but not for Russian, where 21 is "one" too. */
static int first_uncovered(text_span branches, const locale_parts *locale, int category) {
    enum { NUMBERS_TRIED = 1000 };
    for (int number = 0; number < NUMBERS_TRIED; number++) {
        if ((int)th_plural_category(locale, (uint64_t)number) == category) {
            char exact[16];
            snprintf(exact, sizeof exact, "=%d", number);
            if (!has_branch(branches, exact)) {
                return number;
            }
        }
    }
    return -1;
}

static void check_categories(const checked_text *text, const message_piece *plural,
                             const char *locale_name) {
    locale_parts locale = th_locale_parse(locale_name);
    uint32_t needed = th_plural_categories_needed(&locale);
    for (int category = 0; category < PLURAL_OTHER; category++) {
        const char *name = th_plural_names[category];
        bool is_absent = needed >> category & 1 && !has_branch(plural->branches, name);
        int number = is_absent ? first_uncovered(plural->branches, &locale, category) : -1;
        if (number >= 0) {
            diagnostic *entry =
                report(text->log, CODE_MISSING_PLURAL, text->at,
                       "the plural of \"%.*s\" has no branch \"%s\", which \"%s\" needs for %d",
                       SHOWN(plural->name), name, locale_name, number);
            diagnostic_suggest(entry, "add \"%s {…}\" before \"other\"", name);
        }
    }
}

void check_translated_placeholders(const model *content, const po_entry *entry, const char *locale,
                                   diagnostics *log) {
    checked_text text = {content, log, entry->translation_at, "this translation"};
    piece_list source = placeholders_in(entry->source);
    piece_list translated = placeholders_in(entry->translation);
    if (check_forms(&text, translated)) {
        compare_names(&text, source, translated);
    }
    for (uint32_t i = 0; i < translated.count; i++) {
        if (translated.items[i].kind == PIECE_PLURAL) {
            check_categories(&text, &translated.items[i], locale);
        }
    }
    LIST_FREE(source);
    LIST_FREE(translated);
}
