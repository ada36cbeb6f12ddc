/* Hover, definition and references. */
#include "tools/lsp/requests.h"
#include "tools/lsp/wire.h"

enum { LINES_SHOWN = 3 };

static bool is_id(const mark *found) {
    return found && (found->role == MARK_DEFINITION || found->role == MARK_MENTION);
}

const mark *id_at_position(request *asked) {
    const mark *found = mark_at(view_marks(&asked->files, asked->view), asked->offset);
    return is_id(found) ? found : NULL;
}

static const record *record_of(const request *asked, const mark *found) {
    return is_id(found)
               ? find_record(&asked->files.folder->run.content, found->database, found->text)
               : NULL;
}

/* ---- Hover. It is plain text, so that no writer's words turn into markup. ---- */

static void add_labelled(buffer *out, const char *label, const char *text) {
    if (text && *text) {
        buffer_printf(out, "\n%s%s%s", label ? label : "", label ? ": " : "", text);
    }
}

void describe_record(const model *content, uint32_t database_index, const record *item,
                     buffer *out) {
    buffer_printf(out, "%s/%s", database_at(content, database_index)->name, item->id);
    add_labelled(out, NULL, details_of(item)->name.source);
    add_labelled(out, NULL, item->text.source);
    for (uint32_t i = 0; i < item->lines.count && i < LINES_SHOWN; i++) {
        add_labelled(out, item->lines.items[i].speaker.id, item->lines.items[i].text.source);
    }
    add_labelled(out, NULL, item->lines.count > LINES_SHOWN ? "…" : NULL);
    add_labelled(out, "Notes", details_of(item)->notes);
    for (uint32_t i = 0; i < details_of(item)->former_ids.count; i++) {
        buffer_printf(out, "%s%s",
                      i ? ", " : "\nFormerly: ", details_of(item)->former_ids.items[i].id);
    }
    if (item->at.file < content->tree->files.count) {
        buffer_printf(out, "\nDefined in %s", content->tree->files.items[item->at.file].path);
    }
}

json_t *answer_hover(request *asked) {
    const mark *found = mark_at(view_marks(&asked->files, asked->view), asked->offset);
    const record *item = record_of(asked, found);
    buffer text = {0};
    if (item) {
        describe_record(&asked->files.folder->run.content, found->database, item, &text);
    } else if (found && found->spec && (found->role == MARK_KEY || found->spec->words)) {
        buffer_printf(&text, "%s: %s", found->spec->word.name, found->spec->help);
    } else {
        return NULL;
    }
    json_t *hover =
        json_pack("{s{ssso}so}", "contents", "kind", "plaintext", "value", text_as_json(text.bytes),
                  "range", range_as_json(&asked->view->lines, found->start, found->end));
    buffer_free(&text);
    return hover;
}

/* ---- Places ---- */

json_t *answer_definition(request *asked) {
    const record *item = record_of(asked, id_at_position(asked));
    bool is_written = item && item->at.file < asked->files.folder->run.tree.files.count;
    return is_written ? place_as_json(&asked->files, item->at) : NULL;
}

static int compare_starts(const void *left, const void *right) {
    return compare_indices(&((const mark *)left)->start, &((const mark *)right)->start);
}

static void add_references(request *asked, file_view *view, const mark *wanted, json_t *all) {
    bool with_definition = json_is_true(json_at(asked->params, "context.includeDeclaration"));
    const mark_list *marks = view_marks(&asked->files, view);
    mark_list found = {0};
    for (uint32_t i = 0; i < marks->count; i++) {
        if (mark_names(&marks->items[i], wanted->database, wanted->text) &&
            (with_definition || marks->items[i].role == MARK_MENTION)) {
            LIST_PUSH(found, marks->items[i]);
        }
    }
    LIST_SORT(found, compare_starts);
    for (uint32_t i = 0; i < found.count; i++) {
        const mark *next = &found.items[i];
        if (i == 0 || next->start != next[-1].start) {
            json_array_append_new(all, location_as_json(view, next->start, next->end));
        }
    }
    LIST_FREE(found);
}

json_t *answer_references(request *asked) {
    const mark *wanted = id_at_position(asked);
    const source_tree *tree = &asked->files.folder->run.tree;
    json_t *all = json_array();
    for (uint32_t i = 0; wanted && i < tree->files.count; i++) {
        if (format_of(&tree->files.items[i]) != WRITTEN_AS_OTHER) {
            add_references(asked, view_of(&asked->files, i), wanted, all);
        }
        if (i != asked->view->file) {
            view_forget(&asked->files, i);
        }
    }
    return all;
}
