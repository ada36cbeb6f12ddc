/* Opportunities, choices and their effects. */
#include "support/plain.h"

#include "base/hash.h"

plain_slot *plain_slot_at(const plain_village *village, uint32_t spawnpoint) {
    const plain_day *today = plain_today(village);
    for (uint32_t i = 0; today && i < today->slots.count; i++) {
        if (today->slots.items[i].spawnpoint == spawnpoint) {
            return &today->slots.items[i];
        }
    }
    return NULL;
}

bool plain_live(const plain_village *village, const plain_slot *slot) {
    if (!slot || slot->opportunity == NO_INDEX || slot->answered) {
        return false;
    }
    uint32_t villager = plain_villager_of(village, slot->opportunity);
    return plain_enabled(village, DB_OPPORTUNITIES, slot->opportunity) &&
           (villager == NO_INDEX || plain_enabled(village, DB_VILLAGERS, villager));
}

static uint32_t speaker_at(const plain_village *village, const plain_slot *slot) {
    return slot ? plain_villager_of(village, slot->opportunity) : NO_INDEX;
}

static void say_where(const plain_village *village, const plain_slot *slot, thorp_event *event) {
    event->villager = plain_id(village, DB_VILLAGERS, speaker_at(village, slot));
    event->spawnpoint = plain_id(village, DB_SPAWNPOINTS, slot ? slot->spawnpoint : NO_INDEX);
}

thorp_result plain_open(plain_village *village, uint32_t spawnpoint) {
    plain_slot *slot = plain_slot_at(village, spawnpoint);
    if (!plain_live(village, slot)) {
        return THORP_ERROR_NOT_LIVE;
    }
    slot->opened = true;
    village->open = slot;
    say_where(village, slot,
              plain_report(village, THORP_EVENT_OPEN, DB_OPPORTUNITIES, slot->opportunity));
    return THORP_OK;
}

thorp_result plain_check_offered(const plain_village *village, uint32_t chosen) {
    if (!village->open) {
        return THORP_ERROR_NOT_OPEN;
    }
    if (!plain_live(village, village->open)) {
        return THORP_ERROR_NOT_LIVE;
    }
    reference_list listed = plain_record(village, DB_OPPORTUNITIES, village->open->opportunity)
                                ->as.opportunity->choices;
    for (uint32_t i = 0; i < listed.count; i++) {
        if (listed.items[i].index == chosen && plain_available(village, DB_CHOICES, chosen)) {
            return THORP_OK;
        }
    }
    return THORP_ERROR_NOT_OFFERED;
}

/* ---- Stats ---- */

int32_t plain_clamp(const plain_village *village, uint32_t stat, int64_t number) {
    stat_limits limits = plain_record(village, DB_STATS, stat)->as.stat;
    return number < limits.min ? limits.min : number > limits.max ? limits.max : (int32_t)number;
}

static bool is_on_stat(const effect *change) {
    return change->kind == THORP_EFFECT_ADD || change->kind == THORP_EFFECT_SET;
}

static bool is_per_villager(const plain_village *village, const effect *change) {
    return plain_record(village, DB_STATS, change->target.index)->as.stat.per_villager;
}

static uint32_t whose_stat(const plain_village *village, const effect *change, uint32_t speaker) {
    if (!is_per_villager(village, change)) {
        return NO_INDEX;
    }
    return change->villager.id ? change->villager.index : speaker;
}

static int32_t changed(const plain_village *village, const effect *change, int32_t before,
                       int64_t amount) {
    return plain_clamp(village, change->target.index,
                       change->kind == THORP_EFFECT_ADD ? before + amount : amount);
}

static thorp_preview *preview_of(const plain_village *village, uint32_t stat, uint32_t villager,
                                 plain_previews *found) {
    int32_t now = *plain_stat(village, stat, villager);
    thorp_preview fresh = {plain_id(village, DB_STATS, stat),
                           plain_id(village, DB_VILLAGERS, villager), now, now};
    for (uint32_t i = 0; i < found->count; i++) {
        if (found->items[i].stat == fresh.stat && found->items[i].villager == fresh.villager) {
            return &found->items[i];
        }
    }
    LIST_PUSH(*found, fresh);
    return &found->items[found->count - 1];
}

/* Adding, setting and clamping all keep order, so the extremes come from the extremes. */
static void widen(const plain_village *village, const effect *change, thorp_preview *range) {
    int32_t low = changed(village, change, range->min, change->low);
    int32_t high = changed(village, change, range->max, change->high);
    if (change->chance == 100 || (change->chance > 0 && low < range->min)) {
        range->min = low;
    }
    if (change->chance == 100 || (change->chance > 0 && high > range->max)) {
        range->max = high;
    }
}

thorp_result plain_preview(const plain_village *village, uint32_t chosen, plain_previews *found) {
    thorp_result result = plain_check_offered(village, chosen);
    const choice *rules = &plain_record(village, DB_CHOICES, chosen)->as.choice;
    for (uint32_t i = 0; result == THORP_OK && i < rules->effects.count; i++) {
        const effect *change = &rules->effects.items[i];
        if (is_on_stat(change)) {
            uint32_t villager = whose_stat(village, change, speaker_at(village, village->open));
            widen(village, change, preview_of(village, change->target.index, villager, found));
        }
    }
    return result;
}

/* ---- Making a choice ---- */

static int64_t within(int64_t low, int64_t high, uint64_t number) {
    return low + (int64_t)(number % ((uint64_t)(high - low) + 1));
}

int64_t plain_roll_argument(const thorp_event *event, const char *name, int64_t low, int64_t high) {
    return within(low, high, plain_draw(event->key, 2 * event->effect + 2 + hash_text(name)));
}

static thorp_event *change_stat(plain_village *village, const effect *change, uint32_t speaker,
                                uint64_t number) {
    uint32_t villager = whose_stat(village, change, speaker);
    if (is_per_villager(village, change) && villager == NO_INDEX) {
        return NULL;
    }
    int32_t *stat = plain_stat(village, change->target.index, villager);
    thorp_event *event = plain_report(village, THORP_EVENT_STAT, DB_STATS, change->target.index);
    event->villager = plain_id(village, DB_VILLAGERS, villager);
    event->rolled = within(change->low, change->high, number);
    event->value = *stat = changed(village, change, *stat, event->rolled);
    return event;
}

/* Gives its event, or NULL if it is left out. */
static thorp_event *apply(plain_village *village, const effect *change, uint32_t position,
                          uint32_t speaker, uint64_t key) {
    uint32_t target = change->target.index;
    if (plain_draw(key, 2 * position + 1) % 100 >= change->chance) {
        return NULL;
    }
    if (is_on_stat(change)) {
        return change_stat(village, change, speaker, plain_draw(key, 2 * position + 2));
    }
    if (change->kind == THORP_EFFECT_SCENARIO) {
        return plain_start(village, target, change->on_gold.id ? change->on_gold.index : NO_INDEX);
    }
    if (change->kind == THORP_EFFECT_CHAPTER) {
        village->chapter = target;
        return plain_report(village, THORP_EVENT_CHAPTER, DB_CHAPTERS, target);
    }
    thorp_event *event = plain_report(village, THORP_EVENT_BEHAVIOR, DB_BEHAVIORS, target);
    event->villager = plain_id(village, DB_VILLAGERS, speaker);
    event->key = key;
    return event;
}

static void make_at(plain_village *village, uint32_t chosen, const plain_slot *slot) {
    const record *made = plain_record(village, DB_CHOICES, chosen);
    uint64_t key = plain_decide(village);
    index_list before = plain_note_enabled(village, false);

    plain_choice *history = &village->choices[chosen];
    history->count++;
    history->last = (plain_making){++village->choices_made, village->days.count};
    history->date = village->days.count ? plain_today(village)->date : (thorp_date){0};

    thorp_event *event = plain_report(village, THORP_EVENT_CHOICE, DB_CHOICES, chosen);
    event->choice = made->hash;
    say_where(village, slot, event);
    plain_report_switched(village, &before, false, true, chosen);
    for (uint32_t i = 0; i < made->as.choice.effects.count; i++) {
        event =
            apply(village, &made->as.choice.effects.items[i], i, speaker_at(village, slot), key);
        if (event) {
            event->choice = made->hash;
            event->effect = i;
        }
    }
    plain_report_switched(village, &before, false, false, chosen);
    LIST_FREE(before);
}

void plain_make(plain_village *village, uint32_t chosen) {
    make_at(village, chosen, NULL);
}

thorp_result plain_choose(plain_village *village, uint32_t chosen) {
    thorp_result result = plain_check_offered(village, chosen);
    if (result != THORP_OK) {
        return result;
    }
    plain_slot *slot = village->open;
    enum thorp_then then = plain_record(village, DB_CHOICES, chosen)->as.choice.then;
    LIST_PUSH(slot->made, chosen);
    if (then == THORP_THEN_END) {
        slot->answered = true;
        village->answered_on[slot->opportunity] = village->days.count;
    }
    if (then != THORP_THEN_STAY) {
        village->open = NULL;
    }
    make_at(village, chosen, slot);
    return THORP_OK;
}
