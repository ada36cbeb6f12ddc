/* Gathers the results of the village files into the model. */
#include "model/village/pass.h"

static void gather_result(model *content, file_result *result, diagnostics *log) {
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
    LIST_PUSH(content->calendar_fields, &result->calendar);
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

void gather_results(const village_pass *pass) {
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
