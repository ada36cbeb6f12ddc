#include "check/village/narrowing.h"

enum { STEPS_FOR_AN_ENTRY = 64 };

static const day_set no_day;

typedef struct narrower {
    const item_table *village;
    uint32_t steps_left; /* after which nothing is narrowed */
} narrower;

/* NOLINTBEGIN(misc-no-recursion): `steps_left` bounds it. */

static void narrow(narrower *work, day_set *days, const requirement *entry, bool holds);

static void narrow_to_each(narrower *work, day_set *days, const requirement_list *entries,
                           bool holds) {
    for (uint32_t i = 0; i < entries->count && work->steps_left > 0; i++) {
        narrow(work, days, &entries->items[i], holds);
    }
}

static void keep_filters(day_set *days, const reference_list *filters) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (filters[filter].count > 0) {
            day_set_keep(days, filter, &filters[filter]);
        }
    }
}

/* ---- Alternatives ---- */

/* The days on which one of several things is so. */
typedef struct alternatives {
    day_set days;
    bool has_days; /* without, `days` holds the last one tried, which shows why */
} alternatives;

static void add_alternative(const narrower *work, alternatives *found, const day_set *days) {
    bool is_possible = has_days(work->village, days);
    if (!found->has_days) {
        *found = (alternatives){*days, is_possible};
    } else if (is_possible) {
        day_set_widen(&found->days, days);
    }
}

static void add_each_entry(narrower *work, alternatives *found, const day_set *days,
                           const requirement_list *entries, bool holds) {
    for (uint32_t i = 0; i < entries->count; i++) {
        day_set some = *days;
        if (work->steps_left == 0) {
            add_alternative(work, found, &some);
            return;
        }
        narrow(work, &some, &entries->items[i], holds);
        add_alternative(work, found, &some);
    }
}

static void add_each_failing_filter(const narrower *work, alternatives *found, const day_set *days,
                                    const reference_list *filters) {
    for (filter_kind filter = 0; filter < FILTER_COUNT; filter++) {
        if (filters[filter].count > 0) {
            day_set outside = *days;
            day_set_drop(&outside, filter, &filters[filter], &work->village->year);
            add_alternative(work, found, &outside);
        }
    }
}

/* ---- Entries ---- */

static void narrow_to_closed(narrower *work, day_set *days, const gate *rules) {
    if (rules && (!rules->starts_enabled || rules->disable.choices.count > 0)) {
        return;
    }
    alternatives found = {0};
    if (rules) {
        add_each_failing_filter(work, &found, days, rules->filters);
        add_each_entry(work, &found, days, &rules->requirements, false);
    }
    *days = found.days;
}

static void narrow_to_condition(narrower *work, day_set *days, const gate *rules, bool holds) {
    if (!holds) {
        narrow_to_closed(work, days, rules);
    } else if (rules) {
        keep_filters(days, rules->filters);
        narrow_to_each(work, days, &rules->requirements, true);
    }
}

static void narrow_to_parts(narrower *work, day_set *days, const requirement *entry, bool holds) {
    if (holds == (entry->quantity == THORP_QUANTITY_ALL)) {
        narrow_to_each(work, days, &entry->parts, holds);
        return;
    }
    alternatives found = {0};
    add_each_entry(work, &found, days, &entry->parts, holds);
    *days = found.days;
}

static void narrow_to_filters(const narrower *work, day_set *days, const reference_list *filters,
                              bool holds) {
    if (holds) {
        keep_filters(days, filters);
        return;
    }
    alternatives found = {0};
    add_each_failing_filter(work, &found, days, filters);
    *days = found.days;
}

static void narrow_to_named(const narrower *work, day_set *days, unsigned aspect,
                            const reference_list *named, bool holds) {
    if (holds) {
        day_set_keep(days, aspect, named);
    } else {
        day_set_drop(days, aspect, named, &work->village->year);
    }
}

static void narrow_to_company(const item_table *village, day_set *days,
                              const reference_list *villagers) {
    for (uint32_t i = 0; village->whereabouts && i < villagers->count; i++) {
        day_set_meet(days, &village->whereabouts[villagers->items[i].index]);
    }
}

static bool bound_may_be(const model *content, const requirement *bound, bool holds) {
    interval limits = quantity_limits(content, bound);
    if (holds) {
        return bound->at_least <= limits.high && bound->at_most >= limits.low;
    }
    return bound->at_least > limits.low || bound->at_most < limits.high ||
           bound->quantity == THORP_QUANTITY_DAYS_SINCE || reads_speaker(content, bound);
}

static void narrow(narrower *work, day_set *days, const requirement *entry, bool holds) {
    const model *content = work->village->content;
    work->steps_left--;
    switch (entry->quantity) {
    case THORP_QUANTITY_ALL:
    case THORP_QUANTITY_ANY: narrow_to_parts(work, days, entry, holds); break;
    case THORP_QUANTITY_NOT: narrow_to_each(work, days, &entry->parts, !holds); break;
    case THORP_QUANTITY_CONDITION:
        narrow_to_condition(work, days, condition_gate(content, entry), holds);
        break;
    case THORP_QUANTITY_FILTERS: narrow_to_filters(work, days, entry->filters, holds); break;
    case THORP_QUANTITY_SPEAKERS:
        narrow_to_named(work, days, ASPECT_SPEAKER, &entry->named, holds);
        break;
    case THORP_QUANTITY_AT: narrow_to_named(work, days, ASPECT_PLACE, &entry->named, holds); break;
    case THORP_QUANTITY_PRESENT:
        if (holds) {
            narrow_to_company(work->village, days, &entry->named);
        }
        break;
    default:
        if (!bound_may_be(content, entry, holds)) {
            *days = no_day;
        }
    }
}

/* NOLINTEND(misc-no-recursion) */

void narrow_to_entry(const item_table *village, day_set *days, const requirement *entry,
                     bool holds) {
    narrow(&(narrower){village, STEPS_FOR_AN_ENTRY}, days, entry, holds);
}

/* ---- Items ---- */

static void narrow_to_gate(const item_table *village, day_set *days, uint32_t item) {
    const gate *rules = village->gates[item];
    if (has_trait(village, item, HAS_FILTERS)) {
        keep_filters(days, rules->filters);
    }
    for (uint32_t i = 0; has_trait(village, item, HAS_CLAUSES) && i < rules->requirements.count;
         i++) {
        if (!is_bound(&rules->requirements.items[i])) {
            narrow_to_entry(village, days, &rules->requirements.items[i], true);
        }
    }
}

static void narrow_to_villager(const item_table *village, day_set *days, uint32_t item) {
    uint32_t villager = index_in(village, DB_VILLAGERS, item);
    value_set speakers = days->values[ASPECT_SPEAKER];
    day_set_replace(days, ASPECT_SPEAKER, villager);
    narrow_to_gate(village, days, item);
    if (day_set_has(days, ASPECT_SPEAKER, villager)) {
        days->values[ASPECT_SPEAKER] = speakers;
    }
}

void narrow_to_item(const item_table *village, day_set *days, uint32_t item) {
    if (is_stand(village, item) || is_presence(village, item)) {
        day_set_begin_play(days);
        day_set_keep_only(days, ASPECT_SPEAKER,
                          index_in(village, DB_VILLAGERS, villager_of(village, item)));
    } else if (is_in(village, DB_DESTINATIONS, item)) {
        day_set_begin_play(days);
        day_set_keep_only(days, ASPECT_PLACE, index_in(village, DB_DESTINATIONS, item));
    } else if (is_in(village, DB_VILLAGERS, item)) {
        day_set_begin_play(days);
        narrow_to_villager(village, days, item);
        return;
    }
    narrow_to_gate(village, days, item);
}

void narrow_to_absence(const item_table *village, day_set *days, uint32_t item) {
    narrow_to_closed(&(narrower){village, STEPS_FOR_AN_ENTRY}, days, village->gates[item]);
}

day_set group_days(const item_table *village, const item_group *members) {
    day_set days = every_day;
    for (uint32_t i = 0; i < members->count; i++) {
        narrow_to_item(village, &days, members->items[i]);
    }
    return days;
}
