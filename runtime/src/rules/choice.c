/* Making a choice: take a decision, record the choice, apply its enabling and then its effects. */
#include "src/rules/choice.h"

#include "src/base/hash.h"
#include "src/pack/find.h"
#include "src/rules/enabling.h"
#include "src/rules/events.h"
#include "src/rules/history.h"
#include "src/rules/journal.h"
#include "src/rules/random.h"
#include "src/rules/run.h"
#include "src/rules/slot.h"
#include "src/rules/stats.h"

enum { PERCENT = 100 };

thorp_result th_prepare_choice(thorp_village *village, uint32_t choice, size_t other_events) {
    TRY(th_need(village->counts.choices_made < UINT32_MAX, THORP_ERROR_LIMIT));
    row_range touches = th_range(village->pack, CHOICE_TOUCHES, choice);
    row_range effects = th_range(village->pack, CHOICE_EFFECTS, choice);
    uint64_t events = 1 + (uint64_t)(touches.end - touches.first) + (effects.end - effects.first);
    TRY(th_need(events <= INT32_MAX, THORP_ERROR_LIMIT));
    return th_prepare(village, (size_t)events + other_events);
}

void th_record_made(thorp_village *village, uint32_t choice, const made_fact *record) {
    uint32_t *row = &village->made_rows[choice];
    if (*row == 0) {
        *row = ++village->made_count;
    } else {
        village->ledger -= th_hash(&village->made[*row - 1], sizeof *record);
    }
    village->made[*row - 1] = *record;
    village->ledger += th_hash(record, sizeof *record);
}

static uint32_t times_made(const thorp_village *village, uint32_t choice) {
    uint32_t row = village->made_rows[choice];
    return row ? village->made[row - 1].count : 0;
}

static void record_making(thorp_village *village, uint32_t choice) {
    const board_record *today = th_board(village);
    making earlier = th_last_making(village, choice, AS_OF_DAWN);
    made_fact record = {
        .choice = th_item(village->pack, DB_CHOICES, choice),
        .count = times_made(village, choice) + 1,
        .number = ++village->counts.choices_made,
        .day = today->number,
        .date = today->date,
        .time = today->time,
        .earlier_number = earlier.number,
        .earlier_day = earlier.day,
    };
    th_record_made(village, choice, &record);
}

uint32_t th_effect_villager(const thorp_pack *pack, const choice_effect *effect, uint32_t speaker) {
    if (!th_stat_limits(pack, effect->target)->per_villager) {
        return NONE;
    }
    return effect->villager != NONE ? effect->villager : speaker;
}

/* Returns false for an effect that needs a speaker and has none. */
static bool change_stat(thorp_village *village, const choice_effect *effect, uint32_t speaker,
                        uint64_t draw, thorp_event *event) {
    uint32_t villager = th_effect_villager(village->pack, effect, speaker);
    uint32_t cell = th_stat_cell(village, effect->target, villager);
    if (cell == NONE) {
        return false;
    }
    int64_t base = effect->kind == THORP_EFFECT_ADD ? village->stat_cells[cell].value : 0;
    event->kind = THORP_EVENT_STAT;
    event->villager = th_index_hash(village->pack, DB_VILLAGERS, villager);
    event->rolled = (int32_t)th_within(effect->low, effect->high, draw);
    event->value = th_stat_store(village, effect->target, cell, base + event->rolled);
    return true;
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
    thorp_event event = {.effect = (uint32_t)index, .choice = made->choice};
    switch (effect.kind) {
    case THORP_EFFECT_CHAPTER:
        event.kind = THORP_EVENT_CHAPTER;
        village->chapter = (chapter_fact){target, NONE};
        break;
    case THORP_EFFECT_BEHAVIOR:
        event.kind = THORP_EVENT_BEHAVIOR;
        event.villager = th_index_hash(pack, DB_VILLAGERS, made->speaker);
        event.key = made->key;
        break;
    case THORP_EFFECT_SCENARIO:
        event.kind = THORP_EVENT_SCENARIO;
        th_run_begin(village, effect.target,
                     th_item(pack, DB_CHOICES, th_optional(pack, EFFECT_ON_GOLD, row)));
        break;
    default:
        if (!change_stat(village, &effect, made->speaker, th_draw(made->key, 2 * index + 2),
                         &event)) {
            return;
        }
    }
    th_report(village, target, &event);
}

/* Events come in this order: the choice, opportunities switched, effects, other items switched. */
void th_make_choice(thorp_village *village, uint32_t choice, const board_slot *slot) {
    const thorp_pack *pack = village->pack;
    row_range effects = th_range(pack, CHOICE_EFFECTS, choice);
    effect_context made = {
        .choice = th_index_hash(pack, DB_CHOICES, choice),
        .first_row = effects.first,
        .speaker = slot ? th_index(pack, DB_VILLAGERS, slot->villager) : NONE,
        .key = th_decide(village),
    };
    record_making(village, choice);
    thorp_event chosen = th_slot_event(village, THORP_EVENT_CHOICE, slot);
    chosen.choice = made.choice;
    th_report(village, th_item(pack, DB_CHOICES, choice), &chosen);

    row_range touches = th_range(pack, CHOICE_TOUCHES, choice);
    touches = th_apply_touches(village, choice, touches, pack->extents[N_OPPORTUNITIES]);
    for (uint32_t row = effects.first; row < effects.end; row++) {
        apply_effect(village, &made, row);
    }
    th_apply_touches(village, choice, touches, NONE);
}

thorp_result thorp_choice_make(thorp_village *village, thorp_id choice) {
    uint32_t index;
    TRY(th_village_find(village, DB_CHOICES, choice, &index));
    TRY(th_prepare_choice(village, index, 0));
    th_make_choice(village, index, NULL);
    th_journal_add_simple(village, CALL_MAKE, th_item(village->pack, DB_CHOICES, index));
    return THORP_OK;
}

thorp_result thorp_choice_read_record(const thorp_village *village, thorp_id choice,
                                      thorp_choice_record *record) {
    TRY(th_need(record != NULL, THORP_ERROR_ARGUMENT));
    uint32_t index;
    TRY(th_village_find(village, DB_CHOICES, choice, &index));
    uint32_t row = village->made_rows[index];
    made_fact made = row ? village->made[row - 1] : (made_fact){0};
    *record =
        (thorp_choice_record){made.count, made.number, made.day, unpack_date(made.date, made.time)};
    return THORP_OK;
}
