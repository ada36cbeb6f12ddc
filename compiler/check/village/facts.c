#include "check/village/facts.h"

#include <inttypes.h>

/* NO_INDEX where it is unknown, which is still one villager throughout the group. */
static uint32_t speaker_of(const item_table *village, const item_group *members) {
    for (uint32_t i = 0; i < members->count; i++) {
        if (database_of(village, members->items[i]) == DB_VILLAGERS) {
            return members->items[i] - village->first_item[DB_VILLAGERS];
        }
    }
    return NO_INDEX;
}

static fact stat_limits_of(const item_table *village, const item_group *members,
                           const requirement *entry) {
    const stat_limits *stat = &model_record(village->content, DB_STATS, entry->stat.index)->as.stat;
    uint32_t whose = entry->villager.index;
    if (stat->per_villager && whose == NO_INDEX) {
        whose = speaker_of(village, members);
    }
    return (fact){FACT_STAT, {entry->stat.index, whose}, stat->min, stat->max, entry};
}

fact fact_limits(const item_table *village, const item_group *members, const requirement *entry) {
    uint32_t db = database_of(village, members->items[0]);
    /* These are read as a day is generated, when no choice has yet been made on it. */
    bool at_dawn = db == DB_OPPORTUNITIES || db == DB_VILLAGERS || db == DB_DESTINATIONS;
    int64_t fewest_days_since = at_dawn ? 1 : 0;
    int64_t first_day = at_dawn || db == DB_CHOICES ? 1 : 0;
    uint32_t first = entry->choices.count > 0 ? entry->choices.items[0].index : NO_INDEX;
    fact_kind count_kind = entry->choices.count == 1 ? FACT_MADE : FACT_TALLY;
    switch (entry->quantity) {
    case THORP_QUANTITY_STAT: return stat_limits_of(village, members, entry);
    case THORP_QUANTITY_MADE: return (fact){count_kind, {first}, 0, entry->choices.count, entry};
    case THORP_QUANTITY_DAYS_SINCE:
        return (fact){FACT_DAYS_SINCE, {first}, fewest_days_since, INT64_MAX, entry};
    default: break;
    }
    return (fact){FACT_DAY, {0}, first_day, INT64_MAX, entry};
}

fact fact_within(fact limits, int64_t low, int64_t high) {
    limits.low = low > limits.low ? low : limits.low;
    limits.high = high < limits.high ? high : limits.high;
    return limits;
}

/* Intervals that meet two by two all have a value in common. */
const fact *find_clash(const fact_list *known, const fact *claim) {
    if (claim->low > claim->high) {
        return claim;
    }
    for (uint32_t i = 0; i < known->count && claim->kind != FACT_TALLY; i++) {
        const fact *other = &known->items[i];
        if (other->kind == claim->kind && other->about[0] == claim->about[0] &&
            other->about[1] == claim->about[1] &&
            (other->low > claim->high || other->high < claim->low)) {
            return other;
        }
    }
    return NULL;
}

clash find_group_clash(const item_table *village, const item_group *members) {
    fact_list known;
    known.count = 0;
    for (uint32_t member = 0; member < members->count; member++) {
        if (!has_trait(village, members->items[member], HAS_REQUIREMENTS)) {
            continue;
        }
        bound_list bounds = gate_bounds(village->gates[members->items[member]]);
        for (uint32_t i = 0; i < bounds.count; i++) {
            const requirement *entry = &bounds.items[i];
            fact claim =
                fact_within(fact_limits(village, members, entry), entry->at_least, entry->at_most);
            const fact *other = find_clash(&known, &claim);
            if (other) {
                return (clash){other->source, entry};
            }
            if (known.count < MAX_FACTS) {
                known.items[known.count++] = claim;
            }
        }
    }
    return (clash){0};
}

void write_quantity(buffer *out, const requirement *entry) {
    switch (entry->quantity) {
    case THORP_QUANTITY_STAT:
        buffer_printf(out, "stat \"%s\"", entry->stat.id);
        if (entry->villager.id) {
            buffer_printf(out, " of \"%s\"", entry->villager.id);
        }
        break;
    case THORP_QUANTITY_MADE:
        buffer_printf(out, "the count made of \"%s\"", entry->choices.items[0].id);
        if (entry->choices.count > 1) {
            buffer_printf(out, " and %" PRIu32 " more", entry->choices.count - 1);
        }
        break;
    case THORP_QUANTITY_DAYS_SINCE:
        buffer_printf(out, "the count of days since \"%s\"", entry->choices.items[0].id);
        break;
    default: buffer_add_text(out, "the day's number"); break;
    }
}

void write_bounds(buffer *out, int64_t low, int64_t high) {
    if (low == high) {
        buffer_printf(out, "%" PRId64, low);
    } else if (high == INT64_MAX) {
        buffer_printf(out, "at least %" PRId64, low);
    } else if (low == INT64_MIN) {
        buffer_printf(out, "at most %" PRId64, high);
    } else {
        buffer_printf(out, "from %" PRId64 " to %" PRId64, low, high);
    }
}
