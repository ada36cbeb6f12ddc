/* Making a board: the destinations and slots of one phase, and who is where. */
#ifndef THORP_SRC_RULES_BOARD_H
#define THORP_SRC_RULES_BOARD_H

#include "src/rules/village.h"

thorp_result th_reserve_board(thorp_village *village);

/* Makes an empty board the newest. It has the day, date, phase and weather of `heading`. */
void th_begin_board(thorp_village *village, const board_record *heading);

/* Fills it from the village as it is now, with the draws of `key`. */
void th_fill_board(thorp_village *village, uint64_t key);

#endif
