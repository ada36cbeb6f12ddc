/* Reads what must be known before any record can be. */
#include "base/hash.h"
#include "model/village/pass.h"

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

void read_declarations(village_pass *pass) {
    settle_release(pass);
    uint64_t hash = hash_declarations(pass);
    if (hash != pass->content->cache->declarations_hash) {
        cache_forget_results(pass->content->cache);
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
