#include "cli/source.h"

#include "cli/folder.h"
#include "driver/input.h"
#include "platform/platform.h"

#include <string.h>

static exit_status refuse_pack(const char *path, const char *cause) {
    return fail("cannot open %s: %s", path, cause);
}

exit_status source_open_bytes(const char *path, buffer bytes, opened_source *source) {
    *source = (opened_source){.bytes = bytes};
    thorp_result result =
        thorp_pack_open_memory(buffer_text(&bytes), bytes.size, NULL, &source->pack);
    if (result != THORP_OK) {
        source_close(source);
        return refuse_pack(path, thorp_result_text(result));
    }
    guard_file(&source->guard, path, "it is the pack that is being read");
    return EXIT_DONE;
}

exit_status source_open_pack(const char *path, opened_source *source) {
    buffer bytes = {0};
    const char *cause = read_pack_or_save(path, &bytes);
    if (cause) {
        buffer_free(&bytes);
        return refuse_pack(path, cause);
    }
    return source_open_bytes(path, bytes, source);
}

static void keep_removed_ids(const project *game, opened_source *source) {
    for (uint32_t i = 0; i < game->removed.count; i++) {
        const char *id = game->removed.items[i].id;
        LIST_PUSH(source->removed, arena_copy_text(&source->pool, id, strlen(id)));
    }
}

static exit_status bake_in_memory(const char *path, bool embed_assets, opened_source *source) {
    pipeline run;
    exit_status status = read_folder(path, &(pipeline_options){.embed_assets = embed_assets}, &run);
    if (status == EXIT_DONE) {
        status = source_open_bytes(path, run.pack, source);
        run.pack = (buffer){0};
    }
    if (status == EXIT_DONE) {
        guard_content(&source->guard, &run.tree);
        keep_removed_ids(&run.content.project, source);
        source->tree = run.tree;
        run.tree = (source_tree){0};
    }
    pipeline_free(&run);
    return status;
}

bool is_folder(const char *path) {
    file_status found;
    return platform_stat(path, &found) && found.kind == FILE_FOLDER;
}

exit_status source_open(const char *path, bool embed_assets, opened_source *source) {
    *source = (opened_source){0};
    return is_folder(path) ? bake_in_memory(path, embed_assets, source)
                           : source_open_pack(path, source);
}

void source_close(opened_source *source) {
    thorp_pack_close(source->pack);
    buffer_free(&source->bytes);
    source_tree_free(&source->tree);
    LIST_FREE(source->removed);
    arena_free(&source->pool);
    guard_free(&source->guard);
    *source = (opened_source){0};
}
