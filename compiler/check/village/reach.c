/* The rules of availability, stated as clauses. */
#include "check/village/reach.h"

#include "check/village/facts.h"

/* One of the opportunities that list a choice. */
typedef struct listing {
    uint32_t chosen; /* first, so that listings sort as indices do */
    uint32_t offered_by;
    fit days;
} listing;

typedef struct clause_writer {
    item_table *village;
    propagation search;
    index_list inputs;    /* scratch */
    LIST(listing) shared; /* of the choices that several opportunities list */
} clause_writer;

/* An empty list can never do. */
static void wait_for_inputs(clause_writer *work, uint32_t item, clause_kind kind, uint32_t wanted) {
    add_clause(&work->search, item, kind, work->inputs.items, work->inputs.count, wanted);
    work->inputs.count = 0;
}

static void wait_for_term(clause_writer *work, uint32_t item, gate_term term) {
    const reference_list *choices = &term.choices;
    if (term.at_least <= 0) {
        return;
    }
    if (term.kind == TERM_ENABLING && choices->count == 0) {
        add_failed_clause(&work->search, item, CLAUSE_NEVER_ENABLED);
        return;
    }
    for (uint32_t i = 0; i < choices->count; i++) {
        LIST_PUSH(work->inputs, item_of(work->village, DB_CHOICES, choices->items[i].index));
    }
    wait_for_inputs(work, item,
                    term.kind == TERM_ENABLING ? CLAUSE_ENABLING : CLAUSE_REQUIRED_CHOICES,
                    term_needs_all(term) ? choices->count : (uint32_t)term.at_least);
}

static void add_fit_clause(clause_writer *work, uint32_t item, fit best, clause_kind misfit) {
    if (best != FIT_FREELY) {
        add_failed_clause(&work->search, item, best == FIT_NEVER ? misfit : CLAUSE_SEASON);
    }
}

/* Items that must be available together, and how well they can be. */
typedef struct joint_fit {
    item_group members;
    fit together;
    day_set days;
} joint_fit;

static void join(const item_table *village, joint_fit *group, uint32_t item) {
    group->members.items[group->members.count++] = item;
    if (has_trait(village, item, HAS_FILTERS) && group->together != FIT_NEVER) {
        day_set_narrow(&group->days, village->gates[item]);
        group->together = day_set_fit(&group->days, &village->year);
    }
    if (has_trait(village, item, HAS_REQUIREMENTS) &&
        find_group_clash(village, &group->members).first) {
        group->together = FIT_NEVER;
    }
}

/* Leaves in `alone` a joint fit of the item by itself. */
static void add_gate_clauses(clause_writer *work, uint32_t item, joint_fit *alone) {
    *alone = (joint_fit){.together = FIT_FREELY, .days = every_day};
    join(work->village, alone, item);
    add_fit_clause(work, item, alone->together, CLAUSE_OWN_MISFIT);
    if (!has_trait(work->village, item, MAY_NEED_CHOICES)) {
        return;
    }
    const gate *rules = work->village->gates[item];
    for (uint32_t i = 0; i < gate_term_count(rules); i++) {
        wait_for_term(work, item, gate_term_at(rules, i));
    }
}

/* Gives a set that holds every day on which the opportunity can stand somewhere. */
static day_set add_destination_clauses(clause_writer *work, const joint_fit *anywhere) {
    const item_table *village = work->village;
    uint32_t item = anywhere->members.items[0];
    const opportunity *offer = opportunity_of(village, item);
    day_set offer_days = {0};
    fit best = FIT_NEVER;
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, offer, &cursor)) != NO_INDEX;) {
        joint_fit there = *anywhere;
        join(village, &there, at);
        if (there.together != FIT_NEVER) {
            LIST_PUSH(work->inputs, at);
            day_set_widen(&offer_days, &there.days);
        }
        best = there.together > best ? there.together : best;
    }
    /* If it fits none, it waits for any: one that never appears is then the better cause. */
    cursor = 0;
    for (uint32_t at;
         best == FIT_NEVER && (at = next_destination(village, offer, &cursor)) != NO_INDEX;) {
        LIST_PUSH(work->inputs, at);
    }
    wait_for_inputs(work, item,
                    offer->spawnpoints.count > 0 ? CLAUSE_DESTINATION : CLAUSE_NO_SPAWNPOINT, 1);
    add_fit_clause(work, item, best, CLAUSE_JOINT_MISFIT);
    return offer_days;
}

/* The date and the weather hold all day, but the chapter may change before a choice is offered. An
 * opportunity that has no day at all is its own fault. */
static fit choice_fit(const item_table *village, uint32_t item, day_set offer_days) {
    if (day_set_fit(&offer_days, &village->year) == FIT_NEVER) {
        return FIT_FREELY;
    }
    day_set_let_time_pass(&offer_days);
    day_set_narrow(&offer_days, village->gates[item]);
    return day_set_fit(&offer_days, &village->year);
}

static void add_choice(clause_writer *work, const listing *listings, uint32_t count) {
    uint32_t item = item_of(work->village, DB_CHOICES, listings[0].chosen);
    fit best = FIT_NEVER;
    for (uint32_t i = 0; i < count; i++) {
        if (listings[i].days != FIT_NEVER) {
            LIST_PUSH(work->inputs, listings[i].offered_by);
        }
        best = listings[i].days > best ? listings[i].days : best;
    }
    wait_for_inputs(work, item, CLAUSE_LISTED, 1);
    if (work->village->traits[item]) {
        joint_fit alone;
        add_gate_clauses(work, item, &alone);
    }
    add_fit_clause(work, item, best, CLAUSE_LISTED);
    finish_item(&work->search, item);
}

static void add_offers(clause_writer *work, uint32_t offered_by, const day_set *offer_days) {
    const item_table *village = work->village;
    const reference_list *choices = &opportunity_of(village, offered_by)->choices;
    for (uint32_t i = 0; i < choices->count; i++) {
        listing entry = {choices->items[i].index, offered_by, FIT_FREELY};
        uint32_t item = item_of(village, DB_CHOICES, entry.chosen);
        if (needs_no_offer(village, entry.chosen)) {
            continue;
        }
        if (has_trait(village, item, HAS_FILTERS)) {
            entry.days = choice_fit(village, item, *offer_days);
        }
        if (village->choices[entry.chosen].is_shared) {
            LIST_PUSH(work->shared, entry);
        } else if (!village->traits[item] && village->reaches[offered_by] != REACH_NEVER) {
            finish_item(&work->search, item); /* most choices have nothing to wait for */
        } else {
            add_choice(work, &entry, 1);
        }
    }
}

static void add_opportunity(clause_writer *work, uint32_t item) {
    joint_fit group;
    add_gate_clauses(work, item, &group);
    uint32_t villager = work->village->opportunities[item].villager;
    if (villager != NO_INDEX) {
        add_clause(&work->search, item, CLAUSE_VILLAGER, &villager, 1, 1);
        join(work->village, &group, villager);
    }
    day_set offer_days = add_destination_clauses(work, &group);
    finish_item(&work->search, item);
    add_offers(work, item, &offer_days);
}

static void add_shared_choices(clause_writer *work) {
    LIST_SORT(work->shared, compare_indices);
    const listing *listings = work->shared.items;
    for (uint32_t first = 0, end = 0; first < work->shared.count; first = end) {
        while (end < work->shared.count && listings[end].chosen == listings[first].chosen) {
            end++;
        }
        add_choice(work, &listings[first], end - first);
    }
}

verdict_list search_village(item_table *village) {
    clause_writer work = {village, propagation_start(village)};
    uint32_t opportunity_count = model_count(village->content, DB_OPPORTUNITIES);
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        if (needs_no_offer(village, i)) {
            village->reaches[item_of(village, DB_CHOICES, i)] = REACH_FREELY;
        }
    }
    for (uint32_t item = opportunity_count; item < village->item_count; item++) {
        if (choice_of(village, item) == NO_INDEX) {
            joint_fit alone;
            add_gate_clauses(&work, item, &alone);
            finish_item(&work.search, item);
        }
    }
    for (uint32_t item = 0; item < opportunity_count; item++) {
        prefetch_opportunities(village, item);
        add_opportunity(&work, item);
    }
    add_shared_choices(&work);
    LIST_FREE(work.inputs);
    LIST_FREE(work.shared);
    return propagation_finish(&work.search);
}
