/* The runtime may word an absence in any order, and leave out what adds nothing. So each reason
 * that it gives must be true, and together they must be enough. */
#include "base/hash.h"
#include "support/duet.h"
#include "support/testing.h"

static thorp_reason about(const plain_village *plain, uint32_t kind, uint32_t index) {
    return (thorp_reason){.kind = kind,
                          .database = THORP_DB_OPPORTUNITIES,
                          .item = plain_id(plain, DB_OPPORTUNITIES, index)};
}

static thorp_reason lost_to(const plain_village *plain, thorp_reason reason,
                            const plain_slot *slot) {
    reason.other = plain_id(plain, DB_OPPORTUNITIES, slot->opportunity);
    reason.spawnpoint = plain_id(plain, DB_SPAWNPOINTS, slot->spawnpoint);
    return reason;
}

static void note_rest(const plain_village *plain, uint32_t index, plain_reasons *found) {
    bool once = plain_details(plain, index)->once;
    thorp_reason reason = about(plain, once ? THORP_REASON_SPENT : THORP_REASON_RESTING, index);
    reason.day = plain->answered_on[index];
    reason.value = once ? 0 : reason.day + plain_details(plain, index)->cooldown;
    LIST_PUSH(*found, reason);
}

static thorp_reason about_villager(const plain_village *plain, uint32_t kind, uint32_t villager) {
    return (thorp_reason){.kind = kind,
                          .database = THORP_DB_VILLAGERS,
                          .item = plain_id(plain, DB_VILLAGERS, villager)};
}

/* Returns whether the villager is unavailable or stands in a slot. */
static bool note_villager(const plain_village *plain, uint32_t villager, plain_reasons *found) {
    const plain_slot *slot =
        plain_slot_at(plain, plain_newest(plain)->places.items[villager].spawnpoint);
    if (slot) {
        LIST_PUSH(
            *found,
            lost_to(plain, about_villager(plain, THORP_REASON_VILLAGER_BUSY, villager), slot));
    }
    return plain_blocked(plain, DB_VILLAGERS, villager, villager, found) || slot;
}

static void note_cast(const plain_village *plain, uint32_t index, plain_reasons *found) {
    reference_list cast = plain_details(plain, index)->cast;
    for (uint32_t i = 0; i < cast.count; i++) {
        if (note_villager(plain, cast.items[i].index, found)) {
            thorp_reason reason = about(plain, THORP_REASON_CAST, index);
            reason.other = plain_id(plain, DB_VILLAGERS, cast.items[i].index);
            LIST_PUSH(*found, reason);
        }
    }
}

/* Returns whether the opportunity has a slot today on which it may stand. */
static bool note_places(const plain_village *plain, uint32_t index, plain_reasons *found) {
    reference_list points = plain_details(plain, index)->spawnpoints;
    bool any = false;
    for (uint32_t i = 0; i < points.count; i++) {
        const plain_slot *slot = plain_slot_at(plain, points.items[i].index);
        const record *point = plain_record(plain, DB_SPAWNPOINTS, points.items[i].index);
        plain_obstacles(plain, DB_DESTINATIONS, point->as.destination, found);
        if (slot && slot->opportunity != NO_INDEX) {
            LIST_PUSH(*found, lost_to(plain, about(plain, THORP_REASON_SLOT_TAKEN, index), slot));
        }
        any = any || slot;
    }
    return any;
}

static void note_opportunity(const plain_village *plain, uint32_t index, duet_note *note) {
    plain_obstacles(plain, DB_OPPORTUNITIES, index, &note->truths);
    if (plain_resting(plain, index)) {
        note_rest(plain, index, &note->truths);
    }
    if (plain_villager_of(plain, index) != NO_INDEX) {
        note_villager(plain, plain_villager_of(plain, index), &note->truths);
    }
    note_cast(plain, index, &note->truths);
    note->contended = note_places(plain, index, &note->truths) && plain_eligible(plain, index);
}

static void note_schedules(duet *both) {
    const plain_village *plain = &both->plain;
    for (uint32_t i = 0; i < model_count(plain->content, DB_SCHEDULES); i++) {
        const schedule *plan = plain_record(plain, DB_SCHEDULES, i)->as.schedule;
        plain_reasons *found = &both->villagers[plan->villager.index].truths;
        plain_obstacles(plain, DB_SCHEDULES, i, found);
        plain_obstacles(plain, DB_DESTINATIONS, plan->destination.index, found);
    }
}

static reason_slice ask_why(duet *both, uint32_t in, uint32_t item) {
    thorp_id id = plain_id(&both->plain, in, item);
    reason_slice reasons;
    if (in == DB_VILLAGERS) {
        assert_ok(FETCH(&both->pool, reasons, thorp_villager_list_reasons, both->village, id));
    } else {
        assert_ok(FETCH(&both->pool, reasons, thorp_opportunity_list_reasons, both->village, id));
    }
    AGREE(both, reasons.count > 0, true);
    return reasons;
}

static uint64_t hash_of(reason_slice reasons) {
    return hash_bytes(reasons.items, reasons.count * sizeof *reasons.items);
}

void duet_note_board(duet *both) {
    const plain_village *plain = &both->plain;
    for (uint32_t i = 0; i < model_count(plain->content, DB_OPPORTUNITIES); i++) {
        both->opportunities[i].truths.count = 0;
        note_opportunity(plain, i, &both->opportunities[i]);
        both->opportunities[i].explanation = hash_of(ask_why(both, DB_OPPORTUNITIES, i));
    }
    for (uint32_t i = 0; i < model_count(plain->content, DB_VILLAGERS); i++) {
        both->villagers[i].truths.count = 0;
        plain_obstacles(plain, DB_VILLAGERS, i, &both->villagers[i].truths);
        both->villagers[i].explanation = hash_of(ask_why(both, DB_VILLAGERS, i));
    }
    note_schedules(both);
}

static bool rules_out(const plain_village *plain, const thorp_reason *reason, uint32_t spawnpoint) {
    const record *point = plain_record(plain, DB_SPAWNPOINTS, spawnpoint);
    if (reason->kind == THORP_REASON_SLOT_TAKEN) {
        return reason->spawnpoint == point->hash;
    }
    return reason->database != THORP_DB_DESTINATIONS ||
           reason->item == plain_id(plain, DB_DESTINATIONS, point->as.destination);
}

static void check_enough(const duet *both, uint32_t index, reason_slice given) {
    reference_list points = plain_details(&both->plain, index)->spawnpoints;
    for (uint32_t i = 0; i < points.count; i++) {
        bool spawnpoint_ruled_out = false;
        for (uint32_t n = 0; n < given.count; n++) {
            spawnpoint_ruled_out |= rules_out(&both->plain, &given.items[n], points.items[i].index);
        }
        AGREE(both, spawnpoint_ruled_out, true);
    }
}

static void check_presence(const duet *both, const plain_slot *slot, reason_slice given) {
    const plain_village *plain = &both->plain;
    uint32_t villager = plain_villager_of(plain, slot->opportunity);
    plain_reasons truths = {0};
    LIST_PUSH(truths, about(plain, THORP_REASON_PLACED, slot->opportunity));
    truths.items[0].spawnpoint = plain_id(plain, DB_SPAWNPOINTS, slot->spawnpoint);
    if (slot->answered) {
        LIST_PUSH(truths, about(plain, THORP_REASON_ANSWERED, slot->opportunity));
    }
    plain_obstacles(plain, DB_OPPORTUNITIES, slot->opportunity, &truths);
    if (villager != NO_INDEX) {
        plain_obstacles(plain, DB_VILLAGERS, villager, &truths);
    }
    reference_list cast = plain_details(plain, slot->opportunity)->cast;
    for (uint32_t i = 0; i < cast.count; i++) {
        plain_obstacles(plain, DB_VILLAGERS, cast.items[i].index, &truths);
    }
    AGREE(both, given.items[0].kind, THORP_REASON_PLACED);
    AGREE(both, given.count == 1, plain_live(plain, slot));
    duet_check_all_true(both, given, &truths);
    LIST_FREE(truths);
}

static const plain_slot *slot_of(const plain_village *plain, uint32_t index) {
    const plain_board *board = plain_newest(plain);
    for (uint32_t i = 0; i < board->slots.count; i++) {
        if (board->slots.items[i].opportunity == index) {
            return &board->slots.items[i];
        }
    }
    return NULL;
}

static void compare_why(duet *both, uint32_t index) {
    reason_slice reasons = ask_why(both, DB_OPPORTUNITIES, index);
    const plain_slot *slot = slot_of(&both->plain, index);
    if (slot) {
        check_presence(both, slot, reasons);
    } else {
        duet_check_all_true(both, reasons, &both->opportunities[index].truths);
        AGREE(both, hash_of(reasons), both->opportunities[index].explanation);
        check_enough(both, index, reasons);
    }
}

/* Whether the schedule is tried before the one that is `followed`, which may be NO_INDEX. */
static bool is_tried_before(const plain_village *plain, uint32_t tried, uint32_t followed) {
    if (followed == NO_INDEX) {
        return true;
    }
    int32_t own = plain_record(plain, DB_SCHEDULES, tried)->as.schedule->priority;
    int32_t other = plain_record(plain, DB_SCHEDULES, followed)->as.schedule->priority;
    return own != other ? own > other : tried < followed;
}

static void check_schedules_ruled_out(const duet *both, uint32_t villager, reason_slice given) {
    const plain_village *plain = &both->plain;
    uint32_t followed = plain_newest(plain)->places.items[villager].schedule;
    for (uint32_t i = 0; i < model_count(plain->content, DB_SCHEDULES); i++) {
        const schedule *plan = plain_record(plain, DB_SCHEDULES, i)->as.schedule;
        bool schedule_ruled_out =
            plan->villager.index != villager || !is_tried_before(plain, i, followed);
        for (uint32_t n = 0; n < given.count; n++) {
            thorp_id item = given.items[n].item;
            schedule_ruled_out |=
                item == plain_id(plain, DB_SCHEDULES, i) ||
                item == plain_id(plain, DB_DESTINATIONS, plan->destination.index) ||
                item == plain_id(plain, DB_VILLAGERS, villager);
        }
        AGREE(both, schedule_ruled_out, true);
    }
}

static thorp_reason place_reason(const plain_village *plain, uint32_t villager) {
    const plain_place *where = &plain_newest(plain)->places.items[villager];
    if (where->spawnpoint != NO_INDEX) {
        return lost_to(plain, about_villager(plain, THORP_REASON_PLACED, villager),
                       plain_slot_at(plain, where->spawnpoint));
    }
    thorp_reason reason = about_villager(
        plain, where->schedule == NO_INDEX ? THORP_REASON_AWAY : THORP_REASON_SCHEDULED, villager);
    reason.other = plain_id(plain, DB_SCHEDULES, where->schedule);
    return reason;
}

static void compare_whereabouts(duet *both, uint32_t villager) {
    const plain_village *plain = &both->plain;
    const duet_note *note = &both->villagers[villager];
    reason_slice reasons = ask_why(both, DB_VILLAGERS, villager);
    thorp_reason first = place_reason(plain, villager);
    duet_check_all_true(both, (reason_slice){reasons.items, 1}, &(plain_reasons){&first, 1, 1});
    if (first.kind != THORP_REASON_AWAY && !plain_enabled(plain, DB_VILLAGERS, villager)) {
        AGREE(both, reasons.items[--reasons.count].kind, THORP_REASON_DISABLED);
    }
    AGREE(both, hash_of(reasons), note->explanation);
    reason_slice rest = {reasons.items + 1, reasons.count - 1};
    duet_check_all_true(both, rest, &note->truths);
    if (first.kind != THORP_REASON_PLACED) {
        check_schedules_ruled_out(both, villager, rest);
    }
}

static void compare_passed_over(duet *both, int32_t min_rank) {
    const plain_village *plain = &both->plain;
    id_slice passed_over;
    assert_ok(FETCH(&both->pool, passed_over, thorp_day_list_passed_over, both->village, min_rank));
    for (uint32_t index = 0; index < model_count(plain->content, DB_OPPORTUNITIES); index++) {
        uint32_t times_passed_over = 0;
        for (uint32_t i = 0; i < passed_over.count; i++) {
            times_passed_over += passed_over.items[i] == plain_id(plain, DB_OPPORTUNITIES, index);
        }
        AGREE(both, times_passed_over,
              both->opportunities[index].contended && !slot_of(plain, index) &&
                  plain_rank(plain, index) >= min_rank);
    }
}

void duet_compare_reasons(duet *both) {
    const model *content = both->plain.content;
    duet_compare_obstacles(both);
    if (both->plain.day < both->first_day) {
        return;
    }
    for (uint32_t index = 0; index < model_count(content, DB_OPPORTUNITIES); index++) {
        compare_why(both, index);
    }
    for (uint32_t index = 0; index < model_count(content, DB_VILLAGERS); index++) {
        compare_whereabouts(both, index);
    }
    compare_passed_over(both, INT32_MIN);
    compare_passed_over(both, 10);
}
