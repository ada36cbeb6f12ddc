#include "check/village/exclusion.h"

#include "check/village/narrowing.h"

/* Trying fewer would lose warnings, but make none false. */
enum { MAX_ENABLERS = 8 };

/* The only opportunity in which the choice can be made, if making it answers that one. */
static uint32_t answered_by(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    bool answers = summary->ends && !summary->is_made_outside && !summary->is_topic &&
                   !summary->is_outcome && is_opportunity(village, summary->conversation);
    return answers ? summary->conversation : NO_INDEX;
}

uint32_t used_up_by(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    if (summary->is_outcome) {
        uint32_t parent = summary->is_on_gold ? NO_INDEX : sole_parent(village, chosen);
        return parent != NO_INDEX && village->choices[parent].is_made_once ? summary->offered_by
                                                                           : NO_INDEX;
    }
    uint32_t answered = answered_by(village, chosen);
    return answered != NO_INDEX && village->opportunities[answered].once ? answered : NO_INDEX;
}

bool board_may_follow(const item_table *village, uint32_t chosen) {
    const choice_summary *summary = &village->choices[chosen];
    uint32_t phase_count = model_count(village->content, DB_PHASES);
    if (summary->is_made_before_board || phase_count < 2) {
        return summary->is_made_before_board;
    }
    if (summary->is_automatic && summary->offered_by == NO_INDEX && !summary->is_on_gold) {
        return false; /* as the day ends */
    }
    item_group makers = group_of_choice(village, chosen);
    day_set days = every_day;
    for (uint32_t i = makers.count; i-- > 0;) {
        day_set_let_time_pass(&days);
        narrow_to_item(village, &days, makers.items[i]);
    }
    for (uint32_t phase = 0; phase + 1 < phase_count; phase++) {
        if (day_set_has(&days, FILTER_PHASE, phase)) {
            return true;
        }
    }
    return false;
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

/* A delayed record stays available for the rest of the day, but a destination needs a board. */
static bool sees_at_once(const item_table *village, uint32_t item, uint32_t chosen) {
    uint32_t db = database_of(village, item);
    return !village->content->databases.items[db].delayed ||
           (db == DB_DESTINATIONS && !board_may_follow(village, chosen));
}

exclusion find_exclusion(const item_table *village, uint32_t chosen, uint32_t item) {
    item_group members = group_of(village, item);
    uint32_t other = choice_of(village, item);
    uint32_t used_up = used_up_by(village, chosen);
    /* A slot stays live whatever becomes of its requirements, until it is answered. */
    bool is_answered =
        other != NO_INDEX && members.count > 1 && members.items[1] == answered_by(village, chosen);
    if (is_answered && used_up != NO_INDEX) {
        return (exclusion){EXCLUDED_BY_ANSWERING, used_up};
    }
    if (other != NO_INDEX && used_up != NO_INDEX && used_up == used_up_by(village, other)) {
        return (exclusion){EXCLUDED_BY_PICKING, used_up};
    }
    for (uint32_t i = 0; i < members.count; i++) {
        if (!may_be_closed(village, members.items[i])) {
            continue;
        }
        const gate *rules = village->gates[members.items[i]];
        if (disables_for_good(village, chosen, rules) && sees_at_once(village, item, chosen)) {
            return (exclusion){EXCLUDED_BY_DISABLING, members.items[i]};
        }
        if ((i == 0 || other == NO_INDEX || is_answered) && gate_forbids(rules, chosen)) {
            return (exclusion){EXCLUDED_BY_REQUIREMENT, members.items[i]};
        }
    }
    return (exclusion){NOT_EXCLUDED, NO_INDEX};
}

exclusion find_exclusion_or_closure(const item_table *village, uint32_t chosen, uint32_t item) {
    exclusion found = find_exclusion(village, chosen, item);
    if (found.kind != NOT_EXCLUDED || !is_stand(village, item)) {
        return found;
    }
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, item, &cursor)) != NO_INDEX;) {
        found = find_exclusion(village, chosen, at);
        if (found.kind == NOT_EXCLUDED) {
            break;
        }
    }
    return found;
}

/* A choice for each villager is made for all who were listed, whatever happens meanwhile. */
static bool heeds_its_gate(const item_table *village, uint32_t chosen) {
    return !needs_no_offer(village, chosen) && !village->choices[chosen].is_for_each_villager;
}

bool choice_excludes(const item_table *village, uint32_t chosen, uint32_t other) {
    return heeds_its_gate(village, other) &&
           find_exclusion(village, chosen, item_of(village, DB_CHOICES, other)).kind !=
               NOT_EXCLUDED;
}

bool choice_excludes_itself(const item_table *village, uint32_t chosen) {
    if (village->choices[chosen].is_once || used_up_by(village, chosen) != NO_INDEX) {
        return true;
    }
    item_group members = group_of(village, item_of(village, DB_CHOICES, chosen));
    for (uint32_t i = 0; i < members.count; i++) {
        if (may_be_closed(village, members.items[i])) {
            return choice_excludes(village, chosen, chosen);
        }
    }
    return false;
}
