/* The days that pass some filters: a set of values for each row of the table of filters. Filters
 * are taken to be independent of each other, but for what the calendar says. */
#ifndef CHECK_VILLAGE_DAY_SET_H
#define CHECK_VILLAGE_DAY_SET_H

#include "base/buffer.h"
#include "model/model.h"

enum { VALUE_SET_WORDS = 4, MONTH_COUNT = 12 };

/* A bit for each value. The last stands for all later ones too, which loses warnings at worst. */
typedef struct value_set {
    uint64_t words[VALUE_SET_WORDS];
} value_set;

typedef struct day_set {
    value_set values[FILTER_COUNT];
} day_set;

typedef struct calendar_month {
    value_set days;
    /* Those that come by themselves. One with no weight all year is there for the game to name, and
     * so counts as coming in every month. */
    value_set weathers;
} calendar_month;

/* Which values there are, and which go together. */
typedef struct calendar {
    day_set existing;
    uint32_t month_count;
    calendar_month months[MONTH_COUNT];
} calendar;

typedef enum { FIT_NEVER, FIT_IF_WEATHER_IS_NAMED, FIT_FREELY } fit;

extern const day_set every_day;

calendar calendar_of(const model *content);

void day_set_narrow(day_set *days, const gate *rules);
void day_set_widen(day_set *days, const day_set *more);

/* From when an opportunity is placed to when it offers its choices: lets through every value of the
 * filters that may change in between. */
void day_set_let_time_pass(day_set *days);

/* Keeps the days that one of the gate's filters turns away. */
void day_set_exclude(day_set *days, filter_kind filter, const gate *rules, const calendar *year);

fit day_set_fit(const day_set *days, const calendar *year);

/* Why the fit is not free, such as "there is no such date". */
void write_misfit_reason(buffer *out, const day_set *days, const calendar *year);

/* Such as `weathers: "snow"; months: Jul`. */
void write_filters(buffer *out, const gate *rules);

#endif
