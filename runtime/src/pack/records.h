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

int32_t th_rank(const thorp_pack *pack, uint32_t opportunity);

#endif
