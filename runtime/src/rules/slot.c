/* Today's slots: opening one, what it offers, and answering it. */
#include "src/rules/slot.h"

#include "src/base/api.h"
#include "src/base/hash.h"
#include "src/rules/availability.h"
#include "src/rules/choice.h"
#include "src/rules/events.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"

static bool is_enabled_in(const thorp_village *village, enum database_index database, id_ref ref) {
    return th_index(village->pack, database, ref) != NONE && th_bit(village->enabled, ref);
}

/* A patch may have taken the spawnpoint away, or merged it with one that has a slot too. */
bool th_slot_has_its_spawnpoint(const thorp_village *village, const board_slot *slot) {
    uint32_t spawnpoint = th_index(village->pack, DB_SPAWNPOINTS, slot->spawnpoint);
    return spawnpoint != NONE &&
           village->slot_at[spawnpoint] == (uint32_t)(slot - th_board(village)->slots.items);
}

/* Filters and requirements are not read again during the day. */
bool th_slot_is_live(const thorp_village *village, const board_slot *slot) {
    return !(slot->marks & THORP_SLOT_ANSWERED) &&
           is_enabled_in(village, DB_OPPORTUNITIES, slot->opportunity) &&
           (slot->villager == NONE || is_enabled_in(village, DB_VILLAGERS, slot->villager)) &&
           th_slot_has_its_spawnpoint(village, slot);
}

board_slot *th_open_slot(const thorp_village *village) {
    return village->open_slot == NONE ? NULL : &th_board(village)->slots.items[village->open_slot];
}

thorp_event th_slot_event(const thorp_village *village, uint32_t kind, const board_slot *slot) {
    return (thorp_event){
        .kind = kind,
        .villager = slot ? th_item_hash(village->pack, slot->villager) : 0,
        .spawnpoint = slot ? th_item_hash(village->pack, slot->spawnpoint) : 0,
    };
}

thorp_result thorp_slot_open(thorp_village *village, thorp_id spawnpoint) {
    uint32_t index;
    TRY(th_village_find(village, DB_SPAWNPOINTS, spawnpoint, &index));
    uint32_t at = village->slot_at[index];
    TRY(th_need(at != NONE, THORP_ERROR_NOT_LIVE));
    board_slot *slot = &th_board(village)->slots.items[at];
    TRY(th_need(th_slot_is_live(village, slot), THORP_ERROR_NOT_LIVE));
    TRY(th_prepare(village, 1));
    slot->marks |= THORP_SLOT_OPENED;
    village->open_slot = at;
    thorp_event opened = th_slot_event(village, THORP_EVENT_OPEN, slot);
    th_report(village, slot->opportunity, &opened);
    th_journal_add_simple(village, CALL_OPEN, slot->spawnpoint);
    return THORP_OK;
}

static thorp_result need_open_slot(const thorp_village *village) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    return th_need(village->open_slot != NONE, THORP_ERROR_NOT_OPEN);
}

thorp_result thorp_slot_close(thorp_village *village) {
    TRY(need_open_slot(village));
    TRY(th_prepare(village, 0));
    village->open_slot = NONE;
    th_journal_add_simple(village, CALL_CLOSE, 0);
    return THORP_OK;
}

/* The rows of LISTED_CHOICE that the open slot could offer: none once it is no longer live. */
static row_range listed_choices(const thorp_village *village) {
    const board_slot *slot = th_open_slot(village);
    uint32_t opportunity = th_index(village->pack, DB_OPPORTUNITIES, slot->opportunity);
    return th_range(village->pack, OPPORTUNITY_CHOICES,
                    th_slot_is_live(village, slot) ? opportunity : NONE);
}

thorp_result thorp_slot_list_offers(const thorp_village *village, thorp_id *out, uint32_t capacity,
                                    uint32_t *count) {
    TRY(need_open_slot(village));
    const thorp_pack *pack = village->pack;
    out_list list = OUT_LIST(out, capacity, count);
    moment now = th_moment(village, AS_OF_NOW);
    row_range listed = listed_choices(village);
    for (uint32_t row = listed.first; row < listed.end; row++) {
        uint32_t item = th_item(pack, DB_CHOICES, th_cell(pack, LISTED_CHOICE, row));
        if (th_is_available(village, &now, item)) {
            th_list_add_id(&list, th_item_hash(pack, item));
        }
    }
    return th_list_finish(&list);
}

thorp_result th_find_offered(const thorp_village *village, thorp_id hash, uint32_t *choice) {
    TRY(th_village_find(village, DB_CHOICES, hash, choice));
    TRY(need_open_slot(village));
    TRY(th_need(th_slot_is_live(village, th_open_slot(village)), THORP_ERROR_NOT_LIVE));
    row_range listed = listed_choices(village);
    while (listed.first < listed.end &&
           th_cell(village->pack, LISTED_CHOICE, listed.first) != *choice) {
        listed.first++;
    }
    moment now = th_moment(village, AS_OF_NOW);
    return th_need(listed.first < listed.end &&
                       th_is_available(village, &now, th_item(village->pack, DB_CHOICES, *choice)),
                   THORP_ERROR_NOT_OFFERED);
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

thorp_result thorp_choice_choose(thorp_village *village, thorp_id choice) {
    uint32_t index;
    TRY(th_find_offered(village, choice, &index));
    const thorp_pack *pack = village->pack;
    board_record *today = &village->history.items[village->history.count - 1];
    TRY(ARRAY_RESERVE(&village->allocator, today->answers, 1));
    TRY(th_prepare_choice(village, index, 0));

    id_ref item = th_item(pack, DB_CHOICES, index);
    board_slot *slot = th_open_slot(village);
    ARRAY_PUSH(today->answers, (board_answer){village->open_slot, item});
    slot->marks += SLOT_ONE_ANSWER;
    uint32_t then = th_cell(pack, CHOICE_THEN, index);
    if (then == THORP_THEN_END) {
        slot->marks |= THORP_SLOT_ANSWERED;
        th_record_answer(village, th_index(pack, DB_OPPORTUNITIES, slot->opportunity),
                         today->number);
    }
    if (then != THORP_THEN_STAY) {
        village->open_slot = NONE;
    }
    th_make_choice(village, index, slot);
    th_journal_add_simple(village, CALL_CHOOSE, item);
    return THORP_OK;
}
