/* thorp web: the player's page, with the runtime and a pack inside it. */
#include "cli/cli.h"

#ifdef THORP_WEB_LACKS

#define DETAILS "Not in this build, which did not find " THORP_WEB_LACKS "."

static exit_status run_web(const invocation *call) {
    (void)call;
    return fail("this thorp has no browser player, because its build did not find " THORP_WEB_LACKS
                ". Install clang and lld, then configure and build it again");
}

#else

#include "base/characters.h"
#include "base/hash.h"
#include "base/json_writer.h"
#include "cli/source.h"
#include "cli/watch.h"
#include "tools/play/placeholders.h"

#include <inttypes.h>
#include <string.h>
#include <thorp_web_page.h>
#include <thorp_web_wasm.h>

#define DETAILS                                                                                    \
    "SRC is a content folder, or a pack that was baked with --embed-assets. The page\n"            \
    "holds the runtime, the content and its images, and needs no server."

/* The page holds the pack as one string, and browsers' strings end at about 512 MiB. */
enum { MAX_PACK_MIB = 256 };
#define MAX_PACK_SIZE ((size_t)MAX_PACK_MIB << 20)

/* Content reaches the page only in this form, so nothing in it can be read as markup. */
static void add_base64(buffer *out, const unsigned char *bytes, size_t size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        size_t count = size - at < 3 ? size - at : 3;
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++) {
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        }
        char *group = memset(buffer_extend(out, 4), '=', 4);
        for (size_t i = 0; i <= count; i++) {
            group[i] = digits[(bits >> (18 - 6 * i)) & 63];
        }
    }
}

/* Copies the page up to `mark`, and returns what follows that. */
static const char *copy_to_mark(buffer *out, const char *page, const char *mark) {
    const char *found = strstr(page, mark);
    buffer_add(out, page, (size_t)(found - page));
    return found + strlen(mark);
}

/* The values of each declared placeholder, by its name. thorp.h does not list them. */
static void add_placeholders(buffer *page, const thorp_pack *pack) {
    game play = {.pack = pack};
    declaration_slice all = declared_placeholders(&play);
    json_writer json = {0};
    put_object(&json, NULL);
    for (uint32_t i = 0; i < all.count; i++) {
        const declaration *declared = &all.items[i];
        put_strings(&json, declared->name, declared->values.items, declared->values.count);
    }
    end_object(&json);
    add_base64(page, (const unsigned char *)json.pending.bytes, json.pending.size);
    json_writer_free(&json);
    arena_free(&play.scratch);
}

/* `watch` is what runtime/web/player/watch.js reads, or empty. */
static exit_status write_page(const char *path, const opened_source *source, const char *watch) {
    buffer page = {0};
    const char *rest = copy_to_mark(&page, (const char *)thorp_web_page, "%SCRIPT_SOURCES%");
    buffer_add_text(&page, *watch ? " 'self' file:" : "");
    rest = copy_to_mark(&page, rest, "%WASM%");
    add_base64(&page, thorp_web_wasm, thorp_web_wasm_size);
    rest = copy_to_mark(&page, rest, "%PACK%");
    add_base64(&page, (const unsigned char *)source->bytes.bytes, source->bytes.size);
    rest = copy_to_mark(&page, rest, "%PLACEHOLDERS%");
    add_placeholders(&page, source->pack);
    rest = copy_to_mark(&page, rest, "%WATCH%");
    add_base64(&page, (const unsigned char *)watch, strlen(watch));
    buffer_add_text(&page, rest);
    exit_status status = write_output(&source->guard, path, &page);
    buffer_free(&page);
    return status;
}

static void warn_of_missing_images(const char *path, const thorp_pack *pack) {
    uint32_t count = 0;
    if (thorp_pack_list_assets(pack, NULL, 0, &count) == THORP_OK && count > 0) {
        remark("thorp: warning: %s was baked without --embed-assets, so the page shows labelled "
               "tiles in place of its images. Give the content folder instead, or bake with "
               "--embed-assets",
               path);
    }
}

static exit_status check_pack(const char *path, const opened_source *source) {
    thorp_pack_info info;
    thorp_pack_describe(source->pack, &info);
    if (info.size > MAX_PACK_SIZE) {
        return fail("%s makes a pack of %" PRIu64 " bytes, and a page holds at most %d MiB", path,
                    info.size, MAX_PACK_MIB);
    }
    thorp_result result = thorp_pack_verify_assets(source->pack);
    if (result != THORP_OK) {
        return fail("cannot use the assets in %s: %s", path, thorp_result_text(result));
    }
    if (!info.has_embedded_assets) {
        warn_of_missing_images(path, source->pack);
    }
    return EXIT_DONE;
}

/* ---- Watching ---- */

typedef struct watched_page {
    const char *root;
    path_slice bases;
    const char *page;
    const char *stamp_file; /* a script that tells an open page which bake is the newest */
} watched_page;

/* The stamp comes last, so that a page which reloads for it finds the new content. */
static exit_status write_page_and_stamp(const watched_page *watched, const opened_source *source) {
    uint64_t stamp = hash_bytes(source->bytes.bytes, source->bytes.size);
    buffer text = {0};
    buffer_printf(&text, "%016" PRIx64 "/%s", stamp, path_name(watched->stamp_file));
    exit_status status = write_page(watched->page, source, buffer_text(&text));
    if (status == EXIT_DONE) {
        buffer_truncate(&text, 0);
        buffer_printf(&text, "thorpBaked(\"%016" PRIx64 "\");\n", stamp);
        status = write_output(&source->guard, watched->stamp_file, &text);
    }
    if (status == EXIT_DONE) {
        buffer_truncate(&text, 0);
        add_visible(&text, watched->page);
        printf("Wrote %s\n", buffer_text(&text));
    }
    buffer_free(&text);
    return status;
}

static exit_status write_watched_page(const void *context, pipeline *run) {
    const watched_page *watched = context;
    const pipeline_options options = {.embed_assets = true, .bases = watched->bases};
    opened_source source;
    exit_status status = source_bake(watched->root, &options, run, &source);
    if (status == EXIT_DONE) {
        guard_bases(&source.guard, watched->bases);
        status = check_pack(watched->root, &source);
    }
    if (status == EXIT_DONE) {
        status = write_page_and_stamp(watched, &source);
    }
    source_close(&source);
    return status;
}

static exit_status watch_page(const invocation *call, const char *root, const char *page) {
    if (is_standard_output(page)) {
        return fail_usage(call, "--watch needs a file to write again, not standard output");
    }
    if (!is_folder(root)) {
        return fail_usage(call, "--watch needs a content folder, and %s is none", root);
    }
    buffer stamp_file = {0};
    buffer_printf(&stamp_file, "%s.watch.js", page);
    const watched_page watched = {root, call->bases, page, buffer_text(&stamp_file)};
    const char *const outputs[] = {watched.page, watched.stamp_file};
    exit_status status =
        watch_folder(&(watched_job){root, call->bases, outputs, 2, write_watched_page, &watched});
    buffer_free(&stamp_file);
    return status;
}

/* ---- The command ---- */

static exit_status run_web(const invocation *call) {
    const char *path = call->operands[0];
    const char *output = option_text(call, "output");
    if (!output) {
        return fail_usage(call, "name the page to write, with -o GAME.html");
    }
    if (is_same_file(path, output)) {
        return fail_usage(call, "the page would replace %s; give -o another name", path);
    }
    if (option_given(call, "watch")) {
        return watch_page(call, path, output);
    }
    opened_source source;
    exit_status status = source_open_operand(call, true, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    status = check_pack(path, &source);
    if (status == EXIT_DONE) {
        status = write_page(output, &source, "");
    }
    source_close(&source);
    return status;
}

#endif

static const flag options[] = {
    {"output", "GAME.html", "the page to write; - is standard output", 'o'},
    {"watch", NULL, "keep running, and write the page again after each change"},
    BASE_FLAG,
    {0},
};

const command command_web = {
    .name = "web",
    .operands = "SRC",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write one HTML file that plays the game in a browser",
    .details = DETAILS,
    .example = "thorp web content -o game.html\n"
               "thorp web content -o game.html --watch\n",
    .options = options,
    .run = run_web,
};
