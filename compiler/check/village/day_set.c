#include "check/village/day_set.h"

#include "base/memory.h"

#include <inttypes.h>

/* ---- Sets of one aspect's values ---- */

enum { WORD_BITS = 64, NO_VALUE_BIT = VALUE_SET_WORDS * WORD_BITS - 1 };

static uint32_t bit_of(uint32_t member) {
    if (member < NO_VALUE_BIT) {
        return member;
    }
    return member == NO_INDEX ? NO_VALUE_BIT : member % NO_VALUE_BIT;
}

static void add_value(value_set *set, uint32_t member) {
    uint32_t bit = bit_of(member);
    set->words[bit / WORD_BITS] |= UINT64_C(1) << bit % WORD_BITS;
}

static bool has_value(const value_set *set, uint32_t member) {
    uint32_t bit = bit_of(member);
    return set->words[bit / WORD_BITS] >> bit % WORD_BITS & 1;
}

static void keep_values(value_set *set, const value_set *kept) {
    for (unsigned i = 0; i < VALUE_SET_WORDS; i++) {
        set->words[i] &= kept->words[i];
    }
}

static void drop_values(value_set *set, const value_set *dropped) {
    for (unsigned i = 0; i < VALUE_SET_WORDS; i++) {
        set->words[i] &= ~dropped->words[i];
    }
}

static value_set one_value(uint32_t member) {
    value_set set = {0};
    add_value(&set, member);
    return set;
}

static value_set first_values(uint32_t count) {
    value_set set = {0};
    for (uint32_t member = 0; member < count && member < NO_VALUE_BIT; member++) {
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
static void count_values(calendar *year, const model *content) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        uint32_t count = model_filter_size(content, filter);
        year->value_counts[filter] = count > 0 ? count : 1;
    }
    year->value_counts[ASPECT_SPEAKER] = model_count(content, DB_VILLAGERS);
    year->value_counts[ASPECT_PLACE] = model_count(content, DB_DESTINATIONS);
    for (unsigned aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        year->existing.values[aspect] = first_values(year->value_counts[aspect]);
    }
    add_value(&year->existing.values[ASPECT_SPEAKER], NO_INDEX);
    add_value(&year->existing.values[ASPECT_PLACE], NO_INDEX);
}

static uint32_t greatest_common_divisor(uint32_t left, uint32_t right) {
    while (right > 0) {
        uint32_t rest = left % right;
        left = right;
        right = rest;
    }
    return left;
}

/* Leap years move a Gregorian date through all the weekdays. */
static void lay_out_months(calendar *year, const model *content) {
    static const uint8_t gregorian[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool is_own = model_count(content, DB_MONTHS) > 0;
    uint32_t days_so_far = 0;
    for (uint32_t i = 0; i < year->value_counts[FILTER_MONTH]; i++) {
        uint32_t length = is_own ? model_record(content, DB_MONTHS, i)->as.days : gregorian[i];
        year->months[i] = (calendar_month){first_values(length), .days_before = days_so_far};
        days_so_far += length;
    }
    year->weekday_step =
        is_own ? greatest_common_divisor(days_so_far, year->value_counts[FILTER_WEEKDAY]) : 1;
}

/* Without weights it comes in every month. */
static void add_weather(calendar *year, uint32_t weather, const uint32_t *weights) {
    uint32_t month_count = year->value_counts[FILTER_MONTH];
    bool has_weight = false;
    for (uint32_t month = 0; weights && month < month_count; month++) {
        has_weight |= weights[month] > 0;
    }
    for (uint32_t month = 0; month < month_count; month++) {
        if (!has_weight || weights[month] > 0) {
            add_value(&year->months[month].weathers, weather);
        }
    }
}

calendar calendar_of(const model *content) {
    calendar year = {0};
    count_values(&year, content);
    lay_out_months(&year, content);
    if (model_count(content, DB_WEATHERS) == 0) {
        add_weather(&year, 0, NULL);
    }
    for (uint32_t i = 0; i < model_count(content, DB_WEATHERS); i++) {
        add_weather(&year, i, model_record(content, DB_WEATHERS, i)->as.month_weights);
    }
    return year;
}

/* ---- Sets of days ---- */

#define EVERY_VALUE                                                                                \
    {                                                                                              \
        { UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX }                                         \
    }

const day_set every_day = {{
    [ASPECT_SPEAKER] = EVERY_VALUE,
    [ASPECT_PLACE] = EVERY_VALUE,
#define FILTER(name, ...) [FILTER_##name] = EVERY_VALUE,
#include "format/filters.def"
#undef FILTER
}};

/* The filters that get their value with a board, and keep it. To leave one out of this table loses
 * warnings, but makes none false. */
static const bool is_set_by_board[FILTER_COUNT] = {[FILTER_WEATHER] = true,
                                                   [FILTER_WEEKDAY] = true,
                                                   [FILTER_MONTH] = true,
                                                   [FILTER_MONTH_DAY] = true,
                                                   [FILTER_PHASE] = true};

bool day_set_has(const day_set *days, unsigned aspect, uint32_t index) {
    return has_value(&days->values[aspect], index);
}

void day_set_keep_only(day_set *days, unsigned aspect, uint32_t index) {
    value_set kept = one_value(index);
    keep_values(&days->values[aspect], &kept);
}

void day_set_replace(day_set *days, unsigned aspect, uint32_t index) {
    days->values[aspect] = one_value(index);
}

void day_set_keep(day_set *days, unsigned aspect, const reference_list *list) {
    value_set listed = listed_values(list);
    keep_values(&days->values[aspect], &listed);
}

void day_set_drop(day_set *days, unsigned aspect, const reference_list *list,
                  const calendar *year) {
    bool shares_bits = year->value_counts[aspect] > NO_VALUE_BIT;
    if (!shares_bits) {
        value_set listed = listed_values(list);
        drop_values(&days->values[aspect], &listed);
    }
}

void day_set_begin_play(day_set *days) {
    value_set no_month = one_value(NO_INDEX);
    drop_values(&days->values[FILTER_MONTH], &no_month);
}

bool day_set_widen(day_set *days, const day_set *more) {
    uint64_t added = 0;
    for (unsigned aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        for (unsigned i = 0; i < VALUE_SET_WORDS; i++) {
            added |= more->values[aspect].words[i] & ~days->values[aspect].words[i];
            days->values[aspect].words[i] |= more->values[aspect].words[i];
        }
    }
    return added != 0;
}

void day_set_let_time_pass(day_set *days) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (!is_set_by_board[filter]) {
            days->values[filter] = every_day.values[filter];
        }
    }
}

void day_set_meet(day_set *days, const day_set *others) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (is_set_by_board[filter]) {
            keep_values(&days->values[filter], &others->values[filter]);
        }
    }
    keep_values(&days->values[ASPECT_PLACE], &others->values[ASPECT_PLACE]);
}

/* ---- Whether there is such a day ---- */

static bool has_any(const day_set *days, unsigned aspect, const calendar *year) {
    return have_value_in_common(&days->values[aspect], &year->existing.values[aspect]);
}

/* ASPECT_COUNT if each has a value left. */
static unsigned first_empty_aspect(const day_set *days, const calendar *year) {
    unsigned aspect = 0;
    while (aspect < ASPECT_COUNT && has_any(days, aspect, year)) {
        aspect++;
    }
    return aspect;
}

static bool has_time_before_play(const day_set *days, const calendar *year) {
    for (unsigned aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        bool has_none_yet = aspect < FILTER_COUNT && is_set_by_board[aspect];
        if (has_none_yet ? !day_set_has(days, aspect, NO_INDEX) : !has_any(days, aspect, year)) {
            return false;
        }
    }
    return true;
}

static bool has_weekday_for(const day_set *days, uint32_t day_of_year, const calendar *year) {
    for (uint32_t weekday = day_of_year % year->weekday_step;
         weekday < year->value_counts[FILTER_WEEKDAY]; weekday += year->weekday_step) {
        if (day_set_has(days, FILTER_WEEKDAY, weekday)) {
            return true;
        }
    }
    return false;
}

static bool has_date_in(const day_set *days, const calendar_month *month, const calendar *year) {
    if (year->weekday_step == 1) {
        return have_value_in_common(&days->values[FILTER_MONTH_DAY], &month->days);
    }
    for (uint32_t day = 0; has_value(&month->days, day); day++) {
        if (day_set_has(days, FILTER_MONTH_DAY, day) &&
            has_weekday_for(days, month->days_before + day, year)) {
            return true;
        }
    }
    return false;
}

fit day_set_fit(const day_set *days, const calendar *year) {
    if (day_set_has(days, FILTER_MONTH, NO_INDEX) && has_time_before_play(days, year)) {
        return FIT_FREELY;
    }
    if (first_empty_aspect(days, year) != ASPECT_COUNT) {
        return FIT_NEVER;
    }
    fit best = FIT_NEVER;
    for (uint32_t i = 0; i < year->value_counts[FILTER_MONTH]; i++) {
        const calendar_month *month = &year->months[i];
        if (!day_set_has(days, FILTER_MONTH, i) || !has_date_in(days, month, year)) {
            continue;
        }
        if (have_value_in_common(&days->values[FILTER_WEATHER], &month->weathers)) {
            return FIT_FREELY;
        }
        best = FIT_IF_WEATHER_IS_NAMED;
    }
    return best;
}

bool day_set_lacks_days(const day_set *days, const calendar *year) {
    return has_any(days, ASPECT_SPEAKER, year) && has_any(days, ASPECT_PLACE, year);
}

/* ---- In words ---- */

void write_misfit_reason(buffer *out, const day_set *days, const calendar *year) {
    unsigned empty = first_empty_aspect(days, year);
    day_set on_any_weekday = *days;
    on_any_weekday.values[FILTER_WEEKDAY] = year->existing.values[FILTER_WEEKDAY];
    if (empty < FILTER_COUNT) {
        buffer_printf(out, "no %s is in all of them", th_filters[empty].noun);
    } else if (day_set_fit(&on_any_weekday, year) == FIT_NEVER) {
        buffer_add_text(out, "there is no such date");
    } else if (day_set_fit(days, year) == FIT_NEVER) {
        buffer_add_text(out, "in this calendar those dates never fall on those weekdays");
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

void write_filters(buffer *out, const reference_list *filters) {
    const char *separator = "";
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        const reference_list *list = &filters[filter];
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
