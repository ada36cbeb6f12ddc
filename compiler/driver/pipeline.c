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
        check_reachability(&alone, false, log);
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
    model_finish_reading(&run->content);
    check_small_assets(&run->tree, run->log);
    warn_if_empty(&run->tree, run->log);
    if (options->goal != GOAL_UNTRANSLATED_MODEL && !diagnostics_have_errors(run->log)) {
        check_placeholders(&run->content, options->threads, run->log);
        read_translations(&run->content, run->log);
        if (run->content.add_on) {
            merge_locales_of_base(&run->content);
        }
    }
    return !diagnostics_have_errors(run->log);
}

/* The proofs and the parts of the pack only read the model, so they run side by side. The longest
 * job comes first, and each scenario is one. */
enum { JOB_REACHABILITY, JOB_FIRST_PART, JOB_FIRST_SCENARIO = JOB_FIRST_PART + PACK_PARTS };

typedef struct last_passes {
    pipeline *run;
    const pipeline_options *options;
    emitter *pack;
    atomic_uint parts_drafted;
} last_passes;

static void run_last_pass(void *context, size_t job, unsigned worker) {
    (void)worker;
    last_passes *passes = context;
    pipeline *run = passes->run;
    if (job >= JOB_FIRST_SCENARIO) {
        uint32_t searched = (uint32_t)(job - JOB_FIRST_SCENARIO);
        check_scenario(model_record(&run->content, DB_SCENARIOS, searched), run->log);
    } else if (job >= JOB_FIRST_PART) {
        emit_draft(passes->pack, (pack_part)(job - JOB_FIRST_PART));
        if (++passes->parts_drafted == PACK_PARTS) {
            emit_finish(passes->pack, passes->options->embed_assets, &run->pack, run->log);
        }
    } else if (passes->options->prove) {
        check_reachability(&run->content, !passes->options->undated, run->log);
    }
}

static void make_pack(pipeline *run, const pipeline_options *options) {
    last_passes passes = {run, options, emit_begin(&run->content)};
    size_t searches = options->prove ? model_count(&run->content, DB_SCENARIOS) : 0;
    platform_run_parallel(JOB_FIRST_SCENARIO + searches, options->threads, run_last_pass, &passes);
    blame_add_on(run, options->prove);
    if (run->content.add_on && !diagnostics_have_errors(run->log)) {
        bases_link(&run->bases, &run->pack, run->content.project.at, &run->linked, run->log);
    }
}

static pipeline_options with_threads(const pipeline_options *options) {
    pipeline_options chosen = *options;
    chosen.threads = chosen.threads ? chosen.threads : platform_core_count();
    return chosen;
}

static bool is_huge(const source_tree *tree) {
    enum { HUGE_VILLAGE_BYTES = 32 << 20 };
    uint64_t size = 0;
    for (uint32_t i = 0; i < tree->files.count; i++) {
        size += tree->files.items[i].kind == SOURCE_VILLAGE ? tree->files.items[i].size : 0;
    }
    return size >= HUGE_VILLAGE_BYTES;
}

bool pipeline_run(pipeline *run, const char *root, const pipeline_options *options) {
    pipeline_options chosen = with_threads(options);
    *run = (pipeline){.log = diagnostics_create()};
    bool found = source_tree_scan_with(&run->tree, root, chosen.unsaved, run->log);
    model_init(&run->content, &run->tree);
    if (chosen.prove && is_huge(&run->tree)) {
        platform_keep_heap_lean();
    }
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
    pipeline_options chosen = with_threads(options);
    make_pack(run, &chosen);
}
