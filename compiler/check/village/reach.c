/* The rules of availability, stated as clauses. */
#include "check/village/reach.h"

#include "check/village/facts.h"

/* One of the opportunities that list a choice. */
typedef struct listing {
    uint32_t chosen; /* first, so that listings sort as indices do */
    uint32_t home;
    fit days;
} listing;

typedef struct stating {
    survey *village;
    spread search;
    index_list feeders;   /* scratch */
    LIST(listing) shared; /* of the choices that several opportunities list */
} stating;

/* An empty list can never do. */
static void wait_for_feeders(stating *work, uint32_t item, clause_kind kind, uint32_t wanted) {
    spread_wait(&work->search, item, kind, work->feeders.items, work->feeders.count, wanted);
    work->feeders.count = 0;
}

static void wait_for_term(stating *work, uint32_t item, gate_term term) {
    const reference_list *choices = &term.choices;
    if (term.at_least <= 0) {
        return;
    }
    if (term.kind == TERM_ENABLING && choices->count == 0) {
        spread_block(&work->search, item, CLAUSE_NEVER_ENABLED);
        return;
    }
    for (uint32_t i = 0; i < choices->count; i++) {
        LIST_PUSH(work->feeders, item_of(work->village, DB_CHOICES, choices->items[i].index));
    }
    wait_for_feeders(work, item,
                     term.kind == TERM_ENABLING ? CLAUSE_ENABLING : CLAUSE_REQUIRED_CHOICES,
                     term_needs_all(term) ? choices->count : (uint32_t)term.at_least);
}

static void state_fit(stating *work, uint32_t item, fit best, clause_kind misfit) {
    if (best != FIT_FREELY) {
        spread_block(&work->search, item, best == FIT_NEVER ? misfit : CLAUSE_SEASON);
    }
}

/* Items that must be available together, and how well they can be. */
typedef struct gathering {
    party members;
    fit together;
    window days;
} gathering;

static void join(const survey *village, gathering *group, uint32_t item) {
    group->members.items[group->members.count++] = item;
    if (has_trait(village, item, HAS_FILTERS) && group->together != FIT_NEVER) {
        window_narrow(&group->days, village->gates[item]);
        group->together = window_fit(&group->days, &village->year);
    }
    if (has_trait(village, item, HAS_REQUIREMENTS) &&
        find_party_clash(village, &group->members).first) {
        group->together = FIT_NEVER;
    }
}

/* Leaves in `alone` a gathering of the item by itself. */
static void state_own_gate(stating *work, uint32_t item, gathering *alone) {
    *alone = (gathering){.together = FIT_FREELY, .days = every_day};
    join(work->village, alone, item);
    state_fit(work, item, alone->together, CLAUSE_OWN_MISFIT);
    if (!has_trait(work->village, item, MAY_NEED_CHOICES)) {
        return;
    }
    const gate *rules = work->village->gates[item];
    for (uint32_t i = 0; i < gate_term_count(rules); i++) {
        wait_for_term(work, item, gate_term_at(rules, i));
    }
}

/* Gives a window that holds every day on which the opportunity can stand somewhere. */
static window state_destinations(stating *work, const gathering *anywhere) {
    const survey *village = work->village;
    uint32_t item = anywhere->members.items[0];
    const opportunity *offer = opportunity_of(village, item);
    window hull = {0};
    fit best = FIT_NEVER;
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(village, offer, &cursor)) != NO_INDEX;) {
        gathering there = *anywhere;
        join(village, &there, at);
        if (there.together != FIT_NEVER) {
            LIST_PUSH(work->feeders, at);
            window_widen(&hull, &there.days);
        }
        best = there.together > best ? there.together : best;
    }
    /* If it fits none, it waits for any: one that never appears is then the better cause. */
    cursor = 0;
    for (uint32_t at;
         best == FIT_NEVER && (at = next_destination(village, offer, &cursor)) != NO_INDEX;) {
        LIST_PUSH(work->feeders, at);
    }
    wait_for_feeders(work, item,
                     offer->spawnpoints.count > 0 ? CLAUSE_DESTINATION : CLAUSE_NO_SPAWNPOINT, 1);
    state_fit(work, item, best, CLAUSE_JOINT_MISFIT);
    return hull;
}

/* The date and the weather hold all day, but the chapter may change before a choice is offered. An
 * opportunity that has no day at all is its own fault. */
static fit choice_fit(const survey *village, uint32_t item, window hull) {
    if (window_fit(&hull, &village->year) == FIT_NEVER) {
        return FIT_FREELY;
    }
    window_open_chapters(&hull);
    window_narrow(&hull, village->gates[item]);
    return window_fit(&hull, &village->year);
}

static void state_choice(stating *work, const listing *listings, uint32_t count) {
    uint32_t item = item_of(work->village, DB_CHOICES, listings[0].chosen);
    fit best = FIT_NEVER;
    for (uint32_t i = 0; i < count; i++) {
        if (listings[i].days != FIT_NEVER) {
            LIST_PUSH(work->feeders, listings[i].home);
        }
        best = listings[i].days > best ? listings[i].days : best;
    }
    wait_for_feeders(work, item, CLAUSE_LISTED, 1);
    if (work->village->traits[item]) {
        gathering alone;
        state_own_gate(work, item, &alone);
    }
    state_fit(work, item, best, CLAUSE_LISTED);
    spread_release(&work->search, item);
}

static void state_offers(stating *work, uint32_t home, const window *hull) {
    const survey *village = work->village;
    const reference_list *choices = &opportunity_of(village, home)->choices;
    for (uint32_t i = 0; i < choices->count; i++) {
        listing entry = {choices->items[i].index, home, FIT_FREELY};
        uint32_t item = item_of(village, DB_CHOICES, entry.chosen);
        if (is_free(village, entry.chosen)) {
            continue;
        }
        if (has_trait(village, item, HAS_FILTERS)) {
            entry.days = choice_fit(village, item, *hull);
        }
        if (village->choices[entry.chosen].has_other_homes) {
            LIST_PUSH(work->shared, entry);
        } else if (!village->traits[item] && village->reaches[home] != REACH_NEVER) {
            spread_release(&work->search, item); /* most choices have nothing to wait for */
        } else {
            state_choice(work, &entry, 1);
        }
    }
}

static void state_opportunity(stating *work, uint32_t item) {
    gathering group;
    state_own_gate(work, item, &group);
    uint32_t villager = work->village->opportunities[item].villager;
    if (villager != NO_INDEX) {
        spread_wait(&work->search, item, CLAUSE_VILLAGER, &villager, 1, 1);
        join(work->village, &group, villager);
    }
    window hull = state_destinations(work, &group);
    spread_release(&work->search, item);
    state_offers(work, item, &hull);
}

static void state_shared_choices(stating *work) {
    LIST_SORT(work->shared, compare_indices);
    const listing *listings = work->shared.items;
    for (uint32_t first = 0, end = 0; first < work->shared.count; first = end) {
        while (end < work->shared.count && listings[end].chosen == listings[first].chosen) {
            end++;
        }
        state_choice(work, &listings[first], end - first);
    }
}

verdict_list search_village(survey *village) {
    stating work = {village, spread_start(village)};
    uint32_t opportunity_count = model_count(village->content, DB_OPPORTUNITIES);
    for (uint32_t i = 0; i < model_count(village->content, DB_CHOICES); i++) {
        if (is_free(village, i)) {
            village->reaches[item_of(village, DB_CHOICES, i)] = REACH_FREELY;
        }
    }
    for (uint32_t item = opportunity_count; item < village->item_count; item++) {
        if (choice_of(village, item) == NO_INDEX) {
            gathering alone;
            state_own_gate(&work, item, &alone);
            spread_release(&work.search, item);
        }
    }
    for (uint32_t item = 0; item < opportunity_count; item++) {
        prefetch_opportunities(village, item);
        state_opportunity(&work, item);
    }
    state_shared_choices(&work);
    LIST_FREE(work.feeders);
    LIST_FREE(work.shared);
    return spread_finish(&work.search);
}
