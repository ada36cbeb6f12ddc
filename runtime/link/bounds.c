/* The most that one choice or call can come to, which the runtime reserves memory for. */
#include "link/tables.h"

static uint32_t run_length(const pack_draft *draft, pack_section start, uint32_t row) {
    return range_length(th_drafted_range(draft, start, row));
}

/* Of one making of a choice: its own, its switches, its effects and its lines. */
static uint64_t events_of_making(const pack_draft *draft, uint32_t choice) {
    uint32_t item = th_drafted(draft, DATABASE_ITEMS, DB_CHOICES) + choice;
    return 1 + (uint64_t)run_length(draft, CHOICE_TOUCHES, choice) +
           run_length(draft, CHOICE_EFFECTS, choice) + run_length(draft, ITEM_LINES, item);
}

/* `room` is how many outcomes may still follow. A choice that has outcomes is done once its depth
 * is not 0. */
/* NOLINTNEXTLINE(misc-no-recursion): `room` ends it. */
static thorp_result bound_outcomes(pack_draft *draft, uint32_t choice, uint32_t room) {
    uint32_t *depths = draft->sections[OUTCOME_DEPTH].cells.items;
    uint32_t *events = draft->sections[OUTCOME_EVENTS].cells.items;
    row_range outcomes = th_drafted_range(draft, CHOICE_OUTCOMES, choice);
    if (depths[choice] > 0 || outcomes.first == outcomes.end) {
        return th_need(depths[choice] <= room, THORP_ERROR_LIMIT);
    }
    TRY(th_need(room > 0, THORP_ERROR_LIMIT));
    uint32_t deepest = 0;
    for (uint32_t row = outcomes.first; row < outcomes.end; row++) {
        uint32_t outcome = th_drafted(draft, OUTCOME_CHOICE, row);
        TRY(bound_outcomes(draft, outcome, room - 1));
        uint64_t most = events_of_making(draft, outcome) + events[outcome];
        TRY(th_need(most <= INT32_MAX, THORP_ERROR_LIMIT));
        events[choice] = most > events[choice] ? (uint32_t)most : events[choice];
        deepest = depths[outcome] > deepest ? depths[outcome] : deepest;
    }
    depths[choice] = deepest + 1;
    return THORP_OK;
}

thorp_result th_build_outcome_bounds(pack_draft *draft) {
    uint32_t count = th_draft_count(draft, OUTCOME_CHOICE) ? draft->record_counts[DB_CHOICES] : 0;
    for (uint32_t choice = 0; choice < count; choice++) {
        th_draft_cell(draft, OUTCOME_DEPTH, 0);
        th_draft_cell(draft, OUTCOME_EVENTS, 0);
    }
    TRY(th_draft_check(draft, OUTCOME_DEPTH));
    TRY(th_draft_check(draft, OUTCOME_EVENTS));
    for (uint32_t choice = 0; choice < count; choice++) {
        TRY(bound_outcomes(draft, choice, MAX_OUTCOME_DEPTH));
    }
    return THORP_OK;
}

/* A gold step and its choice, or a day and its delayed enabling. */
static uint32_t most_events(const pack_draft *draft) {
    uint32_t most = 0;
    for (uint32_t database = 0; database < th_draft_count(draft, DATABASE_FLAGS); database++) {
        if (th_drafted(draft, DATABASE_FLAGS, database) & THORP_DATABASE_DELAYED) {
            most += run_length(draft, DATABASE_ITEMS, database);
        }
    }
    for (uint32_t choice = 0; choice < draft->record_counts[DB_CHOICES]; choice++) {
        uint32_t events =
            run_length(draft, CHOICE_TOUCHES, choice) + run_length(draft, CHOICE_EFFECTS, choice);
        most = events > most ? events : most;
    }
    return most + 2;
}

void th_build_settings(pack_draft *draft, bool embeds_assets) {
    uint32_t settings[SETTING_COUNT] = {
        [SETTING_PLACEMENT] = draft->placement,
        [SETTING_EMBEDS_ASSETS] = embeds_assets,
        [SETTING_MOST_EVENTS] = most_events(draft),
    };
    for (int i = 0; i < SETTING_COUNT; i++) {
        th_draft_cell(draft, SETTING, settings[i]);
    }
}
