#include "model/village/survey.h"

#include "platform/platform.h"
#include "source/ignore.h"

#include <string.h>

/* ---- Looking for a key without parsing ---- */

/* Whether the text goes on in the direction `step` as `letters` does, in any spelling. */
static bool spells(const buffer *text, const char *at, const char *letters, int step) {
    for (; *letters; letters++) {
        do {
            if (at == (step < 0 ? text->bytes : text->bytes + text->size)) {
                return false;
            }
            at += step;
        } while (*at == '_' || *at == '-' || *at == ' ');
        if ((*at | ' ') != *letters && !(*letters == 's' && *at == '\xC5')) { /* ſ folds to s */
            return false;
        }
    }
    return true;
}

/* A name, split at its rarest letter so that memchr does most of the search. */
typedef struct search_key {
    const char *before_reversed;
    char letter;
    const char *after;
} search_key;

static const search_key project_key = {"orp", 'j', "ect"};
static const search_key databases_key = {"atad", 'b', "as"};
static const search_key behaviors_key = {"", 'b', "ehaviors"};
static const search_key exclude_key = {"e", 'x', "clude"};

static bool mentions_at(const buffer *text, const search_key *key, char letter) {
    const char *end = text->bytes + text->size;
    for (const char *at = text->bytes; (at = memchr(at, letter, (size_t)(end - at))); at++) {
        if (spells(text, at, key->after, 1) && spells(text, at, key->before_reversed, -1)) {
            return true;
        }
    }
    return false;
}

static bool mentions(const buffer *text, const search_key *key) {
    return mentions_at(text, key, key->letter) ||
           mentions_at(text, key, (char)(key->letter - 'a' + 'A'));
}

static bool escapes_a_letter(const buffer *text) {
    for (const char *at = text->bytes; (at = strchr(at, '\\')); at++) {
        if (strncmp(at, "\\u00", 4) == 0 && at[4] >= '2' && at[4] <= '7') {
            return true;
        }
    }
    return false;
}

/* May be true of a file that declares nothing, but never false of one that does. */
static bool may_declare_anything(const buffer *text) {
    return text->size && (mentions(text, &project_key) || mentions(text, &databases_key) ||
                          mentions(text, &behaviors_key) || escapes_a_letter(text));
}

/* What it has lost may have been declarations. */
static bool may_be_cut_short(const buffer *text) {
    size_t size = text->size;
    while (size && strchr(" \t\n", text->bytes[size - 1])) {
        size--;
    }
    return size && text->bytes[size - 1] != '}';
}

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

typedef struct survey {
    struct village_cache *cache;
    const source_tree *tree;
    diagnostics *unheard;
    buffer *texts; /* for each worker */
} survey;

static file_role open_file(village_file *file, uint32_t index) {
    if (!json_open(&file->document, index, &file->root)) {
        file->may_declare =
            file->document.outline.ends_early || mentions(&file->document.text, &databases_key);
        file->may_exclude = mentions(&file->document.text, &exclude_key);
        return FILE_BROKEN;
    }
    bool declares = has_top_key(file, "project") || has_top_key(file, "databases") ||
                    has_top_key(file, "behaviors");
    return declares ? FILE_DECLARING : FILE_PLAIN;
}

static void survey_file(void *context, size_t position, unsigned worker) {
    const survey *pass = context;
    uint32_t index = (uint32_t)position;
    village_file *file = &pass->cache->files.items[index];
    buffer *text = &pass->texts[worker];
    if (file->role != FILE_UNSEEN || pass->tree->files.items[index].kind != SOURCE_VILLAGE) {
        return;
    }
    file->document.log = pass->unheard;
    if (file->document.text.size) {
        file->role = open_file(file, index);
    } else if (!source_read_text(pass->tree, index, text, pass->unheard)) {
        file->role = FILE_BROKEN;
        file->may_declare = true;
        file->may_exclude = text->size && mentions(text, &exclude_key);
    } else if (!may_declare_anything(text) && !may_be_cut_short(text)) {
        file->role = FILE_PLAIN;
    } else {
        file->document.text = *text;
        *text = (buffer){0};
        file->role = open_file(file, index);
    }
    if (file->role != FILE_DECLARING) {
        json_document_free(&file->document);
        file->root = (node){0};
    }
}

static void survey_unseen_files(survey *pass, unsigned threads) {
    pass->texts = memory_allocate_zeroed(threads, sizeof(buffer));
    platform_run_parallel(pass->tree->files.count, threads, survey_file, pass);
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
    read_exclusions(&object, &patterns);
    return patterns;
}

static bool excludes_path(const pattern_list *patterns, const char *path, arena *pool) {
    for (const char *slash = path; (slash = strchr(slash, '/')); slash++) {
        const char *folder = arena_copy_text(pool, path, (size_t)(slash - path));
        if (is_ignored(patterns->items, patterns->count, folder, true)) {
            return true;
        }
    }
    return is_ignored(patterns->items, patterns->count, path, false);
}

/* How far from being the only project one is, were its exclusions applied. */
static uint64_t rivalry(const survey *pass, const index_list *candidates, uint32_t chosen) {
    arena pool = {0};
    pattern_list patterns = exclusions_of(&pass->cache->files.items[chosen], &pool, pass->unheard);
    uint64_t rivals = 0;
    for (uint32_t i = 0; i < candidates->count; i++) {
        const char *path = pass->tree->files.items[candidates->items[i]].path;
        bool is_self = candidates->items[i] == chosen;
        if (excludes_path(&patterns, path, &pool) == is_self) {
            rivals += is_self ? candidates->count : 1;
        }
    }
    LIST_FREE(patterns);
    arena_free(&pool);
    return rivals;
}

static uint32_t choose_project(const survey *pass) {
    index_list candidates = {0};
    for (uint32_t i = 0; i < pass->cache->files.count; i++) {
        const village_file *file = &pass->cache->files.items[i];
        if (file->role == FILE_DECLARING && has_top_key(file, "project")) {
            LIST_PUSH(candidates, i);
        }
    }
    uint32_t best = NO_INDEX;
    uint64_t fewest = UINT64_MAX;
    for (uint32_t i = 0; i < candidates.count && fewest > 0; i++) {
        uint64_t rivals = rivalry(pass, &candidates, candidates.items[i]);
        best = rivals < fewest ? candidates.items[i] : best;
        fewest = rivals < fewest ? rivals : fewest;
    }
    LIST_FREE(candidates);
    return best;
}

uint32_t survey_village(struct village_cache *cache, source_tree *tree, unsigned threads,
                        diagnostics *log) {
    survey pass = {cache, tree, diagnostics_create(), NULL};
    survey_unseen_files(&pass, threads);
    uint32_t chosen = choose_project(&pass);
    if (chosen != NO_INDEX) {
        arena pool = {0};
        pattern_list patterns = exclusions_of(&cache->files.items[chosen], &pool, log);
        source_tree_exclude(tree, patterns.items, patterns.count, log);
        LIST_FREE(patterns);
        arena_free(&pool);
        /* Excluding half of a scenario makes village files of the rest. */
        survey_unseen_files(&pass, threads);
    }
    diagnostics_destroy(pass.unheard);
    return chosen;
}
