#include "cli/bake/request.h"

#include "cli/bake/outputs.h"
#include "cli/bake/round.h"
#include "cli/source.h"
#include "cli/watch.h"

#include <string.h>

static const char *const format_words[] = {"text", "json", "sarif", NULL};
static const char *const output_options[OUTPUT_COUNT] = {"header", "csharp", "typescript",
                                                         "depfile", "output"};

static bool parse_outputs(const invocation *call, bake_request *request) {
    for (int kind = 0; kind < OUTPUT_COUNT; kind++) {
        const char *path = request->outputs[kind] = option_text(call, output_options[kind]);
        for (int other = 0; path && other < kind; other++) {
            const char *earlier = request->outputs[other];
            if (earlier && (strcmp(path, earlier) == 0 || is_same_file(path, earlier))) {
                fail_usage(call, "--%s and --%s name the same file", output_options[other],
                           output_options[kind]);
                return false;
            }
        }
    }
    if (request->format != FORMAT_TEXT && takes_standard_output(request)) {
        fail_usage(call, "--format %s needs standard output for itself",
                   format_words[request->format]);
        return false;
    }
    return true;
}

static bool parse_request(const invocation *call, bake_request *request) {
    *request = (bake_request){.root = call->operands[0],
                              .baseline = option_text(call, "baseline"),
                              .complete_locale = option_text(call, "complete"),
                              .warnings_are_errors = option_given(call, "werror"),
                              .options = {.prove = true,
                                          .bases = call->bases,
                                          .embed_assets = option_given(call, "embed-assets")}};
    uint32_t format = FORMAT_TEXT;
    bool understood = option_word(call, "format", format_words, &format) &&
                      option_threads(call, &request->options.threads);
    request->format = (report_format)format;
    request->options.undated = format == FORMAT_TEXT && !request->warnings_are_errors;
    return understood && parse_outputs(call, request);
}

static exit_status bake_once(const bake_request *request) {
    pipeline run;
    exit_status status = bake_round(request, &run);
    pipeline_free(&run);
    return status;
}

static exit_status watched_round(const void *request, pipeline *run) {
    return bake_round(request, run);
}

static exit_status watch_and_bake(const bake_request *request) {
    bake_request cached = *request;
    cached.options.cache = village_cache_create();
    exit_status status = watch_folder(&(watched_job){
        cached.root, cached.options.bases, cached.outputs, OUTPUT_COUNT, watched_round, &cached});
    village_cache_destroy(cached.options.cache);
    return status;
}

static exit_status open_baseline(bake_request *request, opened_source *baseline) {
    if (source_open_pack(request->baseline, baseline) != EXIT_DONE) {
        return EXIT_FAULT;
    }
    if (is_add_on(baseline->pack) && request->options.bases.count == 0) {
        return fail("the baseline %s is an add-on's pack; name the game's pack with --base",
                    request->baseline);
    }
    request->baseline_pack = &baseline->bytes;
    return EXIT_DONE;
}

exit_status check_or_bake(const invocation *call) {
    bake_request request;
    if (!parse_request(call, &request)) {
        return EXIT_USAGE;
    }
    opened_source baseline = {0};
    opened_add_ons add_ons;
    exit_status status = published_open(call->add_ons, &add_ons);
    request.add_ons = add_ons.list;
    if (status == EXIT_DONE && request.baseline) {
        status = open_baseline(&request, &baseline);
    }
    if (status == EXIT_DONE) {
        status = option_given(call, "watch") ? watch_and_bake(&request) : bake_once(&request);
    }
    published_close(&add_ons);
    source_close(&baseline);
    return status;
}
