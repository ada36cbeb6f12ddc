/* The values of stats. */
#ifndef THORP_SRC_RULES_STATS_H
#define THORP_SRC_RULES_STATS_H

#include "src/rules/village.h"

/* The stat's place in `stat_cells`; NONE if there is no such stat, or it lacks its villager. */
static inline uint32_t th_stat_cell(const thorp_village *village, uint32_t stat,
                                    uint32_t villager) {
    const thorp_pack *pack = village->pack;
    if (stat >= pack->extents[N_STATS]) {
        return NONE;
    }
    if (!th_stat_limits(pack, stat)->per_villager) {
        return village->first_stat_cells[stat];
    }
    return villager < pack->extents[N_VILLAGERS] ? village->first_stat_cells[stat] + villager
                                                 : NONE;
}

int32_t th_stat_clamp(const thorp_pack *pack, uint32_t stat, int64_t value);
void th_stat_restore(thorp_village *village, uint32_t cell, stat_value state);

/* Makes every value the one that a board is explained by. */
void th_stats_mark_board(thorp_village *village);

/* Clamps, and returns what was stored. */
int32_t th_stat_store(thorp_village *village, uint32_t stat, uint32_t cell, int64_t value);

#endif
