/* A choice's effects. */
#ifndef THORP_SRC_RULES_EFFECTS_H
#define THORP_SRC_RULES_EFFECTS_H

#include "src/pack/records.h"
#include "src/rules/village.h"

/* The effects of one making, in the order in which they apply: the costs, and then the others. */
typedef struct effect_list {
    row_range rows;
    uint32_t cost_count;
    uint32_t speaker;
} effect_list;

/* Reads all their requirements together, as things stand. That holds until the next such call. */
effect_list th_read_effects(const thorp_village *village, uint32_t choice, uint32_t speaker);

/* The row of the effect that has this turn; NONE if its requirement failed. */
uint32_t th_effect_in_turn(const thorp_village *village, const effect_list *effects, uint32_t turn);

/* The villager whose stat an effect changes; NONE if the stat has none, or the speaker is absent.
 */
uint32_t th_effect_villager(const thorp_pack *pack, const choice_effect *effect, uint32_t speaker);

void th_apply_effects(thorp_village *village, const effect_list *effects, thorp_id choice,
                      uint64_t key);

#endif
