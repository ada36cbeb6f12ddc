#include "emit/pipeline.h"

#include "emit/pack.h"
#include "model/read.h"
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

static bool read_model(pipeline *run, const pipeline_options *options) {
    read_village(&run->content, options->threads, run->log);
    read_scenarios(&run->content, run->log);
    resolve_references(&run->content, options->threads, run->log);
    check_small_assets(&run->tree, run->log);
    if (options->goal != GOAL_UNTRANSLATED_MODEL && !diagnostics_have_errors(run->log)) {
        read_translations(&run->content, run->log);
    }
    return !diagnostics_have_errors(run->log);
}

static void make_pack(pipeline *run, const pipeline_options *options) {
    pack_options packing = {.embed_assets = options->embed_assets, .threads = options->threads};
    emit_pack(&run->content, &packing, &run->pack, run->log);
}

bool pipeline_run(pipeline *run, const char *root, const pipeline_options *options) {
    pipeline_options chosen = *options;
    chosen.threads = chosen.threads ? chosen.threads : platform_core_count();
    *run = (pipeline){.log = diagnostics_create()};
    bool found = source_tree_scan(&run->tree, root, run->log);
    model_init(&run->content, &run->tree);
    if (found && read_model(run, &chosen) && chosen.goal == GOAL_PACK) {
        make_pack(run, &chosen);
    }
    if (chosen.warnings_are_errors) {
        diagnostics_promote_warnings(run->log);
    }
    return !diagnostics_have_errors(run->log);
}

void pipeline_free(pipeline *run) {
    buffer_free(&run->pack);
    model_free(&run->content);
    source_tree_free(&run->tree);
    diagnostics_destroy(run->log);
}
