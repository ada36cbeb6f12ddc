/* What can be asked of a village as a whole: its state hash, its names, its summary. */
#include "src/rules/state.h"

#include "src/base/hash.h"
#include "src/pack/find.h"
#include "src/pack/text.h"
#include "src/rules/history.h"
#include "src/rules/slot.h"

const id_name *th_dormant_name(const thorp_village *village, id_ref ref) {
    uint32_t index = ref - village->pack->extents[N_ITEMS];
    bool is_dormant =
        ref >= village->pack->extents[N_ITEMS] && index < village->dormant.names.count;
    return is_dormant ? &village->dormant.names.items[index] : NULL;
}

thorp_id th_ref_hash(const thorp_village *village, id_ref ref) {
    const id_name *name = th_dormant_name(village, ref);
    return name ? name->hash : th_item_hash(village->pack, ref);
}

thorp_id th_ref_database(const thorp_village *village, id_ref ref) {
    const id_name *name = th_dormant_name(village, ref);
    if (name) {
        return name->database;
    }
    return ref == NONE ? 0 : th_database_hash(village->pack, th_database_of(village->pack, ref));
}

thorp_text th_ref_text(const thorp_village *village, id_ref ref) {
    const id_name *name = th_dormant_name(village, ref);
    return name ? th_text(village->dormant.text.items + name->text)
                : th_string(village->pack, ITEM_ID, ref);
}

thorp_result thorp_village_read_id(const thorp_village *village, thorp_id database, thorp_id item,
                                   thorp_text *id) {
    TRY(th_need(village && id, THORP_ERROR_ARGUMENT));
    id_ref ref;
    if (th_find_item(village->pack, database, item, &ref) != THORP_OK) {
        ref = village->pack->extents[N_ITEMS];
        const id_name *name = th_dormant_name(village, ref);
        while (name && (name->hash != item || name->database != database)) {
            name = th_dormant_name(village, ++ref);
        }
        TRY(th_need(name != NULL, THORP_ERROR_UNKNOWN_ID));
    }
    *id = th_ref_text(village, ref);
    return THORP_OK;
}

/* Dormant names are numbered as a load meets them, so in a hash they all count as one. */
static uint64_t hashable(const thorp_village *village, id_ref ref) {
    return ref < village->pack->extents[N_ITEMS] ? ref : NONE;
}

static uint64_t fold_in(uint64_t hash, uint64_t high, uint64_t low) {
    return th_mix(hash + (high << 32 | low)) + 1;
}

static uint64_t hash_today(const thorp_village *village, uint64_t hash) {
    const board_record *today = th_board(village);
    hash = fold_in(hash, today->number, today->date);
    hash = fold_in(hash, today->time, hashable(village, today->weather));
    for (uint32_t i = 0; i < today->slots.count; i++) {
        const board_slot *slot = &today->slots.items[i];
        hash = fold_in(hash, hashable(village, slot->opportunity), slot->marks);
    }
    return hash;
}

/* Each of these counts only where there is one, so content without them keeps the hashes that its
 * saves hold. */
static uint64_t hash_time_and_talk(const thorp_village *village, uint64_t hash) {
    const board_record *board = th_board(village);
    if (board->phase != NONE || village->next_date || village->open_visit != NONE) {
        hash = fold_in(hash, board->position, hashable(village, board->phase));
        hash = fold_in(hash, village->next_date, village->open_visit);
    }
    for (uint32_t i = 0; i < board->scheduled.count; i++) {
        hash = fold_in(hash, i, hashable(village, board->scheduled.items[i].schedule));
    }
    return hash + village->menu_ledger;
}

/* The log is left out: it is history, and which steps join it depends on text. */
static uint64_t hash_run(const thorp_village *village, uint64_t hash) {
    const scenario_run *run = &village->run;
    hash = fold_in(hash, run->scenario, hashable(village, run->on_gold));
    row_range objects = th_range(village->pack, SCENARIO_OBJECTS, run->scenario);
    for (uint32_t object = objects.first; object < objects.end; object++) {
        hash = fold_in(hash, run->won, run->states[object]);
    }
    return hash;
}

uint64_t th_state_hash(const thorp_village *village) {
    uint64_t hash = village->seed_hash + village->ledger;
    hash = fold_in(hash, village->counts.counter, village->counts.choices_made);
    hash = fold_in(hash, village->chapter.chapter, village->open_slot);
    return hash_run(village, hash_time_and_talk(village, hash_today(village, hash)));
}

thorp_result thorp_village_describe(const thorp_village *village, thorp_village_info *info) {
    TRY(th_need(village && info, THORP_ERROR_ARGUMENT));
    const board_slot *open = th_open_slot(village);
    info->state_hash = th_state_hash(village);
    info->chapter = th_ref_hash(village, village->chapter.chapter);
    info->open_spawnpoint = open ? th_ref_hash(village, open->spawnpoint) : 0;
    info->open_opportunity = open ? th_ref_hash(village, open->opportunity) : 0;
    info->scenario = th_index_hash(village->pack, DB_SCENARIOS, village->run.scenario);
    info->on_gold = th_ref_hash(village, village->run.on_gold);
    info->won = village->run.won;
    info->counter = village->counts.counter;
    info->day = th_board(village)->number;
    info->first_day = village->history.count ? village->history.items[0].number : 0;
    info->seed = th_text(village->seed.items);
    return THORP_OK;
}
