/* The records that several rules read. */
#ifndef THORP_SRC_PACK_RECORDS_H
#define THORP_SRC_PACK_RECORDS_H

#include "src/pack/pack.h"

typedef struct choice_effect {
    uint32_t kind;
    uint32_t chance;
    enum database_index database;
    uint32_t target; /* NONE in a pack that makes no sense */
    uint32_t villager;
    int32_t low;
    int32_t high;
} choice_effect;

choice_effect th_effect(const thorp_pack *pack, uint32_t row);

/* The last of a choice's effects, which are its costs. */
row_range th_cost_rows(const thorp_pack *pack, uint32_t choice);

static inline bool th_choice_is(const thorp_pack *pack, uint32_t choice,
                                enum thorp_choice_flag flag) {
    return th_cell(pack, CHOICE_FLAGS, choice) & flag;
}

/* The item that a clause of THORP_QUANTITY_CONDITION names; NONE in a pack that makes no sense. */
static inline uint32_t th_named_condition(const thorp_pack *pack, uint32_t row) {
    uint32_t item = th_cell(pack, NAMED_ITEM, th_cell(pack, REQUIREMENT_ITEMS, row));
    return th_item(pack, DB_CONDITIONS, th_index(pack, DB_CONDITIONS, item));
}

/* Both count from 0. The pack has running totals, by month. */
static inline uint64_t th_weather_weight(const thorp_pack *pack, uint32_t weather, uint32_t month) {
    const uint64_t *totals = th_array(pack, WEATHER_LADDER);
    uint32_t row = month * pack->extents[N_WEATHERS] + weather;
    return totals[row] - (weather > 0 ? totals[row - 1] : 0);
}

int32_t th_rank(const thorp_pack *pack, uint32_t opportunity);

#endif
