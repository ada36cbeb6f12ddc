#include "check/village/settings.h"

#include "base/memory.h"

/* Trying fewer would lose warnings, but make none false. */
enum { MAX_OTHER_SCHEDULES = 32 };

static day_set stand_days(const item_table *village, uint32_t stand) {
    item_group members = group_of(village, stand);
    day_set anywhere = group_days(village, &members);
    day_set days = {0};
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, stand, &cursor)) != NO_INDEX;) {
        day_set there = anywhere;
        narrow_to_item(village, &there, at);
        if (has_days(village, &there)) {
            day_set_widen(&days, &there);
        }
    }
    return days;
}

day_set setting_of(const item_table *village, uint32_t item) {
    if (is_opportunity(village, item)) {
        return stand_days(village, item);
    }
    if (is_presence(village, item)) {
        return village->whereabouts[item - village->first_presence];
    }
    return village->settings[village->choices[choice_of(village, item)].setting];
}

day_set listed_days(const item_table *village, day_set setting, uint32_t chosen) {
    day_set_let_time_pass(&setting);
    narrow_to_item(village, &setting, item_of(village, DB_CHOICES, chosen));
    return setting;
}

day_set automatic_days(const item_table *village, uint32_t chosen) {
    day_set days = every_day;
    day_set_begin_play(&days);
    if (extras_of(choice_record(village, chosen))->when == THORP_WHEN_DAY_START) {
        day_set_keep_only(&days, FILTER_PHASE, 0);
    }
    return listed_days(village, days, chosen);
}

/* ---- Schedules ---- */

static bool is_tried_before(const item_table *village, uint32_t one, uint32_t other) {
    int32_t priority = record_of(village, one)->as.schedule->priority;
    int32_t other_priority = record_of(village, other)->as.schedule->priority;
    return priority != other_priority ? priority > other_priority : one < other;
}

static void yield_to(const item_table *village, uint32_t item, uint32_t other, day_set *days) {
    uint32_t elsewhere = first_destination(village, other);
    day_set closed = *days;
    narrow_to_absence(village, days, other);
    if (elsewhere == first_destination(village, item)) {
        return;
    }
    narrow_to_absence(village, &closed, elsewhere);
    if (!has_days(village, days)) {
        *days = closed;
    } else if (has_days(village, &closed)) {
        day_set_widen(days, &closed);
    }
}

uint32_t yield_to_other_schedules(const item_table *village, uint32_t item, day_set *days) {
    const index_list *stands =
        &village->stands[index_in(village, DB_VILLAGERS, villager_of(village, item))];
    for (uint32_t i = 0; i < stands->count && i < MAX_OTHER_SCHEDULES; i++) {
        uint32_t other = stands->items[i];
        if (is_in(village, DB_SCHEDULES, other) && is_tried_before(village, other, item)) {
            yield_to(village, item, other, days);
            if (!has_days(village, days)) {
                return other;
            }
        }
    }
    return NO_INDEX;
}

/* ---- Who is where ---- */

static bool asks_who_is_where(const item_table *village) {
    bool asks = village->with_parts.count > 0 || model_count(village->content, DB_SCHEDULES) > 0;
    for (uint32_t item = village->first_presence; item < village->item_count && !asks; item++) {
        choice_lists talk = lists_of(village, item);
        asks = talk.menu.count + talk.picked.count > 0;
    }
    for (uint32_t item = 0; item < village->first_presence && !asks; item++) {
        asks = has_trait(village, item, HAS_CLAUSES);
    }
    return asks;
}

static void add_stand(item_table *village, uint32_t stand, day_set *whereabouts) {
    uint32_t villager = index_in(village, DB_VILLAGERS, villager_of(village, stand));
    if (villager == NO_INDEX) {
        return;
    }
    day_set days = stand_days(village, stand);
    reference_list cast =
        is_opportunity(village, stand) ? opportunity_of(village, stand)->cast : (reference_list){0};
    for (uint32_t i = 0; i <= cast.count; i++) {
        uint32_t member = i < cast.count ? cast.items[i].index : villager;
        LIST_PUSH(village->stands[member], stand);
        day_set_widen(&whereabouts[member], &days);
    }
}

static void find_whereabouts(item_table *village) {
    const model *content = village->content;
    uint32_t count = model_count(content, DB_VILLAGERS);
    day_set *whereabouts = memory_allocate_zeroed(count, sizeof *whereabouts);
    village->stands = memory_allocate_zeroed(count, sizeof *village->stands);
    for (uint32_t i = 0; i < model_count(content, DB_SCHEDULES); i++) {
        add_stand(village, item_of(village, DB_SCHEDULES, i), whereabouts);
    }
    for (uint32_t item = 0; item < model_count(content, DB_OPPORTUNITIES); item++) {
        add_stand(village, item, whereabouts);
    }
    for (uint32_t i = 0; i < count; i++) {
        day_set_replace(&whereabouts[i], ASPECT_SPEAKER, i);
    }
    village->whereabouts = whereabouts;
}

/* ---- Choices ---- */

/* Menus may loop, so a setting is passed on again whenever it grows. */
typedef struct spreader {
    item_table *village;
    index_list queue; /* of listers' items */
    bool *is_queued;  /* for each setting */
} spreader;

static void widen_setting(spreader *work, uint32_t chosen, const day_set *days) {
    item_table *village = work->village;
    const choice_summary *summary = &village->choices[chosen];
    if (has_days(village, days) && day_set_widen(&village->settings[summary->setting], days) &&
        summary->is_lister && !work->is_queued[summary->setting]) {
        work->is_queued[summary->setting] = true;
        LIST_PUSH(work->queue, item_of(village, DB_CHOICES, chosen));
    }
}

static void spread_to(spreader *work, uint32_t lister, const reference_list *listed) {
    const item_table *village = work->village;
    day_set setting;
    bool is_known = false;
    for (uint32_t i = 0; i < listed->count; i++) {
        uint32_t chosen = listed->items[i].index;
        if (village->choices[chosen].setting == NO_INDEX) {
            continue;
        }
        if (!is_known) {
            setting = setting_of(village, lister);
            is_known = true;
        }
        day_set days = listed_days(village, setting, chosen);
        widen_setting(work, chosen, &days);
    }
}

static void spread_from(spreader *work, uint32_t lister) {
    choice_lists lists = lists_of(work->village, lister);
    spread_to(work, lister, &lists.menu);
    spread_to(work, lister, &lists.picked);
}

static void start_outside_conversations(spreader *work, uint32_t chosen) {
    if (needs_no_offer(work->village, chosen)) {
        widen_setting(work, chosen, &every_day);
    } else if (work->village->choices[chosen].is_automatic) {
        day_set days = automatic_days(work->village, chosen);
        widen_setting(work, chosen, &days);
    }
}

static void number_settings(item_table *village, const index_list *items, index_list *owners) {
    for (uint32_t i = 0; i < items->count; i++) {
        uint32_t chosen = choice_of(village, items->items[i]);
        if (chosen != NO_INDEX && village->choices[chosen].setting == NO_INDEX) {
            village->choices[chosen].setting = owners->count;
            LIST_PUSH(*owners, chosen);
        }
    }
}

static void find_settings_of(item_table *village, const index_list *choices) {
    village->settings = memory_allocate_zeroed(choices->count, sizeof *village->settings);
    spreader work = {village, .is_queued = memory_allocate_zeroed(choices->count, sizeof(bool))};
    for (uint32_t i = 0; i < choices->count; i++) {
        start_outside_conversations(&work, choices->items[i]);
    }
    for (uint32_t item = 0; item < model_count(village->content, DB_OPPORTUNITIES); item++) {
        spread_from(&work, item);
    }
    for (uint32_t item = village->first_presence; item < village->item_count; item++) {
        spread_from(&work, item);
    }
    for (uint32_t i = 0; i < work.queue.count; i++) {
        uint32_t lister = work.queue.items[i];
        work.is_queued[village->choices[choice_of(village, lister)].setting] = false;
        spread_from(&work, lister);
    }
    LIST_FREE(work.queue);
    free(work.is_queued);
}

void find_settings(item_table *village) {
    if (asks_who_is_where(village)) {
        find_whereabouts(village);
    }
    index_list owners = {0};
    number_settings(village, &village->listers, &owners);
    number_settings(village, &village->with_parts, &owners);
    if (owners.count > 0) {
        find_settings_of(village, &owners);
    }
    LIST_FREE(owners);
}
