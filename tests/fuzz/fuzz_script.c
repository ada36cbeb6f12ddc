/* Reads a script, and the same text as each kind of phrase. The tokens must be well formed. What
 * bakes must give the same pack as JSON, and then as a script again. */
#include "driver/pipeline.h"
#include "driver/render.h"
#include "emit/forms.h"
#include "emit/line_tags.h"
#include "format/limits.h"
#include "fuzz/tour.h"
#include "source/decode.h"
#include "source/phrases.h"
#include "source/script.h"
#include "support/workshop.h"

static workshop empty_folder;

static void close_folder(void) {
    workshop_close(&empty_folder);
}

/* NOLINTNEXTLINE(misc-no-recursion): it insists on the depth. */
static void check_tokens(const node *item, size_t size, uint32_t depth) {
    INSIST(item->token->start <= item->token->end && item->token->end <= size);
    if (!token_is_container(item->token)) {
        return;
    }
    INSIST(depth < MAX_NESTING);
    cursor at = node_kind_of(item) == NODE_OBJECT ? node_members(item) : node_items(item);
    while (cursor_next(&at)) {
        const source_token *key = at.item.token - 1;
        INSIST(at.kind == NODE_LIST || node_is_gap(&at.item) ||
               (key->kind == NODE_STRING && key->start <= key->end && key->end <= size));
        check_tokens(&at.item, size, depth + 1);
    }
    INSIST(at.next == token_after(item->token));
}

static void check_document(source_document *document, size_t size, bool has_fault) {
    INSIST(has_fault == diagnostics_have_errors(document->log));
    node root = document_root(document);
    if (node_present(&root)) {
        INSIST(root.token->span == document->tokens.count);
        check_tokens(&root, size, 0);
    }
    diagnostics_destroy(document->log);
    document_free(document);
}

static void try_readers(const buffer *text) {
    source_document document = {.log = diagnostics_create()};
    node root;
    script_parse(&document, text, 0, &root);
    check_document(&document, text->size, document.lost.size > 0);

    /* A phrase need not end with a NUL. */
    char *exact = memcpy(malloc(text->size ? text->size : 1), buffer_text(text), text->size);
    for (phrase_kind kind = PHRASE_REQUIRES; kind <= PHRASE_COSTS; kind++) {
        document = (source_document){.log = diagnostics_create()};
        bool is_read =
            phrase_read(&document, kind, (phrase){exact, text->size, 0, (uint32_t)text->size});
        check_document(&document, text->size, !is_read);
    }
    free(exact);
}

static bool bake(pipeline *run, unsaved_file *file, const char *name, const buffer *text) {
    *file = (unsaved_file){name, buffer_text(text), text->size};
    return pipeline_run(run, empty_folder.path,
                        &(pipeline_options){.threads = 1, .unsaved = {file, 1}});
}

static void insist_on_same_pack(const pipeline *run, const char *name, const buffer *text) {
    pipeline again;
    unsaved_file file;
    INSIST(bake(&again, &file, name, text) && again.pack.size == run->pack.size &&
           memcmp(again.pack.bytes, run->pack.bytes, run->pack.size) == 0);
    pipeline_free(&again);
}

static void try_forms(const pipeline *run, const buffer *text) {
    buffer json = {0};
    buffer script = {0};
    INSIST(script_to_json(&run->content, text, &json) && json_to_script(&json, &script));
    insist_on_same_pack(run, "village.json", &json);
    insist_on_same_pack(run, "village.thorp", &script);
    buffer_free(&json);
    buffer_free(&script);
}

static void try_tags(const pipeline *run) {
    file_edit_list edits = {0};
    plan_line_tags(&run->content, &edits, run->log);
    INSIST(!diagnostics_have_errors(run->log));
    if (edits.count) {
        pipeline again;
        unsaved_file file;
        file_edit_list further = {0};
        INSIST(bake(&again, &file, "village.thorp", &edits.items[0].after));
        plan_line_tags(&again.content, &further, again.log);
        INSIST(further.count == 0);
        pipeline_free(&again);
    }
    edits_free(&edits);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!empty_folder.path[0]) {
        workshop_open(&empty_folder);
        atexit(close_folder);
    }
    buffer text = {0};
    buffer_add(&text, data, size);
    if (decode_text(&text, &(text_fault){0})) {
        try_readers(&text);
        pipeline run;
        unsaved_file file;
        if (bake(&run, &file, "village.thorp", &text) &&
            run.tree.files.items[0].kind == SOURCE_VILLAGE) {
            try_forms(&run, &text);
            if (!run.content.databases.items[DB_LINE_FIELDS].shadowed) {
                try_tags(&run);
            }
        }
        buffer shown = {0};
        render_diagnostics(&run.tree, diagnostics_settle(run.log), (render_style){.width = 80},
                           &shown);
        buffer_free(&shown);
        pipeline_free(&run);
    }
    buffer_free(&text);
    return 0;
}
