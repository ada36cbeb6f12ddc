#include "src/rules/effects.h"

#include "src/base/hash.h"
#include "src/pack/find.h"
#include "src/rules/events.h"
#include "src/rules/requirements.h"
#include "src/rules/run.h"
#include "src/rules/stats.h"

enum { PERCENT = 100 };

effect_list th_read_effects(const thorp_village *village, uint32_t choice, uint32_t speaker) {
    const thorp_pack *pack = village->pack;
    effect_list effects = {th_range(pack, CHOICE_EFFECTS, choice), 0, speaker};
    if (th_has_section(pack, CHOICE_COSTS)) {
        effects.cost_count = range_length(th_cost_rows(pack, choice));
    }
    moment now = {.village = NULL}; /* until an effect needs it, which few do */
    for (uint32_t row = effects.rows.first; row < effects.rows.end; row++) {
        uint32_t clause = th_optional(pack, EFFECT_REQUIREMENT, row);
        if (clause != NONE && !now.village) {
            now = th_moment(village, AS_OF_NOW);
        }
        th_bit_set(village->scratch.effects, row,
                   clause == NONE || th_clause_holds(&now, clause, speaker));
    }
    return effects;
}

uint32_t th_effect_in_turn(const thorp_village *village, const effect_list *effects,
                           uint32_t turn) {
    uint32_t row = turn < effects->cost_count ? effects->rows.end - effects->cost_count + turn
                                              : effects->rows.first + turn - effects->cost_count;
    return th_bit(village->scratch.effects, row) ? row : NONE;
}

uint32_t th_effect_villager(const thorp_pack *pack, const choice_effect *effect, uint32_t speaker) {
    if (!th_stat_limits(pack, effect->target)->per_villager) {
        return NONE;
    }
    return effect->villager != NONE ? effect->villager : speaker;
}

/* Gives its event; NULL for an effect that needs a speaker and has none. */
static thorp_event *change_stat(thorp_village *village, const choice_effect *effect,
                                uint32_t speaker, uint64_t draw) {
    uint32_t villager = th_effect_villager(village->pack, effect, speaker);
    uint32_t cell = th_stat_cell(village, effect->target, villager);
    if (cell == NONE) {
        return NULL;
    }
    int64_t base = effect->kind == THORP_EFFECT_ADD ? village->stat_cells[cell].value : 0;
    thorp_event *event =
        th_report(village, THORP_EVENT_STAT, th_item(village->pack, DB_STATS, effect->target));
    event->villager = th_index_hash(village->pack, DB_VILLAGERS, villager);
    event->rolled = (int32_t)th_within(effect->low, effect->high, draw);
    event->value = th_stat_store(village, effect->target, cell, base + event->rolled);
    return event;
}

/* What the effects of one making share. */
typedef struct effect_context {
    thorp_id choice;
    uint32_t first_row;
    uint32_t speaker;
    uint64_t key;
} effect_context;

static void apply_effect(thorp_village *village, const effect_context *made, uint32_t row) {
    const thorp_pack *pack = village->pack;
    choice_effect effect = th_effect(pack, row);
    uint64_t index = row - made->first_row;
    if (effect.target == NONE || th_draw(made->key, 2 * index + 1) % PERCENT >= effect.chance) {
        return;
    }
    id_ref target = th_item(pack, effect.database, effect.target);
    thorp_event *event;
    switch (effect.kind) {
    case THORP_EFFECT_CHAPTER:
        event = th_report(village, THORP_EVENT_CHAPTER, target);
        village->chapter = (chapter_fact){target, NONE};
        break;
    case THORP_EFFECT_BEHAVIOR:
        event = th_report(village, THORP_EVENT_BEHAVIOR, target);
        event->villager = th_index_hash(pack, DB_VILLAGERS, made->speaker);
        event->key = made->key;
        break;
    case THORP_EFFECT_SCENARIO:
        event = th_report(village, THORP_EVENT_SCENARIO, target);
        th_run_begin(village, effect.target,
                     th_item(pack, DB_CHOICES, th_optional(pack, EFFECT_ON_GOLD, row)));
        break;
    default:
        event = change_stat(village, &effect, made->speaker, th_draw(made->key, 2 * index + 2));
    }
    if (event) {
        event->effect = (uint32_t)index;
        event->choice = made->choice;
    }
}

void th_apply_effects(thorp_village *village, const effect_list *effects, thorp_id choice,
                      uint64_t key) {
    effect_context made = {choice, effects->rows.first, effects->speaker, key};
    for (uint32_t turn = 0; turn < range_length(effects->rows); turn++) {
        uint32_t row = th_effect_in_turn(village, effects, turn);
        if (row != NONE) {
            apply_effect(village, &made, row);
        }
    }
}
