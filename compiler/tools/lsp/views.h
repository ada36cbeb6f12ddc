/* The files of a folder as the editor addresses them, each loaded when it is first asked for. */
#ifndef TOOLS_LSP_VIEWS_H
#define TOOLS_LSP_VIEWS_H

#include "tools/lsp/workspace.h"
#include "tools/names/outline.h"

typedef struct file_view {
    uint32_t file;
    buffer path;
    json_t *uri;
    const open_document *document; /* NULL if the editor does not have it open */
    buffer text;                   /* decoded, as places count it */
    line_map lines;

    parsed_file *parsed; /* NULL until view_marks */
    mark_list marks;
} file_view;

/* Set the first two, and leave the rest zero. The folder must stay as it was read. */
typedef struct view_set {
    const workspace *space;
    served_folder *folder;
    file_view **views;
} view_set;

file_view *view_of(view_set *set, uint32_t file);
const mark_list *view_marks(const view_set *set, file_view *view);

/* For going through a large folder without keeping it all. */
void view_forget(view_set *set, uint32_t file);
void view_set_free(view_set *set);

/* As the editor spells it, if it has the file open. */
json_t *uri_of_path(const workspace *space, const char *path);

/* Where the string or the word that starts there ends. */
uint32_t view_word_end(const view_set *set, const file_view *view, uint32_t offset);

json_t *location_as_json(file_view *view, uint32_t start, uint32_t end);

/* Of the string or word at a place, which must be in a file. */
json_t *place_as_json(view_set *set, place at);

#endif
