#include "src/pack/calendar.h"

#include "src/pack/find.h"

enum { LAST_YEAR = 9999, FEBRUARY = 2, GREGORIAN_MONTHS = 12, GREGORIAN_FIRST_YEAR = 2026 };

static bool has_own_months(const thorp_pack *pack) {
    return pack->extents[N_MONTHS] > 0;
}

static int32_t month_count(const thorp_pack *pack) {
    return (int32_t)pack->filters.value_counts[FILTER_MONTH];
}

static int32_t gregorian_month_length(int32_t year, int32_t month) {
    static const uint8_t days[GREGORIAN_MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month >= 1 && month <= GREGORIAN_MONTHS ? days[month - 1] + (month == FEBRUARY && leap)
                                                   : 0;
}

/* 0 for a month that does not exist. */
static int32_t month_length(const thorp_pack *pack, int32_t year, int32_t month) {
    if (!has_own_months(pack)) {
        return gregorian_month_length(year, month);
    }
    return month >= 1 && month <= month_count(pack)
               ? (int32_t)th_cell(pack, MONTH_LENGTH, (uint32_t)month - 1) + 1
               : 0;
}

static packed_date pack_if_within(thorp_date date, int32_t days_in_month) {
    bool exists =
        date.year >= 1 && date.year <= LAST_YEAR && date.day >= 1 && date.day <= days_in_month;
    return exists ? pack_date(date) : 0;
}

packed_date th_date_pack(const thorp_pack *pack, thorp_date date) {
    return pack_if_within(date, month_length(pack, date.year, date.month));
}

packed_date th_gregorian_date(thorp_date date) {
    return pack_if_within(date, gregorian_month_length(date.year, date.month));
}

bool th_date_is_possible(packed_date date) {
    thorp_date parts = unpack_date(date, 0);
    return pack_if_within(parts, parts.month >= 1 ? MAX_MONTH_DAYS : 0) != 0;
}

packed_date th_first_date(const thorp_pack *pack) {
    return pack_date((thorp_date){has_own_months(pack) ? 1 : GREGORIAN_FIRST_YEAR, 1, 1, 0});
}

packed_date th_date_after(const thorp_pack *pack, packed_date date) {
    thorp_date next = unpack_date(date, 0);
    if (++next.day > month_length(pack, next.year, next.month)) {
        next = next.month < month_count(pack) ? (thorp_date){next.year, next.month + 1, 1, 0}
                                              : (thorp_date){next.year + 1, 1, 1, 0};
    }
    return th_date_pack(pack, next);
}

static int32_t days_before_month(const thorp_pack *pack, int32_t year, int32_t month) {
    int32_t days = 0;
    for (int32_t earlier = 1; earlier < month; earlier++) {
        days += month_length(pack, year, earlier);
    }
    return days;
}

static int32_t days_before_year(const thorp_pack *pack, int32_t year) {
    int32_t years = year - 1;
    return has_own_months(pack) ? years * days_before_month(pack, year, month_count(pack) + 1)
                                : years * 365 + years / 4 - years / 100 + years / 400;
}

/* Since 0001-01-01. */
static int32_t days_before(const thorp_pack *pack, thorp_date date) {
    return days_before_year(pack, date.year) + days_before_month(pack, date.year, date.month) +
           date.day - 1;
}

/* The Gregorian 0001-01-01 was a Monday. */
uint32_t th_weekday(const thorp_pack *pack, packed_date date) {
    return (uint32_t)days_before(pack, unpack_date(date, 0)) %
           pack->filters.value_counts[FILTER_WEEKDAY];
}

/* The way back from days_before. */
static thorp_date date_of_day(const thorp_pack *pack, int32_t days) {
    thorp_date date = {.year = 1, .month = 1};
    for (int32_t last = LAST_YEAR; date.year < last;) {
        int32_t middle = (date.year + last + 1) / 2;
        if (days_before_year(pack, middle) <= days) {
            date.year = middle;
        } else {
            last = middle - 1;
        }
    }
    date.day = days - days_before_year(pack, date.year) + 1;
    while (date.day > month_length(pack, date.year, date.month)) {
        date.day -= month_length(pack, date.year, date.month++);
    }
    return date;
}

thorp_result thorp_pack_describe_calendar(const thorp_pack *pack, thorp_calendar *calendar) {
    TRY(th_need(pack && calendar, THORP_ERROR_ARGUMENT));
    *calendar = (thorp_calendar){
        .first_date = unpack_date(th_first_date(pack), 0),
        .month_count = pack->filters.value_counts[FILTER_MONTH],
        .weekday_count = pack->filters.value_counts[FILTER_WEEKDAY],
        .phase_count = pack->extents[N_PHASES],
        .has_own_months = has_own_months(pack),
        .has_own_weekdays = pack->extents[N_WEEKDAYS] > 0,
    };
    return THORP_OK;
}

thorp_result thorp_date_describe(const thorp_pack *pack, const thorp_date *date,
                                 thorp_date_info *info) {
    TRY(th_need(pack && date && info, THORP_ERROR_ARGUMENT));
    packed_date packed = th_date_pack(pack, *date);
    TRY(th_need(packed != 0, THORP_ERROR_DATE));
    uint32_t weekday = th_weekday(pack, packed);
    *info = (thorp_date_info){
        .month_id = th_index_hash(pack, DB_MONTHS, (uint32_t)date->month - 1),
        .weekday_id = th_index_hash(pack, DB_WEEKDAYS, weekday),
        .weekday = weekday,
        .days_in_month = (uint32_t)month_length(pack, date->year, date->month),
        .days_since_epoch = (uint32_t)days_before(pack, *date),
    };
    return THORP_OK;
}

thorp_result thorp_date_add_days(const thorp_pack *pack, const thorp_date *date, int32_t days,
                                 thorp_date *result) {
    TRY(th_need(pack && date && result, THORP_ERROR_ARGUMENT));
    TRY(th_need(th_date_pack(pack, *date) != 0, THORP_ERROR_DATE));
    int64_t sum = (int64_t)days_before(pack, *date) + days;
    TRY(th_need(sum >= 0 && sum < days_before_year(pack, LAST_YEAR + 1), THORP_ERROR_DATE));
    int32_t time = date->time;
    *result = date_of_day(pack, (int32_t)sum);
    result->time = time;
    return THORP_OK;
}
