/* All that the server knows: the editor's abilities, its open texts, and the content folders. */
#ifndef TOOLS_LSP_WORKSPACE_H
#define TOOLS_LSP_WORKSPACE_H

#include "tools/lsp/folder.h"
#include "tools/lsp/server.h"

typedef struct editor_abilities {
    bool snippets;
    bool nested_symbols;
    bool versioned_edits;
    bool related_places;
    bool file_watching;
} editor_abilities;

typedef struct workspace {
    editor_abilities editor;
    document_list documents;
    LIST(served_folder *) folders;
    bool folders_are_given;    /* so that no others are looked for */
    LIST(const char *) opened; /* the editor's own folders, which may be wider */
    unsigned threads;
    buffer output;
    arena pool;
} workspace;

void workspace_init(workspace *space, const server_options *options);
void workspace_free(workspace *space);

/* From InitializeParams. */
void workspace_configure(workspace *space, const json_t *params);

/* Finds the document's content folder, if it is in none that is being served. */
void workspace_adopt(workspace *space, const open_document *document);

/* The innermost that holds the file, or NULL. */
served_folder *workspace_folder_of(const workspace *space, const char *path);

/* Tells each folder that holds the file. */
void workspace_mark_changed(const workspace *space, const char *path);

#endif
