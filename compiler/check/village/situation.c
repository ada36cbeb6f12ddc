#include "check/village/situation.h"

#include "check/village/exclusion.h"

#include <inttypes.h>

enum { MAX_EARLIER_NEEDS = 32 };

typedef enum { TOO_LOW, TOO_HIGH, NEVER_MADE, WAYS_TO_MISS } miss;

static bool suppose(situation *moment, fact claim) {
    if (moment->facts.count == MAX_FACTS || find_clash(&moment->facts, &claim)) {
        return false;
    }
    moment->facts.items[moment->facts.count++] = claim;
    return true;
}

static fact made_fact(uint32_t chosen, bool made) {
    return (fact){FACT_MADE, {chosen}, made, made};
}

static bool is_supposed(const situation *moment, uint32_t chosen, bool made) {
    fact opposite = made_fact(chosen, !made);
    return find_clash(&moment->facts, &opposite) != NULL;
}

/* Whether the opportunity, or a choice that is supposed to be made, leaves no room for this one. */
static bool is_ruled_out(const situation *moment, uint32_t chosen) {
    const survey *village = moment->village;
    bool out = village->reaches[item_of(village, DB_CHOICES, chosen)] == REACH_NEVER ||
               spent_by(village, chosen) == moment->members.items[0];
    for (uint32_t i = 0; i < moment->facts.count && !out; i++) {
        const fact *other = &moment->facts.items[i];
        out = other->kind == FACT_MADE && other->low == 1 && other->about[0] != chosen &&
              choice_shuts(village, chosen, other->about[0]) &&
              choice_shuts(village, other->about[0], chosen);
    }
    return out;
}

/* Each of the scratch set. */
static bool suppose_needs_made(situation *moment) {
    for (uint32_t i = 0; i < moment->needs.members.count; i++) {
        uint32_t chosen = moment->needs.members.items[i];
        if (!is_supposed(moment, chosen, true) &&
            (is_ruled_out(moment, chosen) || !suppose(moment, made_fact(chosen, true)))) {
            return false;
        }
    }
    return true;
}

static bool suppose_made(situation *moment, uint32_t chosen) {
    party members = party_of_choice(moment->village, chosen);
    gather_needs(moment->village, &members, MAX_EARLIER_NEEDS, &moment->needs);
    choice_set_add(&moment->needs, chosen);
    return suppose_needs_made(moment);
}

static bool suppose_unmade(situation *moment, uint32_t chosen) {
    return suppose(moment, made_fact(chosen, false));
}

bool suppose_open(situation *moment, party members) {
    const survey *village = moment->village;
    moment->members = members;
    moment->days = party_window(village, &members);
    moment->facts.count = 0;
    gather_needs(village, &members, MAX_FACTS, &moment->needs);
    if (window_fit(&moment->days, &village->year) != FIT_FREELY) {
        return false;
    }
    bool possible = suppose_needs_made(moment);
    for (uint32_t member = 0; member < members.count; member++) {
        const gate *rules = village->gates[members.items[member]];
        for (uint32_t i = 0; rules && i < rules->requirements.count && possible; i++) {
            const requirement *entry = &rules->requirements.items[i];
            fact limits = fact_limits(village, &members, entry);
            possible = suppose(moment, fact_within(limits, entry->at_least, entry->at_most));
        }
    }
    return possible;
}

static uint32_t count_supposed(const situation *moment, const reference_list *choices, bool made) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < choices->count && i < MAX_FACTS; i++) {
        count += is_supposed(moment, choices->items[i].index, made);
    }
    return count;
}

/* It counts on nothing that was disabled being enabled again. */
static bool can_be_enabled(const situation *moment, const gate *rules) {
    const reference_list *enablers = &rules->enable.choices;
    const reference_list *disablers = &rules->disable.choices;
    bool never_fired = !rules->starts_enabled && fires_on_any(&rules->enable) &&
                       count_supposed(moment, enablers, false) == enablers->count;
    uint32_t fired_at = fires_on_any(&rules->disable) ? 1 : disablers->count;
    bool disabled = disablers->count > 0 && count_supposed(moment, disablers, true) >= fired_at;
    return !never_fired && !disabled;
}

bool can_still_open(const situation *moment) {
    bool possible = true;
    for (uint32_t member = 0; member < moment->members.count; member++) {
        const gate *rules = moment->village->gates[moment->members.items[member]];
        possible = possible && (!rules || can_be_enabled(moment, rules));
        for (uint32_t i = 0; possible && rules && i < rules->requirements.count; i++) {
            const requirement *entry = &rules->requirements.items[i];
            const reference_list *list = &entry->choices;
            possible = entry->quantity != THORP_QUANTITY_MADE ||
                       (count_supposed(moment, list, true) <= entry->at_most &&
                        list->count - count_supposed(moment, list, false) >= entry->at_least);
        }
    }
    return possible;
}

/* ---- The ways for a choice to fail ---- */

/* Supposes that so many of the choices are made, or are not, preferring those that already are. */
static bool suppose_tally(situation *moment, const reference_list *choices, bool made,
                          int64_t wanted) {
    wanted -= count_supposed(moment, choices, made);
    for (uint32_t i = 0; i < choices->count && i < MAX_FACTS && wanted > 0; i++) {
        uint32_t chosen = choices->items[i].index;
        if (!is_supposed(moment, chosen, made)) {
            wanted -= made ? suppose_made(moment, chosen) : suppose_unmade(moment, chosen);
        }
    }
    return wanted <= 0;
}

static bool suppose_miss(situation *moment, uint32_t item, const requirement *entry, miss way) {
    bool is_wait = entry->quantity == THORP_QUANTITY_DAYS_SINCE;
    if (way == NEVER_MADE) {
        return is_wait && suppose_unmade(moment, entry->choices.items[0].index);
    }
    if (way == TOO_LOW ? entry->at_least == INT64_MIN : entry->at_most == INT64_MAX) {
        return false;
    }
    const reference_list *list = &entry->choices;
    if (entry->quantity == THORP_QUANTITY_MADE) {
        return way == TOO_LOW
                   ? suppose_tally(moment, list, false, list->count - entry->at_least + 1)
                   : suppose_tally(moment, list, true, entry->at_most + 1);
    }
    party speakers = party_of(moment->village, moment->members.items[0]);
    speakers.items[0] = item;
    fact limits = fact_limits(moment->village, &speakers, entry);
    return (!is_wait || suppose_made(moment, list->items[0].index)) &&
           suppose(moment, way == TOO_LOW ? fact_within(limits, INT64_MIN, entry->at_least - 1)
                                          : fact_within(limits, entry->at_most + 1, INT64_MAX));
}

static bool suppose_not_enabled(situation *moment, const gate *rules, uint32_t position) {
    const reference_list *enablers = &rules->enable.choices;
    if (rules->starts_enabled) {
        return false;
    }
    return fires_on_all(&rules->enable)
               ? suppose_unmade(moment, enablers->items[position].index)
               : position == 0 && suppose_tally(moment, enablers, false, enablers->count);
}

/* The disabler is made, and no enabler since. */
static bool suppose_disabled_by(situation *moment, const gate *rules, uint32_t disabler) {
    const survey *village = moment->village;
    bool possible = suppose_made(moment, disabler);
    for (uint32_t i = 0; i < rules->enable.choices.count && possible; i++) {
        uint32_t enabler = rules->enable.choices.items[i].index;
        bool is_first = disabler < enabler;
        fact later = {FACT_LATER,
                      {is_first ? disabler : enabler, is_first ? enabler : disabler},
                      is_first,
                      is_first};
        bool comes_after =
            village->choices[disabler].is_single_shot && choice_needs(village, enabler, disabler);
        possible = enabler != disabler &&
                   (comes_after ? suppose_unmade(moment, enabler) : suppose(moment, later));
    }
    return possible;
}

static bool suppose_disabled(situation *moment, const gate *rules, uint32_t position) {
    const reference_list *disablers = &rules->disable.choices;
    return (fires_on_any(&rules->disable) ||
            suppose_tally(moment, disablers, true, disablers->count)) &&
           suppose_disabled_by(moment, rules, disablers->items[position].index);
}

typedef enum { FAILS_FILTER, FAILS_REQUIREMENT, FAILS_NOT_ENABLED, FAILS_DISABLED } failure_kind;

/* Leaves in `way` its number among those of its kind. */
static failure_kind sort_failure(const gate *rules, uint32_t *way) {
    const uint32_t counts[] = {FILTER_COUNT, WAYS_TO_MISS * rules->requirements.count,
                               rules->enable.choices.count};
    failure_kind kind = FAILS_FILTER;
    for (; kind < FAILS_DISABLED && *way >= counts[kind]; kind++) {
        *way -= counts[kind];
    }
    return kind;
}

uint32_t count_failures(const gate *rules) {
    return FILTER_COUNT + WAYS_TO_MISS * rules->requirements.count + rules->enable.choices.count +
           rules->disable.choices.count;
}

bool suppose_failure(situation *moment, uint32_t item, uint32_t way) {
    const survey *village = moment->village;
    const gate *rules = village->gates[item];
    switch (sort_failure(rules, &way)) {
    case FAILS_FILTER:
        window_exclude(&moment->days, (filter)way, rules, village->content);
        return window_fit(&moment->days, &village->year) == FIT_FREELY;
    case FAILS_REQUIREMENT:
        return suppose_miss(moment, item, &rules->requirements.items[way / WAYS_TO_MISS],
                            (miss)(way % WAYS_TO_MISS));
    case FAILS_NOT_ENABLED: return suppose_not_enabled(moment, rules, way);
    default: return suppose_disabled(moment, rules, way);
    }
}

static void write_miss(buffer *out, const requirement *entry, miss way) {
    if (way == NEVER_MADE) {
        buffer_printf(out, "before \"%s\" is made", entry->choices.items[0].id);
        return;
    }
    buffer_add_text(out, "while ");
    write_quantity(out, entry);
    buffer_printf(out, " is %s %" PRId64, way == TOO_LOW ? "below" : "above",
                  way == TOO_LOW ? entry->at_least : entry->at_most);
}

void write_failure(buffer *out, const gate *rules, uint32_t way) {
    switch (sort_failure(rules, &way)) {
    case FAILS_FILTER: buffer_printf(out, "outside its \"%s\"", filter_names[way]); break;
    case FAILS_REQUIREMENT:
        write_miss(out, &rules->requirements.items[way / WAYS_TO_MISS], (miss)(way % WAYS_TO_MISS));
        break;
    case FAILS_NOT_ENABLED:
        buffer_printf(out, "before \"%s\" enables it", rules->enable.choices.items[way].id);
        break;
    default: buffer_printf(out, "after \"%s\" disables it", rules->disable.choices.items[way].id);
    }
}
