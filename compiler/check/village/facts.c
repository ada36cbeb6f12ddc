#include "check/village/facts.h"

#include <inttypes.h>

/* NO_INDEX where it is unknown, which is still one villager throughout the group. Each of a cast is
 * their own speaker, and comes after the opportunity's villager. */
static uint32_t speaker_of(const item_table *village, const item_group *members, uint32_t owner) {
    uint32_t speaker = index_in(village, DB_VILLAGERS, owner);
    for (uint32_t i = 0; i < members->count && speaker == NO_INDEX; i++) {
        speaker = index_in(village, DB_VILLAGERS, members->items[i]);
    }
    return speaker;
}

/* With one board a day, only what is made as the day starts comes before it. */
static int64_t fewest_days_since(const item_table *village, uint32_t owner, uint32_t chosen) {
    bool is_earlier_day = is_read_for_board(village, owner) &&
                          model_count(village->content, DB_PHASES) < 2 &&
                          !village->choices[chosen].is_made_before_board;
    return is_earlier_day ? 1 : 0;
}

static int64_t most_times_made(const item_table *village, uint32_t chosen) {
    const choice_extras *extras = extras_of(choice_record(village, chosen));
    bool is_once = extras->once && (extras->per_villager || !extras->for_each_villager);
    return is_once && !needs_no_offer(village, chosen) ? 1 : INT64_MAX;
}

static bool may_come_before_play(const item_table *village, uint32_t owner) {
    uint32_t chosen = choice_of(village, owner);
    return chosen != NO_INDEX
               ? village->choices[chosen].is_outcome && village->choices[chosen].is_made_outside
               : !is_read_for_board(village, owner);
}

fact fact_limits(const item_table *village, const item_group *members, uint32_t owner,
                 const requirement *entry) {
    interval limits = quantity_limits(village->content, entry);
    uint32_t whose = reads_speaker(village->content, entry) ? speaker_of(village, members, owner)
                                                            : entry->villager.index;
    uint32_t first = entry->choices.count > 0 ? entry->choices.items[0].index : NO_INDEX;
    switch (entry->quantity) {
    case THORP_QUANTITY_STAT:
        return (fact){FACT_STAT, {entry->stat.index, whose}, limits.low, limits.high, entry};
    case THORP_QUANTITY_MADE:
        return (fact){
            entry->choices.count == 1 ? FACT_MADE : FACT_TALLY, {first}, 0, limits.high, entry};
    case THORP_QUANTITY_DAYS_SINCE:
        return (fact){FACT_DAYS_SINCE,
                      {first, whose},
                      fewest_days_since(village, owner, first),
                      limits.high,
                      entry};
    case THORP_QUANTITY_TIMES_MADE:
        return (fact){FACT_TIMES_MADE, {first, whose}, 0, most_times_made(village, first), entry};
    default:
        return (fact){entry->quantity == THORP_QUANTITY_YEAR ? FACT_YEAR : FACT_DAY,
                      {0},
                      may_come_before_play(village, owner) ? 0 : 1,
                      limits.high,
                      entry};
    }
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
            if (!is_bound(entry)) {
                continue;
            }
            fact limits = fact_limits(village, members, members->items[member], entry);
            fact claim = fact_within(limits, entry->at_least, entry->at_most);
            const fact *other = find_clash(&known, &claim);
            if (other) {
                return (clash){other->source, entry, limits};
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
    case THORP_QUANTITY_STAT: buffer_printf(out, "stat \"%s\"", entry->stat.id); break;
    case THORP_QUANTITY_MADE:
        buffer_printf(out, "the count made of \"%s\"", entry->choices.items[0].id);
        if (entry->choices.count > 1) {
            buffer_printf(out, " and %" PRIu32 " more", entry->choices.count - 1);
        }
        break;
    case THORP_QUANTITY_DAYS_SINCE:
        buffer_printf(out, "the count of days since \"%s\"", entry->choices.items[0].id);
        break;
    case THORP_QUANTITY_TIMES_MADE:
        buffer_printf(out, "the count of times that \"%s\" is made", entry->choices.items[0].id);
        break;
    case THORP_QUANTITY_YEAR: buffer_add_text(out, "the year"); break;
    default: buffer_add_text(out, "the day's number");
    }
    if (entry->villager.id) {
        buffer_printf(out, " %s \"%s\"", entry->quantity == THORP_QUANTITY_STAT ? "of" : "with",
                      entry->villager.id);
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
