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

exit_status source_bake(const char *path, const pipeline_options *options, pipeline *run,
                        opened_source *source) {
    *source = (opened_source){0};
    exit_status status = read_folder(path, options, run);
    if (status == EXIT_DONE) {
        buffer *playable = options->bases.count ? &run->linked : &run->pack;
        status = source_open_bytes(path, *playable, source);
        *playable = (buffer){0};
    }
    if (status == EXIT_DONE) {
        guard_content(&source->guard, &run->tree);
        source->add_on = run->pack;
        run->pack = (buffer){0};
    }
    return status;
}

static exit_status bake_in_memory(const char *path, const pipeline_options *options,
                                  opened_source *source) {
    pipeline run;
    exit_status status = source_bake(path, options, &run, source);
    if (status == EXIT_DONE) {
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

/* Replaces an open add-on with the result. */
static exit_status link_to_bases(const char *path, path_slice paths, opened_source *source) {
    diagnostics *log = diagnostics_create();
    opened_bases bases;
    buffer linked = {0};
    bool is_linked =
        bases_open(&bases, paths, log) && bases_link(&bases, &source->bytes, NOWHERE, &linked, log);
    if (!is_linked) {
        print_diagnostics(&(source_tree){.root = path}, diagnostics_settle(log));
    }
    bases_close(&bases);
    diagnostics_destroy(log);
    opened_source own = *source;
    *source = (opened_source){0};
    exit_status status = is_linked ? source_open_bytes(path, linked, source) : EXIT_FAULT;
    if (status == EXIT_DONE) {
        source->add_on = own.bytes;
        own.bytes = (buffer){0};
    }
    source_close(&own);
    return status;
}

static exit_status open_playable_pack(const char *path, path_slice bases, opened_source *source) {
    exit_status status = source_open_pack(path, source);
    if (status != EXIT_DONE || (!bases.count && !is_add_on(source->pack))) {
        return status;
    }
    if (bases.count && is_add_on(source->pack)) {
        return link_to_bases(path, bases, source);
    }
    source_close(source);
    return bases.count ? fail("%s is a game's pack, and only an add-on takes --base", path)
                       : fail("%s is an add-on's pack, which cannot be played by itself; name the "
                              "game's pack with --base, or join them with `thorp link`",
                              path);
}

exit_status source_open_operand(const invocation *call, bool embed_assets, opened_source *source) {
    const char *path = call->operands[0];
    const pipeline_options options = {.embed_assets = embed_assets, .bases = call->bases};
    *source = (opened_source){0};
    exit_status status = is_folder(path) ? bake_in_memory(path, &options, source)
                                         : open_playable_pack(path, call->bases, source);
    if (status == EXIT_DONE) {
        guard_bases(&source->guard, call->bases);
    }
    return status;
}

exit_status source_open_version(const char *path, path_slice bases, opened_source *source) {
    *source = (opened_source){0};
    if (is_folder(path)) {
        return bake_in_memory(path, &(pipeline_options){.bases = bases}, source);
    }
    exit_status status = source_open_pack(path, source);
    if (status != EXIT_DONE || !is_add_on(source->pack)) {
        return status;
    }
    if (bases.count) {
        return link_to_bases(path, bases, source);
    }
    source_close(source);
    return fail("%s is an add-on's pack; name the game's pack with --base", path);
}

void source_close(opened_source *source) {
    thorp_pack_close(source->pack);
    buffer_free(&source->add_on);
    buffer_free(&source->bytes);
    source_tree_free(&source->tree);
    LIST_FREE(source->removed);
    arena_free(&source->pool);
    guard_free(&source->guard);
    *source = (opened_source){0};
}
