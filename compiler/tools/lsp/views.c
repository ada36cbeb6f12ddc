#include "tools/lsp/views.h"

#include "diagnostics/excerpt.h"
#include "source/decode.h"
#include "source/script/scanner.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

json_t *uri_of_path(const workspace *space, const char *path) {
    const open_document *document = document_at_path(&space->documents, path);
    buffer uri = {0};
    add_uri(&uri, path);
    json_t *string = text_as_json(document ? document->uri.bytes : uri.bytes);
    buffer_free(&uri);
    return string;
}

static file_view *load_view(const view_set *set, uint32_t index) {
    const source_file *file = &set->folder->run.tree.files.items[index];
    file_view *view = memory_allocate_zeroed(1, sizeof *view);
    view->file = index;
    if (file->unsaved) {
        buffer_printf(&view->path, "%s/%s", set->folder->root.bytes, file->unsaved->path);
    } else {
        buffer_add_text(&view->path, file->disk_path);
    }
    view->uri = uri_of_path(set->space, view->path.bytes);
    view->document = document_at_path(&set->space->documents, view->path.bytes);
    if (has_readable_text(file) && !file->is_special && source_load(file, &view->text)) {
        decode_text(&view->text, &(text_fault){0});
    } else {
        buffer_truncate(&view->text, 0);
    }
    view->lines = line_map_make(&view->text);
    if (view->document) {
        view->lines.margin = (uint32_t)byte_order_marks_length(&view->document->text) / 3;
    }
    return view;
}

file_view *view_of(view_set *set, uint32_t file) {
    if (!set->views) {
        set->views = memory_allocate_zeroed(set->folder->run.tree.files.count, sizeof(file_view *));
    }
    if (!set->views[file]) {
        set->views[file] = load_view(set, file);
    }
    return set->views[file];
}

const mark_list *view_marks(const view_set *set, file_view *view) {
    if (!view->parsed) {
        view->parsed = parsed_file_open(&set->folder->run.content, view->file);
        view->marks = outline_file(&set->folder->tables, view->parsed);
    }
    return &view->marks;
}

void view_forget(view_set *set, uint32_t file) {
    file_view *view = set->views ? set->views[file] : NULL;
    if (view) {
        buffer_free(&view->path);
        json_decref(view->uri);
        buffer_free(&view->text);
        line_map_free(&view->lines);
        parsed_file_close(view->parsed);
        LIST_FREE(view->marks);
        free(view);
        set->views[file] = NULL;
    }
}

void view_set_free(view_set *set) {
    for (uint32_t i = 0; set->views && i < set->folder->run.tree.files.count; i++) {
        view_forget(set, i);
    }
    free((void *)set->views);
    set->views = NULL;
}

uint32_t view_word_end(const view_set *set, const file_view *view, uint32_t offset) {
    const char *text = view->lines.text;
    if (offset >= view->text.size || text[offset] == '\n') {
        return offset;
    }
    const char *end = text + view->text.size;
    bool is_bare = format_of(&set->folder->run.tree.files.items[view->file]) != WRITTEN_AS_JSON &&
                   text[offset] != '"';
    end = is_bare ? bare_name_end(text + offset, end) : token_end(text + offset, end);
    return end > text + offset ? (uint32_t)(end - text) : offset + 1;
}

json_t *location_as_json(file_view *view, uint32_t start, uint32_t end) {
    return json_pack("{sOso}", "uri", view->uri, "range", range_as_json(&view->lines, start, end));
}

json_t *place_as_json(view_set *set, place at) {
    file_view *view = view_of(set, at.file);
    return location_as_json(view, at.offset, view_word_end(set, view, at.offset));
}
