/* Making choices: their effects and outcomes. */
#include "support/plain.h"

#include "base/hash.h"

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

/* The indices of the effects whose `requires` hold, in the order in which they apply: costs first.
 */
static index_list effects_in_force(const plain_village *village, uint32_t chosen,
                                   uint32_t speaker) {
    const choice *rules = &plain_record(village, DB_CHOICES, chosen)->as.choice;
    uint32_t first_cost = rules->effects.count - extras_of(rules)->cost_count;
    index_list in_force = {0};
    for (uint32_t i = first_cost; i < rules->effects.count; i++) {
        LIST_PUSH(in_force, i);
    }
    for (uint32_t i = 0; i < first_cost; i++) {
        if (plain_holds(village, rules->effects.items[i].requirement, speaker)) {
            LIST_PUSH(in_force, i);
        }
    }
    return in_force;
}

thorp_result plain_preview(const plain_village *village, uint32_t chosen, plain_previews *found) {
    thorp_result result = plain_check_offered(village, chosen);
    const choice *rules = &plain_record(village, DB_CHOICES, chosen)->as.choice;
    index_list in_force = effects_in_force(village, chosen, village->open.speaker);
    for (uint32_t i = 0; result == THORP_OK && i < in_force.count; i++) {
        const effect *change = &rules->effects.items[in_force.items[i]];
        if (is_on_stat(change)) {
            uint32_t villager = whose_stat(village, change, village->open.speaker);
            widen(village, change, preview_of(village, change->target.index, villager, found));
        }
    }
    LIST_FREE(in_force);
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

static void record_making(plain_village *village, uint32_t chosen, uint32_t speaker) {
    plain_choice *history = &village->choices[chosen];
    history->count++;
    history->last = (plain_making){++village->choices_made, village->day};
    history->date = village->day ? plain_newest(village)->date : (thorp_date){0};
    if (plain_extras(village, chosen)->per_villager && speaker != NO_INDEX) {
        plain_tally *tally = plain_tally_of(village, chosen, speaker);
        *tally = (plain_tally){tally->count + 1, history->last};
    }
}

static void make_one(plain_village *village, uint32_t chosen, const plain_conversation *within,
                     enum thorp_cause cause) {
    const record *made = plain_record(village, DB_CHOICES, chosen);
    uint64_t key = plain_decide(village);
    index_list before = plain_note_enabled(village, false);
    index_list in_force = effects_in_force(village, chosen, within->speaker);
    plain_announce(village, within, THORP_EVENT_CHOICE, DB_CHOICES, chosen, cause);
    record_making(village, chosen, within->speaker);
    plain_report_switched(village, &before, false, true, chosen);
    for (uint32_t i = 0; i < in_force.count; i++) {
        uint32_t index = in_force.items[i];
        thorp_event *event =
            apply(village, &made->as.choice.effects.items[index], index, within->speaker, key);
        if (event) {
            event->choice = made->hash;
            event->effect = index;
        }
    }
    plain_report_switched(village, &before, false, false, chosen);
    LIST_FREE(in_force);
    LIST_FREE(before);
}

/* ---- Topics and outcomes ---- */

static int64_t last_number(const plain_village *village, uint32_t chosen, uint32_t speaker) {
    return plain_extras(village, chosen)->per_villager && speaker != NO_INDEX
               ? plain_tally_of(village, chosen, speaker)->last.number
               : village->choices[chosen].last.number;
}

/* Above 0 if `one` is kept before `other`, and 0 if they tie. */
static int64_t preference(const plain_village *village, uint32_t one, uint32_t other,
                          uint32_t speaker, enum thorp_cause cause) {
    int64_t older = last_number(village, other, speaker) - last_number(village, one, speaker);
    int64_t higher =
        (int64_t)plain_extras(village, one)->priority - plain_extras(village, other)->priority;
    if (cause == THORP_CAUSE_TOPIC) {
        return older ? older : higher;
    }
    return higher ? higher : older;
}

uint32_t plain_pick(plain_village *village, reference_list among, uint32_t speaker,
                    enum thorp_cause cause) {
    index_list kept = {0};
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        if (plain_lists(among, i) && !plain_blocked(village, DB_CHOICES, i, speaker, NULL)) {
            int64_t lead = kept.count ? preference(village, i, kept.items[0], speaker, cause) : 0;
            kept.count = lead > 0 ? 0 : kept.count;
            if (lead >= 0) {
                LIST_PUSH(kept, i);
            }
        }
    }
    uint32_t picked =
        kept.count ? kept.items[plain_draw(plain_decide(village), 0) % kept.count] : NO_INDEX;
    LIST_FREE(kept);
    return picked;
}

index_list plain_take(plain_village *village, uint32_t chosen, const plain_conversation *within,
                      enum thorp_cause cause) {
    index_list made = {0};
    while (chosen != NO_INDEX) {
        make_one(village, chosen, within, cause);
        LIST_PUSH(made, chosen);
        cause = THORP_CAUSE_OUTCOME;
        chosen =
            plain_pick(village, plain_extras(village, chosen)->outcomes, within->speaker, cause);
    }
    return made;
}

void plain_make(plain_village *village, uint32_t chosen, uint32_t speaker, enum thorp_cause cause) {
    plain_conversation outside = plain_outside(speaker);
    index_list made = plain_take(village, chosen, &outside, cause);
    LIST_FREE(made);
}
