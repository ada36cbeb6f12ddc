#include "src/rules/history.h"

const board_record th_before_the_first = {
    .month = NONE, .phase = NONE, .weather = NONE, .chapter = NONE};

void th_board_release(const thorp_allocator *allocator, board_record *board) {
    ARRAY_RELEASE(allocator, board->destinations);
    ARRAY_RELEASE(allocator, board->slots);
    ARRAY_RELEASE(allocator, board->answers);
    ARRAY_RELEASE(allocator, board->cast);
    ARRAY_RELEASE(allocator, board->scheduled);
}

void th_boards_release(const thorp_allocator *allocator, board_list *boards) {
    for (uint32_t i = 0; i < boards->count; i++) {
        th_board_release(allocator, &boards->items[i]);
    }
    ARRAY_RELEASE(allocator, *boards);
}

thorp_result th_board_copy(const thorp_allocator *allocator, const board_record *board,
                           board_record *copy) {
    *copy = (board_record){.number = board->number,
                           .position = board->position,
                           .date = board->date,
                           .time = board->time,
                           .month = board->month,
                           .phase = board->phase,
                           .weather = board->weather,
                           .chapter = board->chapter};
    TRY(ARRAY_APPEND(allocator, copy->destinations, board->destinations.items,
                     board->destinations.count));
    TRY(ARRAY_APPEND(allocator, copy->slots, board->slots.items, board->slots.count));
    TRY(ARRAY_APPEND(allocator, copy->answers, board->answers.items, board->answers.count));
    TRY(ARRAY_APPEND(allocator, copy->cast, board->cast.items, board->cast.count));
    return ARRAY_APPEND(allocator, copy->scheduled, board->scheduled.items, board->scheduled.count);
}

uint32_t th_boards_before(const board_list *boards, uint32_t day, uint32_t position) {
    row_range left = {0, boards->count};
    while (left.first < left.end) {
        uint32_t middle = left.first + range_length(left) / 2;
        const board_record *board = &boards->items[middle];
        bool is_before =
            board->number < day || (board->number == day && board->position < position);
        left = is_before ? (row_range){middle + 1, left.end} : (row_range){left.first, middle};
    }
    return left.first;
}

uint32_t th_boards_past_limit(const board_list *boards, uint32_t days) {
    uint32_t today = th_newest_board(boards)->number;
    return days > 0 && days < today ? th_boards_before(boards, today - days + 1, 0) : 0;
}

/* The last that is dropped becomes the room for the next. */
void th_history_trim(thorp_village *village) {
    board_list *history = &village->history;
    uint32_t dropped = th_boards_past_limit(history, village->history_days);
    if (dropped == 0) {
        return;
    }
    board_record *spare = &village->spare_board;
    for (uint32_t i = 0; i < dropped; i++) {
        th_board_release(&village->allocator, spare);
        *spare = history->items[i];
    }
    spare->destinations.count = spare->slots.count = spare->answers.count = 0;
    spare->cast.count = spare->scheduled.count = 0;
    history->count -= dropped;
    memmove(history->items, history->items + dropped, history->count * sizeof *history->items);
}

id_ref th_destination_of_slot(const board_record *board, uint32_t slot) {
    row_range left = {0, board->destinations.count};
    while (range_length(left) > 1) {
        uint32_t middle = left.first + range_length(left) / 2;
        left = board->destinations.items[middle].first_slot <= slot
                   ? (row_range){middle, left.end}
                   : (row_range){left.first, middle};
    }
    return board->destinations.items[left.first].destination;
}

row_range th_cast_of(const board_record *board, uint32_t slot) {
    row_range left = {0, board->cast.count};
    while (left.first < left.end) {
        uint32_t middle = left.first + range_length(left) / 2;
        left = board->cast.items[middle].slot < slot ? (row_range){middle + 1, left.end}
                                                     : (row_range){left.first, middle};
    }
    while (left.end < board->cast.count && board->cast.items[left.end].slot == slot) {
        left.end++;
    }
    return left;
}
