/* A village's state as a list of facts, each naming its IDs, so that another pack can take it up.
 * restore.c is the way back. */
#include "src/rules/snapshot.h"

#include "src/pack/scenarios.h"
#include "src/rules/enabling.h"
#include "src/rules/menus.h"
#include "src/rules/stats.h"
#include "src/rules/transcript.h"

/* Once an allocation has failed, adding does nothing, so the result is checked once at the end. */
typedef struct snapshot_taker {
    const thorp_village *village;
    snapshot_use use;
    entry_list *facts;
    thorp_result result;
} snapshot_taker;

static void add_facts(snapshot_taker *taken, const save_entry *facts, uint32_t count) {
    if (taken->result == THORP_OK) {
        taken->result = ARRAY_APPEND(&taken->village->allocator, *taken->facts, facts, count);
    }
}

static void add_fact(snapshot_taker *taken, entry_kind kind, const void *fields, size_t size) {
    save_entry fact = {.kind = kind};
    memcpy(&fact.as, fields, size);
    add_facts(taken, &fact, 1);
}

#define ADD_FACT(taken, kind, ...) add_fact(taken, kind, &(__VA_ARGS__), sizeof(__VA_ARGS__))

/* Under the first rules a board is made at dawn, which a made fact tells of by itself. */
static bool tells_of_boards(const thorp_village *village) {
    return village->pack->header.rules_version > 1;
}

static void take_makings(snapshot_taker *taken) {
    const thorp_village *village = taken->village;
    if (tells_of_boards(village)) {
        ADD_FACT(taken, FACT_BOARD, village->choices_before_board);
    }
    for (uint32_t row = 0; row < village->made_count; row++) {
        const made_fact *made = &village->made[row];
        ADD_FACT(taken, FACT_MADE, *made);
        if (tells_of_boards(village) &&
            th_is_since_board(village, (making){made->count, made->number, made->day})) {
            ADD_FACT(taken, FACT_MADE_AT_BOARD,
                     (made_at_board_fact){made->choice, village->made_at_board[row]});
        }
    }
    for (uint32_t i = 0; i < village->made_with.records.count; i++) {
        ADD_FACT(taken, FACT_MADE_WITH, village->made_with.records.items[i]);
    }
}

static void take_answers(snapshot_taker *taken) {
    const thorp_village *village = taken->village;
    /* Nothing is answered before the first day, and a new village should not have to look. */
    uint32_t count = village->history.count ? village->pack->extents[N_OPPORTUNITIES] : 0;
    for (uint32_t opportunity = 0; opportunity < count; opportunity++) {
        if (village->answered_on[opportunity]) {
            ADD_FACT(taken, FACT_ANSWERED,
                     (answered_fact){opportunity, village->answered_on[opportunity]});
        }
    }
}

/* The months, in order, say what the dates in the other facts mean. */
static void take_calendar(snapshot_taker *taken) {
    const thorp_pack *pack = taken->village->pack;
    for (uint32_t month = 0; taken->use == FOR_ANY_RULES && month < pack->extents[N_MONTHS];
         month++) {
        ADD_FACT(taken, FACT_MONTH, (id_ref){th_item(pack, DB_MONTHS, month)});
    }
    if (taken->village->next_date) {
        ADD_FACT(taken, FACT_NEXT_DATE, taken->village->next_date);
    }
}

static void take_menus(snapshot_taker *taken, enum database_index places) {
    const thorp_village *village = taken->village;
    const thorp_pack *pack = village->pack;
    for (uint32_t index = 0; village->history.count > 0 && index < pack->extents[places]; index++) {
        id_ref place = th_item(pack, places, index);
        uint32_t owner = th_menu_owner(village, place);
        if (owner != NONE || (places == DB_VILLAGERS && th_bit(village->visited, index))) {
            ADD_FACT(taken, FACT_MENU, (menu_fact){place, th_item(pack, DB_CHOICES, owner)});
        }
    }
}

static void take_conversations(snapshot_taker *taken) {
    const thorp_village *village = taken->village;
    if (village->open_slot != NONE) {
        ADD_FACT(taken, FACT_OPEN_SLOT, village->open_slot);
    }
    if (village->open_visit != NONE) {
        ADD_FACT(taken, FACT_OPEN_VISIT, village->open_visit);
    }
    take_menus(taken, DB_SPAWNPOINTS);
    take_menus(taken, DB_VILLAGERS);
    for (uint32_t i = 0; i < village->transcript.count; i++) {
        said_fact said = village->transcript.items[i];
        said.text_hash =
            said.kind == THORP_EVENT_LINE ? th_line_hash(village->pack, said.item, said.value) : 0;
        ADD_FACT(taken, FACT_SAID, said);
    }
}

static void take_stat(snapshot_taker *taken, uint32_t stat, uint32_t villager) {
    const thorp_pack *pack = taken->village->pack;
    stat_value state = taken->village->stat_cells[th_stat_cell(taken->village, stat, villager)];
    int32_t start = th_stat_limits(pack, stat)->start;
    if (taken->use == FOR_ANY_RULES || state.changed_on || state.value != start ||
        state.at_board != start) {
        ADD_FACT(taken, FACT_STAT,
                 (stat_fact){th_item(pack, DB_STATS, stat), th_item(pack, DB_VILLAGERS, villager),
                             state});
    }
}

static void take_stats(snapshot_taker *taken) {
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
static void take_switches(snapshot_taker *taken) {
    const thorp_pack *pack = taken->village->pack;
    for (uint32_t item = 0; item < pack->extents[N_ITEMS]; item++) {
        bool enabled = th_is_enabled(taken->village, item, AS_OF_NOW);
        if (!enabled || !th_bit(th_row(pack, ROW_STARTS_ENABLED), item)) {
            ADD_FACT(taken, FACT_SWITCH, (switch_fact){item, enabled});
        }
    }
}

static void take_run(snapshot_taker *taken) {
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
    snapshot_taker taken = {village, use, facts, THORP_OK};
    ADD_FACT(&taken, FACT_COUNTS, village->counts);
    ADD_FACT(&taken, FACT_CHAPTER, village->chapter);
    take_calendar(&taken);
    take_conversations(&taken);
    take_makings(&taken);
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
