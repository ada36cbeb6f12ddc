/* Dates and weekdays. */
#ifndef THORP_SRC_PACK_CALENDAR_H
#define THORP_SRC_PACK_CALENDAR_H

#include "src/pack/pack.h"

/* 0 for a date that does not exist. */
packed_date th_date_pack(thorp_date date);
packed_date th_date_after(packed_date date);

/* 0 is Monday. */
uint32_t th_weekday(packed_date date);

#endif
