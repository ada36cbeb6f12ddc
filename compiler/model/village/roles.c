/* Finds the files that declare something. No fault is reported yet, since a file may prove
 * excluded. */
#include "model/village/files.h"

#include "platform/platform.h"
#include "source/ignore.h"
#include "source/json.h"
#include "source/script.h"
#include "source/sheets/book.h"

#include <string.h>

/* Tokens wait here until the declarations are known, and take more memory than their file. Past
 * this much, a file that declares nothing is parsed again when its turn comes. */
enum { MOST_BYTES_WAITING = 16 << 20 };

/* ---- Roles ---- */

node find_top_key(const village_file *file, const char *name) {
    const word key = {name};
    const vocabulary only = {&key, 1, sizeof key};
    for (cursor at = node_members(&file->root); cursor_next(&at);) {
        if (vocabulary_find(&only, at.item.key) == 0) {
            return loose_is_blank(&at.item) ? (node){0} : at.item;
        }
    }
    return (node){0};
}

static bool has_top_key(const village_file *file, const char *name) {
    node found = find_top_key(file, name);
    return node_present(&found);
}

typedef struct role_pass {
    struct village_cache *cache;
    const source_tree *tree;
    diagnostics *discarded;
    buffer *texts; /* for each worker */
    atomic_size_t bytes_waiting;
} role_pass;

static bool mentions(const buffer *text, const char *name) {
    return spelling_occurs(name, text->bytes, text->size);
}

/* Only what has a header can hide a declaration, so an asset of that name hides none. */
static bool parse_script(village_file *file, uint32_t index, const buffer *text, bool is_text) {
    if (is_text) {
        script_parse(&file->document, text, index, &file->root);
    }
    const buffer *lost = is_text ? &file->document.lost : text;
    file->is_foreign = !script_has_header(text);
    if (!file->is_foreign && lost->size) {
        file->may_declare = mentions(lost, "=database") || mentions(lost, "=project");
        file->may_exclude =
            mentions(lost, "=project") && (mentions(lost, "exclude") || mentions(lost, "sheets"));
    }
    return is_text;
}

static file_role parse_file(village_file *file, const source_tree *tree, uint32_t index,
                            buffer *text) {
    bool is_text = source_read_text(tree, index, text, file->document.log);
    if (path_is_script(tree->files.items[index].path)) {
        if (!parse_script(file, index, text, is_text)) {
            return FILE_BROKEN;
        }
    } else if (!is_text || !json_parse(&file->document, text, index, &file->root)) {
        file->may_declare = !is_text || file->document.ends_early || mentions(text, "database");
        file->may_exclude =
            mentions(text, "project") && (mentions(text, "exclude") || mentions(text, "sheets"));
        return FILE_BROKEN;
    }
    bool declares = has_top_key(file, "project") || has_top_key(file, "databases") ||
                    has_top_key(file, "behaviors");
    return declares ? FILE_DECLARING : FILE_PLAIN;
}

void parse_for_role(village_file *file, const source_tree *tree, uint32_t index, buffer *text,
                    diagnostics *discarded) {
    diagnostics *log = file->document.log;
    file->document.log = discarded;
    file->role = parse_file(file, tree, index, text);
    file->document.log = log;
}

bool awaits_role(const village_file *file, const source_file *source) {
    return file->role == FILE_UNSEEN && source->kind == SOURCE_VILLAGE && !file->is_postponed;
}

static bool has_room_for(role_pass *pass, const source_document *document) {
    size_t size = document_size(document);
    if (atomic_fetch_add(&pass->bytes_waiting, size) + size <= MOST_BYTES_WAITING) {
        return true;
    }
    atomic_fetch_sub(&pass->bytes_waiting, size);
    return false;
}

static void assign_role(void *context, size_t position, unsigned worker) {
    role_pass *pass = context;
    uint32_t index = (uint32_t)position;
    village_file *file = &pass->cache->files.items[index];
    if (!awaits_role(file, &pass->tree->files.items[index])) {
        return;
    }
    parse_for_role(file, pass->tree, index, &pass->texts[worker], pass->discarded);
    if (file->role == FILE_DECLARING ||
        (file->role == FILE_PLAIN && has_room_for(pass, &file->document))) {
        document_shrink(&file->document);
        file->root = document_root(&file->document);
    } else {
        file_drop_tokens(file);
    }
}

static void parse_unseen_files(role_pass *pass, unsigned threads) {
    pass->texts = memory_allocate_zeroed(threads, sizeof(buffer));
    platform_run_parallel(pass->tree->files.count, threads, assign_role, pass);
    for (unsigned i = 0; i < threads; i++) {
        buffer_free(&pass->texts[i]);
    }
    free(pass->texts);
}

/* ---- The project. An excluded copy of its file may have one too. ---- */

static pattern_list exclusions_of(village_file *file, arena *pool, diagnostics *log) {
    pattern_list patterns = {0};
    file->document.pool = pool;
    file->document.log = log;
    node object = find_top_key(file, "project");
    read_patterns(&object, PROJECT_EXCLUDE, &patterns);
    return patterns;
}

static bool matches_path(const pattern_list *patterns, const char *path, arena *pool) {
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        const char *folder = arena_copy_text(pool, path, (size_t)(slash - path));
        if (is_ignored(patterns->items, patterns->count, folder, true)) {
            return true;
        }
    }
    return is_ignored(patterns->items, patterns->count, path, false);
}

/* How far from being the only project one is, were its exclusions applied. */
static uint64_t count_rivals(const role_pass *pass, const index_list *candidates, uint32_t chosen) {
    arena pool = {0};
    pattern_list patterns =
        exclusions_of(&pass->cache->files.items[chosen], &pool, pass->discarded);
    uint64_t rivals = 0;
    for (uint32_t i = 0; i < candidates->count; i++) {
        const char *path = pass->tree->files.items[candidates->items[i]].path;
        bool is_self = candidates->items[i] == chosen;
        if (matches_path(&patterns, path, &pool) == is_self) {
            rivals += is_self ? candidates->count : 1;
        }
    }
    LIST_FREE(patterns);
    arena_free(&pool);
    return rivals;
}

static uint32_t choose_project(const role_pass *pass) {
    index_list candidates = {0};
    for (uint32_t i = 0; i < pass->cache->files.count; i++) {
        const village_file *file = &pass->cache->files.items[i];
        if (pass->tree->files.items[i].kind == SOURCE_VILLAGE && has_top_key(file, "project")) {
            LIST_PUSH(candidates, i);
        }
    }
    uint32_t best = NO_INDEX;
    uint64_t fewest = UINT64_MAX;
    for (uint32_t i = 0; i < candidates.count && fewest > 0; i++) {
        uint64_t rivals = count_rivals(pass, &candidates, candidates.items[i]);
        best = rivals < fewest ? candidates.items[i] : best;
        fewest = rivals < fewest ? rivals : fewest;
    }
    LIST_FREE(candidates);
    return best;
}

/* ---- The order ---- */

static void postpone_subfolders(role_pass *pass) {
    for (uint32_t i = 0; i < pass->tree->files.count; i++) {
        pass->cache->files.items[i].is_postponed =
            strchr(pass->tree->files.items[i].path, '/') != NULL;
    }
}

/* `project_file` is the likeliest so far, or NO_INDEX. */
static void postpone_excluded(role_pass *pass, uint32_t project_file) {
    arena pool = {0};
    pattern_list patterns = {0};
    if (project_file != NO_INDEX) {
        patterns = exclusions_of(&pass->cache->files.items[project_file], &pool, pass->discarded);
    }
    for (uint32_t i = 0; i < pass->tree->files.count; i++) {
        const source_file *file = &pass->tree->files.items[i];
        pass->cache->files.items[i].is_postponed =
            file->kind == SOURCE_VILLAGE && matches_path(&patterns, file->path, &pool);
    }
    LIST_FREE(patterns);
    arena_free(&pool);
}

static void apply_exclusions(village_file *project_file, source_tree *tree, diagnostics *log) {
    arena pool = {0};
    pattern_list patterns = exclusions_of(project_file, &pool, log);
    source_tree_exclude(tree, patterns.items, patterns.count, log);
    LIST_FREE(patterns);
    arena_free(&pool);
}

/* Follows apply_exclusions. The patterns match as those of `exclude` do. */
static void mark_sheets(village_file *project_file, source_tree *tree) {
    arena pool = {0};
    pattern_list patterns = {0};
    project_file->document.pool = &pool;
    node object = find_top_key(project_file, "project");
    read_patterns(&object, PROJECT_SHEETS, &patterns);
    for (uint32_t i = 0; patterns.count && i < tree->files.count; i++) {
        source_file *file = &tree->files.items[i];
        if (!file->excluded && is_sheet_name(file->path) &&
            matches_path(&patterns, file->path, &pool)) {
            file->kind = SOURCE_SHEET;
        }
    }
    project_file->document.pool = NULL;
    LIST_FREE(patterns);
    arena_free(&pool);
}

uint32_t assign_top_roles(struct village_cache *cache, const source_tree *tree, unsigned threads) {
    role_pass pass = {cache, tree, diagnostics_create()};
    postpone_subfolders(&pass);
    parse_unseen_files(&pass, threads);
    uint32_t likeliest = choose_project(&pass);
    postpone_excluded(&pass, likeliest);
    diagnostics_destroy(pass.discarded);
    return likeliest;
}

uint32_t assign_other_roles(struct village_cache *cache, source_tree *tree, unsigned threads,
                            diagnostics *log) {
    role_pass pass = {cache, tree, diagnostics_create()};
    parse_unseen_files(&pass, threads);
    uint32_t chosen = choose_project(&pass);
    if (chosen != NO_INDEX) {
        apply_exclusions(&cache->files.items[chosen], tree, log);
        mark_sheets(&cache->files.items[chosen], tree);
        /* Another project may have been chosen after all, and excluding half of a scenario makes
         * village files of the rest. */
        postpone_excluded(&pass, NO_INDEX);
        parse_unseen_files(&pass, threads);
    }
    diagnostics_destroy(pass.discarded);
    return chosen;
}
