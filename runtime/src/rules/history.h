/* The days that are kept. */
#ifndef THORP_SRC_RULES_HISTORY_H
#define THORP_SRC_RULES_HISTORY_H

#include "src/rules/village.h"

const board_record *th_board(const thorp_village *village);

void th_board_release(const thorp_allocator *allocator, board_record *day);
void th_boards_release(const thorp_allocator *allocator, board_list *days);
thorp_result th_board_copy(const thorp_allocator *allocator, const board_record *day,
                           board_record *copy);

/* Of two slots whose spawnpoints a patch has made one, the first that holds somebody keeps it.
 * `earlier` may be NONE. */
static inline bool th_slot_prevails(const board_record *day, uint32_t slot, uint32_t earlier) {
    return earlier == NONE || (day->slots.items[earlier].opportunity == NONE &&
                               day->slots.items[slot].opportunity != NONE);
}

/* Drops the days that are past the village's limit. */
void th_history_trim(thorp_village *village);

#endif
