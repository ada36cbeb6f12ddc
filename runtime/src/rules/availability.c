/* An item is available when it is enabled, its filters hold the current values, its requirements
 * hold, and it is no resting choice. */
#include "src/rules/availability.h"

#include "src/pack/find.h"
#include "src/rules/enabling.h"
#include "src/rules/history.h"
#include "src/rules/menus.h"

static bool requirements_hold(const moment *at, uint32_t item, uint32_t speaker) {
    const thorp_pack *pack = at->village->pack;
    row_range rows = th_range(pack, ITEM_REQUIREMENTS, item);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if (!th_clause_holds(at, row, th_speaker_for(pack, row, speaker))) {
            return false;
        }
    }
    return true;
}

bool th_is_enabled_and_passes(const moment *at, uint32_t item) {
    return th_is_enabled(at->village, item, at->when) && th_passes_filters(at, item);
}

bool th_suits_speaker(const moment *at, uint32_t item, uint32_t speaker) {
    uint32_t choice = th_index(at->village->pack, DB_CHOICES, item);
    return (choice == NONE || th_rests_until(at->village, choice, speaker) < at->day) &&
           requirements_hold(at, item, speaker);
}

static void find_enabled_and_passing(const moment *at, uint32_t end) {
    const thorp_village *village = at->village;
    const uint64_t *delayed = th_row(village->pack, ROW_DELAYED);
    uint64_t *available = village->scratch.available;
    uint32_t words = words_for_bits(end);
    for (uint32_t word = 0; word < words; word++) {
        available[word] = (village->enabled_at_dawn[word] & delayed[word]) |
                          (village->enabled_at_board[word] & ~delayed[word]);
    }
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        const uint64_t *passing = at->passing[filter];
        for (uint32_t word = 0; passing && word < words; word++) {
            available[word] &= passing[word];
        }
    }
    uint32_t opportunity_words = words_for_bits(village->pack->extents[N_OPPORTUNITIES]);
    for (uint32_t word = 0; word < opportunity_words; word++) {
        available[word] &= ~(village->spent[word] | village->cooling[word]);
    }
}

static void drop_incomplete_casts(const thorp_pack *pack, uint64_t *available) {
    const pack_further_claim *claims = th_array(pack, ROLE_CLAIM);
    for (uint32_t villager = 0; villager < pack->extents[N_VILLAGERS]; villager++) {
        if (th_bit(available, pack->first_items[DB_VILLAGERS] + villager)) {
            continue;
        }
        row_range roles = th_range(pack, VILLAGER_ROLES, villager);
        for (uint32_t role = roles.first; role < roles.end; role++) {
            th_bit_set(available, claims[role].opportunity, false);
        }
    }
}

void th_find_available(const thorp_village *village) {
    const thorp_pack *pack = village->pack;
    moment board = th_moment(village, AS_OF_BOARD);
    uint64_t *available = village->scratch.available;
    /* Opportunities, villagers and destinations are the items before the choices. */
    uint32_t end = pack->first_items[DB_CHOICES];
    find_enabled_and_passing(&board, end);
    th_drop_unmet(&board, available, end);
    if (pack->extents[N_ROLES] > 0) {
        drop_incomplete_casts(pack, available);
    }
}

thorp_result thorp_item_read_status(const thorp_village *village, thorp_id database, thorp_id item,
                                    uint32_t *status) {
    TRY(th_need(village && status, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_item(village->pack, database, item, &row));
    moment now = th_moment(village, AS_OF_NOW);
    *status = (th_is_enabled(village, row, AS_OF_NOW) ? THORP_STATUS_ENABLED : 0U) |
              (th_is_available(&now, row, th_speaker(village)) ? THORP_STATUS_AVAILABLE : 0U);
    return THORP_OK;
}
