/* Finds the scenario folders, and reads each in turn. */
#include "base/characters.h"
#include "base/hash.h"
#include "model/common_fields.h"
#include "model/read.h"
#include "model/scenarios/reader.h"
#include "platform/platform.h"
#include "source/json.h"

#include <string.h>

typedef struct scenario_folder {
    const char *path; /* with its closing slash */
    uint32_t objects_file;
    uint32_t steps_file;
} scenario_folder;

typedef LIST(scenario_folder) folder_list;

static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* ---- What both files have ---- */

void allow_in_scenario(scenario_reader *reader, const node *codes) {
    const source_tree *tree = reader->content->tree;
    size_t length = strlen(reader->folder);
    for (cursor at = node_items(codes); cursor_next(&at);) {
        diagnostic_code code;
        bool is_known = read_warning_code(&at.item, &code);
        for (uint32_t file = 0; is_known && file < tree->files.count; file++) {
            if (strncmp(tree->files.items[file].path, reader->folder, length) == 0) {
                diagnostics_allow(reader->log, code, (place){file, 0}, UINT32_MAX);
            }
        }
    }
}

bool is_remark(const node *member) {
    return is_note_key(member->key) && node_kind_of(member) != NODE_OBJECT;
}

/* ---- Finding the folders ---- */

static void assign_role(const scenario_reader *reader, uint32_t *role, uint32_t file,
                        const char *what) {
    if (*role == NO_INDEX) {
        *role = file;
        return;
    }
    const char *first = reader->content->tree->files.items[*role].path;
    diagnostic *entry =
        report(reader->log, CODE_AMBIGUOUS_FILE, (place){file, 0},
               "this scenario has its %s in \"%s\" already", what, first + folder_length(first));
    diagnostic_note(entry, (place){*role, 0}, "this is the other file");
    diagnostic_suggest(entry, "keep one of the two");
}

static void warn_of_stray(const scenario_reader *reader, uint32_t file) {
    diagnostic *entry = report(reader->log, CODE_STRAY_FILE, (place){file, 0},
                               "this file is not read, since it is in a scenario's folder");
    diagnostic_suggest(entry, "move it out of the folder, or list it in \"project.exclude\"");
    if (path_is_script(reader->content->tree->files.items[file].path)) {
        diagnostic_since(entry, RELEASE_1_1);
    }
}

static folder_list find_folders(const scenario_reader *reader) {
    const source_tree *tree = reader->content->tree;
    folder_list folders = {0};
    hash_map by_path = {0};
    for (uint32_t file = 0; file < tree->files.count; file++) {
        const char *path = tree->files.items[file].path;
        source_kind kind = tree->files.items[file].kind;
        if (kind == SOURCE_SCENARIO_STRAY) {
            warn_of_stray(reader, file);
        }
        if (kind != SOURCE_SCENARIO_OBJECTS && kind != SOURCE_SCENARIO_STEPS) {
            continue;
        }
        size_t length = folder_length(path);
        uint32_t index = hash_map_add(&by_path, hash_bytes(path, length), folders.count);
        if (index >= folders.count) {
            const char *copy = arena_copy_text(&reader->content->pool, path, length);
            LIST_PUSH(folders, (scenario_folder){copy, NO_INDEX, NO_INDEX});
        }
        if (kind == SOURCE_SCENARIO_OBJECTS) {
            assign_role(reader, &folders.items[index].objects_file, file, "objects");
        } else {
            assign_role(reader, &folders.items[index].steps_file, file, "steps");
        }
    }
    hash_map_free(&by_path);
    return folders;
}

/* ---- Reading one ---- */

/* The content folder may itself be a scenario's, and be given as "." or with a closing slash. */
static void add_root_path(const source_tree *tree, buffer *out) {
    buffer absolute = {0};
    buffer mended = {0};
    add_mended(&mended,
               platform_absolute_path(tree->root, &absolute) ? absolute.bytes : tree->root);
    append_path(out, buffer_text(&mended));
    buffer_free(&absolute);
    buffer_free(&mended);
}

static bool read_folder_name(scenario_reader *reader, place at, const char **id) {
    buffer path = {0};
    if (*reader->folder) {
        buffer_add_text(&path, reader->folder);
    } else {
        add_root_path(reader->content->tree, &path);
    }
    buffer_truncate(&path, path.size ? path.size - 1 : 0);
    const char *name = buffer_text(&path) + folder_length(buffer_text(&path));
    bool is_id = loose_id_from(&reader->document, name, strlen(name), at, id);
    buffer_free(&path);
    return is_id;
}

static bool begin_scenario(scenario_reader *reader, const scenario_folder *folder) {
    arena *pool = &reader->content->pool;
    reader->folder = folder->path;
    reader->lacks_objects = reader->lacks_states = false;
    reader->image_names.items = NULL;
    hash_map_free(&reader->objects);

    reader->scene = ARENA_NEW(pool, scenario, 1);
    *reader->scene = (scenario){.background = NO_INDEX, .menu_position = NO_INDEX};
    record *item = reader->item = ARENA_NEW(pool, record, 1);
    item->as.scenario = reader->scene;
    item->at = (place){folder->objects_file, 0};
    if (!read_folder_name(reader, item->at, &item->id)) {
        return false;
    }
    item->hash = hash_text(item->id);
    LIST_PUSH(reader->content->databases.items[DB_SCENARIOS].records, item);
    return true;
}

static void read_folder(scenario_reader *reader, const scenario_folder *folder) {
    const source_tree *tree = reader->content->tree;
    node root;
    if (!begin_scenario(reader, folder)) {
        return;
    }
    if (json_read_file(&reader->document, tree, folder->objects_file, &root)) {
        read_objects(reader, &root);
    } else {
        reader->lacks_objects = true;
    }
    if (json_read_file(&reader->document, tree, folder->steps_file, &root)) {
        read_steps(reader, &root);
    }
    read_background(reader);
}

static void free_reader(scenario_reader *reader) {
    for (uint32_t i = 0; i < reader->sheets.count; i++) {
        LIST_FREE(reader->sheets.items[i].unity.slices);
    }
    LIST_FREE(reader->sheets);
    hash_map_free(&reader->sheets_by_path);
    hash_map_free(&reader->objects);
    hash_map_free(&reader->symbols);
    document_free(&reader->document);
}

void read_scenarios(model *content, diagnostics *log) {
    scenario_reader reader = {
        .content = content, .log = log, .document = {.log = log, .pool = &content->pool}};
    folder_list folders = find_folders(&reader);
    for (uint32_t i = 0; i < folders.count; i++) {
        read_folder(&reader, &folders.items[i]);
    }
    read_menus(&reader);
    LIST_FREE(folders);
    free_reader(&reader);
}
