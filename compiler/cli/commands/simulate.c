/* thorp simulate: many random playthroughs, and a report on what they met. */
#include "base/characters.h"
#include "cli/source.h"
#include "cli/story_options.h"
#include "platform/platform.h"
#include "tools/simulate/merge.h"
#include "tools/simulate/report.h"
#include "tools/simulate/runs.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

enum { DEFAULT_FINDINGS = 10 };

typedef struct request {
    plan asked;
    unsigned threads;
    uint32_t findings;
    uint32_t script_run; /* 0 for a report */
    double min_coverage; /* in percent */
    double max_stalls;   /* in percent of the runs */
    const output_guard *guard;
} request;

/* ---- Options ---- */

static bool option_percentage(const invocation *call, const char *option, double *percentage) {
    const char *text = option_text(call, option);
    if (!text) {
        return true;
    }
    char *end = NULL;
    *percentage = strtod(text, &end);
    if (end == text || (*end && strcmp(end, "%") != 0) ||
        !(*percentage >= 0 && *percentage <= 100)) {
        fail_usage(call, "--%s takes a percentage from 0 to 100, not \"%s\"", option, text);
        return false;
    }
    return true;
}

static bool is_utf8(const char *text) {
    buffer mended = {0};
    add_mended(&mended, text);
    bool unchanged = strcmp(buffer_text(&mended), text) == 0;
    buffer_free(&mended);
    return unchanged;
}

static exit_status read_plan(const invocation *call, plan *asked) {
    if (!option_number(call, "first-run", 1, MAX_RUN, &asked->first_run) ||
        !option_number(call, "runs", 1, MAX_RUN, &asked->runs) ||
        !option_number(call, "days", 1, MAX_DAYS, &asked->days) ||
        !option_number(call, "answers", 0, MAX_ANSWERS, &asked->answers) ||
        !option_number(call, "stall-days", 1, MAX_DAYS, &asked->stall_days)) {
        return EXIT_USAGE;
    }
    if (asked->first_run - 1 + asked->runs > MAX_RUN) {
        return fail_usage(call, "runs are numbered up to %d", MAX_RUN);
    }
    asked->seed = option_given(call, "seed") ? option_text(call, "seed") : asked->seed;
    if (!is_utf8(asked->seed)) {
        return fail_usage(call, "--seed takes UTF-8 text, since reports must hold it");
    }
    asked->ending = option_given(call, "ending") ? option_text(call, "ending") : asked->ending;
    asked->survey = asked->answers > 0 || option_given(call, "survey") ||
                    option_given(call, "html") || option_given(call, "min-coverage");
    return EXIT_DONE;
}

/* `others` ends with NULL. */
static bool excludes(const invocation *call, const char *option, const char *const *others) {
    for (; option_given(call, option) && *others; others++) {
        if (option_given(call, *others)) {
            fail_usage(call, "--%s cannot go with --%s", *others, option);
            return false;
        }
    }
    return true;
}

static exit_status read_request(const invocation *call, request *wanted) {
    static const char *const set_by_reports[] = {"runs",   "first-run", "days",       "start",
                                                 "seed",   "answers",   "stall-days", "ending",
                                                 "survey", NULL};
    static const char *const about_reports[] = {"merge",        "json",       "html", "scripts",
                                                "min-coverage", "max-stalls", NULL};
    *wanted = (request){.asked = default_plan, .findings = DEFAULT_FINDINGS};
    if (option_given(call, "merge") != (call->operand_count > 1)) {
        return fail_usage(call, "simulate takes SRC alone, or SRC and reports with --merge");
    }
    const char *page = option_text(call, "html");
    if (is_standard_output(page) && option_given(call, "json")) {
        return fail_usage(call, "--json and --html cannot both use standard output");
    }
    if (!excludes(call, "merge", set_by_reports) || !excludes(call, "script-of", about_reports) ||
        !option_threads(call, &wanted->threads) ||
        !option_number(call, "findings", 0, UINT32_MAX, &wanted->findings) ||
        !option_number(call, "script-of", 1, MAX_RUN, &wanted->script_run) ||
        !option_percentage(call, "min-coverage", &wanted->min_coverage) ||
        !option_percentage(call, "max-stalls", &wanted->max_stalls)) {
        return EXIT_USAGE;
    }
    return read_plan(call, &wanted->asked);
}

/* ---- Output ---- */

static exit_status write_script(const output_guard *guard, const simulation *whole, uint32_t number,
                                const char *folder) {
    const finding *entry = &whole->findings->listed.items[number - 1];
    buffer path = {0};
    buffer command_line = {0};
    buffer text = {0};
    buffer_printf(&path, "%s/%" PRIu32 "-%s.play", folder, number, finding_kinds[entry->kind].key);
    add_play_command(&command_line, whole, entry, buffer_text(&path));
    buffer_add_text(&text, "# ");
    add_visible(&text, entry->message);
    buffer_add_text(&text, "\n# ");
    add_visible(&text, buffer_text(&command_line));
    buffer_printf(&text, "\n%s", buffer_text(&entry->script));
    exit_status status = write_output(guard, buffer_text(&path), &text);
    buffer_free(&path);
    buffer_free(&command_line);
    buffer_free(&text);
    return status;
}

static exit_status write_scripts(const output_guard *guard, const simulation *whole,
                                 const char *folder) {
    exit_status status = make_scripts_folder(folder);
    for (uint32_t i = 0; i < whole->findings->listed.count && status == EXIT_DONE; i++) {
        status = write_script(guard, whole, i + 1, folder);
    }
    return status;
}

static exit_status write_form(const output_guard *guard, const simulation *whole,
                              void (*add_form)(buffer *, const simulation *), const char *path) {
    buffer text = {0};
    add_form(&text, whole);
    exit_status status = write_output(guard, path, &text);
    buffer_free(&text);
    return status;
}

static exit_status write_report(const invocation *call, const output_guard *guard,
                                const simulation *whole) {
    const char *page = option_text(call, "html");
    const char *folder = option_text(call, "scripts");
    if (option_given(call, "json")) {
        print_json_report(stdout, whole);
    } else if (!is_standard_output(page)) {
        write_form(guard, whole, add_text_report, NULL);
    }
    exit_status status = page ? write_form(guard, whole, add_html_report, page) : EXIT_DONE;
    return folder && status == EXIT_DONE ? write_scripts(guard, whole, folder) : status;
}

static exit_status check_coverage(const results *found, double min_coverage) {
    double share = overall_coverage(found);
    if (share + 1e-12 >= min_coverage / 100) { /* so that rounding cannot fail an exact match */
        return EXIT_DONE;
    }
    fflush(stdout);
    return fail("coverage is %g%%, below the %g%% of --min-coverage", 100 * share, min_coverage);
}

static exit_status check_stalls(const results *found, const finding_list *findings,
                                double max_stalls) {
    uint32_t stalled = stalled_runs(found);
    if (ratio(stalled, found->asked->runs) - 1e-12 <= max_stalls / 100) {
        return EXIT_DONE;
    }
    fflush(stdout);
    return fail("%" PRIu32 " of %" PRIu32 " runs stall, above the %g%% of --max-stalls%s", stalled,
                found->asked->runs, max_stalls,
                findings->counts[FINDING_SEARCH_GAVE_UP] > 0
                    ? "; the search for a scenario's win gave up, which may be the cause"
                    : "");
}

static exit_status check_limits(const invocation *call, const request *wanted,
                                const simulation *whole) {
    exit_status status = check_coverage(whole->found, wanted->min_coverage);
    if (option_given(call, "max-stalls") &&
        check_stalls(whole->found, whole->findings, wanted->max_stalls) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    return status;
}

static exit_status report_on(const invocation *call, const request *wanted, results *found) {
    if (option_given(call, "max-stalls") &&
        !(story_can_stall(found) && wanted->asked.days >= wanted->asked.stall_days)) {
        return fail("no run could stall, so --max-stalls would check nothing: it needs a story or "
                    "an --ending, --answers above 0, and at least --stall-days days");
    }
    if (!wanted->asked.survey && (option_given(call, "html") || wanted->min_coverage > 0)) {
        return fail("those reports hold no figures: make them with --survey");
    }
    results_finish(found);
    finding_list findings;
    thorp_result result = findings_gather(&findings, found, wanted->findings, wanted->threads);
    simulation whole = {found, &findings, call->operands[0], call->bases};
    exit_status status = result == THORP_OK
                             ? write_report(call, wanted->guard, &whole)
                             : fail("cannot play a run again: %s", thorp_result_text(result));
    if (status == EXIT_DONE) {
        status = check_limits(call, wanted, &whole);
    }
    findings_free(&findings);
    return status;
}

static exit_status print_script(const catalog *index, const request *wanted) {
    script_end end = {{wanted->script_run, wanted->asked.days}, STOP_IN_EVENING, NO_INDEX};
    buffer script = {0};
    thorp_result result = add_script(&script, index, &wanted->asked, end);
    exit_status status = result == THORP_OK
                             ? write_output(NULL, NULL, &script)
                             : fail("cannot play that run: %s", thorp_result_text(result));
    buffer_free(&script);
    return status;
}

/* ---- The command ---- */

static exit_status merge_results(const invocation *call, catalog *index, plan *asked,
                                 results *found) {
    buffer error = {0};
    exit_status status =
        merge_reports(index, call->operands + 1, call->operand_count - 1, asked, found, &error)
            ? mark_endings(index, asked->ending)
            : fail("%s", buffer_text(&error));
    buffer_free(&error);
    return status;
}

static exit_status play_for_results(catalog *index, const request *wanted, results *found) {
    if (mark_endings(index, wanted->asked.ending) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    results_init(found, index, &wanted->asked);
    FILE *terminal = platform_is_terminal(stderr) ? stderr : NULL;
    buffer error = {0};
    exit_status status = play_all_runs(found, wanted->threads, terminal, &error)
                             ? EXIT_DONE
                             : fail("%s", buffer_text(&error));
    buffer_free(&error);
    return status;
}

static exit_status simulate(const invocation *call, catalog *index, request *wanted) {
    wanted->asked.start = index->calendar.first_date;
    if (read_start_option(call, index, &wanted->asked.start) != EXIT_DONE) {
        return EXIT_USAGE;
    }
    if (wanted->script_run) {
        return print_script(index, wanted);
    }
    if (check_output(wanted->guard, option_text(call, "html")) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    results found = {0};
    exit_status status = option_given(call, "merge")
                             ? merge_results(call, index, &wanted->asked, &found)
                             : play_for_results(index, wanted, &found);
    if (status == EXIT_DONE) {
        status = report_on(call, wanted, &found);
    }
    results_free(&found);
    return status;
}

static exit_status run(const invocation *call) {
    request wanted;
    opened_source source;
    exit_status status = read_request(call, &wanted);
    if (status == EXIT_DONE) {
        status = source_open_operand(call, false, &source);
    }
    if (status != EXIT_DONE) {
        return status;
    }
    for (int i = 1; i < call->operand_count; i++) {
        guard_file(&source.guard, call->operands[i], "it is a report that is being merged");
    }
    wanted.guard = &source.guard;
    catalog index;
    if (wanted.asked.survey || *wanted.asked.ending) {
        catalog_read(&index, source.pack);
    } else {
        catalog_read_calendar(&index, source.pack);
    }
    status = simulate(call, &index, &wanted);
    catalog_free(&index);
    source_close(&source);
    return status;
}

static const flag options[] = {
    {"runs", "N", "how many playthroughs (500)"},
    {"days", "N", "the length of each (60)"},
    {"start", "DATE", "the first day (2026-01-01, or the first of the game's calendar)"},
    {"answers", "N", "slots, and visits, in each day or phase (3); 0 only generates days"},
    {"survey", NULL, "with --answers 0, still count what stands in the days"},
    {"seed", "TEXT", "run 7 plays with the seed TEXT/7 (thorp)"},
    {"threads", "N", "how many threads (one for each core)"},
    {"ending", "CHOICES", "the choices that end the story, with commas between"},
    {"stall-days", "N", "days without anything new that count as a stall (14)"},
    {"min-coverage", "PCT", "fail if a smaller share of the content was seen"},
    {"max-stalls", "PCT", "fail if a larger share of the runs stall; 0 for any"},
    {"json", NULL, "print the whole report as JSON"},
    {"html", "FILE", "also write a page with charts"},
    {"findings", "N", "how many findings of each kind to list (10)"},
    {"scripts", "DIR", "also write a play script for each finding"},
    {"script-of", "RUN", "only print the play script of that run"},
    {"first-run", "N", "the number of the first run (1), to split the work"},
    {"merge", NULL, "add up the JSON reports given after SRC"},
    BASE_FLAG,
    {0},
};

const command command_simulate = {
    .name = "simulate",
    .operands = "SRC [REPORT...]",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Play at random many times, and report what players would meet",
    .details = "Reports coverage, story that lost its villager or its slot, stalls, empty slots,\n"
               "repetition, villagers, chapters and stats. Each finding comes with a seed and a\n"
               "script for `thorp play`. The report is the same for any number of threads.\n",
    .example = "thorp simulate content --runs 200 --html report.html --min-coverage 100\n"
               "thorp simulate content --runs 100 --json > a.json\n"
               "thorp simulate content --runs 100 --first-run 101 --json > b.json\n"
               "thorp simulate content --merge a.json b.json\n",
    .options = options,
    .run = run,
};
