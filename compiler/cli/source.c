#include "cli/source.h"

#include "platform/platform.h"
#include "source/render.h"

#include <errno.h>
#include <string.h>

void print_diagnostics(const source_tree *tree, diagnostic_list entries) {
    render_style style = {.colour = wants_colour(stderr),
                          .width =
                              platform_is_terminal(stderr) ? platform_terminal_width(stderr) : 0};
    buffer text = {0};
    render_diagnostics(tree, entries, style, &text);
    fputs(buffer_text(&text), stderr);
    buffer_free(&text);
}

static exit_status run_or_show_errors(const char *path, const pipeline_options *options,
                                      pipeline *run) {
    if (pipeline_run(run, path, options)) {
        return EXIT_DONE;
    }
    print_diagnostics(&run->tree, diagnostics_settle_errors(run->log));
    return EXIT_FAULT;
}

exit_status source_read_folder(const char *path, pipeline_goal goal, pipeline *run) {
    return run_or_show_errors(path, &(pipeline_options){.goal = goal}, run);
}

static exit_status refuse_pack(const char *path, const char *cause) {
    return fail("cannot open %s: %s", path, cause);
}

exit_status source_open_pack(const char *path, uint32_t flags, thorp_pack **pack) {
    file_status status;
    if (!platform_stat(path, &status)) {
        return refuse_pack(path, strerror(errno));
    }
    if (status.kind != FILE_REGULAR) {
        return refuse_pack(path, "it is not a pack file");
    }
    thorp_pack_desc desc = {.size = sizeof desc, .flags = flags};
    thorp_result result = thorp_pack_open_path(path, &desc, pack);
    if (result == THORP_OK) {
        return EXIT_DONE;
    }
    return refuse_pack(path, result == THORP_ERROR_READ && errno ? strerror(errno)
                                                                 : thorp_result_text(result));
}

static exit_status bake_in_memory(const char *path, bool embed_assets, opened_source *source) {
    pipeline run;
    exit_status status =
        run_or_show_errors(path, &(pipeline_options){.embed_assets = embed_assets}, &run);
    source->bytes = run.pack;
    run.pack = (buffer){0};
    pipeline_free(&run);
    if (status != EXIT_DONE) {
        return status;
    }
    thorp_result result =
        thorp_pack_open_memory(source->bytes.bytes, source->bytes.size, NULL, &source->pack);
    return result == THORP_OK ? EXIT_DONE : refuse_pack(path, thorp_result_text(result));
}

exit_status source_open(const char *path, bool embed_assets, opened_source *source) {
    *source = (opened_source){0};
    file_status found;
    bool is_folder = platform_stat(path, &found) && found.kind == FILE_FOLDER;
    exit_status status = is_folder ? bake_in_memory(path, embed_assets, source)
                                   : source_open_pack(path, 0, &source->pack);
    if (status != EXIT_DONE) {
        source_close(source);
    }
    return status;
}

void source_close(opened_source *source) {
    thorp_pack_close(source->pack);
    buffer_free(&source->bytes);
    *source = (opened_source){0};
}
