/* The whole report as JSON. It holds the sums as well as the shares, so that merge.c can add up
 * several without loss. */
#include "base/json_writer.h"
#include "tools/simulate/ranking.h"
#include "tools/simulate/report.h"
#include "tools/story_flags.h"

#include <math.h>

static void put_rounded(json_writer *out, const char *key, double number) {
    put_real(out, key, round(number * 1e6) / 1e6);
}

static void put_plan(json_writer *out, const plan *asked) {
    buffer start = {0};
    add_start_date(&start, asked);
    put_integer(out, "firstRun", asked->first_run);
    put_integer(out, "runs", asked->runs);
    put_object(out, "settings");
    put_string(out, "seed", asked->seed);
    put_string(out, "start", buffer_text(&start));
    put_integer(out, "days", asked->days);
    put_integer(out, "answers", asked->answers);
    put_integer(out, "stallDays", asked->stall_days);
    put_string(out, "ending", asked->ending);
    put_bool(out, "survey", asked->survey);
    end_object(out);
    buffer_free(&start);
}

static void put_tally_members(json_writer *out, const results *found, const tally *count) {
    put_integer(out, "runs", count->runs);
    put_rounded(out, "share", share_of_runs(found, count));
    if (count->runs > 0) {
        put_integer(out, "times", count->times);
        put_integer(out, "firstDay", count->earliest.day);
        put_integer(out, "firstDayRun", count->earliest.run);
        if (found->index->calendar.phase_count > 0) {
            put_integer(out, "firstDayPhase", count->earliest.phase);
        }
        put_rounded(out, "meanFirstDay", mean_first_day(count));
        put_integer(out, "firstDayTotal", count->first_day_total);
    }
}

static void put_tally(json_writer *out, const char *key, const results *found, const tally *count) {
    put_object(out, key);
    put_tally_members(out, found, count);
    end_object(out);
}

static void put_coverage(json_writer *out, const char *key, coverage covered) {
    put_object(out, key);
    put_integer(out, "seen", covered.seen);
    put_integer(out, "total", covered.total);
    end_object(out);
}

static void put_summary(json_writer *out, const results *found) {
    put_object(out, "coverage");
    put_rounded(out, "share", overall_coverage(found));
    put_coverage(out, "opportunities", opportunity_coverage(found));
    put_coverage(out, "choices", choice_coverage(found));
    end_object(out);
    put_tally(out, "finished", found, &found->finished);
    put_integer(out, "stalledRuns", stalled_runs(found));
    put_integer(out, "waitingRuns", found->waiting_runs);
}

static void put_repeated_topics(json_writer *out, const results *found) {
    ranking topics = rank_commonest(found, TOPIC_REPEATED);
    put_array(out, "repeatedTopics");
    for (uint32_t i = 0; i < topics.count; i++) {
        put_string(out, NULL, catalog_id(found->index, CATALOG_CHOICES, topics.items[i].item));
    }
    end_array(out);
    LIST_FREE(topics);
}

static void put_findings(json_writer *out, const finding_list *findings) {
    put_object(out, "findingCounts");
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        put_integer(out, finding_kinds[kind].key, findings->counts[kind]);
    }
    end_object(out);
    put_array(out, "findings");
    for (uint32_t i = 0; i < findings->listed.count; i++) {
        const finding *entry = &findings->listed.items[i];
        put_object(out, NULL);
        put_string(out, "kind", finding_kinds[entry->kind].key);
        put_string(out, "item", entry->item);
        put_string(out, "other", entry->other);
        put_string(out, "message", entry->message);
        put_integer(out, "run", entry->end.when.run);
        put_integer(out, "day", entry->end.when.day);
        put_string(out, "seed", entry->seed);
        put_string(out, "script", buffer_text(&entry->script));
        end_object(out);
    }
    end_array(out);
}

static void put_series(json_writer *out, const char *key, const int64_t *values, uint32_t count) {
    put_array(out, key);
    for (uint32_t i = 0; i < count; i++) {
        put_integer(out, NULL, values[i]);
    }
    end_array(out);
}

static void put_stat_series(json_writer *out, const results *found, uint32_t stat) {
    put_array(out, "periods");
    for (uint32_t i = 0; i < found->periods; i++) {
        const spread *values = &found->stats[(size_t)stat * found->periods + i];
        put_object(out, NULL);
        put_integer(out, "min", values->min);
        put_rounded(out, "mean", stat_mean(found, stat, i));
        put_integer(out, "max", values->max);
        put_integer(out, "thousandths", values->thousandths);
        end_object(out);
    }
    end_array(out);
}

static void put_item(json_writer *out, const results *found, catalog_kind kind, uint32_t item) {
    put_object(out, NULL);
    put_string(out, "id", catalog_id(found->index, kind, item));
    for (int i = 0; i < MEASURE_COUNT; i++) {
        if (measures[i].database == kind && measure_applies(found->index, (measure)i, item)) {
            put_tally(out, measures[i].key, found, &found->tallies[i][item]);
        }
    }
    switch (kind) {
    case CATALOG_OPPORTUNITIES: put_string(out, "type", catalog_type_of(found->index, item)); break;
    case CATALOG_CHOICES: put_bool(out, "playable", found->index->choices[item].playable); break;
    case CATALOG_CHAPTERS:
        put_series(out, "periods", &found->chapter_runs[(size_t)item * found->periods],
                   found->periods);
        break;
    case CATALOG_SCENARIOS: put_bool(out, "searchGaveUp", found->index->wins[item].gave_up); break;
    case CATALOG_STATS: put_stat_series(out, found, item); break;
    default: break;
    }
    end_object(out);
}

static void put_pairings(json_writer *out, const results *found, relation kind) {
    put_array(out, relations[kind].key);
    for (uint32_t i = 0; i < found->pairings[kind].rows.count; i++) {
        const pairing *row = &found->pairings[kind].rows.items[i];
        put_object(out, NULL);
        for (int side = 0; side < 2; side++) {
            const measure_info *column = &relations[kind].sides[side];
            put_string(out, column->key,
                       catalog_id(found->index, column->database, row->items[side]));
        }
        put_tally_members(out, found, &row->count);
        end_object(out);
    }
    end_array(out);
}

static void put_periods(json_writer *out, const results *found) {
    put_object(out, "periods");
    put_array(out, "lastDay");
    for (uint32_t i = 0; i < found->periods; i++) {
        put_integer(out, NULL, period_last_day(found->asked, i));
    }
    end_array(out);
    for (int kind = 0; kind < TREND_COUNT; kind++) {
        put_series(out, trend_keys[kind], found->trends[kind], found->periods);
    }
    end_object(out);
}

static void put_survey(json_writer *out, const simulation *whole) {
    const results *found = whole->found;
    put_summary(out, found);
    put_findings(out, whole->findings);
    put_periods(out, found);
    for (int kind = 0; kind < CATALOG_KIND_COUNT; kind++) {
        put_array(out, found->index->databases[kind].name);
        for (uint32_t i = 0; i < catalog_count_reported(found->index, (catalog_kind)kind); i++) {
            put_item(out, found, (catalog_kind)kind, i);
        }
        end_array(out);
    }
    for (int kind = 0; kind < RELATION_COUNT; kind++) {
        put_pairings(out, found, (relation)kind);
    }
    put_repeated_topics(out, found);
}

void print_json_report(FILE *stream, const simulation *whole) {
    thorp_pack_info pack = {0};
    thorp_pack_describe(whole->found->index->pack, &pack);
    json_writer out = {.stream = stream, .indented_levels = 2};
    put_object(&out, NULL);
    put_string(&out, "format", REPORT_FORMAT);
    put_hash(&out, "rulesHash", pack.rules_hash);
    uint64_t story_hash = hash_story_flags(whole->found->index->pack);
    if (story_hash) {
        put_hash(&out, "storyHash", story_hash);
    }
    put_plan(&out, whole->found->asked);
    put_hash(&out, "fingerprint", whole->found->fingerprint);
    if (whole->found->asked->survey) {
        put_survey(&out, whole);
    }
    end_object(&out);
    json_writer_finish(&out);
    json_writer_free(&out);
}
