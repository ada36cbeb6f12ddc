/* Stats and the chapter: the values that both effects and the game can set. */
#include "src/rules/stats.h"

#include "src/base/hash.h"
#include "src/rules/events.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"

int32_t th_stat_clamp(const thorp_pack *pack, uint32_t stat, int64_t value) {
    const pack_stat *limits = th_stat_limits(pack, stat);
    if (value < limits->min) {
        return limits->min;
    }
    return value > limits->max ? limits->max : (int32_t)value;
}

static uint64_t stat_tally(uint32_t cell, int32_t value) {
    return th_mix((uint64_t)cell << 32 | (uint32_t)value);
}

void th_stat_restore(thorp_village *village, uint32_t cell, stat_value state) {
    village->ledger +=
        stat_tally(cell, state.value) - stat_tally(cell, village->stat_cells[cell].value);
    village->stat_cells[cell] = state;
}

int32_t th_stat_store(thorp_village *village, uint32_t stat, uint32_t cell, int64_t value) {
    stat_value old = village->stat_cells[cell];
    uint32_t today = th_board(village)->number;
    int32_t stored = th_stat_clamp(village->pack, stat, value);
    th_stat_restore(
        village, cell,
        (stat_value){stored, old.changed_on == today ? old.at_board : old.value, today});
    return stored;
}

void th_stats_mark_board(thorp_village *village) {
    for (uint32_t cell = 0; cell < village->stat_cell_count; cell++) {
        village->stat_cells[cell].at_board = village->stat_cells[cell].value;
    }
}

typedef struct stat_address {
    uint32_t stat;
    uint32_t villager;
    uint32_t cell;
} stat_address;

static thorp_result find_stat(const thorp_village *village, thorp_id stat, thorp_id villager,
                              stat_address *found) {
    TRY(th_village_find(village, DB_STATS, stat, &found->stat));
    bool per_villager = th_stat_limits(village->pack, found->stat)->per_villager;
    TRY(th_need(per_villager == (villager != 0), THORP_ERROR_VILLAGER));
    found->villager = NONE;
    if (per_villager) {
        TRY(th_village_find(village, DB_VILLAGERS, villager, &found->villager));
    }
    found->cell = th_stat_cell(village, found->stat, found->villager);
    return THORP_OK;
}

thorp_result thorp_stat_read(const thorp_village *village, thorp_id stat, thorp_id villager,
                             int32_t *value) {
    TRY(th_need(value != NULL, THORP_ERROR_ARGUMENT));
    stat_address found;
    TRY(find_stat(village, stat, villager, &found));
    *value = village->stat_cells[found.cell].value;
    return THORP_OK;
}

thorp_result thorp_stat_set(thorp_village *village, thorp_id stat, thorp_id villager, int64_t value,
                            int32_t *stored) {
    stat_address found;
    TRY(find_stat(village, stat, villager, &found));
    TRY(th_prepare(village, 1));
    stat_call call = {th_item(village->pack, DB_STATS, found.stat),
                      th_item(village->pack, DB_VILLAGERS, found.villager),
                      th_stat_store(village, found.stat, found.cell, value)};
    thorp_event *event = th_report(village, THORP_EVENT_STAT, call.stat);
    event->villager = villager;
    event->rolled = value;
    event->value = call.value;
    th_journal_add(village, &(save_entry){CALL_SET_STAT, {.set_stat = call}});
    if (stored) {
        *stored = call.value;
    }
    return THORP_OK;
}

thorp_result thorp_chapter_set(thorp_village *village, thorp_id chapter) {
    uint32_t index;
    TRY(th_village_find(village, DB_CHAPTERS, chapter, &index));
    TRY(th_prepare(village, 1));
    village->chapter = (chapter_fact){th_item(village->pack, DB_CHAPTERS, index), NONE};
    th_report(village, THORP_EVENT_CHAPTER, village->chapter.chapter);
    th_journal_add_simple(village, CALL_SET_CHAPTER, village->chapter.chapter);
    return THORP_OK;
}
