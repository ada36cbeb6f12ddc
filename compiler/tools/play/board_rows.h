/* A board as a person reads it: under each destination its slots, and then whom one can visit. */
#ifndef TOOLS_PLAY_BOARD_ROWS_H
#define TOOLS_PLAY_BOARD_ROWS_H

#include "tools/play/console.h"

/* A destination's heading has neither a slot nor a presence. */
typedef struct board_row {
    thorp_id destination;
    const thorp_slot *slot;
    const thorp_presence *presence;
    uint32_t number; /* in the menu, from 1; NO_INDEX for a heading or an empty slot */
} board_row;

typedef SLICE(board_row) board_row_slice;

/* A villager who stands in a slot has a row of their own only if they have choices or topics. */
board_row_slice rows_of_board(game *play, uint32_t day);

bool row_is_live(const board_row *row);

#endif
