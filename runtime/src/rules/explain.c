/* Why an opportunity is or is not in today's village. Nothing is recorded for this while a day is
 * generated: the village can still be read as it stood at dawn, and the slots show who won. */
#include "src/pack/find.h"
#include "src/pack/records.h"
#include "src/rules/availability.h"
#include "src/rules/filters.h"
#include "src/rules/history.h"
#include "src/rules/state.h"

typedef struct inquiry {
    const thorp_village *village;
    moment at;
    out_list reasons;
} inquiry;

static void give_reason(inquiry *ask, uint32_t item, thorp_reason reason) {
    const thorp_pack *pack = ask->village->pack;
    reason.database = th_database_hash(pack, th_database_of(pack, item));
    reason.item = th_item_hash(pack, item);
    th_list_add(&ask->reasons, &reason);
}

static void explain_enabling(inquiry *ask, uint32_t item) {
    const thorp_village *village = ask->village;
    if (th_is_enabled(village, item, ask->at.when)) {
        return;
    }
    making cause = th_fired(village, item, true, th_enabling_time(village, item, ask->at.when));
    if (cause.number == 0) {
        give_reason(ask, item, (thorp_reason){.kind = THORP_REASON_NOT_ENABLED});
        return;
    }
    thorp_id choice = th_index_hash(village->pack, DB_CHOICES, cause.choice);
    give_reason(ask, item,
                (thorp_reason){.kind = THORP_REASON_DISABLED, .other = choice, .day = cause.day});
}

static void explain_filters(inquiry *ask, uint32_t item) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (!th_bit(ask->at.passing[filter], item)) {
            filter_value current = th_filter_value(ask->village, filter, ask->at.when);
            give_reason(ask, item,
                        (thorp_reason){.kind = th_filters[filter].reason,
                                       .other = th_ref_hash(ask->village, current.record),
                                       .value = current.shown});
        }
    }
}

static void explain_availability(inquiry *ask, uint32_t item) {
    explain_enabling(ask, item);
    explain_filters(ask, item);
    row_range rows = th_range(ask->village->pack, ITEM_REQUIREMENTS, item);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        thorp_reason reason = {.kind = THORP_REASON_REQUIREMENT, .index = row - rows.first};
        if (!th_requirement_holds(ask->village, &ask->at, row, &reason.value)) {
            give_reason(ask, item, reason);
        }
    }
}

/* An opportunity's index is its item too, since opportunities come first. */
static void explain_rest(inquiry *ask, uint32_t opportunity) {
    const thorp_village *village = ask->village;
    uint32_t day = village->answered_on[opportunity];
    if (th_bit(village->spent, opportunity)) {
        give_reason(ask, opportunity, (thorp_reason){.kind = THORP_REASON_SPENT, .day = day});
    } else if (th_bit(village->cooling, opportunity)) {
        int64_t until = (int64_t)day + th_cell(village->pack, OPPORTUNITY_COOLDOWN, opportunity);
        give_reason(ask, opportunity,
                    (thorp_reason){.kind = THORP_REASON_RESTING, .day = day, .value = until});
    }
}

static id_ref villager_of(const thorp_pack *pack, uint32_t opportunity) {
    return th_item(pack, DB_VILLAGERS, th_optional(pack, OPPORTUNITY_VILLAGER, opportunity));
}

static bool has_slot_today(const thorp_village *village, uint32_t opportunity) {
    row_range rows = th_range(village->pack, OPPORTUNITY_SPAWNPOINTS, opportunity);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if (village->slot_at[th_cell(village->pack, STANDING_SPAWNPOINT, row)] != NONE) {
            return true;
        }
    }
    return false;
}

static void explain_closed_destinations(inquiry *ask, uint32_t opportunity) {
    const thorp_village *village = ask->village;
    const thorp_pack *pack = village->pack;
    uint64_t *explained = memset(village->scratch.available, 0, pack->row_words * sizeof(uint64_t));
    row_range rows = th_range(pack, OPPORTUNITY_SPAWNPOINTS, opportunity);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t spawnpoint = th_cell(pack, STANDING_SPAWNPOINT, row);
        id_ref destination =
            th_item(pack, DB_DESTINATIONS, th_cell(pack, SPAWNPOINT_DESTINATION, spawnpoint));
        if (!th_bit(explained, destination)) {
            th_bit_set(explained, destination, true);
            explain_availability(ask, destination);
        }
    }
}

static void give_rival(inquiry *ask, uint32_t item, uint32_t kind, const board_slot *slot) {
    give_reason(ask, item,
                (thorp_reason){.kind = kind,
                               .other = th_ref_hash(ask->village, slot->opportunity),
                               .spawnpoint = th_ref_hash(ask->village, slot->spawnpoint)});
}

static void explain_rivals(inquiry *ask, uint32_t opportunity) {
    const thorp_village *village = ask->village;
    const board_record *today = th_board(village);
    id_ref villager = villager_of(village->pack, opportunity);
    for (uint32_t i = 0; villager != NONE && i < today->slots.count; i++) {
        if (today->slots.items[i].villager == villager) {
            give_rival(ask, villager, THORP_REASON_VILLAGER_BUSY, &today->slots.items[i]);
            break;
        }
    }
    row_range rows = th_range(village->pack, OPPORTUNITY_SPAWNPOINTS, opportunity);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t slot = village->slot_at[th_cell(village->pack, STANDING_SPAWNPOINT, row)];
        if (slot != NONE && today->slots.items[slot].opportunity != NONE) {
            give_rival(ask, opportunity, THORP_REASON_SLOT_TAKEN, &today->slots.items[slot]);
        }
    }
}

static void explain_absence(inquiry *ask, uint32_t opportunity) {
    id_ref villager = villager_of(ask->village->pack, opportunity);
    explain_availability(ask, opportunity);
    explain_rest(ask, opportunity);
    row_range spawnpoints = th_range(ask->village->pack, OPPORTUNITY_SPAWNPOINTS, opportunity);
    if (spawnpoints.first == spawnpoints.end) {
        give_reason(ask, opportunity, (thorp_reason){.kind = THORP_REASON_NO_SPAWNPOINT});
    }
    if (villager != NONE) {
        explain_availability(ask, villager);
    }
    bool otherwise_free = ask->reasons.length == 0;
    if (otherwise_free && has_slot_today(ask->village, opportunity)) {
        explain_rivals(ask, opportunity);
    }
    if (otherwise_free || !has_slot_today(ask->village, opportunity)) {
        explain_closed_destinations(ask, opportunity);
    }
    if (ask->reasons.length == 0) {
        give_reason(ask, opportunity, (thorp_reason){.kind = THORP_REASON_OTHER_RULES});
    }
}

static void explain_presence(inquiry *ask, const board_slot *slot) {
    give_reason(ask, slot->opportunity,
                (thorp_reason){.kind = THORP_REASON_PLACED,
                               .spawnpoint = th_ref_hash(ask->village, slot->spawnpoint)});
    if (slot->marks & THORP_SLOT_ANSWERED) {
        give_reason(ask, slot->opportunity, (thorp_reason){.kind = THORP_REASON_ANSWERED});
    }
    explain_enabling(ask, slot->opportunity);
    if (th_index(ask->village->pack, DB_VILLAGERS, slot->villager) != NONE) {
        explain_enabling(ask, slot->villager);
    }
}

thorp_result thorp_opportunity_list_reasons(const thorp_village *village, thorp_id opportunity,
                                            thorp_reason *out, uint32_t capacity, uint32_t *count) {
    uint32_t index;
    TRY(th_village_find(village, DB_OPPORTUNITIES, opportunity, &index));
    const board_record *today = th_board(village);
    TRY(th_need(today->number > 0, THORP_ERROR_NO_DAY));
    uint32_t slot = 0;
    while (slot < today->slots.count && today->slots.items[slot].opportunity != index) {
        slot++;
    }
    bool placed = slot < today->slots.count;
    inquiry ask = {village, th_moment(village, placed ? AS_OF_NOW : AS_OF_DAWN),
                   OUT_LIST(out, capacity, count)};
    if (placed) {
        explain_presence(&ask, &today->slots.items[slot]);
    } else {
        explain_absence(&ask, index);
    }
    return th_list_finish(&ask.reasons);
}

thorp_result thorp_item_list_obstacles(const thorp_village *village, thorp_id database,
                                       thorp_id item, thorp_reason *out, uint32_t capacity,
                                       uint32_t *count) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_item(village->pack, database, item, &row));
    inquiry ask = {village, th_moment(village, AS_OF_NOW), OUT_LIST(out, capacity, count)};
    explain_availability(&ask, row);
    return th_list_finish(&ask.reasons);
}

/* Of an opportunity that th_find_available has just found. */
static bool had_a_chance(const thorp_village *village, uint32_t opportunity) {
    id_ref villager = villager_of(village->pack, opportunity);
    return (villager == NONE || th_bit(village->scratch.available, villager)) &&
           has_slot_today(village, opportunity);
}

thorp_result thorp_day_list_passed_over(const thorp_village *village, int32_t min_rank,
                                        thorp_id *out, uint32_t capacity, uint32_t *count) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    const thorp_pack *pack = village->pack;
    const board_record *today = th_board(village);
    TRY(th_need(today->number > 0, THORP_ERROR_NO_DAY));
    th_find_available(village);
    uint64_t *unplaced = village->scratch.available;
    for (uint32_t i = 0; i < today->slots.count; i++) {
        uint32_t placed = th_index(pack, DB_OPPORTUNITIES, today->slots.items[i].opportunity);
        if (placed != NONE) {
            th_bit_set(unplaced, placed, false);
        }
    }
    out_list list = OUT_LIST(out, capacity, count);
    for (uint32_t word = 0; word < words_for_bits(pack->extents[N_OPPORTUNITIES]); word++) {
        for (uint64_t bits = unplaced[word]; bits; bits &= bits - 1) {
            uint32_t opportunity =
                th_index(pack, DB_OPPORTUNITIES, word * 64 + th_lowest_bit(bits));
            if (opportunity != NONE && th_rank(pack, opportunity) >= min_rank &&
                had_a_chance(village, opportunity)) {
                th_list_add_id(&list, th_item_hash(pack, opportunity));
            }
        }
    }
    return th_list_finish(&list);
}
