#include "check/village/spread.h"

#include "base/memory.h"

spread spread_start(survey *village) {
    return (spread){village, REACH_FREELY,
                    .waiters = memory_allocate_zeroed(village->item_count, sizeof(waiter)),
                    .finder = conflict_finder_create(village)};
}

void spread_wait(spread *search, uint32_t item, clause_kind kind, const uint32_t *feeders,
                 uint32_t count, uint32_t wanted) {
    const uint8_t *reaches = search->village->reaches;
    uint32_t missing = wanted;
    for (uint32_t i = 0; i < count && missing > 0; i++) {
        missing -= reaches[feeders[i]] != REACH_NEVER;
    }
    if (missing == 0) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (reaches[feeders[i]] == REACH_NEVER) {
            uint32_t *first = &search->waiters[feeders[i]].first_feed;
            LIST_PUSH(search->feeds, (feed){search->clauses.count, *first});
            *first = search->feeds.count;
        }
    }
    LIST_PUSH(search->clauses, (clause){item, missing, NO_INDEX, (uint8_t)kind, wanted < count});
    search->waiters[item].waiting++;
}

void spread_block(spread *search, uint32_t item, clause_kind kind) {
    spread_wait(search, item, kind, NULL, 0, 1);
}

static void feed_clause(spread *search, uint32_t index, uint32_t feeder) {
    clause *fed = &search->clauses.items[index];
    if (fed->missing == 0 || --fed->missing > 0) {
        return;
    }
    fed->culprit = feeder;
    if (--search->waiters[fed->owner].waiting == 0) {
        LIST_PUSH(search->ready, fed->owner);
    }
}

static void reach_item(spread *search, uint32_t item) {
    survey *village = search->village;
    conflict rivals = find_conflict(village, item, &search->finder);
    if (rivals.kind != CONFLICT_NONE) {
        LIST_PUSH(search->verdicts, (verdict){item, {item, 1, NO_INDEX, CLAUSE_CONFLICT}, rivals});
        return;
    }
    village->reaches[item] = (uint8_t)search->level;
    uint32_t chosen = choice_of(village, item);
    if (chosen != NO_INDEX) {
        village->choices[chosen].is_single_shot = choice_shuts_itself(village, chosen);
    }
    const feed *feeds = search->feeds.items;
    for (uint32_t at = search->waiters[item].first_feed; at != 0; at = feeds[at - 1].next) {
        feed_clause(search, feeds[at - 1].clause, item);
    }
}

static void reach_the_ready(spread *search) {
    while (search->ready.count > 0) {
        reach_item(search, search->ready.items[--search->ready.count]);
    }
}

void spread_release(spread *search, uint32_t item) {
    if (search->waiters[item].waiting == 0) {
        reach_item(search, item);
        reach_the_ready(search);
    }
}

static void let_the_game_name_weathers(spread *search) {
    search->level = REACH_IF_WEATHER_IS_NAMED;
    for (uint32_t i = 0; i < search->clauses.count; i++) {
        if (search->clauses.items[i].kind == CLAUSE_SEASON) {
            feed_clause(search, i, NO_INDEX);
        }
    }
    reach_the_ready(search);
}

/* A clause that never held blames the first of its feeders that was never reached. */
static void find_culprits(spread *search) {
    for (uint32_t item = search->village->item_count; item-- > 0;) {
        if (search->village->reaches[item] != REACH_NEVER) {
            continue;
        }
        const feed *feeds = search->feeds.items;
        for (uint32_t at = search->waiters[item].first_feed; at != 0; at = feeds[at - 1].next) {
            clause *fed = &search->clauses.items[feeds[at - 1].clause];
            fed->culprit = fed->missing > 0 ? item : fed->culprit;
        }
    }
}

static bool is_to_blame(const survey *village, const clause *cause) {
    if (village->reaches[cause->owner] != REACH_IF_WEATHER_IS_NAMED) {
        return cause->missing > 0;
    }
    return cause->culprit == NO_INDEX || village->reaches[cause->culprit] != REACH_FREELY;
}

/* Each item's first clause that is to blame. Being out of season is blamed last, since an item is
 * so whenever its villager, destination or opportunity is. */
static void give_verdicts(spread *search) {
    const survey *village = search->village;
    bool *has_verdict = memory_allocate_zeroed(village->item_count, sizeof *has_verdict);
    for (int last = 0; last < 2; last++) {
        for (uint32_t i = 0; i < search->clauses.count; i++) {
            const clause *cause = &search->clauses.items[i];
            if (village->reaches[cause->owner] != REACH_FREELY && !has_verdict[cause->owner] &&
                (cause->kind == CLAUSE_SEASON) == last && is_to_blame(village, cause)) {
                has_verdict[cause->owner] = true;
                LIST_PUSH(search->verdicts, (verdict){cause->owner, *cause});
            }
        }
    }
    free(has_verdict);
}

verdict_list spread_finish(spread *search) {
    let_the_game_name_weathers(search);
    find_culprits(search);
    give_verdicts(search);
    LIST_SORT(search->verdicts, compare_indices);
    LIST_FREE(search->clauses);
    LIST_FREE(search->feeds);
    LIST_FREE(search->ready);
    free(search->waiters);
    conflict_finder_free(&search->finder);
    return search->verdicts;
}

verdict *find_verdict(const verdict_list *verdicts, uint32_t item) {
    return bsearch(&item, verdicts->items, verdicts->count, sizeof(verdict), compare_indices);
}
