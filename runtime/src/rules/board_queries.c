/* What the game can ask of a board, the newest or one that is kept. */
#include "src/pack/calendar.h"
#include "src/pack/find.h"
#include "src/rules/history.h"
#include "src/rules/presence.h"
#include "src/rules/slot.h"
#include "src/rules/state.h"

/* A board's key is a set top bit, which no day's number has, then its day, and then its position.
 */
enum { POSITION_BITS = 6, POSITIONS = 1 << POSITION_BITS, KEYED_DAYS = INT32_MAX >> POSITION_BITS };
#define KEY_BIT UINT32_C(0x80000000)

static thorp_result find_board(const thorp_village *village, uint32_t day,
                               const board_record **board) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    const board_list *history = &village->history;
    bool is_key = day != THORP_TODAY && (day & KEY_BIT);
    uint32_t number = day == THORP_TODAY ? th_board(village)->number : day;
    number = is_key ? (day & ~KEY_BIT) / POSITIONS : number;
    uint32_t up_to_it =
        th_boards_before(history, number, is_key ? day % POSITIONS + 1 : UINT32_MAX);
    TRY(th_need(up_to_it > 0, THORP_ERROR_NO_DAY));
    *board = &history->items[up_to_it - 1];
    return th_need((*board)->number == number && (!is_key || (*board)->position == day % POSITIONS),
                   THORP_ERROR_NO_DAY);
}

static thorp_result name_board(const thorp_village *village, const board_record *record,
                               thorp_board *board) {
    TRY(th_need(record->number < KEYED_DAYS && record->position < POSITIONS, THORP_ERROR_LIMIT));
    *board = (thorp_board){
        .phase = th_ref_hash(village, record->phase),
        .month_id = th_ref_hash(village, record->month),
        .weekday_id =
            th_index_hash(village->pack, DB_WEEKDAYS, th_weekday(village->pack, record->date)),
        .key = KEY_BIT | (record->number * POSITIONS + record->position),
    };
    return THORP_OK;
}

thorp_result thorp_day_describe_board(const thorp_village *village, uint32_t day,
                                      thorp_board *board) {
    TRY(th_need(board != NULL, THORP_ERROR_ARGUMENT));
    const board_record *record;
    TRY(find_board(village, day, &record));
    return name_board(village, record, board);
}

thorp_result thorp_day_list_boards(const thorp_village *village, uint32_t day, thorp_board *out,
                                   uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    const board_record *record;
    TRY(find_board(village, day, &record));
    const board_list *history = &village->history;
    uint32_t end = th_boards_before(history, record->number + 1, 0);
    for (uint32_t i = th_boards_before(history, record->number, 0); i < end; i++) {
        thorp_board board;
        TRY(name_board(village, &history->items[i], &board));
        th_list_add(&list, &board);
    }
    return th_list_finish(&list);
}

thorp_result thorp_day_describe(const thorp_village *village, uint32_t day, thorp_day_info *info) {
    TRY(th_need(info != NULL, THORP_ERROR_ARGUMENT));
    const board_record *record;
    TRY(find_board(village, day, &record));
    info->weather = th_ref_hash(village, record->weather);
    info->chapter = th_ref_hash(village, record->chapter);
    info->date = unpack_date(record->date, record->time);
    info->number = record->number;
    info->weekday = th_weekday(village->pack, record->date);
    info->destination_count = record->destinations.count;
    info->slot_count = record->slots.count;
    return THORP_OK;
}

thorp_result thorp_day_list_destinations(const thorp_village *village, uint32_t day, thorp_id *out,
                                         uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    const board_record *record;
    TRY(find_board(village, day, &record));
    for (uint32_t i = 0; i < record->destinations.count; i++) {
        th_list_add_id(&list, th_ref_hash(village, record->destinations.items[i].destination));
    }
    return th_list_finish(&list);
}

static thorp_slot name_slot(const thorp_village *village, const board_slot *slot,
                            thorp_id destination, bool is_newest) {
    bool live = is_newest && th_slot_is_live(village, slot);
    return (thorp_slot){
        .destination = destination,
        .spawnpoint = th_ref_hash(village, slot->spawnpoint),
        .villager = th_ref_hash(village, slot->villager),
        .opportunity = th_ref_hash(village, slot->opportunity),
        .flags = (slot->marks & SLOT_MARKS) | (live ? THORP_SLOT_LIVE : 0U),
        .choice_count = slot->marks / SLOT_ONE_ANSWER,
    };
}

thorp_result thorp_day_list_slots(const thorp_village *village, uint32_t day, thorp_slot *out,
                                  uint32_t capacity, uint32_t *count) {
    const board_record *record;
    TRY(find_board(village, day, &record));
    bool is_newest = record == th_board(village);
    uint32_t wanted = out ? capacity : 0;
    for (uint32_t i = 0, slot = 0; i < record->destinations.count; i++) {
        thorp_id destination = th_ref_hash(village, record->destinations.items[i].destination);
        for (uint32_t end = slot + record->destinations.items[i].slot_count;
             slot < end && slot < wanted; slot++) {
            out[slot] = name_slot(village, &record->slots.items[slot], destination, is_newest);
        }
    }
    out_list list = OUT_LIST(out, capacity, count);
    list.length = record->slots.count;
    return th_list_finish(&list);
}

/* By hash, since the spawnpoint may be dormant. */
static thorp_result find_slot(const thorp_village *village, const board_record *day,
                              thorp_id spawnpoint, uint32_t *slot) {
    *slot = NONE;
    for (uint32_t i = 0; i < day->slots.count; i++) {
        if (th_ref_hash(village, day->slots.items[i].spawnpoint) == spawnpoint &&
            th_slot_prevails(day, i, *slot)) {
            *slot = i;
        }
    }
    return th_need(*slot != NONE, THORP_ERROR_UNKNOWN_ID);
}

thorp_result thorp_slot_describe(const thorp_village *village, uint32_t day, thorp_id spawnpoint,
                                 thorp_slot *slot) {
    TRY(th_need(slot != NULL, THORP_ERROR_ARGUMENT));
    const board_record *record;
    uint32_t index;
    TRY(find_board(village, day, &record));
    TRY(find_slot(village, record, spawnpoint, &index));
    *slot = name_slot(village, &record->slots.items[index],
                      th_ref_hash(village, th_destination_of_slot(record, index)),
                      record == th_board(village));
    return THORP_OK;
}

thorp_result thorp_slot_list_made(const thorp_village *village, uint32_t day, thorp_id spawnpoint,
                                  thorp_id *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    const board_record *record;
    uint32_t slot;
    TRY(find_board(village, day, &record));
    TRY(find_slot(village, record, spawnpoint, &slot));
    for (uint32_t i = 0; i < record->answers.count; i++) {
        if (record->answers.items[i].slot == slot) {
            th_list_add_id(&list, th_ref_hash(village, record->answers.items[i].choice));
        }
    }
    return th_list_finish(&list);
}

thorp_result thorp_slot_list_cast(const thorp_village *village, uint32_t day, thorp_id spawnpoint,
                                  thorp_id *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    const board_record *record;
    uint32_t slot;
    TRY(find_board(village, day, &record));
    TRY(find_slot(village, record, spawnpoint, &slot));
    row_range cast = th_cast_of(record, slot);
    for (uint32_t role = cast.first; role < cast.end; role++) {
        th_list_add_id(&list, th_ref_hash(village, record->cast.items[role].villager));
    }
    return th_list_finish(&list);
}

static void add_presence(out_list *list, const thorp_village *village, const board_record *board,
                         uint32_t place) {
    thorp_presence presence = th_name_presence(village, board, place);
    th_list_add(list, &presence);
}

thorp_result thorp_day_list_present(const thorp_village *village, uint32_t day, thorp_presence *out,
                                    uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    const board_record *record;
    TRY(find_board(village, day, &record));
    uint32_t *places = village->scratch.villagers;
    th_locate_villagers(village->pack, record, places);
    for (uint32_t villager = 0; villager < village->pack->extents[N_VILLAGERS]; villager++) {
        if (places[villager] != NONE) {
            add_presence(&list, village, record, places[villager]);
        }
    }
    for (uint32_t place = 0; village->dormant.names.count > 0 && place < th_place_count(record);
         place++) {
        if (th_dormant_name(village, th_villager_at(record, place))) {
            add_presence(&list, village, record, place);
        }
    }
    return th_list_finish(&list);
}
