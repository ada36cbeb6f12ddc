/* The Gregorian calendar, from year 1 to 9999. */
#include "src/pack/calendar.h"

enum { LAST_YEAR = 9999, FEBRUARY = 2 };

static int32_t days_in_month(int32_t year, int32_t month) {
    static const uint8_t days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    bool leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    return days[month - 1] + (month == FEBRUARY && leap);
}

packed_date th_date_pack(thorp_date date) {
    bool exists = date.year >= 1 && date.year <= LAST_YEAR && date.month >= 1 &&
                  date.month <= MONTHS && date.day >= 1 &&
                  date.day <= days_in_month(date.year, date.month);
    return exists ? (packed_date)(date.year << 9 | date.month << 5 | date.day) : 0;
}

packed_date th_date_after(packed_date date) {
    thorp_date next = unpack_date(date, 0);
    if (++next.day > days_in_month(next.year, next.month)) {
        next = next.month < MONTHS ? (thorp_date){next.year, next.month + 1, 1, 0}
                                   : (thorp_date){next.year + 1, 1, 1, 0};
    }
    return th_date_pack(next);
}

/* 1 January of year 1 was a Monday. */
uint32_t th_weekday(packed_date date) {
    thorp_date when = unpack_date(date, 0);
    int32_t years = when.year - 1;
    int32_t days = years * 365 + years / 4 - years / 100 + years / 400 + when.day - 1;
    for (int32_t month = 1; month < when.month; month++) {
        days += days_in_month(when.year, month);
    }
    return (uint32_t)days % WEEKDAYS;
}
