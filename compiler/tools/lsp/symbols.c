/* The records of one file, and of all folders. */
#include "base/characters.h"
#include "tools/lsp/requests.h"
#include "tools/lsp/wire.h"

#include <utf8proc.h>

/* The editor asks again as more is typed. */
enum { MOST_FOUND = 256 };

enum { SYMBOL_CLASS = 5, SYMBOL_METHOD = 6, SYMBOL_VARIABLE = 13, SYMBOL_OBJECT = 19 };

/* The protocol has only programmers' kinds; these give the busiest databases their own icons. */
static int symbol_kind(uint32_t database_index) {
    switch (database_index) {
    case DB_OPPORTUNITIES: return SYMBOL_CLASS;
    case DB_CHOICES: return SYMBOL_METHOD;
    case DB_STATS: return SYMBOL_VARIABLE;
    default: return SYMBOL_OBJECT;
    }
}

/* A SymbolInformation. Takes over the location. */
static json_t *flat_symbol(const model *content, uint32_t database_index, const char *id,
                           json_t *location) {
    return json_pack("{sosisoso}", "name", text_as_json(id), "kind", symbol_kind(database_index),
                     "containerName", text_as_json(database_at(content, database_index)->name),
                     "location", location);
}

/* ---- One file ---- */

static json_t *nested_symbol(const model *content, file_view *view, const mark *definition) {
    const source_token *whole = definition->holder.token;
    uint32_t start = whole->start < definition->start ? whole->start : definition->start;
    uint32_t end = whole->end > definition->end ? whole->end : definition->end;
    json_t *selection = range_as_json(&view->lines, definition->start, definition->end);
    return json_pack("{sosososisos[]}", "name", text_as_json(definition->text), "detail",
                     text_as_json(database_at(content, definition->database)->name),
                     "selectionRange", selection, "kind", symbol_kind(definition->database),
                     "range", range_as_json(&view->lines, start, end), "children");
}

json_t *answer_document_symbols(request *asked) {
    const model *content = &asked->files.folder->run.content;
    const mark_list *marks = view_marks(&asked->files, asked->view);
    json_t *all = json_array();
    json_t **children = memory_allocate_zeroed(marks->count + 1U, sizeof(json_t *));
    for (uint32_t i = 0; i < marks->count; i++) {
        const mark *next = &marks->items[i];
        if (next->role != MARK_DEFINITION) {
            continue;
        }
        if (asked->space->editor.nested_symbols) {
            json_t *symbol = nested_symbol(content, asked->view, next);
            children[i] = json_at(symbol, "children");
            json_array_append_new(next->parent == NO_INDEX ? all : children[next->parent], symbol);
        } else {
            json_t *location = location_as_json(asked->view, next->start, next->end);
            json_array_append_new(all, flat_symbol(content, next->database, next->text, location));
        }
    }
    free((void *)children);
    return all;
}

/* ---- All folders ---- */

bool matches_typed(const char *name, const char *typed) {
    const char *name_end = name + strlen(name);
    const char *typed_end = typed + strlen(typed);
    while (typed < typed_end) {
        int32_t wanted = utf8proc_tolower(next_character(&typed, typed_end));
        do {
            if (name == name_end) {
                return false;
            }
        } while (utf8proc_tolower(next_character(&name, name_end)) != wanted);
    }
    return true;
}

/* Those that start with the query are taken first, so that the limit does not cut them off. */
static void add_matches(view_set *files, const char *query, bool at_start, json_t *all) {
    const model *content = &files->folder->run.content;
    for (uint32_t index = 0; index < content->databases.count; index++) {
        const database *table = database_at(content, index);
        for (uint32_t i = 0; index != DB_SYMBOLS && i < table->records.count; i++) {
            const record *item = table->records.items[i];
            if (json_array_size(all) < MOST_FOUND && item->at.file < content->tree->files.count &&
                (strncmp(item->id, query, strlen(query)) == 0) == at_start &&
                matches_typed(item->id, query)) {
                json_array_append_new(
                    all, flat_symbol(content, index, item->id, place_as_json(files, item->at)));
            }
        }
    }
}

json_t *answer_workspace_symbols(request *asked) {
    const char *query = json_text_at(asked->params, "query");
    json_t *all = json_array();
    for (uint32_t i = 0; i < asked->space->folders.count; i++) {
        view_set files = {asked->space, asked->space->folders.items[i]};
        folder_look_at_disk(files.folder);
        folder_read(files.folder, &asked->space->documents);
        add_matches(&files, query ? query : "", true, all);
        add_matches(&files, query ? query : "", false, all);
        view_set_free(&files);
    }
    return all;
}
