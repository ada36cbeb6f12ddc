/* The days that pass some filters: a set of values for each of the five. */
#ifndef CHECK_VILLAGE_DAY_SET_H
#define CHECK_VILLAGE_DAY_SET_H

#include "base/buffer.h"
#include "model/model.h"

typedef filter_kind filter;

enum { ID_SET_WORDS = 4, WINDOW_WORDS = 2 * ID_SET_WORDS + 3, MONTH_COUNT = 12 };

typedef struct day_set {
    uint64_t words[WINDOW_WORDS];
} day_set;

/* The weathers that come by themselves in each month. One with no weight all year is there for the
 * game to name, and so counts as coming in every month. */
typedef struct seasons {
    uint64_t weathers[MONTH_COUNT][ID_SET_WORDS];
} seasons;

typedef enum { FIT_NEVER, FIT_IF_WEATHER_IS_NAMED, FIT_FREELY } fit;

extern const day_set every_day;
extern const char *const filter_names[FILTER_COUNT];

seasons seasons_of(const model *content);

bool has_filters(const gate *rules);

void day_set_narrow(day_set *days, const gate *rules);
void day_set_widen(day_set *days, const day_set *more);

/* Lets every chapter pass. */
void day_set_open_chapters(day_set *days);

/* Keeps the days that one of the gate's filters turns away. */
void day_set_exclude(day_set *days, filter which, const gate *rules, const model *content);

fit day_set_fit(const day_set *days, const seasons *year);

/* Why the fit is not free, such as "there is no such date". */
const char *day_set_lack(const day_set *days, const seasons *year);

/* Such as `weathers: "snow"; months: Jul`. */
void write_filters(buffer *out, const gate *rules);

#endif
