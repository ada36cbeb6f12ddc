#include "tools/lsp/workspace.h"

#include "platform/platform.h"
#include "tools/keep_text.h"
#include "tools/lsp/roots.h"
#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

/* ---- Folders ---- */

static served_folder *serve(workspace *space, const char *root) {
    for (uint32_t i = 0; i < space->folders.count; i++) {
        if (is_same_path(space->folders.items[i]->root.bytes, root)) {
            return space->folders.items[i];
        }
    }
    served_folder *folder = folder_create(root, space->threads);
    LIST_PUSH(space->folders, folder);
    return folder;
}

/* A path that is not absolute starts at `start`, or else at the current folder. */
static const char *resolve_path(workspace *space, const char *start, const char *written) {
    buffer path = {0};
    if (*written == '/' || path_has_drive(written)) {
        buffer_add_text(&path, written);
    } else if (start) {
        buffer_printf(&path, "%s/%s", start, written);
    } else {
        platform_absolute_path(written, &path);
    }
    tidy_path(&path);
    return keep_text(&space->pool, &path);
}

void workspace_init(workspace *space, const server_options *options) {
    *space = (workspace){.threads = options->threads, .folders_are_given = options->folder != NULL};
    if (options->folder) {
        served_folder *folder = serve(space, resolve_path(space, NULL, options->folder));
        for (uint32_t i = 0; i < options->bases.count; i++) {
            LIST_PUSH(folder->bases, resolve_path(space, NULL, options->bases.items[i]));
        }
    }
}

void workspace_free(workspace *space) {
    for (uint32_t i = 0; i < space->folders.count; i++) {
        folder_destroy(space->folders.items[i]);
    }
    while (space->documents.count) {
        documents_close(&space->documents, space->documents.items);
    }
    LIST_FREE(space->folders);
    LIST_FREE(space->documents);
    LIST_FREE(space->opened);
    buffer_free(&space->output);
    arena_free(&space->pool);
}

served_folder *workspace_folder_of(const workspace *space, const char *path) {
    served_folder *best = NULL;
    for (uint32_t i = 0; i < space->folders.count; i++) {
        served_folder *next = space->folders.items[i];
        if (path_within(next->root.bytes, path) && (!best || next->root.size > best->root.size)) {
            best = next;
        }
    }
    return best;
}

void workspace_mark_changed(const workspace *space, const char *path) {
    for (uint32_t i = 0; i < space->folders.count; i++) {
        if (path_within(space->folders.items[i]->root.bytes, path)) {
            folder_mark_changed(space->folders.items[i]);
        }
    }
}

void workspace_adopt(workspace *space, const open_document *document) {
    if (space->folders_are_given || workspace_folder_of(space, document->path.bytes)) {
        return;
    }
    const char *around = NULL;
    for (uint32_t i = 0; i < space->opened.count; i++) {
        if (path_within(space->opened.items[i], document->path.bytes)) {
            around = space->opened.items[i];
        }
    }
    buffer root = {0};
    if (find_root(document, around, &root)) {
        serve(space, root.bytes);
    }
    buffer_free(&root);
}

/* ---- What the editor says at the start ---- */

static editor_abilities read_abilities(const json_t *all) {
    const json_t *text = json_at(all, "textDocument");
    return (editor_abilities){
        json_is_true(json_at(text, "completion.completionItem.snippetSupport")),
        json_is_true(json_at(text, "documentSymbol.hierarchicalDocumentSymbolSupport")),
        json_is_true(json_at(all, "workspace.workspaceEdit.documentChanges")),
        json_is_true(json_at(text, "publishDiagnostics.relatedInformation")),
        json_is_true(json_at(all, "workspace.didChangeWatchedFiles.dynamicRegistration")),
    };
}

static void add_opened(workspace *space, const char *uri) {
    buffer path = {0};
    if (path_of_uri(uri, &path)) {
        LIST_PUSH(space->opened, arena_copy_text(&space->pool, path.bytes, path.size));
    }
    buffer_free(&path);
}

static void serve_given(workspace *space, const json_t *given) {
    const char *path = json_text_at(given, "path");
    const char *start = space->opened.count ? space->opened.items[0] : NULL;
    if (!path) {
        return;
    }
    served_folder *folder = serve(space, resolve_path(space, start, path));
    space->folders_are_given = true;
    const json_t *bases = json_at(given, "bases");
    folder->bases.count = bases ? 0 : folder->bases.count;
    for (size_t i = 0; i < json_array_size(bases); i++) {
        const char *base = json_string_value(json_array_get(bases, i));
        LIST_PUSH(folder->bases, resolve_path(space, start, base ? base : ""));
    }
}

/* So that there are diagnostics and symbols before any file is opened. */
static void serve_likely(workspace *space, const char *opened) {
    const char *content = resolve_path(space, opened, "content");
    if (holds_project(opened)) {
        serve(space, opened);
    } else if (holds_project(content)) {
        serve(space, content);
    }
}

void workspace_configure(workspace *space, const json_t *params) {
    space->editor = read_abilities(json_at(params, "capabilities"));
    const json_t *opened = json_at(params, "workspaceFolders");
    for (size_t i = 0; i < json_array_size(opened); i++) {
        add_opened(space, json_text_at(json_array_get(opened, i), "uri"));
    }
    if (!space->opened.count) {
        add_opened(space, json_text_at(params, "rootUri"));
    }
    const json_t *given = json_at(params, "initializationOptions.folders");
    for (size_t i = 0; i < json_array_size(given); i++) {
        serve_given(space, json_array_get(given, i));
    }
    for (uint32_t i = 0; !space->folders_are_given && i < space->opened.count; i++) {
        serve_likely(space, space->opened.items[i]);
    }
}
