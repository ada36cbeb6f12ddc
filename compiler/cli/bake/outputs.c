#include "cli/bake/outputs.h"

#include "emit/depfile.h"
#include "emit/ids.h"
#include "platform/platform.h"

#include <string.h>

bool takes_standard_output(const bake_request *request) {
    for (int kind = 0; kind < OUTPUT_COUNT; kind++) {
        if (is_standard_output(request->outputs[kind])) {
            return true;
        }
    }
    return false;
}

/* An untouched header makes a build recompile nothing. */
static exit_status write_if_changed(const output_guard *guard, const char *path,
                                    const buffer *bytes) {
    file_status status;
    buffer old = {0};
    bool is_same = !is_standard_output(path) && platform_stat(path, &status) &&
                   status.kind == FILE_REGULAR && platform_read_file(path, bytes->size, &old) &&
                   old.size == bytes->size &&
                   memcmp(buffer_text(&old), buffer_text(bytes), old.size) == 0;
    buffer_free(&old);
    return is_same ? EXIT_DONE : write_output(guard, path, bytes);
}

static exit_status write_ids(const output_guard *guard, const char *path, const model *content,
                             void (*emit)(const model *, buffer *)) {
    buffer code = {0};
    emit(content, &code);
    exit_status status = write_if_changed(guard, path, &code);
    buffer_free(&code);
    return status;
}

static exit_status write_depfile(const output_guard *guard, const bake_request *request,
                                 const source_tree *tree) {
    const char *pack = request->outputs[OUTPUT_PACK];
    bool has_baseline = request->baseline && !is_same_file(request->baseline, pack);
    buffer rules = {0};
    LIST(const char *) packs = {0};
    for (uint32_t i = 0; i < request->options.bases.count; i++) {
        LIST_PUSH(packs, request->options.bases.items[i]);
    }
    for (uint32_t i = 0; i < request->add_ons.count; i++) {
        LIST_PUSH(packs, request->add_ons.items[i].path);
    }
    if (has_baseline) {
        LIST_PUSH(packs, request->baseline);
    }
    const char *unlisted = emit_depfile(tree, pack, (path_slice){packs.items, packs.count}, &rules);
    LIST_FREE(packs);
    exit_status status = write_output(guard, request->outputs[OUTPUT_DEPFILE], &rules);
    if (unlisted) {
        remark("thorp: a depfile cannot name \"%s\", so every build will bake again", unlisted);
    }
    buffer_free(&rules);
    return status;
}

static exit_status write_one(const output_guard *guard, const bake_request *request,
                             const pipeline *run, output_kind kind) {
    const char *path = request->outputs[kind];
    switch (kind) {
    case OUTPUT_HEADER: return write_ids(guard, path, &run->content, emit_c_ids);
    case OUTPUT_CSHARP: return write_ids(guard, path, &run->content, emit_csharp_ids);
    case OUTPUT_TYPESCRIPT: return write_ids(guard, path, &run->content, emit_typescript_ids);
    case OUTPUT_DEPFILE: return write_depfile(guard, request, &run->tree);
    default: return write_output(guard, path, &run->pack);
    }
}

/* The pack alone may replace the baseline, which is how each bake is held against the last. */
static exit_status check_outputs(const output_guard *guard, const bake_request *request) {
    exit_status status = EXIT_DONE;
    for (int kind = 0; kind < OUTPUT_COUNT && status == EXIT_DONE; kind++) {
        const char *path = request->outputs[kind];
        bool is_baseline = path && request->baseline && is_same_file(path, request->baseline);
        status = is_baseline && kind != OUTPUT_PACK
                     ? fail("cannot write %s: it is the baseline", path)
                     : check_output(guard, path);
    }
    return status;
}

exit_status write_outputs(const bake_request *request, const pipeline *run) {
    output_guard guard = {0};
    guard_content(&guard, &run->tree);
    guard_bases(&guard, request->options.bases);
    for (uint32_t i = 0; i < request->add_ons.count; i++) {
        guard_file(&guard, request->add_ons.items[i].path, "it is a published add-on");
    }
    exit_status status = check_outputs(&guard, request);
    for (int kind = 0; kind < OUTPUT_COUNT && status == EXIT_DONE; kind++) {
        if (request->outputs[kind]) {
            status = write_one(&guard, request, run, (output_kind)kind);
        }
    }
    guard_free(&guard);
    return status;
}
