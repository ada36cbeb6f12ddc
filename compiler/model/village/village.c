/* Reads the village files: the declarations first, then every file by itself and in parallel, and
 * last gathers their records into the model in the order of the files. */
#include "base/hash.h"
#include "model/read.h"
#include "model/village/files.h"
#include "platform/platform.h"
#include "source/json.h"
#include "source/script.h"

#include <string.h>

typedef struct worker {
    buffer text;
    recent_ids recent;
    arena scratch;
} worker;

typedef struct village_pass {
    model *content;
    village_file *files;
    uint32_t file_count;
    diagnostics *log;
    declarations declared;
    uint32_t project_file;
    bool exclusions_unknown; /* the project seems to be in a broken file */
    record_counts *counts;
    worker *workers;
} village_pass;

static bool is_sheet(const village_pass *pass, uint32_t index) {
    return pass->content->tree->files.items[index].kind == SOURCE_SHEET;
}

static bool is_village_file(const village_pass *pass, uint32_t index) {
    return pass->content->tree->files.items[index].kind == SOURCE_VILLAGE || is_sheet(pass, index);
}

static bool has_role(const village_pass *pass, uint32_t index, file_role role) {
    return is_village_file(pass, index) && pass->files[index].role == role;
}

static reader reader_for(const village_pass *pass, uint32_t index, unsigned worker_index) {
    return (reader){pass->content->tree,
                    &pass->declared,
                    pass->log,
                    &pass->files[index].result,
                    &pass->workers[worker_index].scratch,
                    pass->counts};
}

/* ---- Declarations ---- */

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

static void read_databases(village_pass *pass) {
    LIST(declaring_key) keys = {0};
    for (uint32_t i = 0; i < pass->file_count; i++) {
        if (has_role(pass, i, FILE_DECLARING)) {
            declaring_key key = {reader_for(pass, i, 0),
                                 find_top_key(&pass->files[i], "databases")};
            LIST_PUSH(keys, key);
        }
    }
    declare_databases(pass->content, &pass->declared, keys.items, keys.count);
    LIST_FREE(keys);
}

static void declare_behavior(village_pass *pass, const record *behavior) {
    declarations *declared = &pass->declared;
    uint32_t count = declared->behaviors.count;
    uint32_t index = hash_map_add(&declared->behavior_by_hash, behavior->hash, count);
    if (index < count) {
        declared->behaviors.items[index] = NULL;
        return;
    }
    arena *pool = &pass->content->pool;
    layout keys = layout_of_arguments(behavior, pool);
    LIST_PUSH(declared->behaviors,
              behavior->as.arguments.items ? arena_copy(pool, &keys, sizeof keys) : NULL);
}

static void read_behaviors(village_pass *pass, uint32_t index) {
    reader in = reader_for(pass, index, 0);
    node behaviors = find_top_key(&pass->files[index], "behaviors");
    read_database(&in, DB_BEHAVIORS, &behaviors);
    for (uint32_t i = 0; i < in.result->definitions.count; i++) {
        declare_behavior(pass, in.result->definitions.items[i].record);
    }
}

static void add_written(buffer *out, const village_file *file, const char *key) {
    node item = find_top_key(file, key);
    buffer_add_text(out, key);
    node_flatten(&item, out);
}

/* Of all that a file's result depends on besides the file. */
static uint64_t hash_declarations(const village_pass *pass) {
    buffer all = {0};
    const bool flags[] = {pass->declared.incomplete, pass->exclusions_unknown};
    buffer_add(&all, flags, sizeof flags);
    buffer_add_text(&all, release_name(pass->content->project.written_for));
    for (uint32_t i = 0; i < pass->file_count; i++) {
        if (has_role(pass, i, FILE_DECLARING)) {
            add_written(&all, &pass->files[i], "databases");
            add_written(&all, &pass->files[i], "behaviors");
        }
    }
    uint64_t hash = hash_bytes(all.bytes, all.size);
    buffer_free(&all);
    return hash;
}

static void settle_release(village_pass *pass) {
    if (pass->project_file != NO_INDEX) {
        node object = find_top_key(&pass->files[pass->project_file], "project");
        if (!read_release(&object, &pass->content->project.written_for)) {
            pass->declared.incomplete = true;
        }
        pass->declared.incomplete |= project_extends_any(&object) && !pass->content->add_on;
    }
    if (pass->content->add_on && pass->content->project.written_for == RELEASE_1_0) {
        pass->content->project.written_for = RELEASE_1_1; /* which brought add-ons */
    }
    diagnostics_set_release(pass->log, pass->content->project.written_for);
}

static void read_base(village_pass *pass) {
    unpack_base(pass->content, pass->log);
    for (uint32_t i = 0; i < model_count(pass->content, DB_BEHAVIORS); i++) {
        declare_behavior(pass, model_record(pass->content, DB_BEHAVIORS, i));
    }
}

static void settle_extends(village_pass *pass) {
    bool may_be_hidden = false;
    for (uint32_t i = 0; pass->project_file == NO_INDEX && i < pass->file_count; i++) {
        may_be_hidden |= has_role(pass, i, FILE_BROKEN);
    }
    if (may_be_hidden) {
        extend_every_base(pass->content);
    } else if (!check_extends(pass->content, pass->log)) {
        pass->declared.incomplete = pass->content->unread.everything = true;
    }
}

static void read_declarations(village_pass *pass) {
    settle_release(pass);
    uint64_t hash = hash_declarations(pass);
    for (uint32_t i = 0; hash != pass->content->cache->declarations_hash && i < pass->file_count;
         i++) {
        file_forget_result(&pass->files[i]);
    }
    pass->content->cache->declarations_hash = hash;
    read_databases(pass);
    if (pass->content->add_on) {
        read_base(pass);
    }
    for (uint32_t i = 0; i < pass->file_count; i++) {
        if (has_role(pass, i, FILE_DECLARING)) {
            read_behaviors(pass, i);
        }
    }
    if (pass->project_file != NO_INDEX) {
        reader in = reader_for(pass, pass->project_file, 0);
        node object = find_top_key(&pass->files[pass->project_file], "project");
        read_project(&in, &object, &pass->content->project);
    }
    settle_extends(pass);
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

static void read_file(void *context, size_t position, unsigned worker_index) {
    const village_pass *pass = context;
    uint32_t index = (uint32_t)position;
    village_file *file = &pass->files[index];
    if (!is_village_file(pass, index) || file->is_current || pass->counts->overflowing ||
        (pass->exclusions_unknown && !file->may_exclude)) {
        return;
    }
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
    if (file->role != FILE_DECLARING) {
        file_drop_tokens(file);
    }
    count_definitions(&in);
    file->is_current = file->role == FILE_PLAIN && !pass->counts->overflowing &&
                       diagnostics_count(pass->log) == reported;
}

/* ---- All files ---- */

static void gather_result(model *content, const file_result *result, diagnostics *log) {
    for (uint32_t i = 0; i < result->definitions.count; i++) {
        const definition *next = &result->definitions.items[i];
        LIST_PUSH(content->databases.items[next->database].records, next->record);
    }
    for (uint32_t i = 0; i < result->allowances.count; i++) {
        const allowance *allowed = &result->allowances.items[i];
        diagnostics_allow(log, allowed->code, allowed->start, allowed->end);
    }
    for (uint32_t i = 0; i < result->unread_choices.count; i++) {
        LIST_PUSH(content->unread_choices, result->unread_choices.items[i]);
    }
    for (uint32_t i = 0; i < result->calendar_fields.count; i++) {
        LIST_PUSH(content->calendar_fields, result->calendar_fields.items[i]);
    }
    for (uint32_t i = 0; i < result->patches.count; i++) {
        LIST_PUSH(content->add_on->patches, result->patches.items[i]);
    }
    unread_merge(&content->unread, &result->unread);
}

static bool any_file(const void *context, uint32_t file) {
    (void)context;
    (void)file;
    return true;
}

/* How far the threads had come is chance, so nothing else that they found is kept. */
static void report_overflow(const village_pass *pass) {
    diagnostics_withdraw(pass->log, any_file, NULL);
    report(pass->log, CODE_LIMIT, NOWHERE, "\"%s\" has far more records than the limit of %d",
           pass->content->databases.items[pass->counts->overflowing - 1].name, MAX_RECORDS);
}

static bool is_only_asset(const void *context, uint32_t index) {
    const village_pass *pass = context;
    return pass->files[index].is_asset;
}

/* Release 1.0 read no scripts, so its content may have any file under such a name. */
static bool predates_scripts(const village_pass *pass, uint32_t index) {
    const file_result *result = &pass->files[index].result;
    return pass->content->project.written_for == RELEASE_1_0 && pass->files[index].is_foreign &&
           !result->is_content && !result->definitions.count;
}

/* A village file that an asset field names is only an asset, unless it holds content as well. That
 * could not be known when it was read, so what was said of it then is withdrawn. */
static void mark_asset(const village_pass *pass, uint32_t index) {
    source_file *entry = &pass->content->tree->files.items[index];
    village_file *file = &pass->files[index];
    entry->used = true;
    if (entry->kind == SOURCE_SCENARIO_STRAY ||
        (entry->kind == SOURCE_VILLAGE && !file->result.is_content)) {
        entry->kind = SOURCE_OTHER;
        file->is_asset = true;
    }
}

static void mark_replaced_assets(const village_pass *pass, add_on *extra) {
    const source_tree *tree = pass->content->tree;
    for (uint32_t i = 0; i < extra->assets.count; i++) {
        uint32_t index = source_tree_find(tree, extra->assets.items[i]);
        if (index != NO_INDEX) {
            mark_asset(pass, index);
        }
        if (index != NO_INDEX && tree->files.items[index].kind == SOURCE_OTHER) {
            LIST_PUSH(extra->replaced_assets, index);
        }
    }
}

static void mark_assets(const village_pass *pass) {
    for (uint32_t i = 0; i < pass->file_count; i++) {
        const index_list *assets = &pass->files[i].result.assets;
        for (uint32_t j = 0; is_village_file(pass, i) && j < assets->count; j++) {
            mark_asset(pass, assets->items[j]);
        }
        if (is_village_file(pass, i) && predates_scripts(pass, i)) {
            pass->content->tree->files.items[i].kind = SOURCE_OTHER;
            pass->files[i].is_asset = true;
        }
    }
    if (pass->content->add_on) {
        mark_replaced_assets(pass, pass->content->add_on);
    }
    diagnostics_withdraw(pass->log, is_only_asset, pass);
}

static void gather_results(const village_pass *pass) {
    model *content = pass->content;
    content->cache->overflowed = pass->counts->overflowing != 0;
    mark_assets(pass);
    if (pass->counts->overflowing) {
        report_overflow(pass);
    }
    for (uint32_t i = 0; i < pass->file_count; i++) {
        if (!pass->counts->overflowing && is_village_file(pass, i)) {
            gather_result(content, &pass->files[i].result, pass->log);
        }
        if (pass->files[i].role != FILE_DECLARING || content->owns_cache) {
            file_drop_tokens(&pass->files[i]);
        }
    }
    content->unread.everything |= pass->exclusions_unknown;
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

void read_village(model *content, unsigned threads, diagnostics *log) {
    threads = threads ? threads : 1;
    if (!content->cache) {
        content->cache = village_cache_create();
        content->owns_cache = true;
    }
    cache_refresh(content->cache, content->tree);
    village_pass pass = {
        .content = content,
        .declared = {.content = content},
        .files = content->cache->files.items,
        .file_count = content->cache->files.count,
        .log = log,
        .project_file = assign_file_roles(content->cache, content->tree, threads, log),
        .counts = memory_allocate_zeroed(1, sizeof(record_counts)),
        .workers = memory_allocate_zeroed(threads, sizeof(worker)),
    };
    prepare_files(&pass);
    read_declarations(&pass);
    platform_run_parallel(pass.file_count, threads, read_file, &pass);
    gather_results(&pass);
    if (!content->unread.everything && !pass.declared.incomplete && !pass.counts->overflowing) {
        warn_of_unlisted_sheets(&pass.declared, log);
    }
    add_built_in_types(content);
    for (unsigned i = 0; i < threads; i++) {
        buffer_free(&pass.workers[i].text);
        arena_free(&pass.workers[i].scratch);
    }
    free(pass.workers);
    free(pass.counts);
    LIST_FREE(pass.declared.behaviors);
    hash_map_free(&pass.declared.behavior_by_hash);
}
