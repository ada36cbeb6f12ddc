/* Reads the village files: the declarations first, then every file by itself and in parallel, and
 * last gathers their records into the model in the order of the files. */
#include "base/hash.h"
#include "model/read.h"
#include "model/village/pass.h"
#include "platform/platform.h"
#include "source/json.h"
#include "source/script.h"

#include <string.h>

static void place_result(file_result *result, village_cache *cache, unsigned worker_index) {
    arena *store = cache->stores.count ? &cache->stores.items[worker_index] : NULL;
    result->pool.parent = store;
    for (shelf_kind shelf = 0; shelf < SHELF_COUNT; shelf++) {
        result->shelves[shelf].parent = store ? store : &result->pool;
    }
}

reader reader_for(const village_pass *pass, uint32_t index, unsigned worker_index) {
    place_result(&pass->files[index].result, pass->content->cache, worker_index);
    return (reader){pass->content->tree,
                    &pass->declared,
                    pass->log,
                    &pass->files[index].result,
                    &pass->workers[worker_index].scratch,
                    pass->counts};
}

/* ---- One file ---- */

static bool is_file_key(uint32_t key) {
    return key != NO_INDEX && (key >= BUILT_IN_DATABASES || database_specs[key].help);
}

static const char *file_key_at(const void *keys, uint32_t index) {
    return is_file_key(index) ? vocabulary_name(keys, index) : NULL;
}

static void report_unknown_database(const reader *in, const node *member, uint32_t key) {
    const vocabulary *keys = in->declared->keys;
    diagnostic *entry = report(in->log, CODE_UNKNOWN_DATABASE, node_key_place(member),
                               key == NO_INDEX ? "\"%s\" is not a database"
                                               : "\"%s\" cannot be a key of a village file",
                               member->key);
    if (key == DB_SPAWNPOINTS) {
        diagnostic_suggest(entry, "list spawnpoints in their destination");
    } else if (key == DB_LINE_FIELDS) {
        diagnostic_suggest(entry, "write lines in their opportunity or choice");
    } else if (key != NO_INDEX || vocabulary_find(&scenario_file_keys, member->key) != NO_INDEX) {
        diagnostic_suggest(entry,
                           "a scenario is a folder with both objects.json and matrix.json, or "
                           "both objets.json and matrice.json");
    } else {
        diagnostic_suggest(entry, "declare it in \"databases\", or list this file in the "
                                  "project's \"exclude\"");
        diagnostic_suggest_nearest(entry, member->key, keys, keys->count, file_key_at);
    }
}

static void report_changed(const reader *in, uint32_t index) {
    report(in->log, CODE_UNREADABLE_FILE, (place){index, 0},
           "this file changed while it was being read; try again");
}

static void read_top_key(const village_pass *pass, const reader *in, const node *member,
                         uint32_t key) {
    uint32_t project_key = in->declared->database_count;
    if (key == project_key) {
        LIST_PUSH(in->result->declared_names, spelling_hash("project"));
    }
    if (key == project_key + KEY_OF_PATCHES) {
        read_patches(in, member);
    } else if (pass->content->add_on && is_of_the_calendar(key) &&
               entries_of(in, member).at.count) {
        refuse_change_of_calendar(in, key, node_key_place(member));
        unread_add_database(&in->result->unread, key);
    } else if (key < project_key && key != DB_BEHAVIORS) {
        read_database(in, key, member);
    } else if (pass->files[member->document->file].role == FILE_PLAIN) {
        report_changed(in, member->document->file);
    } else if (key == project_key && member->document->file != pass->project_file) {
        diagnostic *entry = report(in->log, CODE_DUPLICATE_KEY, node_key_place(member),
                                   "\"project\" is given in two files");
        diagnostic_note(entry, pass->content->project.at, "it is also given here");
    }
}

static bool is_newer_key(const village_pass *pass, uint32_t key) {
    release written_for = pass->content->project.written_for;
    return key == pass->declared.database_count + KEY_OF_PATCHES
               ? written_for == RELEASE_1_0
               : database_is_newer(key, written_for);
}

static void read_root(const village_pass *pass, const reader *in, const node *root) {
    if (node_present(root) && node_kind_of(root) != NODE_OBJECT) {
        diagnostic *entry = loose_wrong_type(root, "an object whose keys are databases");
        diagnostic_suggest(entry, "write {\"villagers\": [...]} or the like, or list this file in "
                                  "the project's \"exclude\"");
        mark_unread(in, root);
    }
    node *seen = memory_allocate_zeroed(in->declared->keys->count, sizeof *seen);
    for (cursor at = node_members(root); cursor_next(&at);) {
        uint32_t key = vocabulary_find(in->declared->keys, at.item.key);
        in->result->is_content |= is_file_key(key) && !is_newer_key(pass, key);
        if (is_file_key(key) && node_present(&seen[key])) {
            loose_key_twice(&seen[key], &at.item);
            mark_unread(in, &at.item);
        } else if (is_file_key(key)) {
            seen[key] = at.item;
            if (!loose_is_blank(&at.item)) {
                read_top_key(pass, in, &at.item, key);
            }
        } else if (!is_note_key(at.item.key)) {
            if (!in->declared->incomplete) {
                report_unknown_database(in, &at.item, key);
            }
            mark_unread(in, &at.item);
        }
    }
    free(seen);
}

/* For a file whose tokens were not kept, or are not whole. This time its faults are reported. */
static bool parse_again(const reader *in, village_file *file, uint32_t index, buffer *text) {
    if (!source_read_text(in->tree, index, text, in->log)) {
        file->result.unread.everything = true;
        return false;
    }
    if (path_is_script(in->tree->files.items[index].path)) {
        script_parse(&file->document, text, index, &file->root);
    } else if (!json_parse(&file->document, text, index, &file->root)) {
        file->result.unread.everything = file->document.ends_early;
        unread_add_text(&file->result.unread, text->bytes, text->size);
        return false;
    }
    if (file->role == FILE_BROKEN) {
        report_changed(in, index);
        return false;
    }
    return true;
}

static void read_file(const village_pass *pass, uint32_t index, unsigned worker_index) {
    village_file *file = &pass->files[index];
    reader in = reader_for(pass, index, worker_index);
    worker *own = &pass->workers[worker_index];
    uint32_t reported = diagnostics_count(pass->log);
    memset(&own->recent, 0, sizeof own->recent);
    file->document.recent = &own->recent;
    const buffer *lost = &file->document.lost;
    if (is_sheet(pass, index)) {
        file->role = FILE_PLAIN;
        read_sheet_file(&in, index, &file->document);
    } else if ((node_present(&file->root) && !lost->size) ||
               parse_again(&in, file, index, &own->text)) {
        read_root(pass, &in, &file->root);
        file->result.is_content |= file->may_declare;
    } else {
        file->result.is_content = !file->is_foreign;
    }
    if (lost->size) {
        unread_add_text(&file->result.unread, lost->bytes, lost->size);
    }
    file->document.recent = NULL;
    count_definitions(&in);
    file->is_current = file->role == FILE_PLAIN && !pass->counts->overflowing &&
                       diagnostics_count(pass->log) == reported;
}

static void read_unless_current(void *context, size_t position, unsigned worker_index) {
    const village_pass *pass = context;
    uint32_t index = (uint32_t)position;
    village_file *file = &pass->files[index];
    if (!is_village_file(pass, index) || pass->counts->overflowing ||
        (pass->exclusions_unknown && !file->may_exclude)) {
        return;
    }
    if (file->is_current) {
        reader in = reader_for(pass, index, worker_index);
        file->result.counted = 0;
        count_definitions(&in);
        return;
    }
    read_file(pass, index, worker_index);
    if (file->role != FILE_DECLARING) {
        file_drop_tokens(file);
    }
}

/* ---- All files ---- */

static void prepare_files(village_pass *pass) {
    for (uint32_t i = 0; i < pass->file_count; i++) {
        village_file *file = &pass->files[i];
        if (!file->is_current) {
            file_forget_result(file);
        }
        file->is_asset = false;
        file->document.log = pass->log;
        file->document.pool = &file->result.pool;
        if (is_village_file(pass, i)) {
            pass->declared.incomplete |= file->may_declare;
            pass->exclusions_unknown |=
                file->may_exclude && (pass->project_file == NO_INDEX || pass->project_file == i);
        }
    }
}

static void add_built_in_types(model *content) {
    database *types = &content->databases.items[DB_OPPORTUNITY_TYPES];
    for (uint32_t i = 0; i < built_in_types.count; i++) {
        const built_in_type *type = (const built_in_type *)vocabulary_word(&built_in_types, i);
        bool overridden = false;
        for (uint32_t j = 0; j < types->records.count; j++) {
            overridden |= strcmp(types->records.items[j]->id, type->word.name) == 0;
        }
        if (!overridden) {
            record added = {type->word.name, hash_text(type->word.name), NOWHERE,
                            .as.rank = type->rank};
            LIST_PUSH(types->records, arena_copy(&content->pool, &added, sizeof added));
        }
    }
}

/* Reads the declarations of the files that have a role. */
static void begin_pass(village_pass *pass, model *content, uint32_t project_file, unsigned threads,
                       diagnostics *log) {
    *pass = (village_pass){
        .content = content,
        .declared = {.content = content},
        .files = content->cache->files.items,
        .file_count = content->cache->files.count,
        .log = log,
        .project_file = project_file,
        .counts = memory_allocate_zeroed(1, sizeof(record_counts)),
        .workers = memory_allocate_zeroed(threads, sizeof(worker)),
        .threads = threads,
    };
    prepare_files(pass);
    read_declarations(pass);
}

static void end_pass(village_pass *pass) {
    for (unsigned i = 0; i < pass->threads; i++) {
        buffer_free(&pass->workers[i].text);
        document_free(&pass->workers[i].spare);
        arena_free(&pass->workers[i].scratch);
    }
    free(pass->workers);
    free(pass->counts);
    LIST_FREE(pass->declared.behaviors);
    hash_map_free(&pass->declared.behavior_by_hash);
}

/* ---- Reading ahead ----
 *
 * Most content declares all that it does at the top of its folder. On that guess, each file in a
 * subfolder is read as soon as it is parsed, so that no tokens wait. This only fills the cache:
 * what was read under the wrong declarations, or had anything to report, is read again. */

typedef struct pass_ahead {
    village_pass pass;
    diagnostics *discarded;
    atomic_bool is_given_up;
} pass_ahead;

static void read_file_ahead(void *context, size_t position, unsigned worker_index) {
    pass_ahead *ahead = context;
    const village_pass *pass = &ahead->pass;
    uint32_t index = (uint32_t)position;
    village_file *file = &pass->files[index];
    if (ahead->is_given_up || !awaits_role(file, &pass->content->tree->files.items[index])) {
        return;
    }
    worker *own = &pass->workers[worker_index];
    document_trade_memory(&file->document, &own->spare);
    parse_for_role(file, pass->content->tree, index, &own->text, ahead->discarded);
    if (file->role == FILE_PLAIN) {
        read_file(pass, index, worker_index);
    }
    if (file->role != FILE_PLAIN || pass->counts->overflowing ||
        diagnostics_have_errors(pass->log)) {
        ahead->is_given_up = true;
    }
    if (file->role != FILE_DECLARING) {
        document_trade_memory(&file->document, &own->spare);
        file_drop_tokens(file);
    }
}

static void read_ahead(const model *content, uint32_t project_file, unsigned threads) {
    model scratch;
    model_init(&scratch, content->tree);
    model_use_cache(&scratch, content->cache);
    pass_ahead ahead = {.discarded = diagnostics_create()};
    begin_pass(&ahead.pass, &scratch, project_file, threads, diagnostics_create());
    if (!diagnostics_have_errors(ahead.pass.log) && !ahead.pass.exclusions_unknown) {
        platform_run_parallel(ahead.pass.file_count, threads, read_file_ahead, &ahead);
    }
    end_pass(&ahead.pass);
    diagnostics_destroy(ahead.pass.log);
    diagnostics_destroy(ahead.discarded);
    model_free(&scratch);
}

static uint32_t assign_roles(const model *content, unsigned threads, diagnostics *log) {
    village_cache *cache = content->cache;
    bool is_fresh = cache_refresh(cache, content->tree);
    uint32_t likely_project = assign_top_roles(cache, content->tree, threads);
    if (content->owns_cache) {
        cache_open_stores(cache, content->tree, threads);
    }
    /* What is read from an add-on's files depends on its bases, which the cache cannot see. */
    if (is_fresh && likely_project != NO_INDEX && !content->add_on) {
        read_ahead(content, likely_project, threads);
    }
    return assign_other_roles(cache, content->tree, threads, log);
}

void read_village(model *content, unsigned threads, diagnostics *log) {
    threads = threads ? threads : 1;
    if (!content->cache) {
        content->cache = village_cache_create();
        content->owns_cache = true;
    }
    village_pass pass;
    begin_pass(&pass, content, assign_roles(content, threads, log), threads, log);
    platform_run_parallel(pass.file_count, threads, read_unless_current, &pass);
    gather_results(&pass);
    if (!content->unread.everything && !pass.declared.incomplete && !pass.counts->overflowing) {
        warn_of_unlisted_sheets(&pass.declared, log);
    }
    add_built_in_types(content);
    end_pass(&pass);
}
