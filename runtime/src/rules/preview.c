/* What a choice could do to stats. Adding and clamping keep values in order, so it is enough to
 * follow the lowest and the highest through the effects. */
#include "src/pack/find.h"
#include "src/rules/choice.h"
#include "src/rules/events.h"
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

/* Lists the stat of the effect at `row`, if that is its first mention. */
static void preview_stat(out_list *list, const thorp_village *village, row_range effects,
                         uint32_t row) {
    const thorp_pack *pack = village->pack;
    uint32_t speaker = th_index(pack, DB_VILLAGERS, th_open_slot(village)->villager);
    choice_effect mention = th_effect(pack, row);
    uint32_t cell = cell_of(village, &mention, speaker);
    if (cell == NONE) {
        return;
    }
    thorp_preview range = {
        .stat = th_index_hash(pack, DB_STATS, mention.target),
        .villager = th_index_hash(pack, DB_VILLAGERS, th_effect_villager(pack, &mention, speaker)),
        .min = village->stat_cells[cell].value,
        .max = village->stat_cells[cell].value,
    };
    for (uint32_t other = effects.first; other < effects.end; other++) {
        choice_effect effect = th_effect(pack, other);
        if (cell_of(village, &effect, speaker) != cell) {
            continue;
        }
        if (other < row) {
            return;
        }
        follow_effect(pack, &effect, &range);
    }
    th_list_add(list, &range);
}

thorp_result thorp_choice_list_previews(const thorp_village *village, thorp_id choice,
                                        thorp_preview *out, uint32_t capacity, uint32_t *count) {
    uint32_t index;
    TRY(th_find_offered(village, choice, &index));
    out_list list = OUT_LIST(out, capacity, count);
    row_range effects = th_range(village->pack, CHOICE_EFFECTS, index);
    TRY(th_need(effects.end - effects.first <= MAX_EFFECTS, THORP_ERROR_LIMIT));
    for (uint32_t row = effects.first; row < effects.end; row++) {
        preview_stat(&list, village, effects, row);
    }
    return th_list_finish(&list);
}

thorp_result thorp_choice_preview(thorp_village *village, thorp_id choice) {
    uint32_t index;
    TRY(th_find_offered(village, choice, &index));
    TRY(th_events_reserve(village, 1));
    thorp_event event = th_slot_event(village, THORP_EVENT_PREVIEW, th_open_slot(village));
    event.choice = choice;
    th_report(village, th_item(village->pack, DB_CHOICES, index), &event);
    return THORP_OK;
}
