#include "check/village/exclusion.h"

#include "base/memory.h"

/* How far the proofs look. Looking less far would lose warnings, but make none false. */
enum { MAX_ENABLERS = 8, MAX_DISABLERS = 64, MAX_EARLIER_NEEDS = 128 };

static bool may_be_closed(const item_table *village, uint32_t item) {
    return has_trait(village, item, MAY_BE_CLOSED);
}

/* The only opportunity in which the choice can be made, if making it answers that one. */
static uint32_t answered_by(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    bool answers = !needs_no_offer(village, chosen) && !summary->is_shared && summary->ends;
    return answers ? summary->offered_by : NO_INDEX;
}

uint32_t used_up_by(const item_table *village, uint32_t chosen) {
    uint32_t offered_by = answered_by(village, chosen);
    return offered_by != NO_INDEX && village->opportunities[offered_by].once ? offered_by
                                                                             : NO_INDEX;
}

/* The later trigger wins, so every enabler must be over and done with before the choice is made. */
static bool disables_for_good(const item_table *village, uint32_t chosen, const gate *rules) {
    gate_term disabling = gate_disabling(rules);
    reference_list enablers = gate_enabling(rules).choices;
    if (!term_allows_none(disabling) || enablers.count > MAX_ENABLERS ||
        !term_lists(disabling, chosen)) {
        return false;
    }
    for (uint32_t i = 0; i < enablers.count; i++) {
        uint32_t enabler = enablers.items[i].index;
        if (!village->choices[enabler].is_made_once || !choice_needs(village, chosen, enabler)) {
            return false;
        }
    }
    return true;
}

exclusion find_exclusion(const item_table *village, uint32_t chosen, uint32_t item) {
    item_group members = group_of(village, item);
    uint32_t db = database_of(village, item);
    /* A delayed record is still available for the rest of the day. */
    bool at_once = !village->content->databases.items[db].delayed || db == DB_DESTINATIONS;
    /* A slot stays live whatever becomes of its requirements, until it is answered. */
    bool is_answered =
        db == DB_CHOICES && members.count > 1 && members.items[1] == answered_by(village, chosen);
    if (is_answered && village->opportunities[members.items[1]].once) {
        return (exclusion){EXCLUDED_BY_ANSWERING, members.items[1]};
    }
    for (uint32_t i = 0; i < members.count; i++) {
        if (!may_be_closed(village, members.items[i])) {
            continue;
        }
        const gate *rules = village->gates[members.items[i]];
        if (at_once && disables_for_good(village, chosen, rules)) {
            return (exclusion){EXCLUDED_BY_DISABLING, members.items[i]};
        }
        if ((i == 0 || db != DB_CHOICES || is_answered) && gate_forbids(rules, chosen)) {
            return (exclusion){EXCLUDED_BY_REQUIREMENT, members.items[i]};
        }
    }
    return (exclusion){NOT_EXCLUDED, NO_INDEX};
}

bool choice_excludes(const item_table *village, uint32_t chosen, uint32_t other) {
    return !needs_no_offer(village, other) &&
           find_exclusion(village, chosen, item_of(village, DB_CHOICES, other)).kind !=
               NOT_EXCLUDED;
}

bool choice_excludes_itself(const item_table *village, uint32_t chosen) {
    uint32_t offered_by = village->choices[chosen].offered_by;
    uint32_t villager = village->opportunities[offered_by].villager;
    bool gates_may_close = may_be_closed(village, item_of(village, DB_CHOICES, chosen)) ||
                           may_be_closed(village, offered_by) ||
                           (villager != NO_INDEX && may_be_closed(village, villager));
    return gates_may_close ? choice_excludes(village, chosen, chosen)
                           : used_up_by(village, chosen) != NO_INDEX;
}

conflict_finder conflict_finder_create(const item_table *village) {
    uint32_t count = model_count(village->content, DB_OPPORTUNITIES);
    return (conflict_finder){choice_set_create(village),
                             memory_allocate_zeroed(count, sizeof(uint32_t))};
}

void conflict_finder_free(conflict_finder *finder) {
    choice_set_free(&finder->needs);
    free(finder->answers);
}

/* Another choice of the set that uses up the same opportunity and was asked about before. */
static uint32_t find_other_answer(const item_table *village, uint32_t chosen,
                                  conflict_finder *finder) {
    uint32_t offered_by = used_up_by(village, chosen);
    if (offered_by == NO_INDEX) {
        return NO_INDEX;
    }
    uint32_t other = finder->answers[offered_by];
    if (other != chosen && choice_set_has(&finder->needs, other) &&
        used_up_by(village, other) == offered_by) {
        return other;
    }
    finder->answers[offered_by] = chosen;
    return NO_INDEX;
}

static uint32_t find_rival_in(const item_table *village, uint32_t chosen,
                              const reference_list *list, const choice_set *needs) {
    for (uint32_t i = 0; i < list->count && i < MAX_DISABLERS; i++) {
        uint32_t other = list->items[i].index;
        if (other != chosen && choice_set_has(needs, other) &&
            choice_excludes(village, other, chosen) && choice_excludes(village, chosen, other)) {
            return other;
        }
    }
    return NO_INDEX;
}

/* A choice of the set that excludes this one, among those that its gates name. */
static uint32_t find_rival(const item_table *village, uint32_t chosen, const choice_set *needs) {
    item_group members = group_of(village, item_of(village, DB_CHOICES, chosen));
    uint32_t rival = NO_INDEX;
    for (uint32_t member = 0; member < members.count && rival == NO_INDEX; member++) {
        if (!may_be_closed(village, members.items[member])) {
            continue;
        }
        const gate *rules = village->gates[members.items[member]];
        for (uint32_t i = 0; i < gate_term_count(rules) && rival == NO_INDEX; i++) {
            gate_term term = gate_term_at(rules, i);
            if (term.kind != TERM_ENABLING) {
                rival = find_rival_in(village, chosen, &term.choices, needs);
            }
        }
    }
    return rival;
}

static conflict find_pair(const item_table *village, conflict_finder *finder) {
    for (uint32_t i = 0; i < finder->needs.members.count; i++) {
        uint32_t chosen = finder->needs.members.items[i];
        uint32_t rival = find_other_answer(village, chosen, finder);
        rival = rival != NO_INDEX ? rival : find_rival(village, chosen, &finder->needs);
        if (rival != NO_INDEX) {
            return (conflict){CONFLICT_PAIR,
                              {rival < chosen ? rival : chosen, rival < chosen ? chosen : rival}};
        }
    }
    return (conflict){CONFLICT_NONE};
}

/* The answers to one `once` opportunity count as one between them. */
static conflict find_short_tally(const item_table *village, gate_term term,
                                 conflict_finder *finder) {
    conflict found = {CONFLICT_NONE};
    int64_t most = 0;
    choice_set_clear(&finder->needs);
    for (uint32_t i = 0; i < term.choices.count; i++) {
        uint32_t chosen = term.choices.items[i].index;
        uint32_t other = find_other_answer(village, chosen, finder);
        choice_set_add(&finder->needs, chosen);
        if (other == NO_INDEX) {
            most++;
        } else {
            found = (conflict){CONFLICT_TALLY, {other, chosen}};
        }
    }
    return most < term.at_least ? found : (conflict){CONFLICT_NONE};
}

/* Where needs do not join, any pair among them was found for an earlier item. */
static conflict find_conflict_of_needs(const item_table *village, uint32_t item, uint32_t own_needs,
                                       conflict_finder *finder) {
    item_group members = group_of(village, item);
    bool needs_join = own_needs > 1;
    for (uint32_t i = 1; i < members.count; i++) {
        needs_join |= count_needs(village, members.items[i]) > 0;
    }
    gather_needs(village, &members, own_needs + (needs_join ? MAX_EARLIER_NEEDS : 0),
                 &finder->needs);
    for (uint32_t i = 0; i < finder->needs.members.count; i++) {
        uint32_t chosen = finder->needs.members.items[i];
        if (find_exclusion(village, chosen, item).kind != NOT_EXCLUDED) {
            return (conflict){CONFLICT_SELF, {chosen, NO_INDEX}};
        }
    }
    return needs_join ? find_pair(village, finder) : (conflict){CONFLICT_NONE};
}

conflict find_conflict(const item_table *village, uint32_t item, conflict_finder *finder) {
    conflict found = {CONFLICT_NONE};
    if (!has_trait(village, item, MAY_NEED_CHOICES)) {
        return found;
    }
    const gate *rules = village->gates[item];
    uint32_t own_needs = count_needs(village, item);
    if (own_needs > 0) {
        found = find_conflict_of_needs(village, item, own_needs, finder);
    }
    for (uint32_t i = 0; i < gate_term_count(rules) && found.kind == CONFLICT_NONE; i++) {
        gate_term term = gate_term_at(rules, i);
        if (term.kind == TERM_REQUIRED && term.at_least > 1) {
            found = find_short_tally(village, term, finder);
        }
    }
    return found;
}
