#include "tools/lsp/documents.h"

#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

open_document *document_at_path(const document_list *all, const char *path) {
    for (uint32_t i = 0; i < all->count; i++) {
        if (is_same_path(all->items[i].path.bytes, path)) {
            return &all->items[i];
        }
    }
    return NULL;
}

open_document *document_at_uri(const document_list *all, const char *uri) {
    buffer path = {0};
    open_document *found = path_of_uri(uri, &path) ? document_at_path(all, path.bytes) : NULL;
    buffer_free(&path);
    return found;
}

open_document *documents_open(document_list *all, const json_t *item) {
    const char *uri = json_text_at(item, "uri");
    open_document opened = {.version = json_integer_value(json_at(item, "version"))};
    if (!json_text_at(item, "text") || !path_of_uri(uri, &opened.path)) {
        buffer_free(&opened.path);
        return NULL;
    }
    open_document *earlier = document_at_path(all, opened.path.bytes);
    if (earlier) {
        documents_close(all, earlier);
    }
    buffer_add_text(&opened.uri, uri);
    document_change(&opened, item);
    LIST_PUSH(*all, opened);
    return &all->items[all->count - 1];
}

void documents_close(document_list *all, open_document *document) {
    buffer_free(&document->uri);
    buffer_free(&document->path);
    buffer_free(&document->text);
    *document = all->items[--all->count];
}

void document_change(open_document *document, const json_t *change) {
    const json_t *text = json_at(change, "text");
    if (!json_is_string(text)) {
        return;
    }
    size_t start = 0;
    size_t end = document->text.size;
    position first;
    position last;
    if (read_position(json_at(change, "range.start"), &first) &&
        read_position(json_at(change, "range.end"), &last)) {
        line_map lines = line_map_make(&document->text);
        start = offset_at(&lines, first);
        end = offset_at(&lines, last);
        end = end < start ? start : end;
        line_map_free(&lines);
    }
    buffer changed = {0};
    buffer_add(&changed, buffer_text(&document->text), start);
    buffer_add(&changed, json_string_value(text), json_string_length(text));
    buffer_add(&changed, buffer_text(&document->text) + end, document->text.size - end);
    buffer_free(&document->text);
    document->text = changed;
}
