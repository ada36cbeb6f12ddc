/* The runtime may word an absence in any order, and leave out what adds nothing. So each reason
 * that it gives must be true, and together they must be enough. */
#include "support/duet.h"
#include "support/testing.h"

typedef SLICE(thorp_reason) reason_slice;

static const opportunity *details(const plain_village *plain, uint32_t index) {
    return plain_record(plain, DB_OPPORTUNITIES, index)->as.opportunity;
}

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
    bool once = details(plain, index)->once;
    thorp_reason reason = about(plain, once ? THORP_REASON_SPENT : THORP_REASON_RESTING, index);
    reason.day = plain->answered_on[index];
    reason.value = once ? 0 : reason.day + details(plain, index)->cooldown;
    LIST_PUSH(*found, reason);
}

static void note_villager(const plain_village *plain, uint32_t villager, plain_reasons *found) {
    const plain_day *today = plain_today(plain);
    thorp_reason busy = {.kind = THORP_REASON_VILLAGER_BUSY,
                         .database = THORP_DB_VILLAGERS,
                         .item = plain_id(plain, DB_VILLAGERS, villager)};
    plain_obstacles(plain, DB_VILLAGERS, villager, found);
    for (uint32_t i = 0; i < today->slots.count; i++) {
        const plain_slot *slot = &today->slots.items[i];
        if (slot->opportunity != NO_INDEX &&
            plain_villager_of(plain, slot->opportunity) == villager) {
            LIST_PUSH(*found, lost_to(plain, busy, slot));
        }
    }
}

/* Returns whether the opportunity has a slot today on which it may stand. */
static bool note_places(const plain_village *plain, uint32_t index, plain_reasons *found) {
    reference_list points = details(plain, index)->spawnpoints;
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

void duet_note_dawn(duet *both) {
    const plain_village *plain = &both->plain;
    for (uint32_t index = 0; index < model_count(plain->content, DB_OPPORTUNITIES); index++) {
        plain_reasons *found = &both->absent[index];
        found->count = 0;
        plain_obstacles(plain, DB_OPPORTUNITIES, index, found);
        if (plain_resting(plain, index)) {
            note_rest(plain, index, found);
        }
        if (plain_villager_of(plain, index) != NO_INDEX) {
            note_villager(plain, plain_villager_of(plain, index), found);
        }
        both->contended[index] = note_places(plain, index, found) && plain_eligible(plain, index);
    }
}

static bool same_reason(const thorp_reason *left, const thorp_reason *right) {
    return left->kind == right->kind && left->database == right->database &&
           left->item == right->item && left->other == right->other &&
           left->spawnpoint == right->spawnpoint && left->value == right->value &&
           left->day == right->day && left->index == right->index;
}

static void check_all_true(const duet *both, reason_slice given, const plain_reasons *truths) {
    for (uint32_t i = 0; i < given.count; i++) {
        uint32_t kind_if_untrue = given.items[i].kind;
        for (uint32_t n = 0; n < truths->count; n++) {
            kind_if_untrue = same_reason(&given.items[i], &truths->items[n]) ? 0 : kind_if_untrue;
        }
        AGREE(both, kind_if_untrue, 0);
    }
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
    reference_list points = details(&both->plain, index)->spawnpoints;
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
    AGREE(both, given.items[0].kind, THORP_REASON_PLACED);
    AGREE(both, given.count == 1, plain_live(plain, slot));
    check_all_true(both, given, &truths);
    LIST_FREE(truths);
}

static const plain_slot *slot_of(const plain_village *plain, uint32_t index) {
    const plain_day *today = plain_today(plain);
    for (uint32_t i = 0; i < today->slots.count; i++) {
        if (today->slots.items[i].opportunity == index) {
            return &today->slots.items[i];
        }
    }
    return NULL;
}

static void compare_why(duet *both, uint32_t index) {
    reason_slice reasons;
    assert_ok(FETCH(&both->pool, reasons, thorp_opportunity_list_reasons, both->village,
                    plain_id(&both->plain, DB_OPPORTUNITIES, index)));
    AGREE(both, reasons.count > 0, true);
    const plain_slot *slot = slot_of(&both->plain, index);
    if (slot) {
        check_presence(both, slot, reasons);
    } else {
        check_all_true(both, reasons, &both->absent[index]);
        check_enough(both, index, reasons);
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
              both->contended[index] && !slot_of(plain, index) &&
                  plain_rank(plain, index) >= min_rank);
    }
}

static void compare_obstacles(duet *both, uint32_t in) {
    const plain_village *plain = &both->plain;
    thorp_id database_id = plain_database_id(plain, in);
    for (uint32_t item = 0; item < model_count(plain->content, in); item++) {
        plain_reasons truths = {0};
        plain_obstacles(plain, in, item, &truths);
        reason_slice obstacles;
        assert_ok(FETCH(&both->pool, obstacles, thorp_item_list_obstacles, both->village,
                        database_id, plain_id(plain, in, item)));
        AGREE(both, obstacles.count, truths.count);
        check_all_true(both, obstacles, &truths);
        LIST_FREE(truths);
    }
}

void duet_compare_reasons(duet *both) {
    const model *content = both->plain.content;
    for (uint32_t in = 0; in < content->databases.count; in++) {
        if (content->databases.items[in].switchable) {
            compare_obstacles(both, in);
        }
    }
    if (both->plain.days.count < both->first_day) {
        return;
    }
    for (uint32_t index = 0; index < model_count(content, DB_OPPORTUNITIES); index++) {
        compare_why(both, index);
    }
    compare_passed_over(both, INT32_MIN);
    compare_passed_over(both, 10);
}
