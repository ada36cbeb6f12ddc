/* The report as one page that needs no other file. */
#include "tools/markup.h"
#include "tools/simulate/charts.h"
#include "tools/simulate/panels.h"
#include "tools/simulate/report.h"

#include <inttypes.h>

extern const unsigned char embedded_simulate_report_css[];
extern const unsigned char embedded_simulate_report_js[];

/* Moves the text to the page. */
static void add_escaped_buffer(buffer *out, buffer *text) {
    add_escaped(out, buffer_text(text));
    buffer_free(text);
}

static void add_head(buffer *out, const simulation *whole) {
    buffer_add_text(out,
                    "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                    "<title>");
    add_escaped(out, report_title(whole));
    buffer_printf(out, ": simulation</title>\n<style>\n%s</style></head>\n<body><header><h1>",
                  (const char *)embedded_simulate_report_css);
    add_escaped(out, report_title(whole));
    buffer_add_text(out, "</h1><p class=\"caption\">");
    buffer summary = {0};
    add_plan_summary(&summary, whole->found);
    add_escaped_buffer(out, &summary);
    buffer_add_text(out, "</p></header>\n");
}

static void add_tile(buffer *out, double share, const char *colour, const char *meaning) {
    buffer_add_text(out, "<div><b>");
    add_escaped(out, percent(share).text);
    buffer_add_text(out, "</b>");
    add_bar(out, share, colour);
    buffer_printf(out, "<span>%s</span></div>\n", meaning);
}

static void add_coverage_tile(buffer *out, coverage covered, const char *noun) {
    buffer meaning = {0};
    buffer_printf(&meaning, "%" PRIu32 " of %" PRIu32 " %s seen", covered.seen, covered.total,
                  noun);
    add_tile(out, ratio(covered.seen, covered.total), "teal", buffer_text(&meaning));
    buffer_free(&meaning);
}

static void add_ending_tile(buffer *out, const results *found) {
    double mean = mean_first_day(&found->finished);
    uint32_t earliest = found->finished.earliest.day;
    buffer_printf(out, "<div id=\"ending\"><b>Day %.1f</b>", mean);
    add_span(out, ratio(earliest, found->asked->days), mean / found->asked->days, "violet");
    buffer_printf(out,
                  "<span>is when the story ends on average, and day %" PRIu32
                  " at the earliest</span></div>\n",
                  earliest);
}

static void add_tiles(buffer *out, const results *found) {
    buffer_add_text(out, "<div class=\"tiles\">");
    add_coverage_tile(out, opportunity_coverage(found), "opportunities");
    add_coverage_tile(out, choice_coverage(found), "choices");
    if (story_can_stall(found)) {
        add_tile(out, share_of_runs(found, &found->finished), "violet", "of runs reach the end");
        add_tile(out, ratio(stalled_runs(found), found->asked->runs), "coral", "of runs stall");
    }
    if (found->finished.runs > 0) {
        add_ending_tile(out, found);
    }
    if (found->waiting_runs > 0) {
        add_tile(out, ratio(found->waiting_runs, found->asked->runs), "blue",
                 "of runs wait for a later day");
    }
    double slots = (double)trend_total(found, TREND_SLOTS);
    add_tile(out, ratio((double)trend_total(found, TREND_REPEATED), slots), "gold",
             "of slots repeat");
    add_tile(out, ratio((double)trend_total(found, TREND_EMPTY), slots), "grey",
             "of slots are empty");
    buffer_add_text(out, "</div>\n");
}

static void add_finding(buffer *out, const simulation *whole, const finding *entry) {
    buffer_add_text(out, "<details><summary>");
    add_escaped(out, entry->message);
    buffer_printf(out, "</summary><p>It shows on day %" PRIu32 ". Save the script and run <code>",
                  entry->end.when.day);
    buffer text = {0};
    add_play_command(&text, whole, entry, "finding.play");
    add_escaped_buffer(out, &text);
    buffer_add_text(out, "</code> <button class=\"save\">Save finding.play</button></p><pre>");
    add_verbatim(out, buffer_text(&entry->script));
    buffer_add_text(out, "</pre></details>\n");
}

static void add_findings_of_kind(buffer *out, const simulation *whole, finding_kind kind,
                                 bool unfolded) {
    const finding_list *findings = whole->findings;
    buffer_printf(out,
                  "<details%s><summary><b>%s</b> <span class=\"count\">%" PRIu32
                  "</span></summary><p class=\"caption\">%s</p>\n",
                  unfolded ? " open" : "", finding_kinds[kind].heading, findings->counts[kind],
                  finding_kinds[kind].advice);
    uint32_t unlisted = findings->counts[kind];
    for (uint32_t i = 0; i < findings->listed.count; i++) {
        if (findings->listed.items[i].kind == kind) {
            add_finding(out, whole, &findings->listed.items[i]);
            unlisted--;
        }
    }
    if (unlisted > 0) {
        buffer_printf(out,
                      "<p class=\"caption\">And %" PRIu32 " more, which --findings can list.</p>",
                      unlisted);
    }
    buffer_add_text(out, "</details>\n");
}

static void add_findings(buffer *out, const simulation *whole) {
    buffer_add_text(out, "<section class=\"wide\"><h2>Findings</h2>\n");
    bool none_yet = true;
    for (int kind = 0; kind < FINDING_KIND_COUNT; kind++) {
        if (whole->findings->counts[kind] > 0) {
            add_findings_of_kind(out, whole, (finding_kind)kind, none_yet);
            none_yet = false;
        }
    }
    buffer_add_text(out, none_yet ? "<p class=\"caption\">None.</p></section>\n" : "</section>\n");
}

/* One line of cells with tabs between, as report.js reads them. */
static void add_item(buffer *out, const results *found, measure seen, measure taken,
                     uint32_t item) {
    catalog_kind kind = measures[seen].database;
    const tally *count = &found->tallies[seen][item];
    add_escaped(out, catalog_id(found->index, kind, item));
    buffer_add_char(out, '\t');
    add_escaped(out, catalog_name(found->index, kind, item));
    buffer_add_char(out, '\t');
    if (kind == CATALOG_OPPORTUNITIES) {
        add_escaped(out, catalog_type_of(found->index, item));
    } else {
        buffer_add_text(out, found->index->choices[item].playable ? "choice" : "the game's choice");
    }
    buffer_printf(out, "\t%" PRIu32 "\t%" PRIu32 "\t%" PRIu32 "\t%.1f\t%" PRIu32 "\n", count->runs,
                  found->tallies[taken][item].runs, count->earliest.day, mean_first_day(count),
                  count->earliest.run);
}

/* Tens of thousands of table rows would make the page slow, so report.js shows them on demand. */
static void add_items(buffer *out, const results *found) {
    buffer_printf(out,
                  "<section class=\"wide\"><h2>Every opportunity and choice</h2>\n"
                  "<input id=\"filter\" type=\"search\" placeholder=\"Filter by ID, name or type\" "
                  "aria-label=\"Filter\">\n<div class=\"scroll\"><table id=\"items\"></table></div>"
                  "<button id=\"more\"></button>\n<pre id=\"data\" data-runs=\"%" PRIu32
                  "\" hidden>",
                  found->asked->runs);
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_OPPORTUNITIES); i++) {
        add_item(out, found, OPPORTUNITY_SEEN, OPPORTUNITY_ANSWERED, i);
    }
    for (uint32_t i = 0; i < catalog_count(found->index, CATALOG_CHOICES); i++) {
        add_item(out, found, CHOICE_SEEN, CHOICE_MADE, i);
    }
    buffer_add_text(out, "</pre></section>\n");
}

void add_html_report(buffer *out, const simulation *whole) {
    add_head(out, whole);
    add_tiles(out, whole->found);
    buffer_add_text(out, "<main>\n");
    add_findings(out, whole);
    add_panels(out, whole->found);
    add_items(out, whole->found);
    buffer_printf(out, "</main>\n<script>\n%s</script></body></html>\n",
                  (const char *)embedded_simulate_report_js);
}
