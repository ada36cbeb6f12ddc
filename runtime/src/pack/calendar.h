/* Dates in the pack's calendar: its own months, or else the Gregorian ones. */
#ifndef THORP_SRC_PACK_CALENDAR_H
#define THORP_SRC_PACK_CALENDAR_H

#include "src/pack/pack.h"

/* 0 for a date that does not exist. */
packed_date th_date_pack(const thorp_pack *pack, const thorp_date *date);

/* Whether the pack's calendar has it, the Gregorian one, or any that there could be. */
bool th_date_exists(const thorp_pack *pack, packed_date date);
bool th_date_is_gregorian(packed_date date);
bool th_date_is_possible(packed_date date);

packed_date th_first_date(const thorp_pack *pack);

/* These also take a date that a patch has left outside the calendar. The first gives the calendar's
 * first date after it, or 0 past the last year. */
packed_date th_date_after(const thorp_pack *pack, packed_date date);
uint32_t th_weekday(const thorp_pack *pack, packed_date date);

#endif
