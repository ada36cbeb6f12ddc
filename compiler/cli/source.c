#include "cli/source.h"

#include "cli/folder.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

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
    exit_status status = read_folder(path, &(pipeline_options){.embed_assets = embed_assets}, &run);
    guard_content(&source->guard, &run.tree);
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
    if (!is_folder) {
        guard_file(&source->guard, path, "it is the pack that is being read");
    }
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
    guard_free(&source->guard);
    *source = (opened_source){0};
}
