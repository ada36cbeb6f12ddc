/* The days that are kept. */
#include "src/rules/history.h"

#include "src/base/api.h"
#include "src/pack/calendar.h"
#include "src/rules/slot.h"
#include "src/rules/state.h"

const board_record *th_board(const thorp_village *village) {
    static const board_record before_the_first = {.weather = NONE, .chapter = NONE};
    return village->history.count ? &village->history.items[village->history.count - 1]
                                  : &before_the_first;
}

void th_board_release(const thorp_allocator *allocator, board_record *day) {
    ARRAY_RELEASE(allocator, day->destinations);
    ARRAY_RELEASE(allocator, day->slots);
    ARRAY_RELEASE(allocator, day->answers);
}

void th_boards_release(const thorp_allocator *allocator, board_list *days) {
    for (uint32_t i = 0; i < days->count; i++) {
        th_board_release(allocator, &days->items[i]);
    }
    ARRAY_RELEASE(allocator, *days);
}

thorp_result th_board_copy(const thorp_allocator *allocator, const board_record *day,
                           board_record *copy) {
    *copy = (board_record){day->number,  day->date, day->time, day->weather,
                           day->chapter, {0},       {0},       {0}};
    TRY(ARRAY_APPEND(allocator, copy->destinations, day->destinations.items,
                     day->destinations.count));
    TRY(ARRAY_APPEND(allocator, copy->slots, day->slots.items, day->slots.count));
    return ARRAY_APPEND(allocator, copy->answers, day->answers.items, day->answers.count);
}

void th_history_trim(thorp_village *village) {
    board_list *history = &village->history;
    if (village->history_days == 0 || history->count <= village->history_days) {
        return;
    }
    uint32_t dropped = history->count - village->history_days;
    board_record *spare = &village->spare_board;
    for (uint32_t i = 0; i < dropped; i++) {
        th_board_release(&village->allocator, spare);
        *spare = history->items[i];
    }
    spare->destinations.count = spare->slots.count = spare->answers.count = 0;
    history->count -= dropped;
    memmove(history->items, history->items + dropped, history->count * sizeof *history->items);
}

static thorp_result find_day(const thorp_village *village, uint32_t number,
                             const board_record **day) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    uint32_t today = th_board(village)->number;
    uint32_t age = number == THORP_TODAY ? 0 : today - number;
    TRY(th_need(age <= today && age < village->history.count, THORP_ERROR_NO_DAY));
    *day = th_board(village) - age;
    return THORP_OK;
}

thorp_result thorp_day_describe(const thorp_village *village, uint32_t day, thorp_day_info *info) {
    TRY(th_need(info != NULL, THORP_ERROR_ARGUMENT));
    const board_record *record;
    TRY(find_day(village, day, &record));
    *info = (thorp_day_info){
        .weather = th_ref_hash(village, record->weather),
        .chapter = th_ref_hash(village, record->chapter),
        .date = unpack_date(record->date, record->time),
        .number = record->number,
        .weekday = th_weekday(record->date),
        .destination_count = record->destinations.count,
        .slot_count = record->slots.count,
    };
    return THORP_OK;
}

thorp_result thorp_day_list_destinations(const thorp_village *village, uint32_t day, thorp_id *out,
                                         uint32_t capacity, uint32_t *count) {
    const board_record *record;
    TRY(find_day(village, day, &record));
    out_list list = OUT_LIST(out, capacity, count);
    for (uint32_t i = 0; i < record->destinations.count; i++) {
        th_list_add_id(&list, th_ref_hash(village, record->destinations.items[i].destination));
    }
    return th_list_finish(&list);
}

static thorp_slot name_slot(const thorp_village *village, const board_slot *slot,
                            thorp_id destination, bool is_today) {
    bool live = is_today && th_slot_is_live(village, slot);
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
    TRY(find_day(village, day, &record));
    bool is_today = record == th_board(village);
    uint32_t wanted = out ? capacity : 0;
    for (uint32_t i = 0, slot = 0; i < record->destinations.count; i++) {
        thorp_id destination = th_ref_hash(village, record->destinations.items[i].destination);
        for (uint32_t end = slot + record->destinations.items[i].slot_count;
             slot < end && slot < wanted; slot++) {
            out[slot] = name_slot(village, &record->slots.items[slot], destination, is_today);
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
    TRY(find_day(village, day, &record));
    TRY(find_slot(village, record, spawnpoint, &index));
    const board_destination *visit = record->destinations.items;
    for (uint32_t end = visit->slot_count; end <= index; end += visit->slot_count) {
        visit++;
    }
    *slot = name_slot(village, &record->slots.items[index],
                      th_ref_hash(village, visit->destination), record == th_board(village));
    return THORP_OK;
}

thorp_result thorp_slot_list_made(const thorp_village *village, uint32_t day, thorp_id spawnpoint,
                                  thorp_id *out, uint32_t capacity, uint32_t *count) {
    const board_record *record;
    uint32_t slot;
    TRY(find_day(village, day, &record));
    TRY(find_slot(village, record, spawnpoint, &slot));
    out_list list = OUT_LIST(out, capacity, count);
    for (uint32_t i = 0; i < record->answers.count; i++) {
        if (record->answers.items[i].slot == slot) {
            th_list_add_id(&list, th_ref_hash(village, record->answers.items[i].choice));
        }
    }
    return th_list_finish(&list);
}
