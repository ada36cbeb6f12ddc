#include "tools/play/board_rows.h"

#include "tools/play/queries.h"

bool is_worth_a_visit(game *play, thorp_id villager) {
    return linked_items(play, THORP_DB_VILLAGERS, villager, THORP_LINK_CHOICES).count ||
           linked_items(play, THORP_DB_VILLAGERS, villager, THORP_LINK_TOPICS).count;
}

static void add_slot(game *play, board_row_slice *rows, const thorp_slot *slot,
                     presence_slice present) {
    board_row *own = &rows->items[rows->count++];
    *own = (board_row){.destination = slot->destination, .slot = slot};
    for (const thorp_presence *one = present.items; one < present.items + present.count; one++) {
        if (one->spawnpoint != slot->spawnpoint || !is_worth_a_visit(play, one->villager)) {
            continue;
        }
        if (one->villager == slot->villager) {
            own->presence = one;
        } else {
            rows->items[rows->count++] =
                (board_row){.destination = slot->destination, .presence = one};
        }
    }
}

static void number_rows(board_row_slice rows) {
    uint32_t numbered = 0;
    for (board_row *row = rows.items; row < rows.items + rows.count; row++) {
        bool is_filled = row->presence || (row->slot && row->slot->opportunity);
        row->number = is_filled ? ++numbered : NO_INDEX;
    }
}

board_row_slice rows_of_board(game *play, uint32_t day) {
    id_slice destinations;
    FETCH(&play->scratch, destinations, thorp_day_list_destinations, play->village, day);
    slot_slice slots = slots_of_day(play, day);
    presence_slice present = present_on(play, day);
    size_t most = (size_t)destinations.count + slots.count + present.count;
    board_row_slice rows = {ARENA_NEW(&play->scratch, board_row, most), 0};
    for (uint32_t i = 0; i < destinations.count; i++) {
        thorp_id destination = destinations.items[i];
        rows.items[rows.count++] = (board_row){.destination = destination};
        slot_slice here = take_slots_at(&slots, destination);
        for (const thorp_slot *slot = here.items; slot < here.items + here.count; slot++) {
            add_slot(play, &rows, slot, present);
        }
        for (const thorp_presence *one = present.items; one < present.items + present.count;
             one++) {
            if (one->destination == destination && one->schedule) {
                rows.items[rows.count++] = (board_row){.destination = destination, .presence = one};
            }
        }
    }
    number_rows(rows);
    return rows;
}

bool row_is_visit(const board_row *row) {
    return row->presence && !(row->slot && row->slot->flags & THORP_SLOT_LIVE);
}

bool row_is_live(const board_row *row) {
    return row_is_visit(row) ? row->presence->flags & THORP_PRESENCE_LIVE
                             : row->slot && row->slot->flags & THORP_SLOT_LIVE;
}
