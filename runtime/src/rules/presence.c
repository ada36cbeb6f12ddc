#include "src/rules/presence.h"

#include "src/rules/availability.h"
#include "src/rules/history.h"
#include "src/rules/state.h"

static const board_scheduled *scheduled_at(const board_record *board, uint32_t place) {
    return &board->scheduled.items[place - board->slots.count - board->cast.count];
}

uint32_t th_slot_of_place(const board_record *board, uint32_t place) {
    if (place < board->slots.count) {
        return place;
    }
    uint32_t role = place - board->slots.count;
    return role < board->cast.count ? board->cast.items[role].slot : NONE;
}

id_ref th_villager_at(const board_record *board, uint32_t place) {
    if (place < board->slots.count) {
        return board->slots.items[place].villager;
    }
    uint32_t role = place - board->slots.count;
    return role < board->cast.count ? board->cast.items[role].villager
                                    : scheduled_at(board, place)->villager;
}

/* From the last, so that of two villagers whom a patch has made one, the first place counts. */
void th_locate_villagers(const thorp_pack *pack, const board_record *board, uint32_t *places) {
    uint32_t first = pack->first_items[DB_VILLAGERS];
    uint32_t count = pack->extents[N_VILLAGERS];
    memset(places, 0xFF, count * sizeof *places);
    for (uint32_t place = th_place_count(board); place-- > board->slots.count;) {
        uint32_t villager = th_villager_at(board, place) - first;
        if (villager < count) {
            places[villager] = place;
        }
    }
    const board_slot *slots = board->slots.items;
    for (uint32_t slot = board->slots.count; slot-- > 0;) {
        if (slots[slot].villager - first < count) {
            places[slots[slot].villager - first] = slot;
        }
    }
}

static id_ref destination_of_place(const board_record *board, uint32_t place) {
    uint32_t slot = th_slot_of_place(board, place);
    return slot != NONE ? th_destination_of_slot(board, slot)
                        : scheduled_at(board, place)->destination;
}

id_ref th_destination_of(const thorp_village *village, uint32_t villager) {
    bool is_away = villager == NONE || village->places[villager] == NONE;
    return is_away ? NONE : destination_of_place(th_board(village), village->places[villager]);
}

thorp_presence th_name_presence(const thorp_village *village, const board_record *board,
                                uint32_t place) {
    uint32_t slot = th_slot_of_place(board, place);
    id_ref villager = th_villager_at(board, place);
    bool is_live = board == th_board(village) &&
                   th_index(village->pack, DB_VILLAGERS, villager) != NONE &&
                   th_bit(village->enabled, villager);
    return (thorp_presence){
        .villager = th_ref_hash(village, villager),
        .destination = th_ref_hash(village, destination_of_place(board, place)),
        .spawnpoint = slot != NONE ? th_ref_hash(village, board->slots.items[slot].spawnpoint) : 0,
        .schedule = slot == NONE ? th_ref_hash(village, scheduled_at(board, place)->schedule) : 0,
        .flags = (slot != NONE && slot != place ? THORP_PRESENCE_CAST : 0U) |
                 (is_live ? THORP_PRESENCE_LIVE : 0U),
    };
}

thorp_result thorp_villager_locate(const thorp_village *village, thorp_id villager,
                                   thorp_presence *presence) {
    TRY(th_need(presence != NULL, THORP_ERROR_ARGUMENT));
    uint32_t index;
    TRY(th_village_find(village, DB_VILLAGERS, villager, &index));
    uint32_t place = village->places[index];
    *presence = place == NONE ? (thorp_presence){.villager = villager}
                              : th_name_presence(village, th_board(village), place);
    return THORP_OK;
}

/* ---- Making a board ---- */

/* A villager has one place at most, so only a pack that makes no sense can run out of room. */
static void fill_casts(const thorp_pack *pack, board_record *board) {
    for (uint32_t slot = 0; slot < board->slots.count; slot++) {
        row_range cast = th_range(pack, OPPORTUNITY_CAST, board->slots.items[slot].opportunity);
        for (uint32_t row = cast.first; row < cast.end && board->cast.count < board->cast.capacity;
             row++) {
            ARRAY_PUSH(board->cast, (board_role){slot, th_item(pack, DB_VILLAGERS,
                                                               th_cell(pack, CAST_VILLAGER, row))});
        }
    }
}

static void follow_schedule(const moment *at, board_record *board, uint32_t villager) {
    const thorp_pack *pack = at->village->pack;
    row_range tried = th_range(pack, VILLAGER_SCHEDULES, villager);
    for (uint32_t row = tried.first; row < tried.end; row++) {
        uint32_t schedule = th_cell(pack, TRIED_SCHEDULE, row);
        id_ref item = th_item(pack, DB_SCHEDULES, schedule);
        id_ref destination =
            th_item(pack, DB_DESTINATIONS, th_cell(pack, SCHEDULE_DESTINATION, schedule));
        if (th_bit(at->village->scratch.available, destination) &&
            th_is_available(at, item, villager)) {
            ARRAY_PUSH(board->scheduled,
                       (board_scheduled){th_item(pack, DB_VILLAGERS, villager), item, destination});
            return;
        }
    }
}

void th_fill_casts_and_schedules(thorp_village *village, board_record *board) {
    const thorp_pack *pack = village->pack;
    if (pack->extents[N_ROLES] > 0) {
        fill_casts(pack, board);
    }
    if (pack->extents[N_SCHEDULES] == 0) {
        return;
    }
    moment at = th_moment(village, AS_OF_BOARD);
    for (uint32_t villager = 0; villager < pack->extents[N_VILLAGERS]; villager++) {
        if (th_bit(village->scratch.available, th_item(pack, DB_VILLAGERS, villager))) {
            follow_schedule(&at, board, villager);
        }
    }
}
