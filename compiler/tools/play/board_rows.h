/* A board as a person reads it: under each destination its slots, and then whom one can visit. */
#ifndef TOOLS_PLAY_BOARD_ROWS_H
#define TOOLS_PLAY_BOARD_ROWS_H

#include "tools/play/console.h"

/* A destination's heading has neither a slot nor a presence. A slot has both if its villager is
 * worth a visit. */
typedef struct board_row {
    thorp_id destination;
    const thorp_slot *slot;
    const thorp_presence *presence;
    uint32_t number; /* in the menu, from 1; NO_INDEX for a heading or an empty slot */
} board_row;

typedef SLICE(board_row) board_row_slice;

/* Each villager is listed once. One of a cast has a row of their own if they are worth a visit. */
board_row_slice rows_of_board(game *play, uint32_t day);

/* Whether they have choices or topics of their own. */
bool is_worth_a_visit(game *play, thorp_id villager);

/* Whether its number visits a villager: it has no slot, or that is done with. */
bool row_is_visit(const board_row *row);

bool row_is_live(const board_row *row);

#endif
