#include "cli/bake/outputs.h"

#include "base/characters.h"
#include "emit/depfile.h"
#include "emit/ids.h"
#include "platform/platform.h"

#include <string.h>

bool takes_standard_output(const bake_request *request) {
    for (int kind = 0; kind < OUTPUT_COUNT; kind++) {
        if (request->outputs[kind] && strcmp(request->outputs[kind], "-") == 0) {
            return true;
        }
    }
    return false;
}

static bool is_same_file(const char *path, const file_status *other) {
    file_status status;
    return platform_stat(path, &status) && status.device == other->device &&
           status.node == other->node;
}

static bool is_an_input(const char *path, const source_tree *tree) {
    file_status status;
    bool exists = platform_stat(path, &status);
    for (uint32_t i = 0; exists && i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (file->size == status.size && source_is_input(file) &&
            is_same_file(file->disk_path, &status)) {
            return true;
        }
    }
    return false;
}

/* An untouched header makes a build recompile nothing. */
static exit_status write_if_changed(const char *path, const buffer *bytes) {
    file_status status;
    buffer old = {0};
    bool is_same = platform_stat(path, &status) && status.kind == FILE_REGULAR &&
                   platform_read_file(path, bytes->size, &old) && old.size == bytes->size &&
                   memcmp(buffer_text(&old), buffer_text(bytes), old.size) == 0;
    buffer_free(&old);
    return is_same ? EXIT_DONE : write_output(path, bytes);
}

static exit_status write_ids(const char *path, const model *content,
                             void (*emit)(const model *, buffer *)) {
    buffer code = {0};
    emit(content, &code);
    exit_status status = write_if_changed(path, &code);
    buffer_free(&code);
    return status;
}

static exit_status write_depfile(const bake_request *request, const source_tree *tree) {
    const char *pack = request->outputs[OUTPUT_PACK];
    bool has_baseline = request->baseline && strcmp(request->baseline, pack) != 0;
    buffer rules = {0};
    const char *unlisted =
        emit_depfile(tree, pack, has_baseline ? request->baseline : NULL, &rules);
    exit_status status = write_output(request->outputs[OUTPUT_DEPFILE], &rules);
    if (unlisted) {
        buffer_truncate(&rules, 0);
        add_visible(&rules, unlisted);
        fprintf(stderr, "thorp: a depfile cannot name \"%s\", so every build will bake again\n",
                buffer_text(&rules));
    }
    buffer_free(&rules);
    return status;
}

static exit_status write_one(const bake_request *request, const pipeline *run, output_kind kind) {
    const char *path = request->outputs[kind];
    switch (kind) {
    case OUTPUT_HEADER: return write_ids(path, &run->content, emit_c_ids);
    case OUTPUT_CSHARP: return write_ids(path, &run->content, emit_csharp_ids);
    case OUTPUT_DEPFILE: return write_depfile(request, &run->tree);
    default: return write_output(path, &run->pack);
    }
}

exit_status write_outputs(const bake_request *request, const pipeline *run) {
    for (int kind = 0; kind < OUTPUT_COUNT; kind++) {
        if (request->outputs[kind] && is_an_input(request->outputs[kind], &run->tree)) {
            return fail("will not write over %s, which is part of the content",
                        request->outputs[kind]);
        }
    }
    exit_status status = EXIT_DONE;
    for (int kind = 0; kind < OUTPUT_COUNT && status == EXIT_DONE; kind++) {
        if (request->outputs[kind]) {
            status = write_one(request, run, (output_kind)kind);
        }
    }
    return status;
}
