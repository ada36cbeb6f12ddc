#include "check/village/situation.h"

#include "check/village/exclusion.h"

enum { MAX_EARLIER_NEEDS = 32 };

bool suppose(situation *moment, fact claim) {
    if (moment->facts.count == MAX_FACTS || find_clash(&moment->facts, &claim)) {
        return false;
    }
    moment->facts.items[moment->facts.count++] = claim;
    return true;
}

static fact made_fact(uint32_t chosen, bool made) {
    int64_t count = made ? 1 : 0;
    return (fact){FACT_MADE, {chosen}, count, count};
}

static bool is_supposed(const situation *moment, uint32_t chosen, bool made) {
    fact opposite = made_fact(chosen, !made);
    return find_clash(&moment->facts, &opposite) != NULL;
}

/* Whether the opportunity, or a choice that is supposed to be made, leaves no room for this one. */
static bool is_ruled_out(const situation *moment, uint32_t chosen) {
    const item_table *village = moment->village;
    uint32_t lister = choice_of(village, moment->members.items[0]);
    uint32_t conversation =
        lister == NO_INDEX ? moment->members.items[0] : sole_conversation(village, lister);
    bool out = village->reaches[item_of(village, DB_CHOICES, chosen)] == REACH_NEVER ||
               (conversation != NO_INDEX && used_up_by(village, chosen) == conversation);
    for (uint32_t i = 0; i < moment->facts.count && !out; i++) {
        const fact *other = &moment->facts.items[i];
        out = other->kind == FACT_MADE && other->low == 1 && other->about[0] != chosen &&
              choice_excludes(village, chosen, other->about[0]) &&
              choice_excludes(village, other->about[0], chosen);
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

bool suppose_made(situation *moment, uint32_t chosen) {
    item_group members = group_of_choice(moment->village, chosen);
    gather_needs(moment->village, &members, MAX_EARLIER_NEEDS, &moment->needs);
    choice_set_add(&moment->needs, chosen);
    return suppose_needs_made(moment);
}

/* A choice whose follow-ups are shown has just been made. Its gate was read before that, so this is
 * not among the facts. */
bool suppose_unmade(situation *moment, uint32_t chosen) {
    return chosen != choice_of(moment->village, moment->members.items[0]) &&
           suppose(moment, made_fact(chosen, false));
}

bool suppose_needs_met(situation *moment, item_group members, const day_set *days) {
    moment->members = members;
    moment->days = *days;
    moment->facts.count = 0;
    gather_needs(moment->village, &members, MAX_FACTS, &moment->needs);
    return suppose_needs_made(moment);
}

static uint32_t count_supposed(const situation *moment, const reference_list *choices, bool made) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < choices->count && i < MAX_FACTS; i++) {
        if (is_supposed(moment, choices->items[i].index, made)) {
            count++;
        }
    }
    return count;
}

/* It counts on nothing that was disabled being enabled again. */
static bool can_hold(const situation *moment, gate_term term) {
    const reference_list *list = &term.choices;
    return (term.at_most >= list->count || count_supposed(moment, list, true) <= term.at_most) &&
           (term.at_least <= 0 ||
            list->count - count_supposed(moment, list, false) >= term.at_least);
}

bool can_still_open(const situation *moment) {
    for (uint32_t member = 0; member < moment->members.count; member++) {
        const gate *rules = moment->village->gates[moment->members.items[member]];
        for (uint32_t i = 0; i < gate_term_count(rules); i++) {
            if (!can_hold(moment, gate_term_at(rules, i))) {
                return false;
            }
        }
    }
    return true;
}

/* Supposes that so many of the choices are made, or are not, preferring those that already are. */
static bool suppose_tally(situation *moment, const reference_list *choices, bool made,
                          int64_t wanted) {
    wanted -= count_supposed(moment, choices, made);
    for (uint32_t i = 0; i < choices->count && i < MAX_FACTS && wanted > 0; i++) {
        uint32_t chosen = choices->items[i].index;
        if (!is_supposed(moment, chosen, made) &&
            (made ? suppose_made(moment, chosen) : suppose_unmade(moment, chosen))) {
            wanted--;
        }
    }
    return wanted <= 0;
}

bool suppose_too_few(situation *moment, gate_term term) {
    return suppose_tally(moment, &term.choices, false, term.choices.count - term.at_least + 1);
}

bool suppose_too_many(situation *moment, gate_term term) {
    return suppose_tally(moment, &term.choices, true, term.at_most + 1);
}

bool suppose_term(situation *moment, gate_term term) {
    const reference_list *list = &term.choices;
    return (term.at_least <= 0 || suppose_tally(moment, list, true, term.at_least)) &&
           (term.at_most >= list->count ||
            (term.at_most >= 0 && suppose_tally(moment, list, false, list->count - term.at_most)));
}

/* That the one choice was last made after the other. Each pair is named in one order, so that
 * opposite claims clash. */
static fact later_fact(uint32_t later, uint32_t earlier) {
    return later < earlier ? (fact){FACT_LATER, {later, earlier}, 1, 1}
                           : (fact){FACT_LATER, {earlier, later}, 0, 0};
}

bool suppose_disabled_by(situation *moment, const gate *rules, uint32_t disabler) {
    const item_table *village = moment->village;
    reference_list enablers = gate_enabling(rules).choices;
    bool possible = suppose_made(moment, disabler);
    for (uint32_t i = 0; i < enablers.count && possible; i++) {
        uint32_t enabler = enablers.items[i].index;
        bool comes_after =
            village->choices[disabler].is_made_once && choice_needs(village, enabler, disabler);
        possible =
            enabler != disabler && (comes_after ? suppose_unmade(moment, enabler)
                                                : suppose(moment, later_fact(disabler, enabler)));
    }
    return possible;
}
