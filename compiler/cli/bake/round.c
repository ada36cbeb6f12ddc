#include "cli/bake/round.h"

#include "base/characters.h"
#include "base/memory.h"
#include "cli/bake/formats.h"
#include "cli/bake/outputs.h"
#include "cli/folder.h"
#include "driver/render.h"
#include "model/locales/coverage.h"
#include "tools/diff/released.h"

#include <inttypes.h>

static void show_log(const pipeline *run, report_format format) {
    diagnostic_list entries = diagnostics_settle(run->log);
    if (format == FORMAT_TEXT) {
        print_diagnostics(&run->tree, entries);
        return;
    }
    location_table places = location_table_make(&run->tree, entries, 0);
    choose_foremost(entries, &places.pool);
    (format == FORMAT_JSON ? print_as_json : print_as_sarif)(entries, &places);
    location_table_free(&places);
}

static uint32_t count_own_records(const model *content, uint32_t database_index) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < model_count(content, database_index); i++) {
        count += !place_is_in_base(model_record(content, database_index, i)->at);
    }
    return count;
}

static void add_counts(const model *content, buffer *summary) {
    static const struct {
        uint32_t database;
        const char *one;
    } counted[] = {{DB_VILLAGERS, "villager"},
                   {DB_DESTINATIONS, "destination"},
                   {DB_OPPORTUNITIES, "opportunity"},
                   {DB_CHOICES, "choice"},
                   {DB_SCENARIOS, "scenario"}};
    for (size_t i = 0; i < COUNT_OF(counted); i++) {
        uint32_t count = count_own_records(content, counted[i].database);
        const char *many = content->databases.items[counted[i].database].name;
        buffer_printf(summary, "%s%" PRIu32 " %s", i ? ", " : ": ", count,
                      count == 1 ? counted[i].one : many);
    }
    if (content->add_on) {
        uint32_t count = content->add_on->patches.count;
        buffer_printf(summary, ", %" PRIu32 " %s", count, count == 1 ? "patch" : "patches");
    }
}

static void show_summary(const bake_request *request, const pipeline *run) {
    const char *pack = request->outputs[OUTPUT_PACK];
    buffer summary = {0};
    buffer_add_text(&summary, pack ? "Baked " : "Checked ");
    add_visible(&summary, pack ? pack : run->tree.root);
    if (pack) {
        buffer_printf(&summary, " (%zu KiB)", (run->pack.size + 1023) / 1024);
    }
    add_counts(&run->content, &summary);
    puts(buffer_text(&summary));
    buffer_truncate(&summary, 0);
    describe_coverage(&run->content, &summary);
    if (summary.size) {
        printf("Translated: %s\n", buffer_text(&summary));
    }
    buffer_free(&summary);
}

/* Warnings become errors last, so that they cannot hide what the baseline has to say. */
static bool bake_and_judge(const bake_request *request, pipeline *run) {
    bool is_baked = pipeline_run(run, request->root, &request->options);
    if (is_baked && request->complete_locale) {
        check_complete(&run->content, request->complete_locale, run->log);
    }
    if (is_baked && request->baseline_pack) {
        check_baseline(run, request->baseline_pack);
    }
    if (is_baked && request->add_ons.count) {
        check_add_ons(run, request->baseline_pack, request->add_ons);
    }
    if (request->warnings_are_errors) {
        diagnostics_promote_warnings(run->log);
    }
    return !diagnostics_have_errors(run->log);
}

exit_status bake_round(const bake_request *request, pipeline *run) {
    bool is_sound = bake_and_judge(request, run);
    show_log(run, request->format);
    exit_status status = is_sound ? write_outputs(request, run) : EXIT_FAULT;
    if (status == EXIT_DONE && request->format == FORMAT_TEXT && !takes_standard_output(request)) {
        show_summary(request, run);
    }
    return status;
}
