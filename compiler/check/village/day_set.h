/* The moments that pass some filters: a set of values for each ASPECT, which is a row of the table
 * of filters, the speaker or the place of the conversation. Aspects are taken to be independent of
 * each other, but for what the calendar says. */
#ifndef CHECK_VILLAGE_DAY_SET_H
#define CHECK_VILLAGE_DAY_SET_H

#include "base/buffer.h"
#include "model/model.h"

enum { ASPECT_SPEAKER = FILTER_COUNT, ASPECT_PLACE, ASPECT_COUNT };
enum { VALUE_SET_WORDS = 4 };

/* A bit for each value, and the last for having none, as before the first day. Where there are too
 * many values they share bits, which loses warnings at worst. */
typedef struct value_set {
    uint64_t words[VALUE_SET_WORDS];
} value_set;

typedef struct day_set {
    value_set values[ASPECT_COUNT];
} day_set;

typedef struct calendar_month {
    value_set days;
    /* Those that come by themselves. One with no weight all year is there for the game to name, and
     * so counts as coming in every month. */
    value_set weathers;
    uint32_t days_before; /* in its year */
} calendar_month;

/* Which values there are, and which go together. */
typedef struct calendar {
    day_set existing;
    uint32_t value_counts[ASPECT_COUNT];
    /* From year to year a date's weekday moves by multiples of this, so with 1 it falls on all. */
    uint32_t weekday_step;
    calendar_month months[MAX_MONTHS];
} calendar;

typedef enum { FIT_NEVER, FIT_IF_WEATHER_IS_NAMED, FIT_FREELY } fit;

extern const day_set every_day;

calendar calendar_of(const model *content);

/* In these three, an index of NO_INDEX stands for having no value. */
bool day_set_has(const day_set *days, unsigned aspect, uint32_t index);
void day_set_keep_only(day_set *days, unsigned aspect, uint32_t index);
void day_set_replace(day_set *days, unsigned aspect, uint32_t index);

void day_set_keep(day_set *days, unsigned aspect, const reference_list *list);
void day_set_drop(day_set *days, unsigned aspect, const reference_list *list, const calendar *year);

/* Drops the time before the first day. */
void day_set_begin_play(day_set *days);

/* Gives whether that added any. */
bool day_set_widen(day_set *days, const day_set *more);

/* From when a board is made to when a choice is offered on it: lets through every value of the
 * filters that may change in between. */
void day_set_let_time_pass(day_set *days);

/* Keeps the moments that share a board and a place with one of the others. */
void day_set_meet(day_set *days, const day_set *others);

fit day_set_fit(const day_set *days, const calendar *year);

/* Whether filters are to blame for a misfit, and not the speaker, the place or a number. */
bool day_set_lacks_days(const day_set *days, const calendar *year);

/* Why the fit is not free, such as "there is no such date". */
void write_misfit_reason(buffer *out, const day_set *days, const calendar *year);

/* Such as `weathers: "snow"; months: Jul`, from one list for each filter. */
void write_filters(buffer *out, const reference_list *filters);

#endif
