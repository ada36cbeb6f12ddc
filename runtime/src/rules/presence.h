/* Who is where. A board's PLACES are numbered through its slots, then its casts, and then its
 * villagers who follow a schedule. */
#ifndef THORP_SRC_RULES_PRESENCE_H
#define THORP_SRC_RULES_PRESENCE_H

#include "src/rules/village.h"

static inline uint32_t th_place_count(const board_record *board) {
    return board->slots.count + board->cast.count + board->scheduled.count;
}

/* NONE for a slot without one. */
id_ref th_villager_at(const board_record *board, uint32_t place);

/* The slot of a place; NONE for that of a schedule. */
uint32_t th_slot_of_place(const board_record *board, uint32_t place);

/* Gives each of the pack's villagers their place, or NONE if they are away. */
void th_locate_villagers(const thorp_pack *pack, const board_record *board, uint32_t *places);

/* On the newest board; NONE if they are away, or `villager` is NONE. */
id_ref th_destination_of(const thorp_village *village, uint32_t villager);

thorp_presence th_name_presence(const thorp_village *village, const board_record *board,
                                uint32_t place);

/* After placement, which has left `scratch.available` with the villagers who are still free. */
void th_fill_casts_and_schedules(thorp_village *village, board_record *board);

#endif
