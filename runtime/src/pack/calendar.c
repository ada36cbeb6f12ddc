#include "src/pack/calendar.h"

#include "src/pack/find.h"

enum { LAST_YEAR = 9999, FEBRUARY = 2, GREGORIAN_MONTHS = 12, GREGORIAN_FIRST_YEAR = 2026 };

static bool has_own_months(const thorp_pack *pack) {
    return pack->extents[N_MONTHS] > 0;
}

static uint32_t month_count(const thorp_pack *pack) {
    return pack->filters.value_counts[FILTER_MONTH];
}

static uint32_t gregorian_month_length(uint32_t year, uint32_t month) {
    static const uint8_t days[GREGORIAN_MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return month >= 1 && month <= GREGORIAN_MONTHS
               ? days[month - 1] + (uint32_t)(month == FEBRUARY && leap)
               : 0;
}

/* 0 for a month that does not exist. */
static uint32_t month_length(const thorp_pack *pack, uint32_t year, uint32_t month) {
    if (!has_own_months(pack)) {
        return gregorian_month_length(year, month);
    }
    return month >= 1 && month <= month_count(pack) ? th_cell(pack, MONTH_LENGTH, month - 1) + 1
                                                    : 0;
}

bool th_date_is_possible(packed_date date) {
    return year_of_date(date) >= 1 && year_of_date(date) <= LAST_YEAR && month_of_date(date) >= 1 &&
           day_of_date(date) >= 1;
}

bool th_date_exists(const thorp_pack *pack, packed_date date) {
    return th_date_is_possible(date) &&
           day_of_date(date) <= month_length(pack, year_of_date(date), month_of_date(date));
}

bool th_date_is_gregorian(packed_date date) {
    return th_date_is_possible(date) &&
           day_of_date(date) <= gregorian_month_length(year_of_date(date), month_of_date(date));
}

packed_date th_date_pack(const thorp_pack *pack, const thorp_date *date) {
    bool fits = (uint32_t)date->year <= LAST_YEAR && (uint32_t)date->month <= MAX_MONTHS &&
                (uint32_t)date->day <= MAX_MONTH_DAYS;
    packed_date packed = pack_date(*date);
    return fits && th_date_exists(pack, packed) ? packed : 0;
}

packed_date th_first_date(const thorp_pack *pack) {
    return packed_date_of(has_own_months(pack) ? 1 : GREGORIAN_FIRST_YEAR, 1, 1);
}

packed_date th_date_after(const thorp_pack *pack, packed_date date) {
    uint32_t year = year_of_date(date);
    uint32_t month = month_of_date(date);
    packed_date next = date + 1;
    if (day_of_date(date) >= month_length(pack, year, month)) {
        next = month < month_count(pack) ? packed_date_of(year, month + 1, 1)
                                         : packed_date_of(year + 1, 1, 1);
    }
    return th_date_exists(pack, next) ? next : 0;
}

static uint32_t days_before_month(const thorp_pack *pack, uint32_t year, uint32_t month) {
    uint32_t days = 0;
    for (uint32_t earlier = 1; earlier < month; earlier++) {
        days += month_length(pack, year, earlier);
    }
    return days;
}

static uint32_t days_before_year(const thorp_pack *pack, uint32_t year) {
    uint32_t years = year - 1;
    return has_own_months(pack) ? years * days_before_month(pack, year, month_count(pack) + 1)
                                : years * 365 + years / 4 - years / 100 + years / 400;
}

/* Since 0001-01-01. */
static uint32_t days_before(const thorp_pack *pack, packed_date date) {
    uint32_t year = year_of_date(date);
    return days_before_year(pack, year) + days_before_month(pack, year, month_of_date(date)) +
           day_of_date(date) - 1;
}

/* The Gregorian 0001-01-01 was a Monday. */
uint32_t th_weekday(const thorp_pack *pack, packed_date date) {
    return days_before(pack, date) % pack->filters.value_counts[FILTER_WEEKDAY];
}

/* The way back from days_before. */
static packed_date date_of_day(const thorp_pack *pack, uint32_t days) {
    uint32_t year = 1;
    for (uint32_t last = LAST_YEAR; year < last;) {
        uint32_t middle = (year + last + 1) / 2;
        if (days_before_year(pack, middle) <= days) {
            year = middle;
        } else {
            last = middle - 1;
        }
    }
    uint32_t month = 1;
    uint32_t day = days - days_before_year(pack, year) + 1;
    while (day > month_length(pack, year, month)) {
        day -= month_length(pack, year, month++);
    }
    return packed_date_of(year, month, day);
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
    packed_date packed = th_date_pack(pack, date);
    TRY(th_need(packed != 0, THORP_ERROR_DATE));
    uint32_t weekday = th_weekday(pack, packed);
    *info = (thorp_date_info){
        .month_id = th_index_hash(pack, DB_MONTHS, month_of_date(packed) - 1),
        .weekday_id = th_index_hash(pack, DB_WEEKDAYS, weekday),
        .weekday = weekday,
        .days_in_month = month_length(pack, year_of_date(packed), month_of_date(packed)),
        .days_since_epoch = days_before(pack, packed),
    };
    return THORP_OK;
}

thorp_result thorp_date_add_days(const thorp_pack *pack, const thorp_date *date, int32_t days,
                                 thorp_date *result) {
    TRY(th_need(pack && date && result, THORP_ERROR_ARGUMENT));
    packed_date packed = th_date_pack(pack, date);
    TRY(th_need(packed != 0, THORP_ERROR_DATE));
    int64_t sum = (int64_t)days_before(pack, packed) + days;
    TRY(th_need(sum >= 0 && sum < days_before_year(pack, LAST_YEAR + 1), THORP_ERROR_DATE));
    *result = unpack_date(date_of_day(pack, (uint32_t)sum), (uint32_t)date->time);
    return THORP_OK;
}
