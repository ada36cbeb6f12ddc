#include "check/village/day_set.h"

#include <inttypes.h>
#include <string.h>

enum { WORD_BITS = 64, MONTH_DAY_COUNT = 31, WEEKDAY_COUNT = 7, LETTERS_IN_A_NAME = 3 };

/* The words of a filter's set are from its entry up to the next. */
static const unsigned first_word[FILTER_COUNT + 1] = {
    0, ID_SET_WORDS, 2 * ID_SET_WORDS, 2 * ID_SET_WORDS + 1, 2 * ID_SET_WORDS + 2, WINDOW_WORDS};

const char *const filter_names[FILTER_COUNT] = {"chapters", "weathers", "weekdays", "months",
                                                "monthDays"};

#define ALL_IDS UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX

const day_set every_day = {{ALL_IDS, ALL_IDS, (1U << WEEKDAY_COUNT) - 1, (1U << MONTH_COUNT) - 1,
                            (1U << MONTH_DAY_COUNT) - 1}};

static void add_member(uint64_t *set, uint32_t member) {
    set[member / WORD_BITS] |= UINT64_C(1) << member % WORD_BITS;
}

static uint64_t lowest_bits(unsigned count) {
    return (UINT64_C(1) << count) - 1;
}

seasons seasons_of(const model *content) {
    seasons year = {0};
    if (model_count(content, DB_WEATHERS) == 0) {
        memset(&year, 0xFF, sizeof year);
    }
    for (uint32_t i = 0; i < model_count(content, DB_WEATHERS); i++) {
        const uint32_t *weights = model_record(content, DB_WEATHERS, i)->as.month_weights;
        uint32_t any_weight = 0;
        for (unsigned month = 0; month < MONTH_COUNT; month++) {
            any_weight |= weights[month];
        }
        for (unsigned month = 0; month < MONTH_COUNT; month++) {
            if (weights[month] || !any_weight) {
                add_member(year.weathers[month], i);
            }
        }
    }
    return year;
}

static void keep_members(uint64_t *set, unsigned word_count, const reference_list *members) {
    if (members->count == 0) {
        return;
    }
    uint64_t listed[ID_SET_WORDS] = {0};
    for (uint32_t i = 0; i < members->count; i++) {
        add_member(listed, members->items[i].index);
    }
    for (unsigned i = 0; i < word_count; i++) {
        set[i] &= listed[i];
    }
}

bool has_filters(const gate *rules) {
    return gate_has_filters(rules);
}

void day_set_narrow(day_set *days, const gate *rules) {
    for (filter which = 0; which < FILTER_COUNT; which++) {
        keep_members(&days->words[first_word[which]], first_word[which + 1] - first_word[which],
                     &rules->filters[which]);
    }
}

void day_set_widen(day_set *days, const day_set *more) {
    for (unsigned i = 0; i < WINDOW_WORDS; i++) {
        days->words[i] |= more->words[i];
    }
}

void day_set_open_chapters(day_set *days) {
    memset(&days->words[first_word[FILTER_CHAPTER]], 0xFF, ID_SET_WORDS * sizeof(uint64_t));
}

void day_set_exclude(day_set *days, filter which, const gate *rules, const model *content) {
    day_set passed = every_day;
    day_set_narrow(&passed, rules);
    if (which == FILTER_CHAPTER) { /* nor can a day be in a chapter that does not exist */
        for (uint32_t i = model_count(content, DB_CHAPTERS); i < ID_SET_WORDS * WORD_BITS; i++) {
            add_member(&passed.words[first_word[which]], i);
        }
    }
    for (unsigned i = first_word[which]; i < first_word[which + 1]; i++) {
        days->words[i] &= ~passed.words[i];
    }
}

/* FILTER_COUNT if each has a value left. */
static filter first_empty_filter(const day_set *days) {
    filter which = 0;
    for (unsigned i = 0; which < FILTER_COUNT && i < first_word[which + 1];) {
        i = days->words[i] ? first_word[++which] : i + 1;
    }
    return which;
}

/* Every date, 29 February too, falls on every weekday in some year. */
fit day_set_fit(const day_set *days, const seasons *year) {
    static const unsigned char lengths[MONTH_COUNT] = {31, 29, 31, 30, 31, 30,
                                                       31, 31, 30, 31, 30, 31};
    if (first_empty_filter(days) != FILTER_COUNT) {
        return FIT_NEVER;
    }
    fit best = FIT_NEVER;
    for (unsigned month = 0; month < MONTH_COUNT; month++) {
        if (!(days->words[first_word[FILTER_MONTH]] >> month & 1) ||
            !(days->words[first_word[FILTER_MONTH_DAY]] & lowest_bits(lengths[month]))) {
            continue;
        }
        for (unsigned i = 0; i < ID_SET_WORDS; i++) {
            if (days->words[first_word[FILTER_WEATHER] + i] & year->weathers[month][i]) {
                return FIT_FREELY;
            }
        }
        best = FIT_IF_WEATHER_IS_NAMED;
    }
    return best;
}

const char *day_set_lack(const day_set *days, const seasons *year) {
    static const char *const lacks[FILTER_COUNT + 1] = {
        "no chapter is in all of them",          "no weather is in all of them",
        "no weekday is in all of them",          "no month is in all of them",
        "no day of the month is in all of them", "there is no such date"};
    return day_set_fit(days, year) == FIT_NEVER ? lacks[first_empty_filter(days)]
                                                : "the weather has no weight in those months";
}

static void start_filter(buffer *out, size_t start, filter which) {
    buffer_printf(out, "%s%s:", out->size > start ? "; " : "", filter_names[which]);
}

static void write_ids(buffer *out, size_t start, filter which, const reference_list *list) {
    if (list->count > 0) {
        start_filter(out, start, which);
    }
    for (uint32_t i = 0; i < list->count; i++) {
        buffer_printf(out, "%s \"%s\"", i > 0 ? "," : "", list->items[i].id);
    }
}

/* `names` has three letters for each member, or is NULL for numbers. */
static void write_days(buffer *out, size_t start, filter which, const reference_list *list,
                       const char *names) {
    if (list->count > 0) {
        start_filter(out, start, which);
    }
    for (uint32_t i = 0; i < list->count; i++) {
        buffer_add_text(out, i > 0 ? ", " : " ");
        if (names) {
            buffer_add(out, names + list->items[i].index * LETTERS_IN_A_NAME, LETTERS_IN_A_NAME);
        } else {
            buffer_printf(out, "%" PRIu32, list->items[i].index + 1);
        }
    }
}

void write_filters(buffer *out, const gate *rules) {
    size_t start = out->size;
    const reference_list *lists = rules->filters;
    write_ids(out, start, FILTER_CHAPTER, &lists[FILTER_CHAPTER]);
    write_ids(out, start, FILTER_WEATHER, &lists[FILTER_WEATHER]);
    write_days(out, start, FILTER_WEEKDAY, &lists[FILTER_WEEKDAY], "MonTueWedThuFriSatSun");
    write_days(out, start, FILTER_MONTH, &lists[FILTER_MONTH],
               "JanFebMarAprMayJunJulAugSepOctNovDec");
    write_days(out, start, FILTER_MONTH_DAY, &lists[FILTER_MONTH_DAY], NULL);
}
