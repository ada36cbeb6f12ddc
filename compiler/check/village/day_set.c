#include "check/village/day_set.h"

#include "base/memory.h"

#include <inttypes.h>

/* ---- Sets of one filter's values ---- */

enum { WORD_BITS = 64, LAST_BIT = VALUE_SET_WORDS * WORD_BITS - 1 };

static void add_value(value_set *set, uint32_t member) {
    uint32_t bit = member < LAST_BIT ? member : LAST_BIT;
    set->words[bit / WORD_BITS] |= UINT64_C(1) << bit % WORD_BITS;
}

static bool has_value(const value_set *set, uint32_t member) {
    return set->words[member / WORD_BITS] >> member % WORD_BITS & 1;
}

static value_set first_values(uint32_t count) {
    value_set set = {0};
    for (uint32_t member = 0; member < count; member++) {
        add_value(&set, member);
    }
    return set;
}

static value_set listed_values(const reference_list *list) {
    value_set set = {0};
    for (uint32_t i = 0; i < list->count; i++) {
        add_value(&set, list->items[i].index);
    }
    return set;
}

static bool have_value_in_common(const value_set *left, const value_set *right) {
    for (unsigned i = 0; i < VALUE_SET_WORDS; i++) {
        if (left->words[i] & right->words[i]) {
            return true;
        }
    }
    return false;
}

/* ---- The calendar ---- */

/* A filter with no values, such as chapters in content that has none, still lets days be. */
static day_set existing_values(const model *content) {
    uint32_t record_counts[BUILT_IN_DATABASES];
    for (uint32_t db = 0; db < BUILT_IN_DATABASES; db++) {
        record_counts[db] = model_count(content, db);
    }
    filter_rows rows = th_filter_rows(record_counts);
    day_set existing;
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        uint32_t count = rows.value_counts[filter];
        existing.values[filter] = first_values(count > 0 ? count : 1);
    }
    return existing;
}

static void add_weather(calendar *year, uint32_t weather, const uint32_t *weights) {
    bool has_weight = false;
    for (uint32_t month = 0; month < year->month_count; month++) {
        has_weight |= weights[month] > 0;
    }
    for (uint32_t month = 0; month < year->month_count; month++) {
        if (weights[month] > 0 || !has_weight) {
            add_value(&year->months[month].weathers, weather);
        }
    }
}

calendar calendar_of(const model *content) {
    static const uint8_t lengths[MONTH_COUNT] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    calendar year = {existing_values(content), MONTH_COUNT};
    uint32_t weather_count = model_count(content, DB_WEATHERS);
    for (uint32_t month = 0; month < year.month_count; month++) {
        year.months[month].days = first_values(lengths[month]);
        if (weather_count == 0) {
            year.months[month].weathers = year.existing.values[FILTER_WEATHER];
        }
    }
    for (uint32_t i = 0; i < weather_count; i++) {
        add_weather(&year, i, model_record(content, DB_WEATHERS, i)->as.month_weights);
    }
    return year;
}

/* ---- Sets of days ---- */

const day_set every_day = {{
#define FILTER(...) {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}},
#include "format/filters.def"
#undef FILTER
}};

void day_set_narrow(day_set *days, const gate *rules) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (rules->filters[filter].count > 0) {
            value_set listed = listed_values(&rules->filters[filter]);
            for (unsigned i = 0; i < VALUE_SET_WORDS; i++) {
                days->values[filter].words[i] &= listed.words[i];
            }
        }
    }
}

void day_set_widen(day_set *days, const day_set *more) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        for (unsigned i = 0; i < VALUE_SET_WORDS; i++) {
            days->values[filter].words[i] |= more->values[filter].words[i];
        }
    }
}

/* To leave a filter out of this table loses warnings, but makes none false. */
void day_set_let_time_pass(day_set *days) {
    static const bool stays[FILTER_COUNT] = {[FILTER_WEATHER] = true,
                                             [FILTER_WEEKDAY] = true,
                                             [FILTER_MONTH] = true,
                                             [FILTER_MONTH_DAY] = true};
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (!stays[filter]) {
            days->values[filter] = every_day.values[filter];
        }
    }
}

void day_set_exclude(day_set *days, filter_kind filter, const gate *rules, const calendar *year) {
    const reference_list *list = &rules->filters[filter];
    value_set passed = list->count > 0 ? listed_values(list) : every_day.values[filter];
    for (unsigned i = 0; i < VALUE_SET_WORDS; i++) {
        days->values[filter].words[i] &= ~passed.words[i] & year->existing.values[filter].words[i];
    }
}

/* FILTER_COUNT if each has a value left. */
static filter_kind first_empty_filter(const day_set *days, const calendar *year) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (!have_value_in_common(&days->values[filter], &year->existing.values[filter])) {
            return filter;
        }
    }
    return FILTER_COUNT;
}

/* Every date, 29 February too, falls on every weekday in some year. */
fit day_set_fit(const day_set *days, const calendar *year) {
    if (first_empty_filter(days, year) != FILTER_COUNT) {
        return FIT_NEVER;
    }
    fit best = FIT_NEVER;
    for (uint32_t i = 0; i < year->month_count; i++) {
        const calendar_month *month = &year->months[i];
        if (!has_value(&days->values[FILTER_MONTH], i) ||
            !have_value_in_common(&days->values[FILTER_MONTH_DAY], &month->days)) {
            continue;
        }
        if (have_value_in_common(&days->values[FILTER_WEATHER], &month->weathers)) {
            return FIT_FREELY;
        }
        best = FIT_IF_WEATHER_IS_NAMED;
    }
    return best;
}

/* ---- In words ---- */

void write_misfit_reason(buffer *out, const day_set *days, const calendar *year) {
    filter_kind empty = first_empty_filter(days, year);
    if (empty != FILTER_COUNT) {
        buffer_printf(out, "no %s is in all of them", th_filters[empty].noun);
    } else if (day_set_fit(days, year) == FIT_NEVER) {
        buffer_add_text(out, "there is no such date");
    } else {
        buffer_add_text(out, "the weather has no weight in those months");
    }
}

static void write_value(buffer *out, filter_kind filter, const reference *member) {
    static const char *const weekdays[] = {"Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"};
    static const char *const months[] = {"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                                         "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
    if (member->id) {
        buffer_printf(out, "\"%s\"", member->id);
    } else if (filter == FILTER_WEEKDAY && member->index < COUNT_OF(weekdays)) {
        buffer_add_text(out, weekdays[member->index]);
    } else if (filter == FILTER_MONTH && member->index < COUNT_OF(months)) {
        buffer_add_text(out, months[member->index]);
    } else {
        buffer_printf(out, "%" PRIu32, member->index + 1);
    }
}

void write_filters(buffer *out, const gate *rules) {
    const char *separator = "";
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        const reference_list *list = &rules->filters[filter];
        if (list->count == 0) {
            continue;
        }
        buffer_printf(out, "%s%s:", separator, th_filters[filter].key);
        for (uint32_t i = 0; i < list->count; i++) {
            buffer_add_text(out, i > 0 ? ", " : " ");
            write_value(out, filter, &list->items[i]);
        }
        separator = "; ";
    }
}
