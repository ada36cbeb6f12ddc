#include "src/rules/board.h"

#include "src/rules/availability.h"
#include "src/rules/history.h"
#include "src/rules/placement.h"
#include "src/rules/presence.h"
#include "src/rules/stats.h"

thorp_result th_reserve_board(thorp_village *village) {
    const uint32_t *n = village->pack->extents;
    const thorp_allocator *allocator = &village->allocator;
    board_record *spare = &village->spare_board;
    TRY(ARRAY_RESERVE(allocator, village->history, 1));
    TRY(ARRAY_RESERVE(allocator, spare->destinations, n[N_DESTINATIONS]));
    TRY(ARRAY_RESERVE(allocator, spare->slots, n[N_SPAWNPOINTS]));
    TRY(ARRAY_RESERVE(allocator, spare->cast,
                      n[N_ROLES] < n[N_VILLAGERS] ? n[N_ROLES] : n[N_VILLAGERS]));
    return ARRAY_RESERVE(allocator, spare->scheduled, n[N_SCHEDULES] ? n[N_VILLAGERS] : 0);
}

void th_begin_board(thorp_village *village, const board_record *heading) {
    board_record board = *heading;
    board.destinations = village->spare_board.destinations;
    board.slots = village->spare_board.slots;
    board.answers = village->spare_board.answers;
    board.cast = village->spare_board.cast;
    board.scheduled = village->spare_board.scheduled;
    village->spare_board = (board_record){0};
    ARRAY_PUSH(village->history, board);
}

/* From here on, the village can be read as it stands now; see AS_OF_BOARD. */
static void mark_the_moment(thorp_village *village) {
    const thorp_pack *pack = village->pack;
    memcpy(village->enabled_at_board, village->enabled, pack->row_words * sizeof(uint64_t));
    village->choices_before_board = village->counts.choices_made;
    /* Otherwise nothing can have changed today before this board, and a stat's day tells enough. */
    if (pack->extents[N_PHASES] > 0 || pack->extents[N_AUTOMATIC_CHOICES] > 0) {
        th_stats_mark_board(village);
    }
}

/* All is read into locals first, since a store to a slot might otherwise have changed any of it. */
static void add_slots(thorp_village *village, board_record *board, row_range housed) {
    pack_column spawnpoints = village->pack->columns[HOUSED_SPAWNPOINT];
    uint32_t first_item = village->pack->first_items[DB_SPAWNPOINTS];
    uint32_t slot = board->slots.count;
    board_slot *slots = board->slots.items;
    board->slots.count += range_length(housed);
    for (uint32_t row = housed.first; row < housed.end; row++) {
        uint32_t spawnpoint = th_value_in(&spawnpoints, th_bits_at(&spawnpoints, row));
        village->slot_at[spawnpoint] = slot;
        slots[slot++] = (board_slot){first_item + spawnpoint, NONE, NONE, 0};
    }
}

/* Every available destination, with an empty slot for each of its spawnpoints. */
static void open_destinations(thorp_village *village, board_record *board) {
    const thorp_pack *pack = village->pack;
    memset(village->slot_at, 0xFF, pack->extents[N_SPAWNPOINTS] * sizeof *village->slot_at);
    for (uint32_t destination = 0; destination < pack->extents[N_DESTINATIONS]; destination++) {
        id_ref item = th_item(pack, DB_DESTINATIONS, destination);
        if (!th_bit(village->scratch.available, item)) {
            continue;
        }
        row_range housed = th_range(pack, DESTINATION_SPAWNPOINTS, destination);
        ARRAY_PUSH(board->destinations,
                   (board_destination){item, range_length(housed), board->slots.count});
        add_slots(village, board, housed);
    }
}

void th_fill_board(thorp_village *village, uint64_t key) {
    board_record *board = th_board_to_change(village);
    board->chapter = village->chapter.chapter;
    mark_the_moment(village);
    th_find_available(village);
    open_destinations(village, board);
    th_place(village, key, board->slots.items);
    th_fill_casts_and_schedules(village, board);
    th_locate_villagers(village->pack, board, village->places);
}
