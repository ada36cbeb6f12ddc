#include "tools/play/board_rows.h"

#include "tools/play/queries.h"

static bool has_own_row(game *play, const thorp_presence *presence) {
    return presence->schedule ||
           linked_items(play, THORP_DB_VILLAGERS, presence->villager, THORP_LINK_CHOICES).count ||
           linked_items(play, THORP_DB_VILLAGERS, presence->villager, THORP_LINK_TOPICS).count;
}

board_row_slice rows_of_board(game *play, uint32_t day) {
    id_slice destinations;
    FETCH(&play->scratch, destinations, thorp_day_list_destinations, play->village, day);
    slot_slice slots = slots_of_day(play, day);
    presence_slice present = present_on(play, day);
    size_t most = (size_t)destinations.count + slots.count + present.count;
    board_row_slice rows = {ARENA_NEW(&play->scratch, board_row, most), 0};
    uint32_t numbered = 0;
    for (uint32_t i = 0; i < destinations.count; i++) {
        thorp_id destination = destinations.items[i];
        rows.items[rows.count++] = (board_row){destination, .number = NO_INDEX};
        slot_slice here = take_slots_at(&slots, destination);
        for (const thorp_slot *slot = here.items; slot < here.items + here.count; slot++) {
            rows.items[rows.count++] =
                (board_row){destination, slot, .number = slot->opportunity ? ++numbered : NO_INDEX};
        }
        for (const thorp_presence *one = present.items; one < present.items + present.count;
             one++) {
            if (one->destination == destination && has_own_row(play, one)) {
                rows.items[rows.count++] = (board_row){destination, NULL, one, ++numbered};
            }
        }
    }
    return rows;
}

bool row_is_live(const board_row *row) {
    return row->slot ? row->slot->flags & THORP_SLOT_LIVE
                     : row->presence && row->presence->flags & THORP_PRESENCE_LIVE;
}
