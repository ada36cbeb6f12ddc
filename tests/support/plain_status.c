/* Enabling and availability. */
#include "support/plain.h"

static bool is_delayed(const plain_village *village, uint32_t in) {
    return village->content->databases.items[in].delayed;
}

typedef struct firing {
    plain_making when; /* zeroes if the condition has not fired */
    uint32_t cause;
} firing;

static firing fired(const plain_village *village, const trigger *condition, bool delayed) {
    firing latest = {.cause = NO_INDEX};
    for (uint32_t i = 0; i < condition->choices.count; i++) {
        uint32_t listed = condition->choices.items[i].index;
        const plain_choice *history = &village->choices[listed];
        plain_making when = delayed ? history->last_before_today : history->last;
        if (when.number == 0 && condition->condition == THORP_CONDITION_ALL) {
            return (firing){.cause = NO_INDEX};
        }
        if (when.number > latest.when.number) {
            latest = (firing){when, listed};
        }
    }
    return latest;
}

bool plain_enabled(const plain_village *village, uint32_t in, uint32_t item) {
    const gate *rules = plain_record(village, in, item)->gate;
    if (!rules) {
        return true;
    }
    uint32_t enabled_at = fired(village, &rules->enable, is_delayed(village, in)).when.number;
    uint32_t disabled_at = fired(village, &rules->disable, is_delayed(village, in)).when.number;
    return enabled_at == 0 && disabled_at == 0 ? rules->starts_enabled : enabled_at >= disabled_at;
}

static uint32_t speaker_of(const plain_village *village, uint32_t in, uint32_t item) {
    switch (in) {
    case DB_VILLAGERS: return item;
    case DB_OPPORTUNITIES: return plain_villager_of(village, item);
    case DB_CHOICES:
        return village->open ? plain_villager_of(village, village->open->opportunity) : NO_INDEX;
    default: return NO_INDEX;
    }
}

/* Returns false if the entry has no quantity, which makes it fail. */
static bool measure(const plain_village *village, const requirement *entry, uint32_t speaker,
                    int64_t *quantity) {
    *quantity = 0;
    if (entry->quantity == THORP_QUANTITY_STAT) {
        uint32_t villager = entry->villager.id ? entry->villager.index : speaker;
        bool per_villager =
            plain_record(village, DB_STATS, entry->stat.index)->as.stat.per_villager;
        if (per_villager && villager == NO_INDEX) {
            return false;
        }
        *quantity = *plain_stat(village, entry->stat.index, villager);
    } else if (entry->quantity == THORP_QUANTITY_MADE) {
        for (uint32_t i = 0; i < entry->choices.count; i++) {
            *quantity += village->choices[entry->choices.items[i].index].count > 0;
        }
    } else if (entry->quantity == THORP_QUANTITY_DAYS_SINCE) {
        const plain_choice *history = &village->choices[entry->choices.items[0].index];
        *quantity = history->count ? (int64_t)village->days.count - history->last.day : -1;
        return history->count > 0;
    } else {
        *quantity = village->days.count;
    }
    return true;
}

static bool list_passes(reference_list filter, uint32_t current) {
    for (uint32_t i = 0; i < filter.count; i++) {
        if (filter.items[i].index == current) {
            return true;
        }
    }
    return filter.count == 0;
}

/* The obstacles of one item. Without a list, it only notes that there is one. */
typedef struct inquiry {
    const plain_village *village;
    uint32_t in;
    uint32_t item;
    plain_reasons *found;
    bool blocked;
} inquiry;

static void block(inquiry *asked, thorp_reason reason) {
    asked->blocked = true;
    if (asked->found) {
        reason.database = plain_database_id(asked->village, asked->in);
        reason.item = plain_id(asked->village, asked->in, asked->item);
        LIST_PUSH(*asked->found, reason);
    }
}

static void check_enabling(inquiry *asked, const gate *rules) {
    const plain_village *village = asked->village;
    if (!plain_enabled(village, asked->in, asked->item)) {
        firing off = fired(village, &rules->disable, is_delayed(village, asked->in));
        block(asked, (thorp_reason){.kind = off.when.number ? THORP_REASON_DISABLED
                                                            : THORP_REASON_NOT_ENABLED,
                                    .other = plain_id(village, DB_CHOICES, off.cause),
                                    .day = off.when.day});
    }
}

static void check_calendar(inquiry *asked, const gate *rules, const plain_day *today) {
    thorp_date date = today ? today->date : (thorp_date){0};
    if (!list_passes(rules->filters[FILTER_WEEKDAY], today ? plain_weekday(date) : NO_INDEX)) {
        block(asked, (thorp_reason){.kind = THORP_REASON_WEEKDAY,
                                    .value = today ? plain_weekday(date) : 0});
    }
    if (!list_passes(rules->filters[FILTER_MONTH], today ? (uint32_t)date.month - 1 : NO_INDEX)) {
        block(asked, (thorp_reason){.kind = THORP_REASON_MONTH, .value = date.month});
    }
    if (!list_passes(rules->filters[FILTER_MONTH_DAY], today ? (uint32_t)date.day - 1 : NO_INDEX)) {
        block(asked, (thorp_reason){.kind = THORP_REASON_MONTH_DAY, .value = date.day});
    }
}

static void check_filters(inquiry *asked, const gate *rules) {
    const plain_village *village = asked->village;
    const plain_day *today = plain_today(village);
    uint32_t weather = today ? today->weather : NO_INDEX;
    if (!list_passes(rules->filters[FILTER_CHAPTER], village->chapter)) {
        block(asked, (thorp_reason){.kind = THORP_REASON_CHAPTER,
                                    .other = plain_id(village, DB_CHAPTERS, village->chapter)});
    }
    if (!list_passes(rules->filters[FILTER_WEATHER], weather)) {
        block(asked, (thorp_reason){.kind = THORP_REASON_WEATHER,
                                    .other = plain_id(village, DB_WEATHERS, weather)});
    }
    check_calendar(asked, rules, today);
}

static void check_requirements(inquiry *asked, const gate *rules) {
    for (uint32_t i = 0; i < rules->requirements.count; i++) {
        const requirement *entry = &rules->requirements.items[i];
        uint32_t speaker = speaker_of(asked->village, asked->in, asked->item);
        int64_t quantity = 0;
        if (!measure(asked->village, entry, speaker, &quantity) || quantity < entry->at_least ||
            quantity > entry->at_most) {
            bool per_villager =
                entry->stat.id &&
                plain_record(asked->village, DB_STATS, entry->stat.index)->as.stat.per_villager;
            uint32_t whose = entry->villager.id ? entry->villager.index : speaker;
            block(asked, (thorp_reason){.kind = THORP_REASON_REQUIREMENT,
                                        .index = i,
                                        .value = quantity,
                                        .other = plain_id(asked->village, DB_VILLAGERS,
                                                          per_villager ? whose : NO_INDEX)});
        }
    }
}

static bool is_blocked(inquiry asked) {
    const gate *rules = plain_record(asked.village, asked.in, asked.item)->gate;
    if (rules) {
        check_enabling(&asked, rules);
    }
    if (rules && (asked.found || !asked.blocked)) {
        check_filters(&asked, rules);
        check_requirements(&asked, rules);
    }
    return asked.blocked;
}

bool plain_available(const plain_village *village, uint32_t in, uint32_t item) {
    return !is_blocked((inquiry){village, in, item});
}

void plain_obstacles(const plain_village *village, uint32_t in, uint32_t item,
                     plain_reasons *found) {
    is_blocked((inquiry){village, in, item, found});
}

static uint32_t count_if(const plain_village *village, uint32_t in, bool delayed) {
    return is_delayed(village, in) == delayed ? model_count(village->content, in) : 0;
}

index_list plain_note_enabled(const plain_village *village, bool delayed) {
    index_list noted = {0};
    for (uint32_t in = 0; in < village->content->databases.count; in++) {
        for (uint32_t item = 0; item < count_if(village, in, delayed); item++) {
            LIST_PUSH(noted, plain_enabled(village, in, item));
        }
    }
    return noted;
}

void plain_report_switched(plain_village *village, const index_list *before, bool delayed,
                           bool opportunities, uint32_t cause) {
    uint32_t position = 0;
    for (uint32_t in = 0; in < village->content->databases.count; in++) {
        for (uint32_t item = 0; item < count_if(village, in, delayed); item++) {
            bool was_enabled = before->items[position++];
            if ((in == DB_OPPORTUNITIES) == opportunities &&
                was_enabled != plain_enabled(village, in, item)) {
                uint32_t kind = was_enabled ? THORP_EVENT_DISABLED : THORP_EVENT_ENABLED;
                plain_report(village, kind, in, item)->choice =
                    plain_id(village, DB_CHOICES, cause);
            }
        }
    }
}
