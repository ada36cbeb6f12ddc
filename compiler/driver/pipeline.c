#include "driver/pipeline.h"

#include "check/check.h"
#include "emit/pack.h"
#include "model/placeholders.h"
#include "platform/platform.h"

/* Git LFS keeps its pointers below this size. */
enum { POINTER_BYTES = 1024 };

/* An asset that is only named is never read, but must not be a pointer or a broken link either. */
static void check_small_assets(const source_tree *tree, diagnostics *log) {
    buffer bytes = {0};
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (file->kind == SOURCE_OTHER && source_is_input(file) && file->size < POINTER_BYTES) {
            source_read_bytes(tree, i, &bytes, log);
        }
    }
    buffer_free(&bytes);
}

/* Most likely the wrong folder was named. */
static void warn_if_empty(const source_tree *tree, diagnostics *log) {
    for (uint32_t i = 0; i < tree->files.count; i++) {
        if (tree->files.items[i].kind != SOURCE_OTHER) {
            return;
        }
    }
    diagnostic *entry =
        report(log, CODE_NO_CONTENT, NOWHERE, "this folder holds no .json or .thorp file");
    diagnostic_suggest(entry,
                       "name the folder that has the content, or start one with `thorp init`");
}

/* What the same passes find in the base without the add-on. */
static void check_base_alone(pipeline *run, bool proves, diagnostics *log) {
    model alone;
    model_init(&alone, &run->tree);
    add_on_begin(&alone, &run->bases.base, log);
    alone.project.written_for = run->content.project.written_for;
    unpack_base(&alone, log);
    resolve_references(&alone, 1, log);
    if (proves) {
        check_reachability(&alone, log);
    }
    model_free(&alone);
}

static void blame_add_on(pipeline *run, bool has_proved) {
    if (!run->content.add_on || diagnostics_count(run->log) == 0) {
        return;
    }
    diagnostics *inherited = diagnostics_create();
    if (findings_lie_in_base(run->log)) {
        check_base_alone(run, has_proved, inherited);
    }
    place_findings(&run->content, inherited, run->log);
    diagnostics_destroy(inherited);
}

static bool open_bases(pipeline *run, path_slice paths) {
    if (!bases_open(&run->bases, paths, run->log)) {
        return false;
    }
    uint32_t reported = diagnostics_count(run->log);
    add_on_begin(&run->content, &run->bases.base, run->log);
    return diagnostics_count(run->log) == reported;
}

static bool read_model(pipeline *run, const pipeline_options *options) {
    if (options->bases.count && !open_bases(run, options->bases)) {
        return false;
    }
    /* What is read from an add-on's files depends on its bases, which the cache cannot see. */
    if (options->cache && !options->bases.count) {
        model_use_cache(&run->content, options->cache);
    }
    read_village(&run->content, options->threads, run->log);
    read_scenarios(&run->content, run->log);
    resolve_references(&run->content, options->threads, run->log);
    blame_add_on(run, false);
    if (diagnostics_have_errors(run->log)) {
        blame_stray_copies(&run->content, run->log);
    }
    check_small_assets(&run->tree, run->log);
    warn_if_empty(&run->tree, run->log);
    if (options->goal != GOAL_UNTRANSLATED_MODEL && !diagnostics_have_errors(run->log)) {
        check_placeholders(&run->content, run->log);
        read_translations(&run->content, run->log);
        if (run->content.add_on) {
            merge_locales_of_base(&run->content);
        }
    }
    return !diagnostics_have_errors(run->log);
}

/* These only read the model, so they run side by side. */
enum { JOB_PACK, JOB_REACHABILITY, JOB_SCENARIOS, JOB_COUNT };

typedef struct last_passes {
    pipeline *run;
    const pipeline_options *options;
} last_passes;

static void run_last_pass(void *context, size_t job, unsigned worker) {
    (void)worker;
    pipeline *run = ((last_passes *)context)->run;
    const pipeline_options *options = ((last_passes *)context)->options;
    pack_options packing = {.embed_assets = options->embed_assets, .threads = options->threads};
    switch (job) {
    case JOB_PACK: emit_pack(&run->content, &packing, &run->pack, run->log); break;
    case JOB_REACHABILITY: check_reachability(&run->content, run->log); break;
    default: check_scenarios(&run->content, run->log); break;
    }
}

static void make_pack(pipeline *run, const pipeline_options *options) {
    size_t jobs = options->prove ? JOB_COUNT : 1;
    platform_run_parallel(jobs, options->threads, run_last_pass, &(last_passes){run, options});
    blame_add_on(run, options->prove);
    if (run->content.add_on && !diagnostics_have_errors(run->log)) {
        bases_link(&run->bases, &run->pack, run->content.project.at, &run->linked, run->log);
    }
}

bool pipeline_run(pipeline *run, const char *root, const pipeline_options *options) {
    pipeline_options chosen = *options;
    chosen.threads = chosen.threads ? chosen.threads : platform_core_count();
    *run = (pipeline){.log = diagnostics_create()};
    bool found = source_tree_scan_with(&run->tree, root, chosen.unsaved, run->log);
    model_init(&run->content, &run->tree);
    if (found && read_model(run, &chosen) && chosen.goal == GOAL_PACK) {
        make_pack(run, &chosen);
    }
    return !diagnostics_have_errors(run->log);
}

void pipeline_free(pipeline *run) {
    buffer_free(&run->pack);
    buffer_free(&run->linked);
    model_free(&run->content);
    bases_close(&run->bases);
    source_tree_free(&run->tree);
    diagnostics_destroy(run->log);
}

void pipeline_finish(pipeline *run, const pipeline_options *options) {
    pipeline_options chosen = *options;
    chosen.threads = chosen.threads ? chosen.threads : platform_core_count();
    make_pack(run, &chosen);
}
