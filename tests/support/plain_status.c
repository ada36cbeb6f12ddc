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

uint32_t plain_speaker_of(const plain_village *village, uint32_t in, uint32_t item) {
    switch (in) {
    case DB_VILLAGERS: return item;
    case DB_OPPORTUNITIES: return plain_villager_of(village, item);
    case DB_SCHEDULES: return plain_record(village, in, item)->as.schedule->villager.index;
    case DB_CHOICES:
    case DB_CONDITIONS: return village->open.speaker;
    default: return NO_INDEX;
    }
}

/* ---- Entries of `requires` ---- */

typedef struct measure {
    bool exists; /* the entry fails otherwise */
    int64_t value;
    uint32_t whose;
} measure;

static measure measure_stat(const plain_village *village, uint32_t stat, uint32_t villager) {
    if (!plain_record(village, DB_STATS, stat)->as.stat.per_villager) {
        return (measure){true, *plain_stat(village, stat, NO_INDEX), NO_INDEX};
    }
    return villager == NO_INDEX ? (measure){false, 0, NO_INDEX}
                                : (measure){true, *plain_stat(village, stat, villager), villager};
}

/* The record that a choice rests by, and that `daysSince` and `timesMade` read. */
static plain_tally tally_with(const plain_village *village, uint32_t chosen, uint32_t villager) {
    if (!plain_extras(village, chosen)->per_villager) {
        return (plain_tally){village->choices[chosen].count, village->choices[chosen].last};
    }
    return villager == NO_INDEX ? (plain_tally){0} : *plain_tally_of(village, chosen, villager);
}

static measure measure_record(const plain_village *village, const requirement *entry,
                              uint32_t villager) {
    uint32_t chosen = entry->choices.items[0].index;
    bool per_villager = plain_extras(village, chosen)->per_villager;
    plain_tally tally = tally_with(village, chosen, villager);
    uint32_t whose = per_villager ? villager : NO_INDEX;
    if (entry->quantity == THORP_QUANTITY_TIMES_MADE) {
        return (measure){!per_villager || villager != NO_INDEX, tally.count, whose};
    }
    return (measure){tally.count > 0, tally.count ? (int64_t)village->day - tally.last.day : -1,
                     whose};
}

static measure measure_of(const plain_village *village, const requirement *entry,
                          uint32_t speaker) {
    uint32_t villager = entry->villager.id ? entry->villager.index : speaker;
    measure found = {true, 0, NO_INDEX};
    switch (entry->quantity) {
    case THORP_QUANTITY_STAT: return measure_stat(village, entry->stat.index, villager);
    case THORP_QUANTITY_DAYS_SINCE:
    case THORP_QUANTITY_TIMES_MADE: return measure_record(village, entry, villager);
    case THORP_QUANTITY_MADE:
        for (uint32_t i = 0; i < entry->choices.count; i++) {
            found.value += village->choices[entry->choices.items[i].index].count > 0;
        }
        break;
    case THORP_QUANTITY_DAY: found.value = village->day; break;
    case THORP_QUANTITY_YEAR:
        found.value = village->day ? plain_newest(village)->date.year : 0;
        break;
    default: found.value = PLAIN_ANY_VALUE;
    }
    return found;
}

/* By its position, from 0; NO_INDEX if there is none. */
static uint32_t current_value(const plain_village *village, filter_kind filter) {
    const plain_board *board = plain_newest(village);
    if (filter == FILTER_CHAPTER) {
        return village->chapter;
    }
    if (!board) {
        return NO_INDEX;
    }
    switch (filter) {
    case FILTER_WEATHER: return board->weather;
    case FILTER_WEEKDAY: return plain_weekday(village->content, board->date);
    case FILTER_MONTH: return (uint32_t)board->date.month - 1;
    case FILTER_MONTH_DAY: return (uint32_t)board->date.day - 1;
    default: return board->phase;
    }
}

static bool passes(const plain_village *village, const reference_list *filters,
                   filter_kind filter) {
    return filters[filter].count == 0 ||
           plain_lists(filters[filter], current_value(village, filter));
}

static bool passes_all(const plain_village *village, const reference_list *filters) {
    bool all = true;
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        all = all && passes(village, filters, filter);
    }
    return all;
}

static bool are_present(const plain_village *village, reference_list villagers) {
    bool all = village->open.menu != NULL;
    for (uint32_t i = 0; all && i < villagers.count; i++) {
        uint32_t villager = villagers.items[i].index;
        all = plain_newest(village)->places.items[villager].destination ==
                  village->open.destination &&
              plain_enabled(village, DB_VILLAGERS, villager);
    }
    return all;
}

/* NOLINTBEGIN(misc-no-recursion): entries nest, and the bake refuses a circle of conditions. */

static uint32_t count_holding(const plain_village *village, requirement_list parts,
                              uint32_t speaker) {
    uint32_t holding = 0;
    for (uint32_t i = 0; i < parts.count; i++) {
        holding += plain_holds(village, &parts.items[i], speaker);
    }
    return holding;
}

bool plain_holds(const plain_village *village, const requirement *entry, uint32_t speaker) {
    if (!entry) {
        return true;
    }
    switch (entry->quantity) {
    case THORP_QUANTITY_ANY: return count_holding(village, entry->parts, speaker) > 0;
    case THORP_QUANTITY_ALL:
        return count_holding(village, entry->parts, speaker) == entry->parts.count;
    case THORP_QUANTITY_NOT: return count_holding(village, entry->parts, speaker) == 0;
    case THORP_QUANTITY_CONDITION:
        return !plain_blocked(village, DB_CONDITIONS, entry->named.items[0].index, speaker, NULL);
    case THORP_QUANTITY_FILTERS: return passes_all(village, entry->filters);
    case THORP_QUANTITY_SPEAKERS: return plain_lists(entry->named, speaker);
    case THORP_QUANTITY_AT: return plain_lists(entry->named, village->open.destination);
    case THORP_QUANTITY_PRESENT: return are_present(village, entry->named);
    default: break;
    }
    measure found = measure_of(village, entry, speaker);
    return found.exists && found.value >= entry->at_least && found.value <= entry->at_most;
}

/* ---- Availability ---- */

/* The obstacles of one item. Without a list, it only notes that there is one. */
typedef struct inquiry {
    const plain_village *village;
    uint32_t in;
    uint32_t item;
    uint32_t speaker;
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

static thorp_reason filter_reason(const plain_village *village, filter_kind filter) {
    uint32_t current = current_value(village, filter);
    uint32_t in = th_filters[filter].database;
    thorp_reason reason = {.kind = th_filters[filter].reason,
                           .other =
                               in == DB_NONE ? 0 : plain_own_id(village->content, in, current)};
    if (filter == FILTER_WEEKDAY && current != NO_INDEX) {
        reason.value = current;
    } else if ((filter == FILTER_MONTH || filter == FILTER_MONTH_DAY) && current != NO_INDEX) {
        reason.value = current + 1;
    }
    return reason;
}

static void check_filters(inquiry *asked, const gate *rules) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (!passes(asked->village, rules->filters, filter)) {
            block(asked, filter_reason(asked->village, filter));
        }
    }
}

static void check_requirements(inquiry *asked, const gate *rules) {
    const plain_village *village = asked->village;
    uint32_t costs = asked->in == DB_CHOICES ? plain_extras(village, asked->item)->cost_count : 0;
    uint32_t first_cost = rules->requirements.count - costs;
    for (uint32_t i = 0; i < rules->requirements.count; i++) {
        const requirement *entry = &rules->requirements.items[i];
        if (!plain_holds(village, entry, asked->speaker)) {
            measure found = measure_of(village, entry, asked->speaker);
            block(asked, (thorp_reason){.kind = i < first_cost ? THORP_REASON_REQUIREMENT
                                                               : THORP_REASON_COST,
                                        .index = i < first_cost ? i : i - first_cost,
                                        .other = plain_id(village, DB_VILLAGERS, found.whose),
                                        .value = found.value});
        }
    }
}

static void check_resting(inquiry *asked) {
    const plain_village *village = asked->village;
    const choice_extras *rules = plain_extras(village, asked->item);
    plain_tally tally = tally_with(village, asked->item, asked->speaker);
    int64_t until = (int64_t)tally.last.day + rules->cooldown;
    if (tally.count > 0 && (rules->once || (rules->has_cooldown && village->day <= until))) {
        uint32_t with = rules->per_villager ? asked->speaker : NO_INDEX;
        block(asked, (thorp_reason){.kind = rules->once ? THORP_REASON_SPENT : THORP_REASON_RESTING,
                                    .other = plain_id(village, DB_VILLAGERS, with),
                                    .day = tally.last.day,
                                    .value = rules->once ? 0 : until});
    }
}

bool plain_blocked(const plain_village *village, uint32_t in, uint32_t item, uint32_t speaker,
                   plain_reasons *found) {
    inquiry asked = {village, in, item, speaker, found};
    const gate *rules = plain_record(village, in, item)->gate;
    if (rules) {
        check_enabling(&asked, rules);
    }
    if (rules && (found || !asked.blocked)) {
        check_filters(&asked, rules);
        check_requirements(&asked, rules);
    }
    if (in == DB_CHOICES) {
        check_resting(&asked);
    }
    return asked.blocked;
}

/* NOLINTEND(misc-no-recursion) */

bool plain_available(const plain_village *village, uint32_t in, uint32_t item) {
    return !plain_blocked(village, in, item, plain_speaker_of(village, in, item), NULL);
}

void plain_obstacles(const plain_village *village, uint32_t in, uint32_t item,
                     plain_reasons *found) {
    plain_blocked(village, in, item, plain_speaker_of(village, in, item), found);
}

/* ---- Events of enabling ---- */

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
