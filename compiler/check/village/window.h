/* The days that pass some filters: a set of values for each of the five. */
#ifndef CHECK_VILLAGE_WINDOW_H
#define CHECK_VILLAGE_WINDOW_H

#include "base/buffer.h"
#include "model/model.h"

typedef filter_kind filter;

enum { ID_SET_WORDS = 4, WINDOW_WORDS = 2 * ID_SET_WORDS + 3, MONTH_COUNT = 12 };

typedef struct window {
    uint64_t words[WINDOW_WORDS];
} window;

/* The weathers that come by themselves in each month. One with no weight all year is there for the
 * game to name, and so counts as coming in every month. */
typedef struct seasons {
    uint64_t weathers[MONTH_COUNT][ID_SET_WORDS];
} seasons;

typedef enum { FIT_NEVER, FIT_IF_WEATHER_IS_NAMED, FIT_FREELY } fit;

extern const window every_day;
extern const char *const filter_names[FILTER_COUNT];

seasons seasons_of(const model *content);

bool has_filters(const gate *rules);

void window_narrow(window *days, const gate *rules);
void window_widen(window *days, const window *more);

/* Lets every chapter pass. */
void window_open_chapters(window *days);

/* Keeps the days that one of the gate's filters turns away. */
void window_exclude(window *days, filter which, const gate *rules, const model *content);

fit window_fit(const window *days, const seasons *year);

/* Why the fit is not free, such as "there is no such date". */
const char *window_lack(const window *days, const seasons *year);

/* Such as `weathers: "snow"; months: Jul`. */
void write_filters(buffer *out, const gate *rules);

#endif
