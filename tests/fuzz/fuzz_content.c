/* Bakes a content folder with every proof, and words its diagnostics. What bakes must open, and
 * must bake again once it is tagged and its translations are updated. An input with the word
 * "extends" is baked as an add-on to the game of tests/add_ons. */
#include "driver/pipeline.h"
#include "driver/render.h"
#include "emit/line_tags.h"
#include "emit/po_update.h"
#include "emit/recording_script.h"
#include "emit/template.h"
#include "fuzz/base_file.h"
#include "fuzz/bundle.h"
#include "fuzz/tour.h"

#include <string.h>

static workshop shop;
static path_slice bases;

static void close_shop(void) {
    workshop_close(&shop);
}

typedef void edit_planner(const model *content, file_edit_list *edits, diagnostics *log);

/* The edited content must be sound, and must need no further edit. */
static void try_edits(const pipeline *run, edit_planner *plan) {
    file_edit_list edits = {0};
    plan(&run->content, &edits, run->log);
    LIST(unsaved_file) edited = {0};
    for (uint32_t i = 0; i < edits.count; i++) {
        const file_edit *edit = &edits.items[i];
        LIST_PUSH(edited, (unsaved_file){run->tree.files.items[edit->file].path,
                                         buffer_text(&edit->after), edit->after.size});
    }
    pipeline again;
    pipeline_options options = {GOAL_UNTRANSLATED_MODEL, 1, .bases = bases,
                                .unsaved = {edited.items, edited.count}};
    INSIST(pipeline_run(&again, shop.path, &options));
    file_edit_list further = {0};
    plan(&again.content, &further, again.log);
    INSIST(!diagnostics_have_errors(again.log));
    for (uint32_t i = 0; i < further.count; i++) {
        const file_edit *edit = &further.items[i];
        INSIST(edit->before.size == edit->after.size &&
               memcmp(buffer_text(&edit->before), buffer_text(&edit->after), edit->after.size) ==
                   0);
    }
    edits_free(&further);
    pipeline_free(&again);
    LIST_FREE(edited);
    edits_free(&edits);
}

static void try_text_tools(const pipeline *run) {
    buffer written = {0};
    emit_template(&run->content, &written);
    emit_recording_script(&run->content, &written);
    buffer_free(&written);
    try_edits(run, plan_po_updates);
    if (!run->content.databases.items[DB_LINE_FIELDS].shadowed) {
        try_edits(run, plan_line_tags);
    }
}

static bool has_word(const uint8_t *data, size_t size, const char *wanted) {
    for (size_t length = strlen(wanted); size >= length; data++, size--) {
        if (memcmp(data, wanted, length) == 0) {
            return true;
        }
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!shop.path[0]) {
        bundle_open(&shop);
        atexit(close_shop);
    }
    bundle_unpack(&shop, data, size);
    const char *game = game_base_file();
    bases = (path_slice){&game, has_word(data, size, "extends")};
    pipeline run;
    pipeline_options options = {.threads = 1, .embed_assets = true, .prove = true, .bases = bases};
    if (pipeline_run(&run, shop.path, &options)) {
        const buffer *played = bases.count ? &run.linked : &run.pack;
        thorp_pack *pack;
        INSIST(thorp_pack_open_memory(played->bytes, played->size, NULL, &pack) == THORP_OK);
        tour_all(pack, size);
        thorp_pack_close(pack);
        try_text_tools(&run);
    }
    buffer shown = {0};
    render_diagnostics(&run.tree, diagnostics_settle(run.log), (render_style){.width = 80}, &shown);
    buffer_free(&shown);
    pipeline_free(&run);
    return 0;
}
