/* The calendar: Gregorian, or the game's own. */
#include "support/plain.h"

static int32_t month_count(const model *content) {
    return (int32_t)model_filter_size(content, FILTER_MONTH);
}

int32_t plain_days_in_month(const model *content, int32_t year, int32_t month) {
    static const int32_t lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (model_count(content, DB_MONTHS) > 0) {
        return (int32_t)model_record(content, DB_MONTHS, (uint32_t)month - 1)->as.days;
    }
    bool leaps = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month == 2 && leaps ? 29 : lengths[month - 1];
}

bool plain_is_date(const model *content, thorp_date date) {
    return date.year >= 1 && date.year <= 9999 && date.month >= 1 &&
           date.month <= month_count(content) && date.day >= 1 &&
           date.day <= plain_days_in_month(content, date.year, date.month);
}

thorp_date plain_day_after(const model *content, thorp_date date) {
    if (date.day < plain_days_in_month(content, date.year, date.month)) {
        return (thorp_date){date.year, date.month, date.day + 1};
    }
    return date.month < month_count(content) ? (thorp_date){date.year, date.month + 1, 1}
                                             : (thorp_date){date.year + 1, 1, 1};
}

static int32_t days_before_month(const model *content, int32_t year, int32_t month) {
    int32_t days = 0;
    for (int32_t earlier = 1; earlier < month; earlier++) {
        days += plain_days_in_month(content, year, earlier);
    }
    return days;
}

uint32_t plain_days_since_epoch(const model *content, thorp_date date) {
    int32_t years = date.year - 1;
    int32_t days = model_count(content, DB_MONTHS) > 0
                       ? years * days_before_month(content, 1, month_count(content) + 1)
                       : 365 * years + years / 4 - years / 100 + years / 400;
    return (uint32_t)(days + days_before_month(content, date.year, date.month) + date.day - 1);
}

uint32_t plain_weekday(const model *content, thorp_date date) {
    uint32_t own = model_count(content, DB_WEEKDAYS);
    return plain_days_since_epoch(content, date) % (own ? own : 7);
}

thorp_id plain_own_id(const model *content, uint32_t in, uint32_t position) {
    return position < model_count(content, in) ? model_record(content, in, position)->hash : 0;
}
