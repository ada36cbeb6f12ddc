#include "src/rules/slot.h"

#include "src/base/hash.h"
#include "src/rules/history.h"

static bool is_enabled_in(const thorp_village *village, enum database_index database, id_ref ref) {
    return th_index(village->pack, database, ref) != NONE && th_bit(village->enabled, ref);
}

/* A patch may have taken the spawnpoint away, or merged it with one that has a slot too. */
bool th_slot_has_its_spawnpoint(const thorp_village *village, const board_slot *slot) {
    uint32_t spawnpoint = th_index(village->pack, DB_SPAWNPOINTS, slot->spawnpoint);
    return spawnpoint != NONE &&
           village->slot_at[spawnpoint] == (uint32_t)(slot - th_board(village)->slots.items);
}

static bool cast_is_enabled(const thorp_village *village, const board_slot *slot) {
    const board_record *board = th_board(village);
    row_range cast = th_cast_of(board, (uint32_t)(slot - board->slots.items));
    for (uint32_t role = cast.first; role < cast.end; role++) {
        if (!is_enabled_in(village, DB_VILLAGERS, board->cast.items[role].villager)) {
            return false;
        }
    }
    return true;
}

/* Filters and requirements are not read again while the board lasts. */
bool th_slot_is_live(const thorp_village *village, const board_slot *slot) {
    return !(slot->marks & THORP_SLOT_ANSWERED) &&
           is_enabled_in(village, DB_OPPORTUNITIES, slot->opportunity) &&
           (slot->villager == NONE || is_enabled_in(village, DB_VILLAGERS, slot->villager)) &&
           th_slot_has_its_spawnpoint(village, slot) && cast_is_enabled(village, slot);
}

board_slot *th_open_slot(const thorp_village *village) {
    return village->open_slot == NONE ? NULL : &th_board(village)->slots.items[village->open_slot];
}

id_ref th_join_open_slot(thorp_village *village, id_ref choice) {
    board_slot *slot = th_open_slot(village);
    if (!slot) {
        return NONE;
    }
    board_record *board = th_board_to_change(village);
    ARRAY_PUSH(board->answers, (board_answer){village->open_slot, choice});
    slot->marks += SLOT_ONE_ANSWER;
    return slot->spawnpoint;
}

static uint64_t answer_tally(uint32_t opportunity, uint32_t day) {
    return th_mix(~((uint64_t)opportunity << 32 | day));
}

void th_record_answer(thorp_village *village, uint32_t opportunity, uint32_t day) {
    const thorp_pack *pack = village->pack;
    village->ledger += answer_tally(opportunity, day) -
                       answer_tally(opportunity, village->answered_on[opportunity]);
    village->answered_on[opportunity] = day;
    uint64_t rests_until = (uint64_t)day + th_cell(pack, OPPORTUNITY_COOLDOWN, opportunity);
    th_bit_set(village->spent, opportunity, th_cell(pack, OPPORTUNITY_ONCE, opportunity));
    th_bit_set(village->cooling, opportunity, th_board(village)->number <= rests_until);
}

void th_answer_slot(thorp_village *village, board_slot *slot) {
    slot->marks |= THORP_SLOT_ANSWERED;
    th_record_answer(village, th_index(village->pack, DB_OPPORTUNITIES, slot->opportunity),
                     th_board(village)->number);
}
