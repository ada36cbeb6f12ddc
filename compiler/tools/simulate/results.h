/* What runs have shown. Every figure is a whole-number sum, a lowest or a highest, so results add
 * up to the same whichever thread or machine played which run. */
#ifndef TOOLS_SIMULATE_RESULTS_H
#define TOOLS_SIMULATE_RESULTS_H

#include "tools/simulate/catalog.h"
#include "tools/simulate/plan.h"

/* Run 0 is "never". */
typedef struct moment {
    uint32_t run;
    uint32_t day;
    uint32_t phase; /* from 0 */
} moment;

/* How often something happened. */
typedef struct tally {
    int64_t times;
    int64_t first_day_total; /* over the runs in which it happened */
    moment earliest;         /* the lowest day, and then the lowest run: the shortest script */
    uint32_t runs;
    uint32_t latest_run; /* only while runs are played */
} tally;

/* What is tallied for each item of a database. */
typedef enum {
    OPPORTUNITY_SEEN,
    OPPORTUNITY_OPENED,
    OPPORTUNITY_ANSWERED,
    OPPORTUNITY_REPEATED, /* it stood again, in a run that had answered it */
    OPPORTUNITY_PASSED_OVER,
    OPPORTUNITY_OFFERED_NOTHING, /* it was opened, and offered no choice */
    CHOICE_SEEN,
    CHOICE_MADE,
    TOPIC_HEARD,
    TOPIC_REPEATED, /* it was heard again in the same run, from anyone */
    SPAWNPOINT_PRESENT,
    SPAWNPOINT_EMPTY,
    CHAPTER_REACHED,
    SCENARIO_STARTED,
    SCENARIO_WON,
    VILLAGER_PRESENT,
    VILLAGER_AWAY,
    VILLAGER_VISITED,
    VILLAGER_SAID_NOTHING,
    MEASURE_COUNT
} measure;

typedef struct measure_info {
    const char *key;
    catalog_kind database;
} measure_info;

extern const measure_info measures[MEASURE_COUNT];

/* Whether a report has that tally for an item of the measure's database. */
bool measure_applies(const catalog *index, measure kind, uint32_t item);

/* What is tallied for two items together. */
typedef enum { LOST_VILLAGER, LOST_SLOT, STALLED, RELATION_COUNT } relation;

typedef struct relation_info {
    const char *key;
    measure_info sides[2];
} relation_info;

extern const relation_info relations[RELATION_COUNT];

typedef struct pairing {
    uint32_t items[2]; /* those of a stall may be NO_INDEX */
    tally count;
} pairing;

typedef LIST(pairing) pairing_list;

/* Every story in a crowded place can lose to every other, so only some rivals of each are kept. */
enum { MAX_RIVALS = 10 };

typedef struct pairing_table {
    pairing_list *groups; /* one for each first item, and a last one for NO_INDEX */
    uint32_t group_count;
    pairing_list rows; /* all of them, once the results are finished */
} pairing_table;

/* What is summed for each period. */
typedef enum { TREND_SLOTS, TREND_EMPTY, TREND_REPEATED, TREND_NEW, TREND_COUNT } trend;

extern const char *const trend_keys[TREND_COUNT];

/* A stat at the end of a period. One that is per villager counts with its mean over them. */
typedef struct spread {
    int64_t thousandths;
    int32_t min;
    int32_t max;
} spread;

typedef struct results {
    const catalog *index;
    const plan *asked;
    uint64_t fingerprint; /* the sum of the runs' last state hashes */
    tally finished;
    uint32_t waiting_runs; /* whose story was quiet at the end, but went on later */
    tally *tallies[MEASURE_COUNT];
    pairing_table pairings[RELATION_COUNT];
    uint32_t periods;
    int64_t *trends[TREND_COUNT];
    int64_t *chapter_runs; /* `periods` for each chapter: the runs that are in it */
    spread *stats;         /* `periods` for each stat */
} results;

void results_init(results *found, const catalog *index, const plan *asked);
void results_free(results *found);
void results_add(results *sum, const results *part);

/* Fills the pairings' rows, in the order of their items. Call it once, when all is added. */
void results_finish(results *found);

static inline bool comes_before(moment left, moment right) {
    return !right.run || left.day < right.day || (left.day == right.day && left.run < right.run);
}

/* Returns whether this is the run's first time. A run's notes must come together, and in order. */
static inline bool tally_note(tally *count, moment now) {
    count->times++;
    if (count->latest_run == now.run) {
        return false;
    }
    count->latest_run = now.run;
    count->runs++;
    count->first_day_total += now.day;
    if (comes_before(now, count->earliest)) {
        count->earliest = now;
    }
    return true;
}

void tally_add(tally *sum, const tally *part);
void spread_add(spread *sum, spread part);

/* ---- Figures that follow from the sums ---- */

/* 0 where `whole` is. */
double ratio(double part, double whole);

double share_of_runs(const results *found, const tally *count);
double share_of_boards(const results *found, const tally *count);

/* Of the boards on which the villager was enabled, and of the visits to them. */
double share_away(const results *found, uint32_t villager);
double share_silent(const results *found, uint32_t villager);

/* How often, on average, a run heard the topic again. */
double repeats_a_run(const results *found, uint32_t topic);

double mean_first_day(const tally *count);
double stat_mean(const results *found, uint32_t stat, uint32_t period);
int64_t trend_total(const results *found, trend kind);
uint32_t stalled_runs(const results *found);

/* Only where there is a story, and a player who answers. */
bool story_can_stall(const results *found);

typedef struct coverage {
    uint32_t seen;
    uint32_t total;
} coverage;

coverage opportunity_coverage(const results *found);

/* Leaves out the choices that only the game can make. */
coverage choice_coverage(const results *found);

/* Of both together, from 0 to 1; 1 where there is nothing to see. */
double overall_coverage(const results *found);

#endif
