#include "check/village/exclusion.h"

#include "base/memory.h"

/* How far the proofs look. Looking less far would lose warnings, but make none false. */
enum { MAX_ENABLERS = 8, MAX_DISABLERS = 64, MAX_EARLIER_NEEDS = 128 };

static bool can_be_shut(const survey *village, uint32_t item) {
    return has_trait(village, item, MAY_BE_CLOSED);
}

/* The only opportunity in which the choice can be made, if making it answers that one. */
static uint32_t answered_by(const survey *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    bool answers = !is_free(village, chosen) && !summary->has_other_homes && summary->ends;
    return answers ? summary->home : NO_INDEX;
}

uint32_t spent_by(const survey *village, uint32_t chosen) {
    uint32_t home = answered_by(village, chosen);
    return home != NO_INDEX && village->opportunities[home].once ? home : NO_INDEX;
}

/* The later trigger wins, so every enabler must be over and done with before the choice is made. */
static bool disables_for_good(const survey *village, uint32_t chosen, const gate *rules) {
    gate_term disabling = gate_disabling(rules);
    reference_list enablers = gate_enabling(rules).choices;
    if (!term_allows_none(disabling) || enablers.count > MAX_ENABLERS ||
        !term_lists(disabling, chosen)) {
        return false;
    }
    for (uint32_t i = 0; i < enablers.count; i++) {
        uint32_t enabler = enablers.items[i].index;
        if (!village->choices[enabler].is_single_shot || !choice_needs(village, chosen, enabler)) {
            return false;
        }
    }
    return true;
}

shutting find_shutting(const survey *village, uint32_t chosen, uint32_t item) {
    party members = party_of(village, item);
    uint32_t db = database_of(village, item);
    /* A delayed record is still available for the rest of the day. */
    bool at_once = !village->content->databases.items[db].delayed || db == DB_DESTINATIONS;
    /* A slot stays live whatever becomes of its requirements, until it is answered. */
    bool is_answered =
        db == DB_CHOICES && members.count > 1 && members.items[1] == answered_by(village, chosen);
    if (is_answered && village->opportunities[members.items[1]].once) {
        return (shutting){SHUT_BY_ANSWERING, members.items[1]};
    }
    for (uint32_t i = 0; i < members.count; i++) {
        if (!can_be_shut(village, members.items[i])) {
            continue;
        }
        const gate *rules = village->gates[members.items[i]];
        if (at_once && disables_for_good(village, chosen, rules)) {
            return (shutting){SHUT_BY_DISABLING, members.items[i]};
        }
        if ((i == 0 || db != DB_CHOICES || is_answered) && gate_forbids(rules, chosen)) {
            return (shutting){SHUT_BY_REQUIREMENT, members.items[i]};
        }
    }
    return (shutting){SHUT_NOT, NO_INDEX};
}

bool choice_shuts(const survey *village, uint32_t chosen, uint32_t other) {
    return !is_free(village, other) &&
           find_shutting(village, chosen, item_of(village, DB_CHOICES, other)).kind != SHUT_NOT;
}

bool choice_shuts_itself(const survey *village, uint32_t chosen) {
    uint32_t home = village->choices[chosen].home;
    uint32_t villager = village->opportunities[home].villager;
    bool gates_may_shut = can_be_shut(village, item_of(village, DB_CHOICES, chosen)) ||
                          can_be_shut(village, home) ||
                          (villager != NO_INDEX && can_be_shut(village, villager));
    return gates_may_shut ? choice_shuts(village, chosen, chosen)
                          : spent_by(village, chosen) != NO_INDEX;
}

conflict_finder conflict_finder_create(const survey *village) {
    uint32_t count = model_count(village->content, DB_OPPORTUNITIES);
    return (conflict_finder){choice_set_create(village),
                             memory_allocate_zeroed(count, sizeof(uint32_t))};
}

void conflict_finder_free(conflict_finder *finder) {
    choice_set_free(&finder->needs);
    free(finder->answers);
}

/* Another choice of the set that spends the same opportunity and was asked about before. */
static uint32_t find_other_answer(const survey *village, uint32_t chosen, conflict_finder *finder) {
    uint32_t home = spent_by(village, chosen);
    if (home == NO_INDEX) {
        return NO_INDEX;
    }
    uint32_t other = finder->answers[home];
    if (other != chosen && choice_set_has(&finder->needs, other) &&
        spent_by(village, other) == home) {
        return other;
    }
    finder->answers[home] = chosen;
    return NO_INDEX;
}

static uint32_t find_rival_in(const survey *village, uint32_t chosen, const reference_list *list,
                              const choice_set *needs) {
    for (uint32_t i = 0; i < list->count && i < MAX_DISABLERS; i++) {
        uint32_t other = list->items[i].index;
        if (other != chosen && choice_set_has(needs, other) &&
            choice_shuts(village, other, chosen) && choice_shuts(village, chosen, other)) {
            return other;
        }
    }
    return NO_INDEX;
}

/* A choice of the set that excludes this one, among those that its gates name. */
static uint32_t find_rival(const survey *village, uint32_t chosen, const choice_set *needs) {
    party members = party_of(village, item_of(village, DB_CHOICES, chosen));
    uint32_t rival = NO_INDEX;
    for (uint32_t member = 0; member < members.count && rival == NO_INDEX; member++) {
        if (!can_be_shut(village, members.items[member])) {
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

static conflict find_pair(const survey *village, conflict_finder *finder) {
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
static conflict find_short_tally(const survey *village, gate_term term, conflict_finder *finder) {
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
static conflict find_conflict_of_needs(const survey *village, uint32_t item, uint32_t own_needs,
                                       conflict_finder *finder) {
    party members = party_of(village, item);
    bool needs_join = own_needs > 1;
    for (uint32_t i = 1; i < members.count; i++) {
        needs_join |= count_needs(village, members.items[i]) > 0;
    }
    gather_needs(village, &members, own_needs + (needs_join ? MAX_EARLIER_NEEDS : 0),
                 &finder->needs);
    for (uint32_t i = 0; i < finder->needs.members.count; i++) {
        uint32_t chosen = finder->needs.members.items[i];
        if (find_shutting(village, chosen, item).kind != SHUT_NOT) {
            return (conflict){CONFLICT_SELF, {chosen, NO_INDEX}};
        }
    }
    return needs_join ? find_pair(village, finder) : (conflict){CONFLICT_NONE};
}

conflict find_conflict(const survey *village, uint32_t item, conflict_finder *finder) {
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
