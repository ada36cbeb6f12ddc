/* What a choice could do to stats. Adding and clamping keep values in order, so it is enough to
 * follow the lowest and the highest through the effects. */
#include "src/pack/find.h"
#include "src/rules/effects.h"
#include "src/rules/events.h"
#include "src/rules/menus.h"
#include "src/rules/slot.h"
#include "src/rules/stats.h"

enum { CERTAIN = 100 };

/* The cell that an effect changes, or NONE. */
static uint32_t cell_of(const thorp_village *village, const choice_effect *effect,
                        uint32_t speaker) {
    if (effect->database != DB_STATS || effect->target == NONE) {
        return NONE;
    }
    return th_stat_cell(village, effect->target,
                        th_effect_villager(village->pack, effect, speaker));
}

static void follow_effect(const thorp_pack *pack, const choice_effect *effect,
                          thorp_preview *range) {
    bool adds = effect->kind == THORP_EFFECT_ADD;
    int32_t min =
        th_stat_clamp(pack, effect->target, (int64_t)(adds ? range->min : 0) + effect->low);
    int32_t max =
        th_stat_clamp(pack, effect->target, (int64_t)(adds ? range->max : 0) + effect->high);
    if (effect->chance >= CERTAIN || (effect->chance > 0 && min < range->min)) {
        range->min = min;
    }
    if (effect->chance >= CERTAIN || (effect->chance > 0 && max > range->max)) {
        range->max = max;
    }
}

/* The cell that the effect with this turn changes, or NONE. */
static uint32_t cell_in_turn(const thorp_village *village, const effect_list *effects,
                             uint32_t turn, choice_effect *effect) {
    uint32_t row = th_effect_in_turn(village, effects, turn);
    if (row == NONE) {
        return NONE;
    }
    *effect = th_effect(village->pack, row);
    return cell_of(village, effect, effects->speaker);
}

/* Lists the stat of the effect with this turn, if that is its first mention. */
static void preview_stat(out_list *list, const thorp_village *village, const effect_list *effects,
                         uint32_t turn) {
    const thorp_pack *pack = village->pack;
    choice_effect effect;
    uint32_t cell = cell_in_turn(village, effects, turn, &effect);
    if (cell == NONE) {
        return;
    }
    thorp_preview range = {
        .stat = th_index_hash(pack, DB_STATS, effect.target),
        .villager =
            th_index_hash(pack, DB_VILLAGERS, th_effect_villager(pack, &effect, effects->speaker)),
        .min = village->stat_cells[cell].value,
        .max = village->stat_cells[cell].value,
    };
    for (uint32_t other = 0; other < range_length(effects->rows); other++) {
        if (cell_in_turn(village, effects, other, &effect) != cell) {
            continue;
        }
        if (other < turn) {
            return;
        }
        follow_effect(pack, &effect, &range);
    }
    th_list_add(list, &range);
}

thorp_result thorp_choice_list_previews(const thorp_village *village, thorp_id choice,
                                        thorp_preview *out, uint32_t capacity, uint32_t *count) {
    out_list list = OUT_LIST(out, capacity, count);
    uint32_t index;
    TRY(th_find_offered(village, choice, &index));
    effect_list effects = th_read_effects(village, index, th_speaker(village));
    TRY(th_need(range_length(effects.rows) <= MAX_EFFECTS, THORP_ERROR_LIMIT));
    for (uint32_t turn = 0; turn < range_length(effects.rows); turn++) {
        preview_stat(&list, village, &effects, turn);
    }
    return th_list_finish(&list);
}

thorp_result thorp_choice_preview(thorp_village *village, thorp_id choice) {
    uint32_t index;
    TRY(th_find_offered(village, choice, &index));
    TRY(th_events_reserve(village, 1));
    const thorp_pack *pack = village->pack;
    const board_slot *slot = th_open_slot(village);
    thorp_event *event = th_report(village, THORP_EVENT_PREVIEW, th_item(pack, DB_CHOICES, index));
    event->choice = choice;
    event->villager = th_index_hash(pack, DB_VILLAGERS, th_speaker(village));
    event->spawnpoint = slot ? th_item_hash(pack, slot->spawnpoint) : 0;
    return THORP_OK;
}
