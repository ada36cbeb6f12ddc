#include "tools/lsp/roots.h"

#include "base/characters.h"
#include "platform/platform.h"
#include "source/decode.h"
#include "tools/lsp/uri.h"
#include "tools/names/outline.h"

/* A project is looked for in other people's folders too, so only in files up to this size. */
enum { MOST_BYTES = 16 << 20 };

static written_format format_by_name(const char *name) {
    const char *dot = strrchr(name, '.');
    if (!dot || name[0] == '.') {
        return WRITTEN_AS_OTHER;
    }
    return same_in_any_case(dot, ".json") ? WRITTEN_AS_JSON
           : path_is_script(name)         ? WRITTEN_AS_SCRIPT
                                          : WRITTEN_AS_OTHER;
}

/* Takes over the bytes. */
static parsed_file *parse(const char *path, buffer bytes) {
    if (!decode_text(&bytes, &(text_fault){0})) {
        buffer_truncate(&bytes, 0);
    }
    return parsed_file_from(format_by_name(path_name(path)), bytes);
}

/* Other tools' files have the key too, but not with these members. A broken file is given the
 * benefit of the doubt. */
static bool has_project(const parsed_file *file) {
    if (!node_present(&file->root)) {
        return strstr(buffer_text(&file->text), "\"project\"") != NULL;
    }
    node object = find_member(&file->root, "project");
    uint32_t known = 0;
    cursor at = node_members(&object);
    while (cursor_next(&at)) {
        known += find_field(&project_table, at.item.key) || is_note_key(at.item.key);
    }
    return node_kind_of(&object) == NODE_OBJECT && 2 * known >= at.count;
}

static bool file_has_project(const char *path) {
    buffer bytes = {0};
    file_status status;
    if (!platform_stat(path, &status) || status.kind != FILE_REGULAR ||
        !platform_read_file(path, MOST_BYTES, &bytes)) {
        buffer_truncate(&bytes, 0);
    }
    parsed_file *file = parse(path, bytes);
    bool found = has_project(file);
    parsed_file_close(file);
    return found;
}

bool holds_project(const char *folder) {
    arena pool = {0};
    name_list names = {0};
    platform_list_folder(folder, &pool, &names);
    buffer path = {0};
    bool found = false;
    for (uint32_t i = 0; !found && i < names.count; i++) {
        buffer_truncate(&path, 0);
        buffer_printf(&path, "%s/%s", folder, names.items[i]);
        found = format_by_name(names.items[i]) != WRITTEN_AS_OTHER && file_has_project(path.bytes);
    }
    buffer_free(&path);
    LIST_FREE(names);
    arena_free(&pool);
    return found;
}

/* It is a script, or has one of the databases that every village needs. */
static bool looks_like_content(const open_document *document) {
    static const uint32_t telling[] = {DB_OPPORTUNITIES, DB_VILLAGERS, DB_DESTINATIONS};
    buffer bytes = {0};
    buffer_add(&bytes, buffer_text(&document->text), document->text.size);
    parsed_file *file = parse(document->path.bytes, bytes);
    bool found = file->format == WRITTEN_AS_SCRIPT;
    for (size_t i = 0; i < COUNT_OF(telling); i++) {
        node records = find_member(&file->root, th_database_names[telling[i]]);
        found |= node_present(&records);
    }
    parsed_file_close(file);
    return found;
}

static bool is_named_content(const char *folder) {
    return same_in_any_case(path_name(folder), "content");
}

static bool is_any_folder(const char *folder) {
    (void)folder;
    return true;
}

/* A drive or the root of the disk is never a content folder. */
static bool search_upwards(const char *path, const char *workspace, bool (*is_root)(const char *),
                           buffer *root) {
    buffer_truncate(root, 0);
    buffer_add_text(root, path);
    while (!workspace || path_within(workspace, root->bytes)) {
        buffer_truncate(root, (size_t)(path_name(root->bytes) - 1 - root->bytes));
        if (!strchr(root->bytes, '/') || !*path_name(root->bytes)) {
            return false;
        }
        if (is_root(root->bytes)) {
            return true;
        }
    }
    return false;
}

bool find_root(const open_document *document, const char *workspace, buffer *root) {
    const char *path = document->path.bytes;
    if (search_upwards(path, workspace, holds_project, root)) {
        return true;
    }
    if (!looks_like_content(document)) {
        return false;
    }
    if (search_upwards(path, workspace, is_named_content, root)) {
        return true;
    }
    if (!workspace) {
        return search_upwards(path, NULL, is_any_folder, root);
    }
    buffer_truncate(root, 0);
    buffer_add_text(root, workspace);
    return true;
}
