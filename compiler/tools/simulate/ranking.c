#include "tools/simulate/ranking.h"

static int compare_ranked(const void *left, const void *right) {
    const ranked *a = left;
    const ranked *b = right;
    if (a->weight != b->weight) {
        return a->weight > b->weight ? -1 : 1;
    }
    return a->item != b->item ? compare_indices(&a->item, &b->item)
                              : compare_indices(&a->other, &b->other);
}

void ranking_sort(ranking *entries) {
    LIST_SORT(*entries, compare_ranked);
}

ranking rank_rarest(const results *found, measure kind) {
    ranking entries = {0};
    for (uint32_t i = 0; i < catalog_count(found->index, measures[kind].database); i++) {
        const tally *count = &found->tallies[kind][i];
        if (count->runs > 0 && count->runs < found->asked->runs) {
            LIST_PUSH(entries, (ranked){i, NO_INDEX, -(double)count->runs, count->earliest});
        }
    }
    ranking_sort(&entries);
    return entries;
}

ranking rank_commonest(const results *found, measure kind) {
    ranking entries = {0};
    for (uint32_t i = 0; i < catalog_count(found->index, measures[kind].database); i++) {
        const tally *count = &found->tallies[kind][i];
        if (count->runs > 0) {
            LIST_PUSH(entries, (ranked){i, NO_INDEX, (double)count->times, count->earliest});
        }
    }
    ranking_sort(&entries);
    return entries;
}

ranking rank_by(const results *found, measure kind, double (*figure)(const results *, uint32_t)) {
    ranking entries = rank_commonest(found, kind);
    for (uint32_t i = 0; i < entries.count; i++) {
        entries.items[i].weight = figure(found, entries.items[i].item);
    }
    ranking_sort(&entries);
    return entries;
}
