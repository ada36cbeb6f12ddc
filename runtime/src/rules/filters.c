#include "src/rules/filters.h"

#include "src/pack/calendar.h"
#include "src/rules/history.h"

static filter_value record_value(const thorp_pack *pack, filter_kind filter, id_ref record) {
    return (filter_value){th_index(pack, th_filters[filter].database, record), record, 0};
}

/* Without a default, so that a filter that is left out does not compile. */
filter_value th_filter_value(const thorp_village *village, filter_kind filter, as_of when) {
    const thorp_pack *pack = village->pack;
    const board_record *board = th_board(village);
    thorp_date date = unpack_date(board->date, 0);
    uint32_t weekday;
    switch (filter) {
    case FILTER_CHAPTER:
        return record_value(pack, filter,
                            when == AS_OF_NOW ? village->chapter.chapter : board->chapter);
    case FILTER_WEATHER: return record_value(pack, filter, board->weather);
    case FILTER_WEEKDAY:
        weekday = board->date ? th_weekday(board->date) : NONE;
        return (filter_value){weekday, NONE, board->date ? weekday : 0};
    case FILTER_MONTH: return (filter_value){(uint32_t)date.month - 1, NONE, (uint32_t)date.month};
    case FILTER_MONTH_DAY: return (filter_value){(uint32_t)date.day - 1, NONE, (uint32_t)date.day};
    case FILTER_COUNT: break;
    }
    return (filter_value){NONE, NONE, 0};
}
