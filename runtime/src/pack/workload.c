#include "src/pack/workload.h"

#include "src/pack/records.h"

static uint32_t touch_count(const thorp_pack *pack, uint32_t choice) {
    return th_row_count(pack, CHOICE_TOUCHES, choice);
}

workload th_choice_workload(const thorp_pack *pack, uint32_t choice) {
    return (workload){
        .makings = 1 + th_cell(pack, OUTCOME_DEPTH, choice),
        .events = 1 + (uint64_t)touch_count(pack, choice) +
                  th_row_count(pack, CHOICE_EFFECTS, choice) +
                  th_cell(pack, OUTCOME_EVENTS, choice),
        .lines = th_row_count(pack, ITEM_LINES, th_item(pack, DB_CHOICES, choice)),
    };
}

static workload turn_workload(const thorp_pack *pack, uint32_t choice) {
    workload once = th_choice_workload(pack, choice);
    if (!th_choice_is(pack, choice, THORP_CHOICE_FOR_EACH_VILLAGER)) {
        return once;
    }
    /* Unless an outcome switches things back, only the first making can switch any. */
    uint64_t switches = once.makings == 1 ? touch_count(pack, choice) : 0;
    uint64_t villagers = pack->extents[N_VILLAGERS];
    return (workload){once.makings * villagers, (once.events - switches) * villagers + switches,
                      once.lines * villagers};
}

workload th_moments_workload(const thorp_pack *pack, enum thorp_when first) {
    workload all = {0, 0, 0};
    uint32_t row = th_range(pack, MOMENT_CHOICES, first).first;
    /* Stopping past the limit keeps the sums from overflowing. */
    for (; row < pack->extents[N_AUTOMATIC_CHOICES] && all.makings <= MAX_CHOICES_IN_A_CALL;
         row++) {
        all = th_workload_sum(all, turn_workload(pack, th_cell(pack, AUTOMATIC_CHOICE, row)));
    }
    return all;
}

static bool covers_its_outcomes(const thorp_pack *pack, uint32_t choice) {
    row_range outcomes = th_range(pack, CHOICE_OUTCOMES, choice);
    for (uint32_t row = outcomes.first; row < outcomes.end; row++) {
        workload outcome = th_choice_workload(pack, th_cell(pack, OUTCOME_CHOICE, row));
        if (outcome.makings > th_cell(pack, OUTCOME_DEPTH, choice) ||
            outcome.events + outcome.lines > th_cell(pack, OUTCOME_EVENTS, choice)) {
            return false;
        }
    }
    return true;
}

bool th_workloads_are_sound(const thorp_pack *pack) {
    uint32_t choices = pack->extents[N_OUTCOMES] ? pack->extents[N_CHOICES] : 0;
    for (uint32_t choice = 0; choice < choices; choice++) {
        if (!covers_its_outcomes(pack, choice)) {
            return false;
        }
    }
    return th_moments_workload(pack, THORP_WHEN_NONE).makings <= MAX_CHOICES_IN_A_CALL;
}
