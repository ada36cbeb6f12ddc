/* A village's state as a list of facts, each naming its IDs, so that another pack can take it up.
 * restore.c is the way back. */
#include "src/rules/snapshot.h"

#include "src/pack/scenarios.h"
#include "src/rules/enabling.h"
#include "src/rules/stats.h"

/* Once an allocation has failed, adding does nothing, so the result is checked once at the end. */
typedef struct snapshot {
    const thorp_village *village;
    snapshot_use use;
    entry_list *facts;
    thorp_result result;
} snapshot;

static void add_facts(snapshot *taken, const save_entry *facts, uint32_t count) {
    if (taken->result == THORP_OK) {
        taken->result = ARRAY_APPEND(&taken->village->allocator, *taken->facts, facts, count);
    }
}

static void add_fact(snapshot *taken, entry_kind kind, const void *fields, size_t size) {
    save_entry fact = {.kind = kind};
    memcpy(&fact.as, fields, size);
    add_facts(taken, &fact, 1);
}

#define ADD_FACT(taken, kind, ...) add_fact(taken, kind, &(__VA_ARGS__), sizeof(__VA_ARGS__))

static void take_answers(snapshot *taken) {
    const thorp_village *village = taken->village;
    for (uint32_t row = 0; row < village->made_count; row++) {
        ADD_FACT(taken, FACT_MADE, village->made[row]);
    }
    /* Nothing is answered without a choice, and a new village should not have to look. */
    uint32_t count = village->counts.choices_made ? village->pack->extents[N_OPPORTUNITIES] : 0;
    for (uint32_t opportunity = 0; opportunity < count; opportunity++) {
        if (village->answered_on[opportunity]) {
            ADD_FACT(taken, FACT_ANSWERED,
                     (answered_fact){opportunity, village->answered_on[opportunity]});
        }
    }
}

static void take_stat(snapshot *taken, uint32_t stat, uint32_t villager) {
    const thorp_pack *pack = taken->village->pack;
    stat_value state = taken->village->stat_cells[th_stat_cell(taken->village, stat, villager)];
    int32_t start = th_stat_limits(pack, stat)->start;
    if (taken->use == FOR_ANY_RULES || state.changed_on || state.value != start ||
        state.at_dawn != start) {
        ADD_FACT(taken, FACT_STAT,
                 (stat_fact){th_item(pack, DB_STATS, stat), th_item(pack, DB_VILLAGERS, villager),
                             state});
    }
}

static void take_stats(snapshot *taken) {
    const thorp_pack *pack = taken->village->pack;
    for (uint32_t stat = 0; stat < pack->extents[N_STATS]; stat++) {
        if (!th_stat_limits(pack, stat)->per_villager) {
            take_stat(taken, stat, NONE);
            continue;
        }
        for (uint32_t villager = 0; villager < pack->extents[N_VILLAGERS]; villager++) {
            take_stat(taken, stat, villager);
        }
    }
}

/* Every item that is disabled, or that started so. Any other is enabled. */
static void take_switches(snapshot *taken) {
    const thorp_pack *pack = taken->village->pack;
    for (uint32_t item = 0; item < pack->extents[N_ITEMS]; item++) {
        bool enabled = th_is_enabled(taken->village, item, AS_OF_NOW);
        if (!enabled || !th_bit(th_row(pack, ROW_STARTS_ENABLED), item)) {
            ADD_FACT(taken, FACT_SWITCH, (switch_fact){item, enabled});
        }
    }
}

static void take_run(snapshot *taken) {
    const thorp_pack *pack = taken->village->pack;
    const scenario_run *run = &taken->village->run;
    ADD_FACT(taken, FACT_RUN,
             (run_fact){th_item(pack, DB_SCENARIOS, run->scenario), run->on_gold, run->won, false});
    row_range objects = th_range(pack, SCENARIO_OBJECTS, run->scenario);
    for (uint32_t object = objects.first; object < objects.end; object++) {
        object_fact symbols = th_symbols_of(pack, run->states[object]);
        ADD_FACT(taken, FACT_OBJECT, symbols);
    }
    for (uint32_t i = 0; i < run->log.count; i++) {
        ADD_FACT(taken, FACT_LOG, run->log.items[i]);
    }
}

thorp_result th_snapshot_take(const thorp_village *village, snapshot_use use, entry_list *facts) {
    snapshot taken = {village, use, facts, THORP_OK};
    ADD_FACT(&taken, FACT_COUNTS, village->counts);
    ADD_FACT(&taken, FACT_CHAPTER, village->chapter);
    if (village->open_slot != NONE) {
        ADD_FACT(&taken, FACT_OPEN_SLOT, village->open_slot);
    }
    take_answers(&taken);
    take_stats(&taken);
    add_facts(&taken, village->dormant_facts.items, village->dormant_facts.count);
    if (use == FOR_ANY_RULES) {
        take_switches(&taken);
    }
    if (village->run.scenario != NONE) {
        take_run(&taken);
    }
    add_facts(&taken, village->lost_run.items, village->lost_run.count);
    return taken.result;
}
