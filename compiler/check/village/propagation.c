#include "check/village/propagation.h"

#include "base/memory.h"

propagation propagation_start(item_table *village) {
    if (village->has_deadlines && village->proofs >= RELEASE_1_1) {
        village->earliest = memory_allocate_zeroed(village->item_count, sizeof *village->earliest);
    }
    return (propagation){village, REACH_FREELY,
                         .states = memory_allocate_zeroed(village->item_count, sizeof(item_state)),
                         .finder = conflict_finder_create(village)};
}

void add_clause(propagation *search, uint32_t item, clause_kind kind, const uint32_t *inputs,
                uint32_t count, uint32_t wanted) {
    const uint8_t *reaches = search->village->reaches;
    uint32_t missing = wanted;
    for (uint32_t i = 0; i < count && missing > 0; i++) {
        if (reaches[inputs[i]] != REACH_NEVER) {
            missing--;
        }
    }
    if (missing == 0) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (reaches[inputs[i]] == REACH_NEVER) {
            uint32_t *first = &search->states[inputs[i]].first_watch;
            LIST_PUSH(search->watches, (watch){search->clauses.count, *first});
            *first = search->watches.count;
        }
    }
    LIST_PUSH(search->clauses, (clause){item, missing, NO_INDEX, (uint8_t)kind, wanted < count});
    search->states[item].waiting++;
}

void add_failed_clause(propagation *search, uint32_t item, clause_kind kind) {
    add_clause(search, item, kind, NULL, 0, 1);
}

static void count_input(propagation *search, uint32_t index, uint32_t input) {
    clause *waiting = &search->clauses.items[index];
    if (waiting->missing == 0 || --waiting->missing > 0) {
        return;
    }
    waiting->blocker = input;
    if (--search->states[waiting->owner].waiting == 0) {
        LIST_PUSH(search->ready, waiting->owner);
    }
}

static void reach_item(propagation *search, uint32_t item) {
    item_table *village = search->village;
    conflict rivals = find_conflict(village, item, &search->finder);
    if (rivals.kind != CONFLICT_NONE) {
        LIST_PUSH(search->verdicts, (verdict){item, {item, 1, NO_INDEX, CLAUSE_CONFLICT}, rivals});
        return;
    }
    lateness late =
        village->earliest ? find_lateness(village, item, &search->finder.needs) : (lateness){0};
    if (late.deadline) {
        LIST_PUSH(search->verdicts,
                  (verdict){item, {item, 1, NO_INDEX, CLAUSE_LATE}, .late = late});
        return;
    }
    village->reaches[item] = (uint8_t)search->level;
    uint32_t chosen = choice_of(village, item);
    if (chosen != NO_INDEX) {
        village->choices[chosen].is_made_once = choice_excludes_itself(village, chosen);
    }
    const watch *watches = search->watches.items;
    for (uint32_t at = search->states[item].first_watch; at != 0; at = watches[at - 1].next) {
        count_input(search, watches[at - 1].clause, item);
    }
}

static void reach_the_ready(propagation *search) {
    while (search->ready.count > 0) {
        reach_item(search, search->ready.items[--search->ready.count]);
    }
}

void finish_item(propagation *search, uint32_t item) {
    if (search->states[item].waiting == 0) {
        reach_item(search, item);
        reach_the_ready(search);
    }
}

static void let_the_game_name_weathers(propagation *search) {
    search->level = REACH_IF_WEATHER_IS_NAMED;
    for (uint32_t i = 0; i < search->clauses.count; i++) {
        if (search->clauses.items[i].kind == CLAUSE_SEASON) {
            count_input(search, i, NO_INDEX);
        }
    }
    reach_the_ready(search);
}

/* Menus may loop, so of the choices that list another, the one nearest to a conversation is blamed
 * before the rest. */
static bool has_better_blocker(const item_table *village, const clause *waiting, uint32_t input) {
    return waiting->kind == CLAUSE_LISTED && is_in(village, DB_CHOICES, input) &&
           waiting->blocker == village->choices[choice_of(village, waiting->owner)].offered_by;
}

/* A clause that never held blames the first of its inputs that was never reached. */
static void find_blockers(propagation *search) {
    for (uint32_t item = search->village->item_count; item-- > 0;) {
        if (search->village->reaches[item] != REACH_NEVER) {
            continue;
        }
        const watch *watches = search->watches.items;
        for (uint32_t at = search->states[item].first_watch; at != 0; at = watches[at - 1].next) {
            clause *waiting = &search->clauses.items[watches[at - 1].clause];
            if (waiting->missing > 0 && (waiting->blocker == NO_INDEX ||
                                         !has_better_blocker(search->village, waiting, item))) {
                waiting->blocker = item;
            }
        }
    }
}

static bool is_to_blame(const item_table *village, const clause *cause) {
    if (village->reaches[cause->owner] != REACH_IF_WEATHER_IS_NAMED) {
        return cause->missing > 0;
    }
    return cause->blocker == NO_INDEX || village->reaches[cause->blocker] != REACH_FREELY;
}

/* To each item that has none yet, for its first clause that is to blame. */
static void give_verdicts_for(propagation *search, bool for_seasons, bool *has_verdict) {
    const item_table *village = search->village;
    for (uint32_t i = 0; i < search->clauses.count; i++) {
        const clause *cause = &search->clauses.items[i];
        if (village->reaches[cause->owner] != REACH_FREELY && !has_verdict[cause->owner] &&
            (cause->kind == CLAUSE_SEASON) == for_seasons && is_to_blame(village, cause)) {
            has_verdict[cause->owner] = true;
            LIST_PUSH(search->verdicts, (verdict){cause->owner, *cause});
        }
    }
}

/* Being out of season is blamed last, since an item is so whenever its villager, destination or
 * opportunity is. */
static void give_verdicts(propagation *search) {
    bool *has_verdict = memory_allocate_zeroed(search->village->item_count, sizeof *has_verdict);
    give_verdicts_for(search, false, has_verdict);
    give_verdicts_for(search, true, has_verdict);
    free(has_verdict);
}

verdict_list propagation_finish(propagation *search) {
    let_the_game_name_weathers(search);
    find_blockers(search);
    give_verdicts(search);
    LIST_SORT(search->verdicts, compare_indices);
    LIST_FREE(search->clauses);
    LIST_FREE(search->watches);
    LIST_FREE(search->ready);
    LIST_FREE(search->inputs);
    free(search->states);
    conflict_finder_free(&search->finder);
    return search->verdicts;
}

verdict *find_verdict(const verdict_list *verdicts, uint32_t item) {
    return bsearch(&item, verdicts->items, verdicts->count, sizeof(verdict), compare_indices);
}
