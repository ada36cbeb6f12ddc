/* How many choices one making, and one call, can bring with it. */
#include "model/whole/checks.h"

#include "base/memory.h"

/* The depth of a choice that leads to a circle, or to a chain that was reported as too long. */
enum { REFUSED = UINT8_MAX };

/* `depths` has those of its outcomes. */
static uint8_t depth_of(const model *content, uint32_t index, const uint8_t *depths,
                        diagnostics *log) {
    reference_list outcomes = extras_at(content, index)->outcomes;
    const reference *deepest = NULL;
    for (uint32_t i = 0; i < outcomes.count; i++) {
        const reference *next = &outcomes.items[i];
        if (next->index != NO_INDEX && (!deepest || depths[next->index] > depths[deepest->index])) {
            deepest = next;
        }
    }
    if (!deepest) {
        return 0;
    }
    uint8_t below = depths[deepest->index];
    if (below == MAX_OUTCOME_DEPTH) {
        report(log, CODE_LIMIT, deepest->at,
               "through \"%s\", the outcomes of \"%s\" are %d deep, and the limit is %d",
               deepest->id, model_record(content, DB_CHOICES, index)->id, below + 1,
               MAX_OUTCOME_DEPTH);
    }
    return below < MAX_OUTCOME_DEPTH ? (uint8_t)(below + 1) : REFUSED;
}

/* By choice: the most outcomes that can follow it. The caller frees it. */
static uint8_t *find_depths(const model *content, diagnostics *log) {
    uint32_t count = model_count(content, DB_CHOICES);
    uint8_t *depths = memory_allocate_zeroed(count, 1);
    chain_graph graph = {DB_CHOICES, CODE_CIRCULAR_OUTCOMES, "is an outcome of itself",
                         "has the outcome"};
    for (uint32_t i = 0; i < count; i++) {
        reference_list outcomes = extras_at(content, i)->outcomes;
        for (uint32_t k = 0; k < outcomes.count; k++) {
            LIST_PUSH(graph.links, outcomes.items[k]);
        }
        LIST_PUSH(graph.ends, graph.links.count);
        /* Only through a circle is a depth read before it is found. */
        depths[i] = outcomes.count ? REFUSED : 0;
    }
    index_list order =
        graph.links.count ? order_without_circles(content, &graph, log) : (index_list){0};
    for (uint32_t i = 0; i < order.count; i++) {
        depths[order.items[i]] = depth_of(content, order.items[i], depths, log);
    }
    LIST_FREE(order);
    chain_graph_free(&graph);
    return depths;
}

/* Generating a day is the call that can make the most: all three moments come in it. */
static void check_choices_in_a_call(const model *content, const uint8_t *depths, diagnostics *log) {
    uint64_t total = 0;
    for (uint32_t i = 0; i < model_count(content, DB_CHOICES); i++) {
        const choice_extras *extras = extras_at(content, i);
        if (extras->when && depths[i] != REFUSED) {
            uint64_t speakers = extras->for_each_villager ? model_count(content, DB_VILLAGERS) : 1;
            total += (1U + depths[i]) * speakers;
        }
        if (total > MAX_CHOICES_IN_A_CALL) {
            diagnostic *entry = report(log, CODE_LIMIT, model_record(content, DB_CHOICES, i)->at,
                                       "with this automatic choice, one new day could make more "
                                       "choices than the limit of %d",
                                       MAX_CHOICES_IN_A_CALL);
            diagnostic_suggest(entry, "merge some: each counts with its longest chain of outcomes, "
                                      "and under \"forEachVillager\" once for each villager");
            return;
        }
    }
}

void check_outcomes(const model *content, diagnostics *log) {
    uint8_t *depths = find_depths(content, log);
    check_choices_in_a_call(content, depths, log);
    free(depths);
}
