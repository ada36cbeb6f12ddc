#include "tools/simulate/results.h"

#include "base/memory.h"
#include "tools/simulate/pairings.h"

const measure_info measures[MEASURE_COUNT] = {
    [OPPORTUNITY_SEEN] = {"seen", CATALOG_OPPORTUNITIES},
    [OPPORTUNITY_OPENED] = {"opened", CATALOG_OPPORTUNITIES},
    [OPPORTUNITY_ANSWERED] = {"answered", CATALOG_OPPORTUNITIES},
    [OPPORTUNITY_REPEATED] = {"repeated", CATALOG_OPPORTUNITIES},
    [OPPORTUNITY_PASSED_OVER] = {"passedOver", CATALOG_OPPORTUNITIES},
    [OPPORTUNITY_OFFERED_NOTHING] = {"offeredNothing", CATALOG_OPPORTUNITIES},
    [CHOICE_SEEN] = {"seen", CATALOG_CHOICES},
    [CHOICE_MADE] = {"made", CATALOG_CHOICES},
    [TOPIC_HEARD] = {"heard", CATALOG_CHOICES},
    [TOPIC_REPEATED] = {"repeated", CATALOG_CHOICES},
    [SPAWNPOINT_PRESENT] = {"present", CATALOG_SPAWNPOINTS},
    [SPAWNPOINT_EMPTY] = {"empty", CATALOG_SPAWNPOINTS},
    [CHAPTER_REACHED] = {"reached", CATALOG_CHAPTERS},
    [SCENARIO_STARTED] = {"started", CATALOG_SCENARIOS},
    [SCENARIO_WON] = {"won", CATALOG_SCENARIOS},
    [VILLAGER_PRESENT] = {"present", CATALOG_VILLAGERS},
    [VILLAGER_AWAY] = {"away", CATALOG_VILLAGERS},
    [VILLAGER_VISITED] = {"visited", CATALOG_VILLAGERS},
    [VILLAGER_SAID_NOTHING] = {"saidNothing", CATALOG_VILLAGERS},
};

bool measure_applies(const catalog *index, measure kind, uint32_t item) {
    return (kind != TOPIC_HEARD && kind != TOPIC_REPEATED) || index->choices[item].is_topic;
}

const relation_info relations[RELATION_COUNT] = {
    [LOST_VILLAGER] = {"lostVillager",
                       {{"opportunity", CATALOG_OPPORTUNITIES}, {"to", CATALOG_OPPORTUNITIES}}},
    [LOST_SLOT] = {"lostSlot",
                   {{"opportunity", CATALOG_OPPORTUNITIES}, {"to", CATALOG_OPPORTUNITIES}}},
    [STALLED] = {"stalls", {{"chapter", CATALOG_CHAPTERS}, {"after", CATALOG_CHOICES}}},
};

const char *const trend_keys[TREND_COUNT] = {"slots", "empty", "repeated", "new"};

static size_t cell_count(const results *found, catalog_kind kind) {
    return (size_t)catalog_count(found->index, kind) * found->periods;
}

void results_init(results *found, const catalog *index, const plan *asked) {
    *found = (results){.index = index, .asked = asked, .periods = period_count(asked)};
    for (int kind = 0; kind < MEASURE_COUNT; kind++) {
        found->tallies[kind] =
            memory_allocate_zeroed(catalog_count(index, measures[kind].database), sizeof(tally));
    }
    for (int kind = 0; kind < TREND_COUNT; kind++) {
        found->trends[kind] = memory_allocate_zeroed(found->periods, sizeof(int64_t));
    }
    for (int kind = 0; kind < RELATION_COUNT; kind++) {
        pairings_init(&found->pairings[kind],
                      catalog_count(index, relations[kind].sides[0].database));
    }
    found->chapter_runs =
        memory_allocate_zeroed(cell_count(found, CATALOG_CHAPTERS), sizeof(int64_t));
    found->stats = memory_allocate(cell_count(found, CATALOG_STATS), sizeof(spread));
    for (size_t i = 0; i < cell_count(found, CATALOG_STATS); i++) {
        found->stats[i] = (spread){.min = INT32_MAX, .max = INT32_MIN};
    }
}

void results_free(results *found) {
    for (int kind = 0; kind < MEASURE_COUNT; kind++) {
        free(found->tallies[kind]);
    }
    for (int kind = 0; kind < RELATION_COUNT; kind++) {
        pairings_free(&found->pairings[kind]);
    }
    for (int kind = 0; kind < TREND_COUNT; kind++) {
        free(found->trends[kind]);
    }
    free(found->chapter_runs);
    free(found->stats);
}

void tally_add(tally *sum, const tally *part) {
    if (part->runs == 0) {
        return;
    }
    sum->runs += part->runs;
    sum->times += part->times;
    sum->first_day_total += part->first_day_total;
    if (comes_before(part->earliest, sum->earliest)) {
        sum->earliest = part->earliest;
    }
}

void spread_add(spread *sum, spread part) {
    sum->thousandths += part.thousandths;
    sum->min = part.min < sum->min ? part.min : sum->min;
    sum->max = part.max > sum->max ? part.max : sum->max;
}

static void add_numbers(int64_t *sum, const int64_t *part, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sum[i] += part[i];
    }
}

void results_add(results *sum, const results *part) {
    sum->fingerprint += part->fingerprint;
    if (!sum->asked->survey) {
        return;
    }
    tally_add(&sum->finished, &part->finished);
    sum->waiting_runs += part->waiting_runs;
    for (int kind = 0; kind < MEASURE_COUNT; kind++) {
        for (uint32_t i = 0; i < catalog_count(sum->index, measures[kind].database); i++) {
            tally_add(&sum->tallies[kind][i], &part->tallies[kind][i]);
        }
    }
    for (int kind = 0; kind < RELATION_COUNT; kind++) {
        pairings_add(sum, part, (relation)kind);
    }
    for (int kind = 0; kind < TREND_COUNT; kind++) {
        add_numbers(sum->trends[kind], part->trends[kind], sum->periods);
    }
    add_numbers(sum->chapter_runs, part->chapter_runs, cell_count(sum, CATALOG_CHAPTERS));
    for (size_t i = 0; i < cell_count(sum, CATALOG_STATS); i++) {
        spread_add(&sum->stats[i], part->stats[i]);
    }
}

void results_finish(results *found) {
    for (int kind = 0; kind < RELATION_COUNT; kind++) {
        pairings_finish(&found->pairings[kind]);
    }
}

double ratio(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

double share_of_runs(const results *found, const tally *count) {
    return ratio(count->runs, found->asked->runs);
}

static double boards_played(const results *found) {
    return (double)found->asked->runs * found->asked->days * found->index->boards_a_day;
}

double share_of_boards(const results *found, const tally *count) {
    return ratio((double)count->times, boards_played(found));
}

double share_away(const results *found, uint32_t villager) {
    double away = (double)found->tallies[VILLAGER_AWAY][villager].times;
    return ratio(away, away + (double)found->tallies[VILLAGER_PRESENT][villager].times);
}

double share_silent(const results *found, uint32_t villager) {
    return ratio((double)found->tallies[VILLAGER_SAID_NOTHING][villager].times,
                 (double)found->tallies[VILLAGER_VISITED][villager].times);
}

double repeats_a_run(const results *found, uint32_t topic) {
    return ratio((double)found->tallies[TOPIC_REPEATED][topic].times, found->asked->runs);
}

double mean_first_day(const tally *count) {
    return ratio((double)count->first_day_total, count->runs);
}

double stat_mean(const results *found, uint32_t stat, uint32_t period) {
    int64_t thousandths = found->stats[(size_t)stat * found->periods + period].thousandths;
    return ratio((double)thousandths, 1000.0 * found->asked->runs);
}

int64_t trend_total(const results *found, trend kind) {
    int64_t total = 0;
    for (uint32_t i = 0; i < found->periods; i++) {
        total += found->trends[kind][i];
    }
    return total;
}

uint32_t stalled_runs(const results *found) {
    uint32_t runs = 0;
    for (uint32_t i = 0; i < found->pairings[STALLED].rows.count; i++) {
        runs += found->pairings[STALLED].rows.items[i].count.runs;
    }
    return runs;
}

coverage opportunity_coverage(const results *found) {
    coverage covered = {.total = catalog_count(found->index, CATALOG_OPPORTUNITIES)};
    for (uint32_t i = 0; i < covered.total; i++) {
        covered.seen += found->tallies[OPPORTUNITY_SEEN][i].runs > 0;
    }
    return covered;
}

coverage choice_coverage(const results *found) {
    coverage covered = {0};
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_CHOICES); i++) {
        covered.total += found->index->choices[i].playable;
        covered.seen += found->tallies[CHOICE_SEEN][i].runs > 0;
    }
    return covered;
}

double overall_coverage(const results *found) {
    coverage opportunities = opportunity_coverage(found);
    coverage choices = choice_coverage(found);
    uint32_t total = opportunities.total + choices.total;
    return total ? ratio(opportunities.seen + choices.seen, total) : 1;
}

bool story_can_stall(const results *found) {
    const catalog *index = found->index;
    return found->asked->answers > 0 && (index->top_rank > index->filler_rank || index->has_ending);
}
