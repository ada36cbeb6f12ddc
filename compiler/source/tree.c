/* What each file is for, which are left out, and finding one by its path. */
#include "source/tree.h"

#include "base/characters.h"
#include "base/hash.h"
#include "base/hash_map.h"
#include "source/ignore.h"
#include "source/walk.h"

#include <string.h>

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_drive(const char *path) {
    return path[0] && path[1] == ':' && (path[2] == '/' || path[2] == '\\');
}

/* A folder is known by the hash of its path with the closing slash; the root by that of "". */
static uint64_t folder_key(const char *path) {
    return hash_bytes(path, (size_t)(path_name(path) - path));
}

static bool lies_below_any(const hash_map *folders, const char *path) {
    for (size_t length = 0; path[length]; length++) {
        bool ends_folder = length == 0 || path[length - 1] == '/';
        if (ends_folder && hash_map_find(folders, hash_bytes(path, length)) != NO_INDEX) {
            return true;
        }
    }
    return false;
}

/* ---- Kinds ---- */

static bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot && same_in_any_case(dot + 1, extension);
}

bool path_is_script(const char *path) {
    return has_extension(path_name(path), "thorp");
}

static bool lies_in_locales(const char *path) {
    char folder[sizeof "locales/"] = "";
    for (const char *name = path; name != path_name(path); name = strchr(name, '/') + 1) {
        strncpy(folder, name, sizeof folder - 1);
        if (same_in_any_case(folder, "locales/")) {
            return true;
        }
    }
    return false;
}

static source_kind kind_by_name(const char *path) {
    const char *name = path_name(path);
    if (same_in_any_case(name, "objets.json") || same_in_any_case(name, "objects.json")) {
        return SOURCE_SCENARIO_OBJECTS;
    }
    if (same_in_any_case(name, "matrice.json") || same_in_any_case(name, "matrix.json")) {
        return SOURCE_SCENARIO_STEPS;
    }
    if (same_in_any_case(name, "ScenariosEnumeration.txt")) {
        return SOURCE_SCENARIO_MENU;
    }
    if (has_extension(name, "po") && lies_in_locales(path)) {
        return SOURCE_TRANSLATION;
    }
    return has_extension(name, "json") || path_is_script(name) ? SOURCE_VILLAGE : SOURCE_OTHER;
}

static hash_map find_scenario_folders(const source_tree *tree) {
    hash_map with_objects = {0};
    hash_map with_both = {0};
    for (uint32_t i = 0; i < tree->files.count; i++) {
        if (tree->files.items[i].kind == SOURCE_SCENARIO_OBJECTS) {
            hash_map_add(&with_objects, folder_key(tree->files.items[i].path), i);
        }
    }
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (file->kind == SOURCE_SCENARIO_STEPS &&
            hash_map_find(&with_objects, folder_key(file->path)) != NO_INDEX) {
            hash_map_add(&with_both, folder_key(file->path), i);
        }
    }
    hash_map_free(&with_objects);
    return with_both;
}

/* A lone objects.json is a village file like any other: a game may have a database of that name. */
static void assign_kinds(source_tree *tree) {
    for (uint32_t i = 0; i < tree->files.count; i++) {
        source_file *file = &tree->files.items[i];
        file->kind = file->excluded ? SOURCE_OTHER : kind_by_name(file->path);
    }
    hash_map scenarios = find_scenario_folders(tree);
    for (uint32_t i = 0; i < tree->files.count; i++) {
        source_file *file = &tree->files.items[i];
        bool is_half = file->kind == SOURCE_SCENARIO_OBJECTS || file->kind == SOURCE_SCENARIO_STEPS;
        if (file->kind == SOURCE_VILLAGE ||
            (is_half && hash_map_find(&scenarios, folder_key(file->path)) == NO_INDEX)) {
            file->kind =
                lies_below_any(&scenarios, file->path) ? SOURCE_SCENARIO_STRAY : SOURCE_VILLAGE;
        }
    }
    hash_map_free(&scenarios);
}

static void report_twins(const source_tree *tree, diagnostics *log) {
    for (uint32_t i = 1; i < tree->files.count; i++) {
        const char *path = tree->files.items[i].path;
        if (strcmp(tree->files.items[i - 1].path, path) == 0) {
            diagnostic *entry =
                report(log, CODE_DUPLICATE_FILE, (place){i, 0},
                       "two files are named \"%s\", with their accents encoded differently", path);
            diagnostic_note(entry, (place){i - 1, 0}, "this is the other");
            diagnostic_suggest(entry, "delete or rename one of them");
        }
    }
}

bool source_tree_scan(source_tree *tree, const char *root, diagnostics *log) {
    return source_tree_scan_with(tree, root, (unsaved_list){0}, log);
}

bool source_tree_scan_with(source_tree *tree, const char *root, unsaved_list unsaved,
                           diagnostics *log) {
    *tree = (source_tree){0};
    size_t length = strlen(root);
    while (length > 1 && root[length - 1] == '/' && root[length - 2] != ':') {
        length--;
    }
    tree->root = arena_copy_text(&tree->pool, root, length);
    if (!walk_tree(tree, unsaved, log)) {
        return false;
    }
    assign_kinds(tree);
    report_twins(tree, log);
    return true;
}

/* ---- Excluding ---- */

typedef struct exclusion {
    const char *const *patterns;
    uint32_t count;
    hash_map folders;
} exclusion;

static bool leaves_out(const exclusion *rules, const char *path, bool is_folder) {
    return lies_below_any(&rules->folders, path) ||
           is_ignored(rules->patterns, rules->count, path, is_folder);
}

/* A folder sorts before all that is in it, so it is marked first. */
static void exclude_folders(source_tree *tree, exclusion *rules) {
    buffer key = {0};
    for (uint32_t i = 1; i < tree->folders.count; i++) {
        source_file *folder = &tree->folders.items[i];
        folder->excluded = leaves_out(rules, folder->path, true);
        if (folder->excluded) {
            buffer_truncate(&key, 0);
            buffer_printf(&key, "%s/", folder->path);
            hash_map_add(&rules->folders, hash_text(key.bytes), i);
        }
    }
    buffer_free(&key);
}

static int compare_with_path(const void *path, const void *file) {
    return strcmp(path, ((const source_file *)file)->path);
}

/* A folder that could not be listed is among the files too. */
static bool is_also_folder(const source_tree *tree, const char *path) {
    return bsearch(path, tree->folders.items, tree->folders.count, sizeof(source_file),
                   compare_with_path);
}

static bool is_excluded(const void *tree, uint32_t file) {
    return ((const source_tree *)tree)->files.items[file].excluded;
}

static void warn_of_dead_links(const source_tree *tree, const exclusion *rules, diagnostics *log) {
    for (uint32_t i = 0; i < tree->aliases.count; i++) {
        const folder_alias *link = &tree->aliases.items[i];
        if (leaves_out(rules, link->target, true) && !leaves_out(rules, link->path, true)) {
            diagnostic *entry = report(
                log, CODE_EXCLUDED_LINK, NOWHERE,
                "the link \"%s\" leads to \"%s\", which is excluded, so nothing in it is read",
                link->path, link->target);
            diagnostic_suggest(entry,
                               "move the folder to where the link is, or exclude the link too");
        }
    }
}

void source_tree_exclude(source_tree *tree, const char *const *patterns, uint32_t count,
                         diagnostics *log) {
    exclusion rules = {patterns, count, {0}};
    for (uint32_t i = 0; i < count; i++) {
        LIST_PUSH(tree->patterns, arena_copy_text(&tree->pool, patterns[i], strlen(patterns[i])));
    }
    exclude_folders(tree, &rules);
    for (uint32_t i = 0; i < tree->files.count; i++) {
        source_file *file = &tree->files.items[i];
        file->excluded = leaves_out(&rules, file->path, is_also_folder(tree, file->path));
        file->used = file->used && !file->excluded;
    }
    assign_kinds(tree);
    diagnostics_withdraw(log, is_excluded, tree);
    warn_of_dead_links(tree, &rules, log);
    hash_map_free(&rules.folders);
}

/* ---- Finding ---- */

const source_file *source_tree_peek(const source_tree *tree, const char *path) {
    if (tree->files.count == 0) {
        return NULL;
    }
    return bsearch(path, tree->files.items, tree->files.count, sizeof(source_file),
                   compare_with_path);
}

/* Rewrites a path that goes through a link. No link lies behind another's path, so each rewriting
 * uses up some of what was written, and loops end. */
static bool follow_alias(const source_tree *tree, buffer *path) {
    for (uint32_t i = 0; i < tree->aliases.count; i++) {
        const folder_alias *link = &tree->aliases.items[i];
        size_t length = strlen(link->path);
        if (strncmp(path->bytes, link->path, length) == 0 && path->bytes[length] == '/') {
            buffer followed = {0};
            buffer_printf(&followed, "%s%s", link->target, path->bytes + length + !*link->target);
            buffer_free(path);
            *path = followed;
            return true;
        }
    }
    return false;
}

static const source_file *peek_through_links(const source_tree *tree, const char *path) {
    const source_file *file = source_tree_peek(tree, path);
    if (!file && tree->aliases.count) {
        buffer followed = {0};
        buffer_add_text(&followed, path);
        while (!file && follow_alias(tree, &followed)) {
            file = source_tree_peek(tree, buffer_text(&followed));
        }
        buffer_free(&followed);
    }
    return file;
}

static uint32_t make_input(const source_tree *tree, const source_file *file) {
    uint32_t index = (uint32_t)(file - tree->files.items);
    tree->files.items[index].used = true;
    return index;
}

uint32_t source_tree_find(const source_tree *tree, const char *path) {
    const source_file *file = peek_through_links(tree, path);
    return file && !file->excluded ? make_input(tree, file) : NO_INDEX;
}

uint32_t source_tree_find_asset(const source_tree *tree, const char *path) {
    const source_file *file = peek_through_links(tree, path);
    return file ? make_input(tree, file) : NO_INDEX;
}

uint32_t source_tree_find_any_case(const source_tree *tree, const char *path) {
    for (uint32_t i = 0; i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (!file->excluded && same_in_any_case(file->path, path)) {
            return i;
        }
    }
    return NO_INDEX;
}

bool source_is_input(const source_file *file) {
    return file->kind != SOURCE_OTHER || file->used;
}

void source_tree_free(source_tree *tree) {
    LIST_FREE(tree->files);
    LIST_FREE(tree->folders);
    LIST_FREE(tree->aliases);
    LIST_FREE(tree->patterns);
    arena_free(&tree->pool);
}
