/* NOLINTNEXTLINE(bugprone-reserved-identifier): the C library asks for this name. */
#define _XOPEN_SOURCE 700

#include "support/workshop.h"

#include "driver/pipeline.h"
#include "driver/render.h"
#include "platform/platform.h"
#include "support/testing.h"

#include <ftw.h>
#include <string.h>
#include <unistd.h>

enum { OPEN_FOLDERS = 16 };

void workshop_open(workshop *shop) {
    const char *scratch = getenv("TMPDIR");
    unsigned attempt = 0;
    do {
        assert_in_range(attempt, 0, 1000);
        snprintf(shop->path, sizeof shop->path, "%s/thorp-test-%ld-%u", scratch ? scratch : "/tmp",
                 (long)getpid(), attempt++);
    } while (!platform_make_folder(shop->path));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void workshop_close(workshop *shop) {
    assert_int_equal(nftw(shop->path, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

void workshop_write(const workshop *shop, const char *name, const char *text) {
    buffer path = {0};
    for (const char *slash = name; (slash = strchr(slash, '/')) != NULL; slash++) {
        buffer_printf(&path, "%s/%.*s", shop->path, (int)(slash - name), name);
        platform_make_folder(buffer_text(&path));
        buffer_truncate(&path, 0);
    }
    buffer_printf(&path, "%s/%s", shop->path, name);
    assert_true(platform_write_file(buffer_text(&path), text, strlen(text)));
    buffer_free(&path);
}

static int add_dumped(const char *bytes, size_t size, void *out) {
    buffer_add(out, bytes, size);
    return 0;
}

void workshop_write_json(const workshop *shop, const char *name, const json_t *json) {
    buffer text = {0};
    assert_int_equal(json_dump_callback(json, add_dumped, &text, JSON_INDENT(1)), 0);
    workshop_write(shop, name, buffer_text(&text));
    buffer_free(&text);
}

buffer bake_bytes(const char *folder) {
    pipeline run;
    if (!pipeline_run(&run, folder, &(pipeline_options){.threads = 1})) {
        buffer errors = {0};
        render_diagnostics(&run.tree, diagnostics_settle_errors(run.log), (render_style){0},
                           &errors);
        fputs(buffer_text(&errors), stderr);
        fail_msg("%s does not bake", folder);
    }
    buffer bytes = run.pack;
    run.pack = (buffer){0};
    pipeline_free(&run);
    return bytes;
}

static thorp_pack *open_and_free(buffer bytes) {
    thorp_pack_desc desc = {.size = sizeof desc, .flags = THORP_PACK_COPY};
    thorp_pack *pack = NULL;
    assert_ok(thorp_pack_open_memory(bytes.bytes, bytes.size, &desc, &pack));
    buffer_free(&bytes);
    return pack;
}

thorp_pack *bake_pack(const char *folder) {
    return open_and_free(bake_bytes(folder));
}

buffer bake_text_bytes(const char *json) {
    buffer text = {0};
    buffer_add_text(&text, json);
    for (char *quote = text.bytes; (quote = strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    workshop shop;
    workshop_open(&shop);
    workshop_write(&shop, "village.json", buffer_text(&text));
    buffer bytes = bake_bytes(shop.path);
    workshop_close(&shop);
    buffer_free(&text);
    return bytes;
}

thorp_pack *bake_text(const char *json) {
    return open_and_free(bake_text_bytes(json));
}
