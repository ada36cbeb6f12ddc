/* Completes keys, IDs and fixed words. */
#include "base/hash.h"
#include "source/script/outline.h"
#include "tools/lsp/probe.h"
#include "tools/lsp/requests.h"
#include "tools/lsp/wire.h"
#include "tools/names/writing.h"

/* The editor asks again as more is typed. */
enum { MOST_ITEMS = 200 };

typedef enum { ITEM_FIELD = 5, ITEM_KEYWORD = 14, ITEM_REFERENCE = 18, ITEM_WORD = 20 } item_kind;

enum { PLAIN_TEXT = 1, SNIPPET = 2 };

typedef struct completer {
    request *asked;
    probe site;
    buffer typed; /* up to the cursor, without its quote */
    json_t *range;
    parsed_file *file; /* the attempt that is being looked at */
    hash_map offered;
    json_t *items;
    bool is_cut_short;
} completer;

static const model *content_of(const completer *in) {
    return &in->asked->files.folder->run.content;
}

/* ---- Items ---- */

/* `after` is in a snippet's form, where only $0 has a meaning. */
static json_t *inserted_text(const completer *in, const char *name, const char *after) {
    bool is_snippet = in->asked->space->editor.snippets && strchr(after, '$');
    buffer text = {0};
    for (const char *at = name; *at; at++) {
        buffer_printf(&text, "%s%c", is_snippet && strchr("$}\\", *at) ? "\\" : "", *at);
    }
    buffer_add_text(&text, is_snippet || !strchr(after, '$') ? after : ": ");
    json_t *string = text_as_json(text.bytes);
    buffer_free(&text);
    return string;
}

/* Returns the item, or NULL if it is not offered. */
static json_t *offer(completer *in, item_kind kind, const char *label, const char *spelt,
                     const char *after, const char *detail) {
    uint32_t count = (uint32_t)in->offered.count;
    if (!matches_typed(label, buffer_text(&in->typed)) || strcmp(label, PROBE_WORD) == 0) {
        return NULL;
    }
    in->is_cut_short |= count == MOST_ITEMS;
    if (count == MOST_ITEMS ||
        hash_map_add(&in->offered, hash_text(label) + kind, count) != count) {
        return NULL;
    }
    bool is_snippet = in->asked->space->editor.snippets && strchr(after, '$');
    json_t *item = json_pack(
        "{sosisosis{sOso}}", "label", text_as_json(label), "kind", (int)kind, "filterText",
        text_as_json(in->site.has_quotes ? name_as_written(in->file, label, true) : label),
        "insertTextFormat", is_snippet ? SNIPPET : PLAIN_TEXT, "textEdit", "range", in->range,
        "newText", inserted_text(in, spelt, after));
    if (detail) {
        json_object_set_new(item, "detail", text_as_json(detail));
    }
    json_array_append_new(in->items, item);
    return item;
}

static json_t *offer_name(completer *in, item_kind kind, const char *name, const char *after,
                          const char *detail) {
    const char *spelt =
        in->site.is_placeholder ? name : name_as_written(in->file, name, in->site.has_quotes);
    return offer(in, kind, name, spelt, after, detail);
}

static void offer_words(completer *in, const vocabulary *words) {
    for (uint32_t i = 0; i < words->count; i++) {
        offer_name(in, ITEM_WORD, vocabulary_word(words, i)->name, "", NULL);
    }
}

/* ---- IDs ---- */

static void offer_record(completer *in, uint32_t database_index, const record *next) {
    json_t *item = offer_name(in, ITEM_REFERENCE, next->id, "",
                              database_at(content_of(in), database_index)->name);
    if (item) {
        buffer text = {0};
        describe_record(content_of(in), database_index, next, &text);
        json_object_set_new(item, "documentation", text_as_json(text.bytes));
        buffer_free(&text);
    }
}

/* Those that start as typed come first, so that the limit does not cut them off. */
static void offer_records(completer *in, uint32_t database_index) {
    const database *table = database_at(content_of(in), database_index);
    for (uint32_t i = 0; !in->is_cut_short && i < table->records.count; i++) {
        if (strncmp(table->records.items[i]->id, buffer_text(&in->typed), in->typed.size) == 0) {
            offer_record(in, database_index, table->records.items[i]);
        }
    }
    for (uint32_t i = 0; !in->is_cut_short && i < table->records.count; i++) {
        offer_record(in, database_index, table->records.items[i]);
    }
}

/* ---- Keys ---- */

static const char *empty_json_value(const field_spec *spec) {
    switch (spec->shape) {
    case SHAPE_ID:
    case SHAPE_TEXT:
    case SHAPE_WORD:
    case SHAPE_REFERENCE:
    case SHAPE_KEY_ID:
    case SHAPE_ONE_ID:
    case SHAPE_CLOCK:
    case SHAPE_RELEASE: return ": \"$0\"";
    case SHAPE_REFERENCES:
    case SHAPE_NAMES:
    case SHAPE_DAYS:
    case SHAPE_IDS:
    case SHAPE_STRINGS:
    case SHAPE_WARNINGS:
    case SHAPE_OBJECTS:
    case SHAPE_RECORDS: return ": [$0]";
    case SHAPE_COSTS:
    case SHAPE_OBJECT:
    case SHAPE_FIELD_TYPES:
    case SHAPE_ARGUMENTS: return ": {$0}";
    default: return ": ";
    }
}

static char next_written(const completer *in) {
    const char *rest = buffer_text(in->site.text) + in->site.end;
    return rest[strspn(rest, " \t")];
}

static bool ends_line(const completer *in) {
    return strchr("\n)", next_written(in)) != NULL;
}

/* What follows the key, unless that is written already. */
static const char *after_key(const completer *in, const mark *key, const field_spec *spec) {
    if (in->site.format == WRITTEN_AS_JSON) {
        return next_written(in) == ':' ? "" : empty_json_value(spec);
    }
    bool is_field = strncmp(in->file->text.bytes + key->end, " =", 2) == 0;
    /* A list of objects has a statement of its own, such as `requires`, with no sign. */
    bool is_statement = spec->shape == SHAPE_OBJECTS || spec->shape == SHAPE_COSTS;
    return !ends_line(in) ? "" : is_field && !is_statement ? " = " : " ";
}

/* A script says these in other ways than by their keys. */
static bool is_implied_in_scripts(const field_spec *spec) {
    return spec->shape == SHAPE_KEY_ID || spec->shape == SHAPE_ARGUMENTS ||
           (spec->shape == SHAPE_OBJECTS && spec->table != &requirement_table);
}

static void offer_headers(completer *in, const field_table *table) {
    for (uint32_t i = 0; i < table->names.count; i++) {
        const field_spec *spec = table_field(table, i);
        const char *singular = record_word_of(spec->word.name);
        offer_name(in, ITEM_KEYWORD, singular ? singular : spec->word.name,
                   ends_line(in) && spec->table != &project_table ? " " : "", spec->help);
    }
}

static void offer_keys(completer *in, const mark *key) {
    const field_table *table = key->table;
    if (in->site.format == WRITTEN_AS_SCRIPT && table == &in->asked->files.folder->tables.file) {
        if (strncmp(in->file->text.bytes + key->end, " =", 2) != 0) {
            offer_headers(in, table);
        }
        return;
    }
    bool *is_given = memory_allocate_zeroed(table->names.count + 1U, sizeof(bool));
    for (cursor at = node_members(&key->holder); cursor_next(&at);) {
        uint32_t index = vocabulary_find(&table->names, at.item.key);
        is_given[index == NO_INDEX ? table->names.count : index] = true;
    }
    for (uint32_t i = 0; i < table->names.count; i++) {
        const field_spec *spec = table_field(table, i);
        bool is_implied = in->site.format == WRITTEN_AS_SCRIPT && is_implied_in_scripts(spec);
        if (!spec->word.is_shadowed && !is_given[i] && !is_implied) {
            offer_name(in, ITEM_FIELD, spec->word.name, after_key(in, key, spec), spec->help);
        }
    }
    free(is_given);
}

/* ---- Other values ---- */

static void offer_types(completer *in) {
    offer_words(in, &type_words);
    for (uint32_t i = 0; i < content_of(in)->databases.count; i++) {
        const database *table = &content_of(in)->databases.items[i];
        if (!table->shadowed && i != DB_SYMBOLS && i != DB_LINE_FIELDS && i != DB_PLACEHOLDERS) {
            offer_name(in, ITEM_REFERENCE, table->name, "", NULL);
        }
    }
}

static void offer_patch_targets(completer *in) {
    const add_on *extra = content_of(in)->add_on;
    buffer target = {0};
    for (uint32_t i = 0; !in->is_cut_short && i < extra->records.count; i++) {
        const base_record *next = &extra->records.items[i];
        buffer_truncate(&target, 0);
        buffer_printf(&target, "%s/%s", database_at(content_of(in), next->database)->name,
                      next->item->id);
        offer_name(in, ITEM_REFERENCE, target.bytes, "", NULL);
    }
    buffer_free(&target);
}

static void offer_values(completer *in, const field_spec *spec) {
    if (spec->table == &patch_steps) {
        offer_patch_targets(in);
    } else if (spec->words) {
        offer_words(in, spec->words);
    } else if (spec->shape == SHAPE_BOOLEAN) {
        offer(in, ITEM_KEYWORD, "true", "true", "", NULL);
        offer(in, ITEM_KEYWORD, "false", "false", "", NULL);
    } else if (spec->shape == SHAPE_FIELD_TYPES) {
        offer_types(in);
    }
    for (size_t code = 0; spec->shape == SHAPE_WARNINGS && code < CODE_COUNT; code++) {
        if (code_table[code].severity == SEVERITY_WARNING) {
            offer_name(in, ITEM_WORD, code_table[code].name, "", code_table[code].meaning);
        }
    }
}

/* ---- The request ---- */

static void offer_for(completer *in, const mark *found) {
    if (found->is_part) {
        offer_records(in, DB_PLACEHOLDERS);
        offer_records(in, DB_STATS);
    } else if (found->role == MARK_MENTION) {
        offer_records(in, found->database);
    } else if (found->role == MARK_KEY) {
        offer_keys(in, found);
    } else if (found->role == MARK_VALUE) {
        offer_values(in, found->spec);
    }
}

/* The model lacks all that a broken JSON file defines, so the folder is read with the mended text.
 */
static void read_with_attempt(completer *in, open_document *document) {
    served_folder *folder = in->asked->files.folder;
    buffer unfinished = document->text;
    document->text = in->file->text;
    folder_mark_changed(folder);
    folder_read(folder, &in->asked->space->documents);
    folder_mark_changed(folder);
    document->text = unfinished;
}

/* JSON can be read in one way only; a script's line may go on in several. */
static void try_attempts(completer *in, open_document *broken) {
    bool is_settled = false;
    for (uint32_t i = 0; !is_settled && (in->file = probe_attempt(&in->site, i)); i++) {
        is_settled = in->site.format == WRITTEN_AS_JSON && node_present(&in->file->root) &&
                     !in->site.is_placeholder;
        if (is_settled && broken) {
            read_with_attempt(in, broken);
        }
        mark_list marks = outline_file(&in->asked->files.folder->tables, in->file);
        for (uint32_t k = 0; k < marks.count; k++) {
            if (strcmp(marks.items[k].text, PROBE_WORD) == 0) {
                offer_for(in, &marks.items[k]);
            }
        }
        LIST_FREE(marks);
        parsed_file_close(in->file);
    }
}

json_t *answer_completion(request *asked) {
    file_view *view = asked->view;
    parsed_file *file = parsed_file_open(&asked->files.folder->run.content, view->file);
    bool can_be_probed = file->format == WRITTEN_AS_JSON || file->format == WRITTEN_AS_SCRIPT;
    if (!can_be_probed || file->text.size != view->text.size) {
        parsed_file_close(file);
        return NULL;
    }
    completer in = {asked, probe_at(file->format, &file->text, asked->offset),
                    .items = json_array()};
    uint32_t first = in.site.start + in.site.has_quotes;
    buffer_add(&in.typed, buffer_text(&file->text) + first, asked->offset - first);
    in.range = range_as_json(&view->lines, in.site.start, in.site.end);
    open_document *document = document_at_path(&asked->space->documents, view->path.bytes);
    view_set_free(&asked->files); /* the folder may be read again */
    if (!in.site.is_in_comment) {
        try_attempts(&in, node_present(&file->root) ? NULL : document);
    }
    /* What was typed has narrowed it, so deleting a letter must ask again too. */
    json_t *list = json_pack("{sbso}", "isIncomplete", in.is_cut_short || in.typed.size > 0,
                             "items", in.items);
    json_decref(in.range);
    hash_map_free(&in.offered);
    buffer_free(&in.typed);
    probe_free(&in.site);
    parsed_file_close(file);
    return list;
}
