#include "src/rules/obstacles.h"

#include "src/pack/find.h"
#include "src/pack/records.h"
#include "src/rules/enabling.h"
#include "src/rules/history.h"
#include "src/rules/menus.h"
#include "src/rules/presence.h"
#include "src/rules/requirements.h"
#include "src/rules/state.h"

/* Past any of these, a clause is named without its parts. */
enum {
    DEEPEST_REASON = 32,
    MOST_CLAUSES_READ = 2 * MAX_UNFOLDED_ENTRIES,
    MOST_STEPS_IN_ALL = DEEPEST_REASON * MOST_STEPS /* a clause is read again at each depth */
};

uint32_t thorp_reason_depth(const thorp_reason *reason) {
    return reason ? reason->reserved : 0;
}

thorp_reason *th_give_reason(inquiry *ask, uint32_t item, uint32_t kind) {
    thorp_reason *listed = th_list_extend(&ask->reasons);
    thorp_reason *reason = listed ? listed : &ask->unlisted;
    *reason = (thorp_reason){.kind = kind, .reserved = ask->depth};
    reason->database = th_ref_database(ask->at.village, item);
    reason->item = th_ref_hash(ask->at.village, item);
    return reason;
}

void th_explain_enabling(inquiry *ask, uint32_t item) {
    const thorp_village *village = ask->at.village;
    if (th_is_enabled(village, item, ask->at.when)) {
        return;
    }
    firing cause = th_fired(village, item, true, th_enabling_time(village, item, ask->at.when));
    if (cause.at.number == 0) {
        th_give_reason(ask, item, THORP_REASON_NOT_ENABLED);
        return;
    }
    thorp_reason *reason = th_give_reason(ask, item, THORP_REASON_DISABLED);
    reason->other = th_index_hash(village->pack, DB_CHOICES, cause.choice);
    reason->day = cause.at.day;
}

static void explain_filters(inquiry *ask, uint32_t item) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (!th_passes_filter(&ask->at, filter, item)) {
            filter_value current = th_filter_value(ask->at.village, filter, ask->at.when);
            thorp_reason *reason = th_give_reason(ask, item, th_filters[filter].reason);
            reason->other = th_ref_hash(ask->at.village, current.record);
            reason->value = current.shown;
        }
    }
}

static void explain_resting_choice(inquiry *ask, uint32_t choice, uint32_t speaker) {
    const thorp_village *village = ask->at.village;
    int64_t until = th_rests_until(village, choice, speaker);
    if (until < th_board(village)->number) {
        return;
    }
    bool per_villager = th_choice_is(village->pack, choice, THORP_CHOICE_PER_VILLAGER);
    thorp_reason *reason =
        th_give_reason(ask, th_item(village->pack, DB_CHOICES, choice),
                       until == INT64_MAX ? THORP_REASON_SPENT : THORP_REASON_RESTING);
    reason->other = per_villager ? th_index_hash(village->pack, DB_VILLAGERS, speaker) : 0;
    reason->day = th_last_making_with(village, choice, speaker, AS_OF_NOW).day;
    reason->value = until == INT64_MAX ? 0 : until;
}

/* A reason with what a clause came to, if it has no parts. */
static void give_reading(inquiry *ask, uint32_t item, uint32_t kind, uint32_t index, uint32_t row,
                         uint32_t speaker) {
    thorp_reason *reason = th_give_reason(ask, item, kind);
    reason->index = index;
    reading read = th_read_clause(&ask->at, row, speaker);
    reason->value = read.value;
    reason->other = th_ref_hash(ask->at.village, read.other);
}

static bool may_read_another(inquiry *ask) {
    return ask->clauses_read++ < MOST_CLAUSES_READ && ask->steps < MOST_STEPS_IN_ALL;
}

/* NOLINTBEGIN(misc-no-recursion): the limits above end it. */

/* Of a clause that holds, or fails, where the opposite was wanted. */
static void explain_clause(inquiry *ask, uint32_t item, uint32_t row, bool holds,
                           uint32_t speaker) {
    const thorp_pack *pack = ask->at.village->pack;
    row_range parts = th_range(pack, REQUIREMENT_PARTS, row);
    if (th_requirement(pack, row)->quantity == THORP_QUANTITY_NOT && parts.first < parts.end) {
        row = th_cell(pack, PART_REQUIREMENT, parts.first);
        parts = th_range(pack, REQUIREMENT_PARTS, row);
        holds = !holds;
    }
    give_reading(ask, item, holds ? THORP_REASON_CLAUSE_HOLDS : THORP_REASON_CLAUSE_FAILS, row + 1,
                 row, speaker);
    if (ask->depth >= DEEPEST_REASON) {
        return;
    }
    ask->depth++;
    for (uint32_t i = parts.first; i < parts.end && may_read_another(ask); i++) {
        uint32_t part = th_cell(pack, PART_REQUIREMENT, i);
        if (th_clause_holds_counting(&ask->at, part, speaker, &ask->steps) == holds) {
            explain_clause(ask, item, part, holds, speaker);
        }
    }
    bool is_condition = th_requirement(pack, row)->quantity == THORP_QUANTITY_CONDITION;
    if (is_condition && !holds && th_named_condition(pack, row) != NONE && may_read_another(ask)) {
        th_explain_availability(ask, th_named_condition(pack, row), speaker);
    }
    ask->depth--;
}

static void explain_requirement(inquiry *ask, uint32_t item, uint32_t index, uint32_t row,
                                uint32_t speaker) {
    give_reading(ask, item, THORP_REASON_REQUIREMENT, index, row, speaker);
    if (!quantity_is_number(th_requirement(ask->at.village->pack, row)->quantity)) {
        ask->depth++;
        explain_clause(ask, item, row, false, speaker);
        ask->depth--;
    }
}

void th_explain_availability(inquiry *ask, uint32_t item, uint32_t speaker) {
    const thorp_pack *pack = ask->at.village->pack;
    uint32_t choice = th_index(pack, DB_CHOICES, item);
    th_explain_enabling(ask, item);
    explain_filters(ask, item);
    row_range rows = th_range(pack, ITEM_REQUIREMENTS, item);
    uint32_t cost_count = range_length(th_cost_rows(pack, choice));
    for (uint32_t row = rows.first; row < rows.end; row++) {
        uint32_t its_speaker = th_speaker_for(pack, row, speaker);
        if (th_clause_holds_counting(&ask->at, row, its_speaker, &ask->steps)) {
            continue;
        }
        if (rows.end - row <= cost_count) {
            give_reading(ask, item, THORP_REASON_COST, cost_count - (rows.end - row), row,
                         its_speaker);
        } else {
            explain_requirement(ask, item, row - rows.first, row, its_speaker);
        }
    }
    if (choice != NONE) {
        explain_resting_choice(ask, choice, speaker);
    }
}

/* NOLINTEND(misc-no-recursion) */

thorp_result thorp_item_list_obstacles(const thorp_village *village, thorp_id database,
                                       thorp_id item, thorp_reason *out, uint32_t capacity,
                                       uint32_t *count) {
    TRY(th_need(village != NULL, THORP_ERROR_ARGUMENT));
    uint32_t row;
    TRY(th_find_item(village->pack, database, item, &row));
    inquiry ask = {.at = th_moment(village, AS_OF_NOW), .reasons = OUT_LIST(out, capacity, count)};
    th_explain_availability(&ask, row, th_speaker(village));
    return th_list_finish(&ask.reasons);
}

thorp_result thorp_item_list_obstacles_with(const thorp_village *village, thorp_id database,
                                            thorp_id item, thorp_id villager, thorp_reason *out,
                                            uint32_t capacity, uint32_t *count) {
    uint32_t row;
    uint32_t speaker;
    TRY(th_village_find(village, DB_VILLAGERS, villager, &speaker));
    TRY(th_find_item(village->pack, database, item, &row));
    inquiry ask = {.at = th_moment(village, AS_OF_NOW), .reasons = OUT_LIST(out, capacity, count)};
    ask.at.destination = th_destination_of(village, speaker);
    th_explain_availability(&ask, row, speaker);
    return th_list_finish(&ask.reasons);
}
