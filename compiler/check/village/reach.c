#include "check/village/reach.h"

#include "base/memory.h"

typedef struct spread {
    survey *village;
    clause_graph graph;
    conflict_finder finder;
    index_list ready; /* items whose clauses all hold */
    reach level;
    verdict_list verdicts;
} spread;

static void feed_clause(spread *search, uint32_t index, uint32_t feeder) {
    clause *fed = &search->graph.clauses.items[index];
    if (fed->missing == 0 || --fed->missing > 0) {
        return;
    }
    fed->culprit = feeder;
    if (--search->graph.waiting[fed->owner] == 0) {
        LIST_PUSH(search->ready, fed->owner);
    }
}

static void visit(spread *search, uint32_t item) {
    survey *village = search->village;
    uint32_t chosen = choice_of(village, item);
    if (village->gates[item] && (chosen == NO_INDEX || !is_free(village, chosen))) {
        conflict rivals = find_conflict(village, item, &search->finder);
        if (rivals.kind != CONFLICT_NONE) {
            clause cause = {item, 1, NO_INDEX, CLAUSE_CONFLICT};
            LIST_PUSH(search->verdicts, (verdict){item, cause, rivals});
            return;
        }
    }
    village->reaches[item] = (uint8_t)search->level;
    if (chosen != NO_INDEX) {
        village->choices[chosen].is_single_shot = choice_shuts(village, chosen, chosen);
    }
    const feed *feeds = search->graph.feeds.items;
    for (uint32_t at = search->graph.first_feed[item]; at != 0; at = feeds[at - 1].next) {
        feed_clause(search, feeds[at - 1].clause, item);
    }
}

static void spread_out(spread *search, reach level) {
    search->level = level;
    while (search->ready.count > 0) {
        visit(search, search->ready.items[--search->ready.count]);
    }
}

static void let_the_game_name_weathers(spread *search) {
    for (uint32_t i = 0; i < search->graph.clauses.count; i++) {
        if (search->graph.clauses.items[i].kind == CLAUSE_SEASON) {
            feed_clause(search, i, NO_INDEX);
        }
    }
}

/* A clause that never held blames the first of its feeders that was never reached. */
static void find_culprits(spread *search) {
    const clause_graph *graph = &search->graph;
    for (uint32_t item = search->village->item_count; item-- > 0;) {
        uint32_t at = search->village->reaches[item] == REACH_NEVER ? graph->first_feed[item] : 0;
        for (; at != 0; at = graph->feeds.items[at - 1].next) {
            clause *fed = &graph->clauses.items[graph->feeds.items[at - 1].clause];
            fed->culprit = fed->missing > 0 ? item : fed->culprit;
        }
    }
}

static bool is_to_blame(const survey *village, const clause *cause) {
    if (village->reaches[cause->owner] != REACH_IF_WEATHER_IS_NAMED) {
        return cause->missing > 0;
    }
    return cause->culprit == NO_INDEX ? cause->kind == CLAUSE_SEASON
                                      : village->reaches[cause->culprit] != REACH_FREELY;
}

/* Each item's first clause that is to blame. Being out of season is blamed last, since an item is
 * so whenever its villager, destination or opportunity is. */
static void give_verdicts(spread *search) {
    const survey *village = search->village;
    bool *has_verdict = memory_allocate_zeroed(village->item_count, sizeof *has_verdict);
    for (int last = 0; last < 2; last++) {
        for (uint32_t i = 0; i < search->graph.clauses.count; i++) {
            const clause *cause = &search->graph.clauses.items[i];
            if (village->reaches[cause->owner] != REACH_FREELY && !has_verdict[cause->owner] &&
                (cause->kind == CLAUSE_SEASON) == last && is_to_blame(village, cause)) {
                has_verdict[cause->owner] = true;
                LIST_PUSH(search->verdicts, (verdict){cause->owner, *cause});
            }
        }
    }
    free(has_verdict);
}

verdict_list search_village(survey *village) {
    spread search = {village, clause_graph_build(village), conflict_finder_create(village)};
    for (uint32_t item = village->item_count; item-- > 0;) {
        if (search.graph.waiting[item] == 0) {
            LIST_PUSH(search.ready, item);
        }
    }
    spread_out(&search, REACH_FREELY);
    let_the_game_name_weathers(&search);
    spread_out(&search, REACH_IF_WEATHER_IS_NAMED);
    find_culprits(&search);
    give_verdicts(&search);
    LIST_SORT(search.verdicts, compare_indices);
    clause_graph_free(&search.graph);
    conflict_finder_free(&search.finder);
    LIST_FREE(search.ready);
    return search.verdicts;
}

verdict *find_verdict(const verdict_list *verdicts, uint32_t item) {
    return bsearch(&item, verdicts->items, verdicts->count, sizeof(verdict), compare_indices);
}
