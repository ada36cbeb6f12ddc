/* Applies a snapshot's facts to a new village, fitting each to the pack at hand. A fact about
 * something that the pack lacks is kept as it is, to be saved again. */
#include "src/save/restore.h"

#include "src/pack/calendar.h"
#include "src/pack/records.h"
#include "src/pack/scenarios.h"
#include "src/rules/enabling.h"
#include "src/rules/history.h"
#include "src/rules/presence.h"
#include "src/rules/run.h"
#include "src/rules/slot.h"
#include "src/rules/stats.h"
#include "src/save/restore_talk.h"

typedef struct restorer {
    thorp_village *village;
    uint64_t *restored; /* a bit for each stat cell, and then one for each stat */
} restorer;

thorp_result th_note_finding(thorp_village *village, uint32_t kind, id_ref item, id_ref text) {
    load_finding finding = {kind, item, text, NONE, 0, 0};
    return ARRAY_APPEND(&village->allocator, village->findings, &finding, 1);
}

static thorp_result note_stat(thorp_village *village, uint32_t kind, const stat_fact *fact,
                              int32_t after) {
    load_finding finding = {kind, fact->stat, fact->stat, fact->villager, fact->state.value, after};
    return ARRAY_APPEND(&village->allocator, village->findings, &finding, 1);
}

static thorp_result keep_dormant(thorp_village *village, const save_entry *fact) {
    return ARRAY_APPEND(&village->allocator, village->dormant_facts, fact, 1);
}

static bool pack_has(const thorp_village *village, enum database_index database, id_ref ref) {
    return th_index(village->pack, database, ref) != NONE;
}

static id_ref first_fallback(const thorp_pack *pack) {
    uint32_t chapter = 0;
    while (chapter < pack->extents[N_CHAPTERS] && !th_cell(pack, CHAPTER_FALLBACK, chapter)) {
        chapter++;
    }
    return th_item(pack, DB_CHAPTERS, chapter);
}

/* A fallback stands in until its chapter comes back, or play moves on to another. */
static thorp_result restore_chapter(thorp_village *village, chapter_fact saved) {
    if (pack_has(village, DB_CHAPTERS, saved.lost)) {
        village->chapter = (chapter_fact){saved.lost, NONE};
        return th_note_finding(village, THORP_FINDING_RESTORED, saved.lost, saved.lost);
    }
    if (pack_has(village, DB_CHAPTERS, saved.chapter)) {
        village->chapter = saved;
        return THORP_OK;
    }
    if (saved.chapter == NONE) {
        return THORP_OK; /* saved before there were chapters, so play starts in the first */
    }
    id_ref fallback = first_fallback(village->pack);
    TRY(th_need(fallback != NONE, THORP_ERROR_CHAPTER_GONE));
    village->chapter = (chapter_fact){fallback, saved.lost != NONE ? saved.lost : saved.chapter};
    return th_note_finding(village, THORP_FINDING_CHAPTER_FALLBACK, fallback, saved.chapter);
}

/* Where two saved choices have become one, the later made wins. Whichever was made later before
 * today is still what delayed items see. */
static made_fact merge_makings(const thorp_village *village, made_fact one, made_fact other) {
    made_fact later = one.number > other.number ? one : other;
    made_fact sooner = one.number > other.number ? other : one;
    bool same_day = sooner.day == later.day;
    uint32_t number = same_day ? sooner.earlier_number : sooner.number;
    if (later.day == th_board(village)->number && number > later.earlier_number) {
        later.earlier_number = number;
        later.earlier_day = same_day ? sooner.earlier_day : sooner.day;
    }
    return later;
}

static making later_making(making one, making other) {
    return one.number >= other.number ? one : other;
}

/* Unless a fact of its own follows, the choice stood at the board as it did at dawn. */
static making made_at_board(const thorp_village *village, const made_fact *made,
                            const save_entry *next) {
    if (next && next->kind == FACT_MADE_AT_BOARD) {
        return next->as.made_at_board.at_board;
    }
    making last = {made->count, made->number, made->day};
    uint32_t count = made->earlier_number ? made->count - 1 : 0;
    return th_is_since_board(village, last)
               ? (making){count, made->earlier_number, made->earlier_day}
               : last;
}

/* `next` is the fact after this one, or NULL. */
static thorp_result restore_made(thorp_village *village, const save_entry *fact,
                                 const save_entry *next) {
    made_fact made = fact->as.made;
    uint32_t choice = th_index(village->pack, DB_CHOICES, made.choice);
    if (choice == NONE) {
        TRY(keep_dormant(village, fact));
        return next && next->kind == FACT_MADE_AT_BOARD ? keep_dormant(village, next) : THORP_OK;
    }
    making at_board = later_making(made_at_board(village, &made, next),
                                   th_last_making(village, choice, AS_OF_BOARD));
    uint32_t row = village->made_rows[choice];
    made = row ? merge_makings(village, made, village->made[row - 1]) : made;
    th_put_made(village, &made, at_board);
    return THORP_OK;
}

/* Where two saved records have become one, the later made wins. */
static thorp_result restore_made_with(thorp_village *village, const save_entry *fact) {
    const made_with_fact *saved = &fact->as.made_with;
    uint32_t choice = th_index(village->pack, DB_CHOICES, saved->choice);
    uint32_t speaker = th_index(village->pack, DB_VILLAGERS, saved->speaker);
    if (speaker == NONE || !th_choice_is(village->pack, choice, THORP_CHOICE_PER_VILLAGER)) {
        return keep_dormant(village, fact);
    }
    TRY(th_reserve_speaker_records(village, 1));
    if (saved->last.number > th_last_making_with(village, choice, speaker, AS_OF_NOW).number) {
        th_put_made_with(village, saved);
    }
    return THORP_OK;
}

static thorp_result restore_answered(thorp_village *village, const save_entry *fact) {
    uint32_t opportunity = th_index(village->pack, DB_OPPORTUNITIES, fact->as.answered.opportunity);
    if (opportunity == NONE) {
        return keep_dormant(village, fact);
    }
    if (fact->as.answered.day > village->answered_on[opportunity]) {
        th_record_answer(village, opportunity, fact->as.answered.day);
    }
    return THORP_OK;
}

/* Where two saved values have become one, the later changed wins. */
static bool supersedes(const restorer *restoring, uint32_t stat, uint32_t cell, stat_value saved) {
    stat_value held = restoring->village->stat_cells[cell];
    return !th_bit(restoring->restored, cell) || saved.changed_on > held.changed_on ||
           (saved.changed_on == held.changed_on &&
            held.value == th_stat_limits(restoring->village->pack, stat)->start);
}

static thorp_result restore_stat(const restorer *restoring, const save_entry *fact) {
    thorp_village *village = restoring->village;
    const thorp_pack *pack = village->pack;
    const stat_fact *saved = &fact->as.stat;
    uint32_t stat = th_index(pack, DB_STATS, saved->stat);
    if (stat == NONE) {
        return keep_dormant(village, fact);
    }
    if ((th_stat_limits(pack, stat)->per_villager != 0) != (saved->villager != NONE)) {
        return THORP_OK; /* it is now of the other kind, and starts again */
    }
    th_bit_set(restoring->restored, village->stat_cell_count + stat, true);
    uint32_t cell = th_stat_cell(village, stat, th_index(pack, DB_VILLAGERS, saved->villager));
    if (cell == NONE) {
        return keep_dormant(village, fact);
    }
    if (!supersedes(restoring, stat, cell, saved->state)) {
        return THORP_OK;
    }
    stat_value state = {th_stat_clamp(pack, stat, saved->state.value),
                        th_stat_clamp(pack, stat, saved->state.at_board), saved->state.changed_on};
    th_bit_set(restoring->restored, cell, true);
    th_stat_restore(village, cell, state);
    return state.value == saved->state.value
               ? THORP_OK
               : note_stat(village, THORP_FINDING_STAT_CLAMPED, saved, state.value);
}

static thorp_result note_started_stats(const restorer *restoring) {
    thorp_village *village = restoring->village;
    for (uint32_t stat = 0; stat < village->pack->extents[N_STATS]; stat++) {
        bool has_a_value = th_stat_cell(village, stat, 0) != NONE;
        if (has_a_value && !th_bit(restoring->restored, village->stat_cell_count + stat)) {
            stat_fact fresh = {.stat = th_item(village->pack, DB_STATS, stat), .villager = NONE};
            TRY(note_stat(village, THORP_FINDING_STAT_STARTED, &fresh,
                          th_stat_limits(village->pack, stat)->start));
        }
    }
    return THORP_OK;
}

/* A run fits if it has just the scenario's objects, each in a state that it still has. */
static bool restore_objects(thorp_village *village, const save_entry *facts, uint32_t count) {
    const thorp_pack *pack = village->pack;
    row_range objects = th_range(pack, SCENARIO_OBJECTS, village->run.scenario);
    uint32_t placed = 0;
    for (; placed < count && facts[placed].kind == FACT_OBJECT; placed++) {
        uint32_t object = th_find_object(pack, village->run.scenario,
                                         th_item_hash(pack, facts[placed].as.object.object));
        uint32_t state =
            th_find_state(pack, object, th_item_hash(pack, facts[placed].as.object.state));
        if (state == NONE) {
            return false;
        }
        village->run.states[object] = state;
    }
    return placed == objects.end - objects.first;
}

/* A run whose scenario is gone ends, but is kept until another starts, in case it comes back. */
static thorp_result set_run_aside(thorp_village *village, const save_entry *facts, uint32_t count) {
    TRY(ARRAY_APPEND(&village->allocator, village->lost_run, facts, count));
    village->lost_run.items[0].as.run.lost = true;
    run_fact saved = facts[0].as.run;
    return saved.lost
               ? THORP_OK
               : th_note_finding(village, THORP_FINDING_RUN_ENDED, saved.scenario, saved.scenario);
}

/* The run's fact comes first, and all the others are its own. */
static thorp_result restore_run(thorp_village *village, const save_entry *facts, uint32_t count) {
    run_fact saved = facts[0].as.run;
    for (uint32_t i = 1; i < count; i++) {
        TRY(th_need(facts[i].kind == FACT_OBJECT || facts[i].kind == FACT_LOG,
                    THORP_ERROR_DAMAGED));
    }
    uint32_t scenario = th_index(village->pack, DB_SCENARIOS, saved.scenario);
    if (scenario == NONE) {
        return set_run_aside(village, facts, count);
    }
    th_run_begin(village, scenario, saved.on_gold);
    if (!restore_objects(village, facts + 1, count - 1)) {
        th_run_begin(village, scenario, saved.on_gold);
        return th_note_finding(village, THORP_FINDING_RUN_RESTARTED, saved.scenario,
                               saved.scenario);
    }
    village->run.won = saved.won != 0;
    for (uint32_t i = 1; i < count; i++) {
        TRY(ARRAY_APPEND(&village->allocator, village->run.log, &facts[i].as.log,
                         facts[i].kind == FACT_LOG));
    }
    return saved.lost
               ? th_note_finding(village, THORP_FINDING_RESTORED, saved.scenario, saved.scenario)
               : THORP_OK;
}

static thorp_result restore_fact(const restorer *restoring, const save_entry *fact,
                                 const save_entry *next) {
    thorp_village *village = restoring->village;
    switch (fact->kind) {
    case FACT_COUNTS:
        village->counts = fact->as.counts;
        return th_need(village->counts.counter < COUNTER_LIMIT, THORP_ERROR_DAMAGED);
    case FACT_BOARD: village->choices_before_board = fact->as.fields[0]; return THORP_OK;
    case FACT_NEXT_DATE:
        village->next_date =
            th_date_exists(village->pack, fact->as.fields[0]) ? fact->as.fields[0] : 0;
        return THORP_OK;
    case FACT_MONTH:                          /* which the load has read */
    case FACT_MADE_AT_BOARD: return THORP_OK; /* which was read with the fact before it */
    case FACT_OPEN_SLOT:
    case FACT_OPEN_VISIT:
    case FACT_MENU:
    case FACT_SAID: return th_restore_talk(village, fact);
    case FACT_LOST_MONTH:
        return pack_has(village, DB_MONTHS, fact->as.lost_month.month)
                   ? THORP_OK
                   : keep_dormant(village, fact);
    case FACT_MADE_WITH: return restore_made_with(village, fact);
    case FACT_SWITCH:
        return th_item_hash(village->pack, fact->as.switched.item) ? THORP_OK
                                                                   : keep_dormant(village, fact);
    case FACT_CHAPTER: return restore_chapter(village, fact->as.chapter);
    case FACT_MADE: return restore_made(village, fact, next);
    case FACT_ANSWERED: return restore_answered(village, fact);
    case FACT_STAT: return restore_stat(restoring, fact);
    default: return THORP_ERROR_DAMAGED;
    }
}

static bool is_gone(const thorp_village *village, enum database_index database, id_ref ref) {
    return ref != NONE && !pack_has(village, database, ref);
}

static void find_slots(thorp_village *village) {
    const board_record *today = th_board(village);
    for (uint32_t i = 0; i < today->slots.count; i++) {
        uint32_t spawnpoint =
            th_index(village->pack, DB_SPAWNPOINTS, today->slots.items[i].spawnpoint);
        if (spawnpoint != NONE && th_slot_prevails(today, i, village->slot_at[spawnpoint])) {
            village->slot_at[spawnpoint] = i;
        }
    }
}

static bool lost_its_cast(const thorp_village *village, uint32_t slot) {
    const board_record *board = th_board(village);
    row_range cast = th_cast_of(board, slot);
    while (cast.first < cast.end &&
           !is_gone(village, DB_VILLAGERS, board->cast.items[cast.first].villager)) {
        cast.first++;
    }
    return cast.first < cast.end;
}

static thorp_result note_lost_slots(thorp_village *village) {
    const board_record *today = th_board(village);
    for (uint32_t i = 0; i < today->slots.count; i++) {
        const board_slot *slot = &today->slots.items[i];
        if (!th_slot_has_its_spawnpoint(village, slot) ||
            is_gone(village, DB_OPPORTUNITIES, slot->opportunity) ||
            is_gone(village, DB_VILLAGERS, slot->villager) || lost_its_cast(village, i)) {
            TRY(th_note_finding(village, THORP_FINDING_SLOT_GONE, slot->spawnpoint,
                                slot->spawnpoint));
        }
    }
    return THORP_OK;
}

static thorp_result restore_facts(const restorer *restoring, const entry_list *facts,
                                  snapshot_use use) {
    thorp_village *village = restoring->village;
    find_slots(village);
    th_locate_villagers(village->pack, th_board(village), village->places);
    uint32_t next = 0;
    for (; next < facts->count && facts->items[next].kind != FACT_RUN; next++) {
        const save_entry *fact = &facts->items[next];
        TRY(restore_fact(restoring, fact, next + 1 < facts->count ? fact + 1 : NULL));
    }
    if (next < facts->count) {
        TRY(restore_run(village, facts->items + next, facts->count - next));
    }
    th_reapply_enabling(village);
    TRY(note_lost_slots(village));
    return use == FOR_ANY_RULES ? note_started_stats(restoring) : THORP_OK;
}

thorp_result th_restore(thorp_village *village, const entry_list *facts, snapshot_use use) {
    size_t size = words_for_bits(village->stat_cell_count + village->pack->extents[N_STATS] + 1) *
                  sizeof(uint64_t);
    restorer restoring = {village, th_allocate(&village->allocator, size)};
    TRY(th_need(restoring.restored != NULL, THORP_ERROR_MEMORY));
    memset(restoring.restored, 0, size);
    thorp_result result = restore_facts(&restoring, facts, use);
    th_release(&village->allocator, restoring.restored, size);
    return result;
}
