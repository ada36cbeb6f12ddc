#include "check/village/conflicts.h"

#include "base/memory.h"

/* How far the proofs look. Looking less far would lose warnings, but make none false. */
enum { MAX_DISABLERS = 64, MAX_EARLIER_NEEDS = 128 };

conflict_finder conflict_finder_create(const item_table *village) {
    uint32_t count = village->first_item[DB_CHOICES + 1];
    return (conflict_finder){choice_set_create(village),
                             memory_allocate_zeroed(count, sizeof(uint32_t))};
}

void conflict_finder_free(conflict_finder *finder) {
    choice_set_free(&finder->needs);
    free(finder->answers);
}

/* Another choice of the set that uses up the same item and was asked about before. */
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

static conflict find_near_conflict(const item_table *village, uint32_t item, uint32_t own_needs,
                                   conflict_finder *finder) {
    conflict found = {CONFLICT_NONE};
    if (own_needs > 0) {
        found = find_conflict_of_needs(village, item, own_needs, finder);
    }
    const gate *rules = has_trait(village, item, HAS_REQUIREMENTS) ? village->gates[item] : NULL;
    for (uint32_t i = 0; i < gate_term_count(rules) && found.kind == CONFLICT_NONE; i++) {
        gate_term term = gate_term_at(rules, i);
        if (term.kind == TERM_REQUIRED && term.at_least > 1) {
            found = find_short_tally(village, term, finder);
        }
    }
    return found;
}

/* ---- What is needed further back, or by the item's villagers ---- */

typedef struct far_search {
    const item_table *village;
    item_group members;
    choice_set *needs;
    bool is_gathered;
} far_search;

/* Gathering costs much, so it waits for a choice that may well be needed: one that has been
 * reached, outside the item's own conversation. */
static bool is_needed(far_search *search, uint32_t chosen) {
    const item_table *village = search->village;
    uint32_t item = search->members.items[0];
    uint32_t own = choice_of(village, item);
    uint32_t conversation = own != NO_INDEX ? sole_conversation(village, own) : item;
    if (village->reaches[item_of(village, DB_CHOICES, chosen)] == REACH_NEVER ||
        (conversation != NO_INDEX && village->choices[chosen].conversation == conversation)) {
        return false;
    }
    if (!search->is_gathered) {
        gather_needs(village, &search->members, MAX_EARLIER_NEEDS, search->needs);
        search->is_gathered = true;
    }
    return choice_set_has(search->needs, chosen);
}

/* A needed choice that shuts the item out, among those that can close the gate of `closed`. */
static uint32_t find_closer(far_search *search, uint32_t closed) {
    const item_table *village = search->village;
    const gate *rules = may_be_closed(village, closed) ? village->gates[closed] : NULL;
    for (uint32_t index = 0; index < gate_term_count(rules); index++) {
        gate_term term = gate_term_at(rules, index);
        for (uint32_t i = 0; term_allows_none(term) && i < term.choices.count && i < MAX_DISABLERS;
             i++) {
            uint32_t chosen = term.choices.items[i].index;
            if (is_needed(search, chosen) &&
                find_exclusion_or_closure(village, chosen, search->members.items[0]).kind !=
                    NOT_EXCLUDED) {
                return chosen;
            }
        }
    }
    return NO_INDEX;
}

/* Whether more than one of those who must be there waits for a choice. */
static bool company_joins_needs(const item_table *village, const item_group *members) {
    uint32_t waiting = 0;
    for (uint32_t i = 1; i < members->count && members->count > 2; i++) {
        waiting += count_needs(village, members->items[i]) > 0 ? 1 : 0;
    }
    return waiting > 1;
}

/* For a choice that needs nothing of its own, the others were looked at with its opportunity. */
static conflict find_far_conflict(const item_table *village, uint32_t item, uint32_t own_needs,
                                  conflict_finder *finder) {
    bool is_alone = own_needs == 0 && !is_stand(village, item);
    if (is_alone && !may_be_closed(village, item)) {
        return (conflict){CONFLICT_NONE};
    }
    far_search search = {village, group_of(village, item), &finder->needs};
    uint32_t closer = NO_INDEX;
    for (uint32_t i = 0; i < (is_alone ? 1 : search.members.count) && closer == NO_INDEX; i++) {
        closer = find_closer(&search, search.members.items[i]);
    }
    if (closer == NO_INDEX && is_stand(village, item)) {
        closer = find_closer(&search, first_destination(village, item));
    }
    if (closer != NO_INDEX) {
        return (conflict){
            CONFLICT_SELF, {closer, NO_INDEX}, find_needer(village, item, closer, &finder->needs)};
    }
    if (own_needs == 0 && is_stand(village, item) &&
        company_joins_needs(village, &search.members)) {
        gather_needs(village, &search.members, MAX_EARLIER_NEEDS, &finder->needs);
        return find_pair(village, finder);
    }
    return (conflict){CONFLICT_NONE};
}

conflict find_conflict(const item_table *village, uint32_t item, conflict_finder *finder) {
    uint32_t chosen = choice_of(village, item);
    if (chosen != NO_INDEX && !village->traits[item] && sole_parent(village, chosen) == NO_INDEX) {
        return (conflict){CONFLICT_NONE}; /* most choices need nothing, and nothing closes them */
    }
    uint32_t own_needs = count_needs(village, item);
    conflict found = find_near_conflict(village, item, own_needs, finder);
    found.since = RELEASE_1_0;
    if (found.kind == CONFLICT_NONE && village->proofs >= RELEASE_1_1) {
        found = find_far_conflict(village, item, own_needs, finder);
        found.since = RELEASE_1_1;
    }
    return found;
}
