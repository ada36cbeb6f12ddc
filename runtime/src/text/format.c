/* Filling in a text's placeholders. Nothing else in the runtime calls this, so a game that formats
 * no text links none of it, nor the plural rules. */
#include "format/message.h"
#include "format/plurals.h"
#include "src/base/hash.h"
#include "src/pack/text.h"
#include "src/rules/menus.h"
#include "src/rules/stats.h"

enum { LONGEST_INTEGER = 20 };

typedef struct formatter {
    const thorp_placeholder *values;
    uint32_t value_count;
    const thorp_village *village; /* may be NULL */
    uint32_t speaker;
    locale_parts language;
    char *out;
    size_t capacity;
    size_t length;
} formatter;

/* A value both as text and, if it is one, as a number. */
typedef struct filling {
    bool is_number;
    int64_t number;
    const char *text; /* NULL if no value is given; it may point into `digits` */
    char digits[LONGEST_INTEGER + 1];
} filling;

static uint64_t magnitude(int64_t number) {
    return number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
}

static void fill_with_number(filling *value, int64_t number) {
    *value = (filling){.is_number = true, .number = number};
    char *start = value->digits + LONGEST_INTEGER;
    uint64_t rest = magnitude(number);
    do {
        *--start = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    if (number < 0) {
        *--start = '-';
    }
    value->text = start;
}

static void fill_from_stat(const formatter *format, text_span name, filling *value) {
    uint32_t stat;
    if (th_village_find(format->village, DB_STATS, th_hash(name.start, span_length(name)), &stat) !=
        THORP_OK) {
        return;
    }
    uint32_t cell = th_stat_cell(format->village, stat, format->speaker);
    if (cell != NONE) {
        fill_with_number(value, format->village->stat_cells[cell].value);
    }
}

/* Leaves `value` as it is if nothing has that name. */
static void find_filling(const formatter *format, text_span name, filling *value) {
    for (uint32_t i = 0; i < format->value_count; i++) {
        const thorp_placeholder *given = &format->values[i];
        if (!span_is(name, given->name)) {
            continue;
        }
        if (given->text) {
            value->text = given->text;
            value->is_number = th_span_read_number(span_of(given->text), &value->number);
        } else {
            fill_with_number(value, given->number);
        }
        return;
    }
    fill_from_stat(format, name, value);
}

/* How well a branch suits: an exact one best, then a category, then `other`; 0 for not at all. */
static int suitability(const formatter *format, piece_kind kind, const filling *value,
                       text_span key) {
    int64_t exact;
    if (kind == PIECE_SELECT && value->text && span_is(key, value->text)) {
        return 3;
    }
    if (kind == PIECE_PLURAL && value->is_number) {
        if (*key.start == '=' && th_span_read_number((text_span){key.start + 1, key.end}, &exact)) {
            return exact == value->number ? 3 : 0;
        }
        if (span_is(
                key,
                th_plural_names[th_plural_category(&format->language, magnitude(value->number))])) {
            return 2;
        }
    }
    return span_is(key, "other") ? 1 : 0;
}

static text_span choose_branch(const formatter *format, message_piece *piece,
                               const filling *value) {
    text_span chosen = {piece->branches.end, piece->branches.end};
    int best = 0;
    for (text_span key, body; th_message_next_branch(&piece->branches, &key, &body);) {
        int suits = suitability(format, piece->kind, value, key);
        if (suits > best) {
            best = suits;
            chosen = body;
        }
    }
    return chosen;
}

static void put_span(formatter *format, text_span text) {
    if (format->length < format->capacity) {
        size_t room = format->capacity - format->length;
        memcpy(format->out + format->length, text.start,
               span_length(text) < room ? span_length(text) : room);
    }
    size_t most = SIZE_MAX - 1 - format->length;
    format->length += span_length(text) < most ? span_length(text) : most;
}

/* `counted` is the value of the nearest plural around, if any. */
/* NOLINTNEXTLINE(misc-no-recursion): forms nest no deeper than MAX_MESSAGE_NESTING. */
static void put_message(formatter *format, text_span rest, bool in_branch, const filling *counted) {
    for (message_piece piece; th_message_next(&rest, in_branch, &piece);) {
        bool has_branches = piece.kind == PIECE_SELECT || piece.kind == PIECE_PLURAL;
        filling named = {.text = NULL};
        if (has_branches || piece.kind == PIECE_VALUE) {
            find_filling(format, piece.name, &named);
        }
        const filling *value = piece.kind == PIECE_NUMBER_SIGN && counted ? counted : &named;
        if (has_branches) {
            put_message(format, choose_branch(format, &piece, value), true,
                        piece.kind == PIECE_PLURAL ? value : counted);
        } else {
            put_span(format, value->text ? span_of(value->text) : piece.text);
        }
    }
}

/* Ends a text that did not fit after its last whole character. */
static void cut_short(const formatter *format) {
    size_t end = format->capacity - 1;
    while (end > 0 && (format->out[end] & 0xC0) == 0x80) {
        end--;
    }
    format->out[end] = '\0';
}

/* A text is in the nearest locale that has it as a translation, and else in the source's. */
static locale_parts language_of(const thorp_pack *pack, const char *text, const char *locale) {
    if (!pack) {
        return th_locale_parse(locale ? locale : "");
    }
    locale_match found =
        th_nearest_locale(pack, locale, LOCALE_PLURALS, PLURAL_HASH, (uint32_t)thorp_id_hash(text));
    return th_locale_parse(th_locale_name(pack, found.locale).data);
}

static thorp_result format_text(formatter *format, const thorp_pack *pack, const char *text,
                                const char *locale, size_t *size) {
    TRY(th_need(text && size && (format->out || format->capacity == 0) &&
                    (format->values || format->value_count == 0),
                THORP_ERROR_ARGUMENT));
    for (uint32_t i = 0; i < format->value_count; i++) {
        TRY(th_need(format->values[i].name != NULL, THORP_ERROR_ARGUMENT));
    }
    format->language = language_of(pack, text, locale);
    put_message(format, span_of(text), false, NULL);
    *size = format->length + 1;
    if (*size <= format->capacity) {
        format->out[format->length] = '\0';
    } else if (format->capacity > 0) {
        cut_short(format);
    }
    return th_need(!format->out || *size <= format->capacity, THORP_ERROR_CAPACITY);
}

thorp_result thorp_text_format(const thorp_pack *pack, const char *text, const char *locale,
                               const thorp_placeholder *values, uint32_t value_count, char *out,
                               size_t capacity, size_t *size) {
    formatter format = {
        .values = values, .value_count = value_count, .out = out, .capacity = capacity};
    return format_text(&format, pack, text, locale, size);
}

thorp_result thorp_village_format_text(const thorp_village *village, const char *text,
                                       const char *locale, thorp_id speaker,
                                       const thorp_placeholder *values, uint32_t value_count,
                                       char *out, size_t capacity, size_t *size) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    formatter format = {values,     value_count,         village, th_speaker(village),
                        .out = out, .capacity = capacity};
    if (speaker) {
        TRY(th_village_find(village, DB_VILLAGERS, speaker, &format.speaker));
    }
    return format_text(&format, village->pack, text, locale, size);
}
