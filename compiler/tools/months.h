/* The months of a pack's calendar, whether they are the game's own or Gregorian. */
#ifndef TOOLS_MONTHS_H
#define TOOLS_MONTHS_H

#include <thorp.h>

static inline thorp_calendar calendar_of(const thorp_pack *pack) {
    thorp_calendar calendar = {0};
    thorp_pack_describe_calendar(pack, &calendar);
    return calendar;
}

/* Of its first day, for a month counted from 1. All zeroes if there is no such month. */
static inline thorp_date_info month_at(const thorp_pack *pack, uint32_t month) {
    thorp_date_info info = {0};
    thorp_date_describe(pack, &(thorp_date){1, (int32_t)month, 1, 0}, &info);
    return info;
}

/* The same in a year in which it has the most days. */
static inline thorp_date_info longest_month_at(const thorp_pack *pack, uint32_t month) {
    enum { LEAP_YEAR = 4 };
    thorp_date_info info = {0};
    thorp_date_describe(pack, &(thorp_date){LEAP_YEAR, (int32_t)month, 1, 0}, &info);
    return info;
}

static inline uint32_t days_in_longest_year(const thorp_pack *pack) {
    uint32_t days = 0;
    for (uint32_t month = calendar_of(pack).month_count; month > 0; month--) {
        days += longest_month_at(pack, month).days_in_month;
    }
    return days;
}

/* Both are of one of the game's own months, and give 0 for any other ID. */
static inline uint32_t position_of_month(const thorp_pack *pack, thorp_id id) {
    uint32_t month = calendar_of(pack).month_count;
    while (month > 0 && month_at(pack, month).month_id != id) {
        month--;
    }
    return month;
}

static inline uint32_t days_of_month(const thorp_pack *pack, thorp_id id) {
    return month_at(pack, position_of_month(pack, id)).days_in_month;
}

#endif
