/* The report for a terminal: the main figures, and then the findings. */
#include "base/characters.h"
#include "base/shell_word.h"
#include "tools/simulate/ranking.h"
#include "tools/simulate/report.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_ROWS = 12, ID_COLUMN = 28 };

const char *report_title(const simulation *whole) {
    thorp_pack_info info = {0};
    thorp_pack_describe(whole->found->index->pack, &info);
    return info.name.length      ? info.name.data
           : info.project.length ? info.project.data
                                 : whole->source;
}

static const char *plural(uint32_t count) {
    return count == 1 ? "" : "s";
}

void add_plan_summary(buffer *out, const results *found) {
    const plan *asked = found->asked;
    buffer_printf(out, "%" PRIu32 " run%s", asked->runs, plural(asked->runs));
    if (asked->first_run != 1) {
        buffer_printf(out, " (from number %" PRIu32 ")", asked->first_run);
    }
    buffer_printf(out, " of %" PRIu32 " day%s from ", asked->days, plural(asked->days));
    add_start_in_words(out, found->index, asked);
    buffer_printf(out, ", %" PRIu32 " answer%s a %s, seed \"%s\"", asked->answers,
                  plural(asked->answers), board_noun(found->index), asked->seed);
}

static void add_source(buffer *out, const simulation *whole) {
    buffer_add_shell_word(out, whole->source);
    for (uint32_t i = 0; i < whole->bases.count; i++) {
        buffer_add_text(out, " --base ");
        buffer_add_shell_word(out, whole->bases.items[i]);
    }
}

void add_play_command(buffer *out, const simulation *whole, const finding *entry,
                      const char *file) {
    buffer_add_text(out, "thorp play ");
    add_source(out, whole);
    buffer_add_text(out, " --seed ");
    buffer_add_shell_word(out, entry->seed);
    buffer_add_text(out, " --script ");
    buffer_add_shell_word(out, file);
}

/* Moves text that holds the user's own words to the report, where it cannot steer the terminal. */
static void add_line(buffer *out, buffer *line) {
    add_visible(out, buffer_text(line));
    buffer_add_char(out, '\n');
    buffer_free(line);
}

static void add_id_cell(buffer *out, const char *id) {
    buffer_add_text(out, "  ");
    unsigned width = 0;
    for (const char *end = id + strlen(id); id < end;) {
        width += add_visible_character(out, next_character(&id, end));
    }
    buffer_printf(out, "%*s ", width < ID_COLUMN ? ID_COLUMN - (int)width : 0, "");
}

static void add_cut(buffer *out, uint32_t shown, uint32_t count) {
    if (count > shown) {
        buffer_printf(out, "  and %" PRIu32 " more\n", count - shown);
    }
}

static void add_reach(buffer *out, const results *found, measure kind, uint32_t item) {
    const tally *count = &found->tallies[kind][item];
    add_id_cell(out, catalog_id(found->index, measures[kind].database, item));
    buffer_printf(out, "%5s of runs", percent(share_of_runs(found, count)).text);
    if (count->runs > 0) {
        buffer_printf(out, ", first on day %" PRIu32 " (%.1f on average)", count->earliest.day,
                      mean_first_day(count));
    }
    buffer_add_char(out, '\n');
}

static void add_overview(buffer *out, const results *found) {
    coverage opportunities = opportunity_coverage(found);
    coverage choices = choice_coverage(found);
    buffer_printf(out,
                  "\nCoverage    %s: %" PRIu32 " of %" PRIu32 " opportunities, %" PRIu32
                  " of %" PRIu32 " choices\n",
                  percent(overall_coverage(found)).text, opportunities.seen, opportunities.total,
                  choices.seen, choices.total);
    if (story_can_stall(found)) {
        buffer_printf(out, "Story       ends in %s of runs",
                      percent(share_of_runs(found, &found->finished)).text);
        if (found->finished.runs > 0) {
            buffer_printf(out, " (on day %.1f on average)", mean_first_day(&found->finished));
        }
        buffer_printf(out, ", stalls in %s",
                      percent(ratio(stalled_runs(found), found->asked->runs)).text);
        if (found->waiting_runs > 0) {
            buffer_printf(out, ", waits for a later day in %s",
                          percent(ratio(found->waiting_runs, found->asked->runs)).text);
        }
        buffer_add_char(out, '\n');
    }
    double slots = (double)trend_total(found, TREND_SLOTS);
    buffer_printf(out, "Slots       %.1f a %s: %s empty, %s repeat what was answered\n",
                  slots / found->asked->runs / found->asked->days / found->index->boards_a_day,
                  board_noun(found->index),
                  percent(ratio((double)trend_total(found, TREND_EMPTY), slots)).text,
                  percent(ratio((double)trend_total(found, TREND_REPEATED), slots)).text);
}

static void add_shares(buffer *out, const results *found, measure kind, const char *heading) {
    uint32_t count = catalog_count(found->index, measures[kind].database);
    for (uint32_t i = 0; i < count && i < MAX_ROWS; i++) {
        buffer_add_text(out, i == 0 ? heading : "");
        add_reach(out, found, kind, i);
    }
    add_cut(out, MAX_ROWS, count);
}

static void add_rarest(buffer *out, const results *found, measure kind, const char *heading) {
    ranking rarest = rank_rarest(found, kind);
    for (uint32_t i = 0; i < rarest.count && i < MAX_ROWS / 2; i++) {
        buffer_add_text(out, i == 0 ? heading : "");
        add_reach(out, found, kind, rarest.items[i].item);
    }
    LIST_FREE(rarest);
}

static void add_repeated_topics(buffer *out, const results *found) {
    ranking topics = rank_by(found, TOPIC_REPEATED, repeats_a_run);
    for (uint32_t i = 0; i < topics.count && i < MAX_ROWS / 2; i++) {
        const ranked *topic = &topics.items[i];
        buffer_add_text(out, i == 0 ? "\nTopics that repeat most\n" : "");
        add_id_cell(out, catalog_id(found->index, CATALOG_CHOICES, topic->item));
        buffer_printf(out, "%5.1f repeats a run, the first on day %" PRIu32 "\n", topic->weight,
                      topic->when.day);
    }
    LIST_FREE(topics);
}

static void add_stats(buffer *out, const results *found) {
    uint32_t count = catalog_count(found->index, CATALOG_STATS);
    uint32_t last = found->periods - 1;
    uint32_t middle = last / 2;
    if (count > 0) {
        buffer_printf(out,
                      "\nStats: the start, the mean on day %" PRIu32 " and on day %" PRIu32
                      ", and the range then\n",
                      period_last_day(found->asked, middle), found->asked->days);
    }
    for (uint32_t i = 0; i < count && i < MAX_ROWS; i++) {
        const spread *end = &found->stats[(size_t)i * found->periods + last];
        add_id_cell(out, catalog_id(found->index, CATALOG_STATS, i));
        buffer_printf(out, "%5" PRId32 " %8.1f %8.1f   %" PRId32 " to %" PRId32 "\n",
                      found->index->stats[i].start, stat_mean(found, i, middle),
                      stat_mean(found, i, last), end->min, end->max);
    }
    add_cut(out, MAX_ROWS, count);
}

static void add_findings_of_kind(buffer *out, const finding_list *findings, finding_kind kind) {
    if (findings->counts[kind] == 0) {
        return;
    }
    buffer_printf(out, "\n%s\n", finding_kinds[kind].heading);
    uint32_t shown = 0;
    for (uint32_t i = 0; i < findings->listed.count; i++) {
        const finding *entry = &findings->listed.items[i];
        if (entry->kind == kind) {
            buffer line = {0};
            buffer_printf(&line, "  %" PRIu32 ". %s (seed %s, day %" PRIu32 ")", i + 1,
                          entry->message, entry->seed, entry->end.when.day);
            add_line(out, &line);
            shown++;
        }
    }
    add_cut(out, shown, findings->counts[kind]);
    buffer_printf(out, "  %s\n", finding_kinds[kind].advice);
}

static void add_how_to_reproduce(buffer *out, const simulation *whole) {
    const finding *first = &whole->findings->listed.items[0];
    buffer_add_text(out, "\n--scripts DIR writes a script for each finding. Or play the run of the "
                         "first up to its day:\n");
    buffer line = {0};
    buffer_add_text(&line, "  thorp simulate ");
    add_source(&line, whole);
    add_player_options(&line, whole->found->index, whole->found->asked);
    buffer_printf(&line, " --script-of %" PRIu32 " --days %" PRIu32 " | ", first->end.when.run,
                  first->end.when.day);
    add_play_command(&line, whole, first, "-");
    add_line(out, &line);
}

void add_text_report(buffer *out, const simulation *whole) {
    const results *found = whole->found;
    buffer line = {0};
    buffer_printf(&line, "%s: ", report_title(whole));
    add_plan_summary(&line, found);
    add_line(out, &line);
    if (!found->asked->survey) {
        buffer_printf(out,
                      "Generated %" PRIu64 " days, with the fingerprint %016" PRIx64
                      ". --survey counts what stands in them.\n",
                      (uint64_t)found->asked->runs * found->asked->days, found->fingerprint);
        return;
    }
    add_overview(out, found);
    add_shares(out, found, CHAPTER_REACHED, "\nChapters reached\n");
    add_shares(out, found, SCENARIO_WON, "\nScenarios won\n");
    add_rarest(out, found, OPPORTUNITY_SEEN, "\nRarest opportunities\n");
    add_rarest(out, found, CHOICE_SEEN, "\nRarest choices\n");
    add_repeated_topics(out, found);
    add_stats(out, found);
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        add_findings_of_kind(out, whole->findings, (finding_kind)kind);
    }
    if (whole->findings->listed.count > 0) {
        add_how_to_reproduce(out, whole);
    }
    buffer_add_text(out, "\n--html FILE and --json have the figures of every item.\n");
}
