/* The trigger that fired later wins, so repeating an enabler brings back what was finished. */
#include "check/village/warnings.h"

enum { MAX_EARLIER_NEEDS = 32 };

static bool is_reached(const item_table *village, uint32_t chosen) {
    return village->reaches[item_of(village, DB_CHOICES, chosen)] != REACH_NEVER;
}

static bool is_once(const item_table *village, uint32_t item) {
    uint32_t chosen = choice_of(village, item);
    return chosen != NO_INDEX ? extras_of(choice_record(village, chosen))->once
                              : is_opportunity(village, item) && village->opportunities[item].once;
}

/* Whether disabling by this choice reads as an ending, and not as one side of a switch. */
static bool is_ending(const item_table *village, uint32_t chosen, uint32_t item) {
    const choice_summary *summary = &village->choices[chosen];
    return is_reached(village, chosen) &&
           !term_lists(gate_enabling(village->gates[item]), chosen) &&
           (summary->is_made_once || summary->is_on_gold || choice_of(village, item) == chosen ||
            (summary->offered_by == item && summary->ends));
}

/* NULL if no choice finishes the item. */
static const reference *find_ending(const item_table *village, uint32_t item) {
    gate_term disabling = gate_disabling(village->gates[item]);
    const reference *ending = NULL;
    for (uint32_t i = 0; i < disabling.choices.count; i++) {
        if (is_ending(village, disabling.choices.items[i].index, item)) {
            ending = ending ? ending : &disabling.choices.items[i];
        } else if (!term_allows_none(disabling)) {
            return NULL;
        }
    }
    return ending;
}

/* Whether making one choice may keep another, which needs an offer, from being offered. */
static bool may_stop_offer(const item_table *village, uint32_t chosen, uint32_t offered) {
    uint32_t offered_by = village->choices[offered].offered_by;
    item_group members = group_of(village, offered_by);
    if (is_opportunity(village, offered_by)) {
        members = group_with(members, first_destination(village, offered_by));
    }
    for (uint32_t i = 0; i < members.count; i++) {
        if (gate_may_be_closed_by(village->gates[members.items[i]], chosen)) {
            return true;
        }
    }
    return gate_may_be_closed_by(village->gates[item_of(village, DB_CHOICES, offered)], chosen) ||
           used_up_by(village, chosen) == offered_by;
}

/* Whether it is still in a top menu after it and all of `made` have been made. */
static bool can_repeat(const item_table *village, uint32_t enabler, const choice_set *made) {
    const choice_summary *summary = &village->choices[enabler];
    uint32_t lister = summary->offered_by;
    if (needs_no_offer(village, enabler) || !is_reached(village, enabler) || lister == NO_INDEX ||
        is_in(village, DB_CHOICES, lister) || village->reaches[lister] == REACH_NEVER ||
        summary->is_topic || is_once(village, item_of(village, DB_CHOICES, enabler))) {
        return false;
    }
    if ((is_once(village, lister) && (summary->ends || summary->is_lister)) ||
        may_stop_offer(village, enabler, enabler)) {
        return false;
    }
    for (uint32_t i = 0; i < made->members.count; i++) {
        if (may_stop_offer(village, made->members.items[i], enabler)) {
            return false;
        }
    }
    return true;
}

static void warn_of_revival(const item_table *village, uint32_t item, const reference *ending,
                            const reference *enabler, diagnostics *log) {
    uint32_t offered_by = village->choices[enabler->index].offered_by;
    diagnostic *entry =
        report(log, CODE_REVIVED_CONTENT, record_of(village, item)->at,
               "%s comes back after \"%s\" has finished it, whenever \"%s\" is chosen again",
               label_of(village, item).text, ending->id, enabler->id);
    diagnostic_note(entry, record_of(village, offered_by)->at, "%s can go on offering \"%s\"",
                    label_of(village, offered_by).text, enabler->id);
    diagnostic_suggest(
        entry, "to end it for good, add \"requires\": [{\"made\": [\"%s\"], \"atMost\": 0}]",
        ending->id);
}

/* An item that starts enabled has its enablers for no other purpose than to bring it back. */
static bool could_revive(const item_table *village, uint32_t item) {
    uint32_t chosen = choice_of(village, item);
    return has_trait(village, item, STARTS_DISABLED) && has_trait(village, item, HAS_DISABLERS) &&
           village->reaches[item] != REACH_NEVER &&
           (chosen == NO_INDEX || !needs_no_offer(village, chosen)) && !is_once(village, item);
}

static void check_item(const item_table *village, uint32_t item, choice_set *made,
                       diagnostics *log) {
    const reference *ending = find_ending(village, item);
    if (!ending || find_exclusion(village, ending->index, item).kind != NOT_EXCLUDED) {
        return;
    }
    item_group finishers = group_of_choice(village, ending->index);
    gather_needs(village, &finishers, MAX_EARLIER_NEEDS, made);
    choice_set_add(made, ending->index);
    reference_list enablers = gate_enabling(village->gates[item]).choices;
    for (uint32_t i = 0; i < enablers.count; i++) {
        if (can_repeat(village, enablers.items[i].index, made)) {
            warn_of_revival(village, item, ending, &enablers.items[i], log);
            return;
        }
    }
}

void warn_of_revivals(const item_table *village, diagnostics *log) {
    choice_set made = choice_set_create(village);
    for (uint32_t item = 0; item < village->item_count; item++) {
        if (could_revive(village, item)) {
            check_item(village, item, &made, log);
        }
    }
    choice_set_free(&made);
}
