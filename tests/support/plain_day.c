/* Generating a day, advancing through its phases, and the choices that are made by themselves. */
#include "support/plain.h"

static void take_turn(plain_village *village, uint32_t chosen) {
    bool for_each = plain_extras(village, chosen)->for_each_villager;
    index_list speakers = {0};
    for (uint32_t i = 0; for_each && i < model_count(village->content, DB_VILLAGERS); i++) {
        if (plain_enabled(village, DB_VILLAGERS, i) &&
            !plain_blocked(village, DB_CHOICES, chosen, i, NULL)) {
            LIST_PUSH(speakers, i);
        }
    }
    if (!for_each && !plain_blocked(village, DB_CHOICES, chosen, NO_INDEX, NULL)) {
        LIST_PUSH(speakers, NO_INDEX);
    }
    for (uint32_t i = 0; i < speakers.count; i++) {
        plain_make(village, chosen, speakers.items[i], THORP_CAUSE_AUTOMATIC);
    }
    LIST_FREE(speakers);
}

/* The highest of a moment's priorities below `limit`; INT64_MIN if there is none. */
static int64_t priority_below(const plain_village *village, enum thorp_when when, int64_t limit) {
    int64_t found = INT64_MIN;
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        const choice_extras *rules = plain_extras(village, i);
        if (rules->when == when && rules->priority < limit && rules->priority > found) {
            found = rules->priority;
        }
    }
    return found;
}

static void let_moment_come(plain_village *village, enum thorp_when when) {
    for (int64_t priority = INT64_MAX;
         village->has_automatic_choices &&
         (priority = priority_below(village, when, priority)) != INT64_MIN;) {
        for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
            if (plain_extras(village, i)->when == when &&
                plain_extras(village, i)->priority == priority) {
                take_turn(village, i);
            }
        }
    }
}

static uint32_t pick_weather(const plain_village *village, int32_t month, uint64_t number) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < model_count(village->content, DB_WEATHERS); i++) {
        total += plain_record(village, DB_WEATHERS, i)->as.month_weights[month - 1];
    }
    uint64_t covered = 0;
    for (uint32_t i = 0; total > 0; i++) {
        covered += plain_record(village, DB_WEATHERS, i)->as.month_weights[month - 1];
        if (number % total < covered) {
            return i;
        }
    }
    return NO_INDEX;
}

static void apply_delayed_enabling(plain_village *village) {
    index_list before = plain_note_enabled(village, true);
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        village->choices[i].last_before_today = village->choices[i].last;
    }
    plain_report_switched(village, &before, true, false, NO_INDEX);
    LIST_FREE(before);
}

thorp_date plain_next_date(const plain_village *village) {
    if (village->day > 0) {
        return plain_day_after(village->content, plain_newest(village)->date);
    }
    return (thorp_date){model_count(village->content, DB_MONTHS) > 0 ? 1 : 2026, 1, 1};
}

thorp_result plain_generate_day(plain_village *village, thorp_date date, uint32_t weather) {
    if (date.year == 0 && date.month == 0 && date.day == 0) {
        int32_t time = date.time;
        date = plain_next_date(village);
        date.time = time;
    }
    if (!plain_is_date(village->content, date)) {
        return THORP_ERROR_DATE;
    }
    plain_close(village);
    village->transcript.count = 0;
    if (village->day > 0) {
        let_moment_come(village, THORP_WHEN_DAY_END);
    }
    apply_delayed_enabling(village);
    uint32_t phase = model_count(village->content, DB_PHASES) > 0 ? 0 : NO_INDEX;
    uint64_t key = plain_decide(village);
    weather = weather == NO_INDEX ? pick_weather(village, date.month, plain_draw(key, 0)) : weather;
    LIST_PUSH(village->boards, (plain_board){++village->day, date, weather, phase});
    let_moment_come(village, THORP_WHEN_DAY_START);
    let_moment_come(village, THORP_WHEN_PHASE_START);
    plain_fill_board(village, key);
    plain_report(village, THORP_EVENT_DAY, DB_PHASES, phase)->value = village->day;
    return THORP_OK;
}

thorp_result plain_advance(plain_village *village, uint32_t phase) {
    if (village->day == 0) {
        return THORP_ERROR_PHASE;
    }
    plain_board old = *plain_newest(village);
    phase = phase == NO_INDEX ? old.phase + 1 : phase;
    if (phase <= old.phase || phase >= model_count(village->content, DB_PHASES)) {
        return THORP_ERROR_PHASE;
    }
    plain_close(village);
    village->transcript.count = 0;
    LIST_PUSH(village->boards, (plain_board){old.day, old.date, old.weather, phase});
    uint64_t key = plain_decide(village);
    let_moment_come(village, THORP_WHEN_PHASE_START);
    plain_fill_board(village, key);
    plain_report(village, THORP_EVENT_PHASE, DB_PHASES, phase)->value = village->day;
    return THORP_OK;
}
