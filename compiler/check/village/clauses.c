#include "check/village/clauses.h"

#include "base/memory.h"
#include "check/village/facts.h"

typedef struct builder {
    const survey *village;
    clause_graph graph;
    uint8_t *choice_fits; /* the best in any of its opportunities */
} builder;

static uint32_t add_clause(clause_graph *graph, uint32_t owner, clause_kind kind,
                           uint32_t missing) {
    LIST_PUSH(graph->clauses, (clause){owner, missing, NO_INDEX, (uint8_t)kind, false});
    graph->waiting[owner] += missing > 0;
    return graph->clauses.count - 1;
}

static void add_feed(clause_graph *graph, uint32_t item, uint32_t fed) {
    LIST_PUSH(graph->feeds, (feed){fed, graph->first_feed[item]});
    graph->first_feed[item] = graph->feeds.count;
}

static fit party_fit(const survey *village, const party *members, const window *days) {
    return find_party_clash(village, members).first ? FIT_NEVER : window_fit(days, &village->year);
}

static void add_fit(clause_graph *graph, uint32_t item, fit best, clause_kind misfit) {
    if (best != FIT_FREELY) {
        add_clause(graph, item, best == FIT_NEVER ? misfit : CLAUSE_SEASON, 1);
    }
}

/* A choice that the game may make is as good as made. */
static void wait_for_choices(builder *work, uint32_t item, clause_kind kind,
                             const reference_list *choices, int64_t wanted) {
    uint32_t missing = wanted > choices->count ? choices->count : (uint32_t)wanted;
    uint32_t next = work->graph.clauses.count;
    for (uint32_t i = 0; i < choices->count; i++) {
        uint32_t chosen = choices->items[i].index;
        if (is_free(work->village, chosen)) {
            missing -= missing > 0;
        } else {
            add_feed(&work->graph, item_of(work->village, DB_CHOICES, chosen), next);
        }
    }
    add_clause(&work->graph, item, kind, missing);
    work->graph.clauses.items[next].has_alternatives = wanted < choices->count;
}

static void add_own_clauses(builder *work, uint32_t item) {
    const gate *rules = work->village->gates[item];
    if (!rules) {
        return;
    }
    window days = window_of(rules);
    add_fit(&work->graph, item, party_fit(work->village, &(party){{item}, 1}, &days),
            CLAUSE_OWN_MISFIT);
    const reference_list *enablers = &rules->enable.choices;
    if (!rules->starts_enabled && enablers->count == 0) {
        add_clause(&work->graph, item, CLAUSE_NEVER_ENABLED, 1);
    } else if (!rules->starts_enabled) {
        wait_for_choices(work, item, CLAUSE_ENABLING, enablers,
                         fires_on_all(&rules->enable) ? enablers->count : 1);
    }
    for (uint32_t i = 0; i < rules->requirements.count; i++) {
        const requirement *entry = &rules->requirements.items[i];
        int64_t wanted = entry->quantity == THORP_QUANTITY_DAYS_SINCE ? 1 : entry->at_least;
        if (entry->choices.count > 0 && wanted > 0) {
            wait_for_choices(work, item, CLAUSE_REQUIRED_CHOICES, &entry->choices, wanted);
        }
    }
}

/* If it fits no destination, it waits for any: one that never appears is then the better cause. */
static void wait_for_any_destination(builder *work, uint32_t item, uint32_t fed) {
    const opportunity *offer = opportunity_of(work->village, item);
    uint32_t cursor = 0;
    for (uint32_t at; (at = next_destination(work->village, offer, &cursor)) != NO_INDEX;) {
        add_feed(&work->graph, at, fed);
    }
}

/* Gives a window that holds every day on which the opportunity can stand somewhere. */
static window add_place_clauses(builder *work, uint32_t item, const party *members) {
    const survey *village = work->village;
    const opportunity *offer = opportunity_of(village, item);
    window hull = {0};
    if (offer->spawnpoints.count == 0) {
        add_clause(&work->graph, item, CLAUSE_NO_SPAWNPOINT, 1);
        return hull;
    }
    window anywhere = party_window(village, members);
    uint32_t fed = add_clause(&work->graph, item, CLAUSE_DESTINATION, 1);
    uint32_t cursor = 0;
    uint32_t count = 0;
    fit best = FIT_NEVER;
    for (uint32_t at; (at = next_destination(village, offer, &cursor)) != NO_INDEX; count++) {
        party there = party_with(*members, at);
        window days = anywhere;
        window_narrow(&days, village->gates[at]);
        fit here = party_fit(village, &there, &days);
        if (here != FIT_NEVER) {
            add_feed(&work->graph, at, fed);
            window_widen(&hull, &days);
        }
        best = here > best ? here : best;
    }
    work->graph.clauses.items[fed].has_alternatives = count > 1;
    if (best == FIT_NEVER) {
        wait_for_any_destination(work, item, fed);
    }
    add_fit(&work->graph, item, best, CLAUSE_JOINT_MISFIT);
    return hull;
}

/* The date and the weather hold all day, but the chapter may change before a choice is offered. */
static fit choice_fit(const survey *village, uint32_t item, const window *hull) {
    if (!has_filters(village->gates[item]) || window_fit(hull, &village->year) == FIT_NEVER) {
        return FIT_FREELY;
    }
    window days = *hull;
    window_open_chapters(&days);
    window_narrow(&days, village->gates[item]);
    return window_fit(&days, &village->year);
}

static void add_opportunity(builder *work, uint32_t item) {
    const survey *village = work->village;
    const opportunity *offer = opportunity_of(village, item);
    party members = party_of(village, item);
    add_own_clauses(work, item);
    if (members.count > 1 && village->gates[members.items[1]]) {
        add_feed(&work->graph, members.items[1],
                 add_clause(&work->graph, item, CLAUSE_VILLAGER, 1));
    }
    window hull = add_place_clauses(work, item, &members);
    for (uint32_t i = 0; i < offer->choices.count; i++) {
        uint32_t chosen = offer->choices.items[i].index;
        fit here = choice_fit(village, item_of(village, DB_CHOICES, chosen), &hull);
        if (here != FIT_NEVER) {
            add_feed(&work->graph, item, chosen);
        }
        if (here > work->choice_fits[chosen]) {
            work->choice_fits[chosen] = (uint8_t)here;
        }
    }
}

static void add_choice(builder *work, uint32_t chosen) {
    uint32_t item = item_of(work->village, DB_CHOICES, chosen);
    add_own_clauses(work, item);
    if (work->choice_fits[chosen] == FIT_IF_WEATHER_IS_NAMED) {
        add_clause(&work->graph, item, CLAUSE_SEASON, 1);
    }
}

clause_graph clause_graph_build(const survey *village) {
    uint32_t choice_count = model_count(village->content, DB_CHOICES);
    builder work = {village, .choice_fits = memory_allocate_zeroed(choice_count, 1)};
    work.graph.first_feed = memory_allocate_zeroed(village->item_count, sizeof(uint32_t));
    work.graph.waiting = memory_allocate_zeroed(village->item_count, sizeof(uint32_t));
    /* A choice's first clause has the choice's own index. */
    for (uint32_t i = 0; i < choice_count; i++) {
        add_clause(&work.graph, item_of(village, DB_CHOICES, i), CLAUSE_LISTED,
                   !is_free(village, i));
        work.graph.clauses.items[i].has_alternatives = village->choices[i].has_other_homes;
    }
    for (uint32_t item = 0; item < village->item_count; item++) {
        uint32_t chosen = choice_of(village, item);
        if (item < model_count(village->content, DB_OPPORTUNITIES)) {
            add_opportunity(&work, item);
        } else if (chosen == NO_INDEX) {
            add_own_clauses(&work, item);
        } else if (!is_free(village, chosen)) {
            add_choice(&work, chosen);
        }
    }
    free(work.choice_fits);
    return work.graph;
}

void clause_graph_free(clause_graph *graph) {
    LIST_FREE(graph->clauses);
    LIST_FREE(graph->feeds);
    free(graph->first_feed);
    free(graph->waiting);
}
