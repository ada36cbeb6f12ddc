/* Why an opportunity or a villager is or is not on the newest board. Nothing is recorded for this
 * while a board is made: the village can still be read as it stood then, and the slots show who
 * won. */
#include "src/pack/find.h"
#include "src/pack/records.h"
#include "src/rules/availability.h"
#include "src/rules/history.h"
#include "src/rules/obstacles.h"
#include "src/rules/presence.h"
#include "src/rules/state.h"

/* An opportunity's index is its item too, since opportunities come first. */
static void explain_rest(inquiry *ask, uint32_t opportunity) {
    const thorp_village *village = ask->at.village;
    uint32_t day = village->answered_on[opportunity];
    if (th_bit(village->spent, opportunity)) {
        th_give_reason(ask, opportunity, THORP_REASON_SPENT)->day = day;
    } else if (th_bit(village->cooling, opportunity)) {
        int64_t until = (int64_t)day + th_cell(village->pack, OPPORTUNITY_COOLDOWN, opportunity);
        thorp_reason *reason = th_give_reason(ask, opportunity, THORP_REASON_RESTING);
        reason->day = day;
        reason->value = until;
    }
}

static id_ref villager_of(const thorp_pack *pack, uint32_t opportunity) {
    return th_item(pack, DB_VILLAGERS, th_optional(pack, OPPORTUNITY_VILLAGER, opportunity));
}

static bool has_a_slot(const thorp_village *village, uint32_t opportunity) {
    row_range rows = th_range(village->pack, OPPORTUNITY_SPAWNPOINTS, opportunity);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        if (village->slot_at[th_cell(village->pack, STANDING_SPAWNPOINT, row)] != NONE) {
            return true;
        }
    }
    return false;
}

static void explain_closed_destinations(inquiry *ask, uint32_t opportunity) {
    const thorp_village *village = ask->at.village;
    const thorp_pack *pack = village->pack;
    uint64_t *explained = memset(village->scratch.available, 0, pack->row_words * sizeof(uint64_t));
    row_range rows = th_range(pack, OPPORTUNITY_SPAWNPOINTS, opportunity);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t spawnpoint = th_cell(pack, STANDING_SPAWNPOINT, row);
        id_ref destination =
            th_item(pack, DB_DESTINATIONS, th_cell(pack, SPAWNPOINT_DESTINATION, spawnpoint));
        if (!th_bit(explained, destination)) {
            th_bit_set(explained, destination, true);
            th_explain_availability(ask, destination, NONE);
        }
    }
}

static void give_rival(inquiry *ask, uint32_t item, uint32_t kind, const board_slot *slot) {
    thorp_reason *reason = th_give_reason(ask, item, kind);
    reason->other = th_ref_hash(ask->at.village, slot->opportunity);
    reason->spawnpoint = th_ref_hash(ask->at.village, slot->spawnpoint);
}

/* The slot that a villager stands in, as its own or in its cast; NULL if there is none. */
static const board_slot *slot_of(const thorp_village *village, id_ref villager) {
    uint32_t index = th_index(village->pack, DB_VILLAGERS, villager);
    uint32_t place = index == NONE ? NONE : village->places[index];
    uint32_t slot = place == NONE ? NONE : th_slot_of_place(th_board(village), place);
    return slot == NONE ? NULL : &th_board(village)->slots.items[slot];
}

/* Those of the cast who were not available or, with `as_rivals`, who stand elsewhere. */
static void explain_cast(inquiry *ask, uint32_t opportunity, bool as_rivals) {
    const thorp_pack *pack = ask->at.village->pack;
    row_range cast = th_range(pack, OPPORTUNITY_CAST, opportunity);
    for (uint32_t row = cast.first; row < cast.end; row++) {
        id_ref member = th_item(pack, DB_VILLAGERS, th_cell(pack, CAST_VILLAGER, row));
        const board_slot *elsewhere = slot_of(ask->at.village, member);
        if (as_rivals ? !elsewhere : th_is_available(&ask->at, member, NONE)) {
            continue;
        }
        th_give_reason(ask, opportunity, THORP_REASON_CAST)->other = th_item_hash(pack, member);
        ask->depth++;
        if (as_rivals) {
            give_rival(ask, member, THORP_REASON_VILLAGER_BUSY, elsewhere);
        } else {
            th_explain_availability(ask, member, NONE);
        }
        ask->depth--;
    }
}

static void explain_rivals(inquiry *ask, uint32_t opportunity) {
    const thorp_village *village = ask->at.village;
    const board_record *today = th_board(village);
    id_ref villager = villager_of(village->pack, opportunity);
    if (slot_of(village, villager)) {
        give_rival(ask, villager, THORP_REASON_VILLAGER_BUSY, slot_of(village, villager));
    }
    explain_cast(ask, opportunity, true);
    row_range rows = th_range(village->pack, OPPORTUNITY_SPAWNPOINTS, opportunity);
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t slot = village->slot_at[th_cell(village->pack, STANDING_SPAWNPOINT, row)];
        if (slot != NONE && today->slots.items[slot].opportunity != NONE) {
            give_rival(ask, opportunity, THORP_REASON_SLOT_TAKEN, &today->slots.items[slot]);
        }
    }
}

static void explain_absence(inquiry *ask, uint32_t opportunity) {
    id_ref villager = villager_of(ask->at.village->pack, opportunity);
    th_explain_availability(ask, opportunity, NONE);
    explain_rest(ask, opportunity);
    row_range spawnpoints = th_range(ask->at.village->pack, OPPORTUNITY_SPAWNPOINTS, opportunity);
    if (spawnpoints.first == spawnpoints.end) {
        th_give_reason(ask, opportunity, THORP_REASON_NO_SPAWNPOINT);
    }
    if (villager != NONE) {
        th_explain_availability(ask, villager, NONE);
    }
    explain_cast(ask, opportunity, false);
    bool otherwise_free = ask->reasons.length == 0;
    if (otherwise_free && has_a_slot(ask->at.village, opportunity)) {
        explain_rivals(ask, opportunity);
    }
    if (otherwise_free || !has_a_slot(ask->at.village, opportunity)) {
        explain_closed_destinations(ask, opportunity);
    }
    if (ask->reasons.length == 0) {
        th_give_reason(ask, opportunity, THORP_REASON_OTHER_RULES);
    }
}

static void explain_presence(inquiry *ask, const board_slot *slot) {
    th_give_reason(ask, slot->opportunity, THORP_REASON_PLACED)->spawnpoint =
        th_ref_hash(ask->at.village, slot->spawnpoint);
    if (slot->marks & THORP_SLOT_ANSWERED) {
        th_give_reason(ask, slot->opportunity, THORP_REASON_ANSWERED);
    }
    th_explain_enabling(ask, slot->opportunity);
    if (th_index(ask->at.village->pack, DB_VILLAGERS, slot->villager) != NONE) {
        th_explain_enabling(ask, slot->villager);
    }
    const board_record *board = th_board(ask->at.village);
    row_range cast = th_cast_of(board, (uint32_t)(slot - board->slots.items));
    for (uint32_t role = cast.first; role < cast.end; role++) {
        if (th_index(ask->at.village->pack, DB_VILLAGERS, board->cast.items[role].villager) !=
            NONE) {
            th_explain_enabling(ask, board->cast.items[role].villager);
        }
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
    inquiry ask = {.at = th_moment(village, placed ? AS_OF_NOW : AS_OF_BOARD),
                   .reasons = OUT_LIST(out, capacity, count)};
    if (placed) {
        explain_presence(&ask, &today->slots.items[slot]);
    } else {
        explain_absence(&ask, index);
    }
    return th_list_finish(&ask.reasons);
}

/* Those that were tried before the one that is `followed`, which may be 0. */
static void explain_schedules(inquiry *ask, uint32_t villager, thorp_id followed) {
    const thorp_pack *pack = ask->at.village->pack;
    row_range tried = th_range(pack, VILLAGER_SCHEDULES, villager);
    for (uint32_t row = tried.first;
         row < tried.end && th_cell_hash(pack, TRIED_SCHEDULE, row) != followed; row++) {
        uint32_t schedule = th_cell(pack, TRIED_SCHEDULE, row);
        uint32_t reasons_before = ask->reasons.length;
        th_explain_availability(ask, th_item(pack, DB_SCHEDULES, schedule), villager);
        if (ask->reasons.length == reasons_before) {
            th_explain_availability(
                ask, th_item(pack, DB_DESTINATIONS, th_cell(pack, SCHEDULE_DESTINATION, schedule)),
                NONE);
        }
    }
}

thorp_result thorp_villager_list_reasons(const thorp_village *village, thorp_id villager,
                                         thorp_reason *out, uint32_t capacity, uint32_t *count) {
    uint32_t index;
    thorp_presence presence;
    TRY(th_village_find(village, DB_VILLAGERS, villager, &index));
    TRY(th_need(th_board(village)->number > 0, THORP_ERROR_NO_DAY));
    TRY(thorp_villager_locate(village, villager, &presence));
    id_ref item = th_item(village->pack, DB_VILLAGERS, index);
    inquiry ask = {.at = th_moment(village, AS_OF_BOARD),
                   .reasons = OUT_LIST(out, capacity, count)};
    if (slot_of(village, item)) {
        give_rival(&ask, item, THORP_REASON_PLACED, slot_of(village, item));
    } else {
        th_give_reason(&ask, item, presence.schedule ? THORP_REASON_SCHEDULED : THORP_REASON_AWAY)
            ->other = presence.schedule;
        th_explain_availability(&ask, item, NONE);
        if (th_is_available(&ask.at, item, NONE)) {
            explain_schedules(&ask, index, presence.schedule);
        }
    }
    if (presence.destination) {
        ask.at.when = AS_OF_NOW;
        th_explain_enabling(&ask, item); /* which keeps them from being visited */
    }
    return th_list_finish(&ask.reasons);
}

/* Of an opportunity that th_find_available has just found. */
static bool had_a_chance(const thorp_village *village, uint32_t opportunity) {
    id_ref villager = villager_of(village->pack, opportunity);
    return (villager == NONE || th_bit(village->scratch.available, villager)) &&
           has_a_slot(village, opportunity);
}

thorp_result thorp_day_list_passed_over(const thorp_village *village, int32_t min_rank,
                                        thorp_id *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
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
