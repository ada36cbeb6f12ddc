/* An item is available when it is enabled, its filters hold the current values, and its
 * requirements hold. */
#include "src/rules/availability.h"

#include "src/pack/filters.h"
#include "src/pack/find.h"
#include "src/rules/filters.h"
#include "src/rules/history.h"
#include "src/rules/slot.h"
#include "src/rules/stats.h"

moment th_moment(const thorp_village *village, as_of when) {
    const thorp_pack *pack = village->pack;
    const board_record *today = th_board(village);
    const board_slot *open = when == AS_OF_NOW ? th_open_slot(village) : NULL;
    moment at = {.when = when,
                 .day = today->number,
                 .speaker = open ? th_index(pack, DB_VILLAGERS, open->villager) : NONE};
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        at.passing[filter] =
            th_filter_row(pack, filter, th_filter_value(village, filter, when).position);
    }
    return at;
}

static bool measure_stat(const thorp_village *village, const moment *at,
                         const pack_requirement *need, int64_t *quantity) {
    uint32_t speaker = need->speaker != NONE ? need->speaker : at->speaker;
    uint32_t cell =
        th_stat_cell(village, need->stat, need->villager != NONE ? need->villager : speaker);
    if (cell == NONE) {
        return false;
    }
    const stat_value *stat = &village->stat_cells[cell];
    bool changed_since = at->when == AS_OF_DAWN && stat->changed_on == at->day;
    *quantity = changed_since ? stat->at_dawn : stat->value;
    return true;
}

static bool measure_choices(const thorp_village *village, const moment *at, uint32_t row,
                            uint32_t kind, int64_t *quantity) {
    making last = {0, 0, 0};
    row_range choices = th_range(village->pack, REQUIREMENT_CHOICES, row);
    for (uint32_t i = choices.first; i < choices.end; i++) {
        last = th_last_making(village, th_cell(village->pack, COUNTED_CHOICE, i), at->when);
        *quantity += last.number != 0;
    }
    if (kind == THORP_QUANTITY_MADE) {
        return true;
    }
    *quantity = last.number ? (int64_t)at->day - last.day : -1;
    return last.number != 0;
}

bool th_requirement_holds(const thorp_village *village, const moment *at, uint32_t row,
                          int64_t *quantity) {
    const pack_requirement *need =
        (const pack_requirement *)th_array(village->pack, REQUIREMENT) + row;
    bool measured = true;
    *quantity = 0;
    switch (need->quantity) {
    case THORP_QUANTITY_STAT: measured = measure_stat(village, at, need, quantity); break;
    case THORP_QUANTITY_DAY: *quantity = at->day; break;
    default: measured = measure_choices(village, at, row, need->quantity, quantity);
    }
    return measured && *quantity >= need->at_least && *quantity <= need->at_most;
}

static bool requirements_hold(const thorp_village *village, const moment *at, uint32_t item) {
    row_range rows = th_range(village->pack, ITEM_REQUIREMENTS, item);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        int64_t quantity;
        if (!th_requirement_holds(village, at, row, &quantity)) {
            return false;
        }
    }
    return true;
}

static uint64_t passing_word(const moment *at, uint32_t word) {
    uint64_t passing = UINT64_MAX;
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        passing &= at->passing[filter][word];
    }
    return passing;
}

bool th_is_available(const thorp_village *village, const moment *at, uint32_t item) {
    return th_is_enabled(village, item, at->when) &&
           (passing_word(at, item / 64) >> item % 64 & 1) && requirements_hold(village, at, item);
}

void th_find_available(const thorp_village *village) {
    const thorp_pack *pack = village->pack;
    moment dawn = th_moment(village, AS_OF_DAWN);
    uint64_t *available = village->scratch.available;
    /* Opportunities, villagers and destinations are the items before the choices. */
    uint32_t end = pack->first_items[DB_CHOICES];
    for (uint32_t word = 0; word < words_for_bits(end); word++) {
        available[word] = village->enabled_at_dawn[word] & passing_word(&dawn, word);
    }
    uint32_t opportunity_words = words_for_bits(pack->extents[N_OPPORTUNITIES]);
    for (uint32_t word = 0; word < opportunity_words; word++) {
        available[word] &= ~(village->spent[word] | village->cooling[word]);
    }
    const pack_requirement *needs = th_array(pack, REQUIREMENT);
    uint32_t count = pack->extents[N_REQUIREMENTS];
    for (uint32_t row = 0; row < count && needs[row].item < end; row++) {
        int64_t quantity;
        if (th_bit(available, needs[row].item) &&
            !th_requirement_holds(village, &dawn, row, &quantity)) {
            th_bit_set(available, needs[row].item, false);
        }
    }
}

thorp_result thorp_item_read_status(const thorp_village *village, thorp_id database, thorp_id item,
                                    uint32_t *status) {
    TRY(th_need(village && status, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_item(village->pack, database, item, &row));
    moment now = th_moment(village, AS_OF_NOW);
    *status = (th_is_enabled(village, row, AS_OF_NOW) ? THORP_STATUS_ENABLED : 0U) |
              (th_is_available(village, &now, row) ? THORP_STATUS_AVAILABLE : 0U);
    return THORP_OK;
}
