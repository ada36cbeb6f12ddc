#include "src/rules/filters.h"

#include "src/pack/calendar.h"
#include "src/pack/filters.h"
#include "src/rules/history.h"

static filter_value record_value(const thorp_pack *pack, enum database_index database,
                                 id_ref record) {
    return (filter_value){th_index(pack, database, record), record, 0};
}

static filter_value weekday_value(const thorp_pack *pack, const board_record *board) {
    uint32_t weekday = board->date ? th_weekday(pack, board->date) : NONE;
    return (filter_value){weekday, th_item(pack, DB_WEEKDAYS, weekday), board->date ? weekday : 0};
}

/* A month that a patch has taken away is none of those that are left, whatever its position was. */
static filter_value month_value(const thorp_pack *pack, const board_record *board) {
    uint32_t month = month_of_date(board->date);
    uint32_t position = board->month == NONE ? month - 1 : th_index(pack, DB_MONTHS, board->month);
    return (filter_value){position, board->month, month};
}

/* Without a default, so that a filter that is left out does not compile. */
filter_value th_filter_value(const thorp_village *village, filter_kind filter, as_of when) {
    const thorp_pack *pack = village->pack;
    const board_record *board = th_board(village);
    uint32_t day = day_of_date(board->date);
    switch (filter) {
    case FILTER_CHAPTER:
        return record_value(pack, DB_CHAPTERS,
                            when == AS_OF_NOW ? village->chapter.chapter : board->chapter);
    case FILTER_WEATHER: return record_value(pack, DB_WEATHERS, board->weather);
    case FILTER_WEEKDAY: return weekday_value(pack, board);
    case FILTER_MONTH: return month_value(pack, board);
    case FILTER_MONTH_DAY: return (filter_value){day - 1, NONE, day};
    case FILTER_PHASE: return record_value(pack, DB_PHASES, board->phase);
    case FILTER_COUNT: break;
    }
    return (filter_value){NONE, NONE, 0};
}

moment th_moment(const thorp_village *village, as_of when) {
    moment at = {.village = village,
                 .when = when,
                 .day = th_board(village)->number,
                 .destination = when == AS_OF_NOW ? village->open_destination : NONE};
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        at.passing[filter] =
            th_filter_row(village->pack, filter, th_filter_value(village, filter, when).position);
    }
    return at;
}
