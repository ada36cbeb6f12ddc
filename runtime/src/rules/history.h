/* The boards that are kept, and finding things on one. */
#ifndef THORP_SRC_RULES_HISTORY_H
#define THORP_SRC_RULES_HISTORY_H

#include "src/rules/village.h"

extern const board_record th_before_the_first;

/* Before the first day, an empty one. */
static inline const board_record *th_newest_board(const board_list *boards) {
    return boards->count ? &boards->items[boards->count - 1] : &th_before_the_first;
}

static inline const board_record *th_board(const thorp_village *village) {
    return th_newest_board(&village->history);
}

/* There must be one. */
static inline board_record *th_board_to_change(thorp_village *village) {
    return &village->history.items[village->history.count - 1];
}

void th_board_release(const thorp_allocator *allocator, board_record *board);
void th_boards_release(const thorp_allocator *allocator, board_list *boards);
thorp_result th_board_copy(const thorp_allocator *allocator, const board_record *board,
                           board_record *copy);

/* How many of the boards come before that one of that day. */
uint32_t th_boards_before(const board_list *boards, uint32_t day, uint32_t position);

/* How many of the boards lie before their last so many days; 0 days keeps all. */
uint32_t th_boards_past_limit(const board_list *boards, uint32_t days);
void th_history_trim(thorp_village *village);

id_ref th_destination_of_slot(const board_record *board, uint32_t slot);

/* Its rows of the board's `cast`. */
row_range th_cast_of(const board_record *board, uint32_t slot);

/* Of two slots whose spawnpoints a patch has made one, the first that holds somebody keeps it.
 * `earlier` may be NONE. */
static inline bool th_slot_prevails(const board_record *board, uint32_t slot, uint32_t earlier) {
    return earlier == NONE || (board->slots.items[earlier].opportunity == NONE &&
                               board->slots.items[slot].opportunity != NONE);
}

#endif
