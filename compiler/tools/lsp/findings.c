#include "tools/lsp/findings.h"

#include "driver/render.h"
#include "tools/lsp/wire.h"

/* An editor can show only so many. */
enum { MOST_IN_A_FILE = 1000 };

enum { LSP_ERROR = 1, LSP_WARNING = 2 };

/* ---- One diagnostic ---- */

json_t *diagnostic_as_json(view_set *set, const diagnostic *entry) {
    buffer message = {0};
    if (format_of(&set->folder->run.tree.files.items[entry->at.file]) == WRITTEN_AS_WORKBOOK) {
        file_view *view = view_of(set, entry->at.file);
        view_marks(set, view);
        book_name_place(&view->parsed->book, entry->at.offset, &message);
        buffer_add_text(&message, message.size ? ": " : "");
    }
    buffer_add_text(&message, entry->message);
    if (entry->suggestion) {
        buffer_printf(&message, "\nhelp: %s", entry->suggestion);
    }
    json_t *related = json_array();
    for (const side_note *note = entry->notes; note; note = note->next) {
        if (set->space->editor.related_places && note->at.file != NO_INDEX) {
            json_array_append_new(related,
                                  json_pack("{soso}", "location", place_as_json(set, note->at),
                                            "message", text_as_json(note->message)));
        } else {
            buffer_printf(&message, "\nnote: %s", note->message);
        }
    }
    json_t *where = place_as_json(set, entry->at);
    json_t *shown = json_pack("{sOsissssso}", "range", json_at(where, "range"), "severity",
                              entry->severity == SEVERITY_ERROR ? LSP_ERROR : LSP_WARNING, "code",
                              code_table[entry->code].name, "source", "thorp", "message",
                              text_as_json(message.bytes));
    if (json_array_size(related)) {
        json_object_set(shown, "relatedInformation", related);
    }
    json_decref(where);
    json_decref(related);
    buffer_free(&message);
    return shown;
}

/* ---- A folder's. Each file has those that were "read", and those that were "proved". ---- */

static json_t *list_in(json_t *findings, const char *path, const char *step) {
    if (!json_object_get(findings, path)) {
        json_object_set_new_nocheck(findings, path, json_pack("{s[]s[]}", "read", "proved"));
    }
    return json_object_get(json_object_get(findings, path), step);
}

static bool has_equal(const json_t *list, const json_t *item) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (json_equal(json_array_get(list, i), item)) {
            return true;
        }
    }
    return false;
}

/* What concerns the whole folder is shown on its project, or on a file that is open. */
static place home_of(const served_folder *folder) {
    const source_tree *tree = &folder->run.tree;
    place home = folder->run.content.project.at;
    for (uint32_t i = 0; home.file == NO_INDEX && i < tree->files.count; i++) {
        home = tree->files.items[i].unsaved ? (place){i, 0} : home;
    }
    return home;
}

/* After the proofs, `earlier` tells which of them reading had found. Before, it is NULL. */
static void add_current(view_set *set, json_t *findings, const json_t *earlier) {
    diagnostic_list entries = diagnostics_settle(set->folder->run.log);
    arena pool = {0};
    choose_foremost(entries, &pool);
    for (uint32_t i = 0; i < entries.count; i++) {
        diagnostic shown = *entries.items[i];
        shown.at = shown.at.file == NO_INDEX ? home_of(set->folder) : shown.at;
        if (shown.at.file == NO_INDEX) {
            continue;
        }
        const char *path = view_of(set, shown.at.file)->path.bytes;
        json_t *read = list_in(findings, path, "read");
        json_t *proved = list_in(findings, path, "proved");
        if (json_array_size(read) + json_array_size(proved) < MOST_IN_A_FILE) {
            json_t *item = diagnostic_as_json(set, &shown);
            bool was_read =
                !earlier || has_equal(json_at(json_object_get(earlier, path), "read"), item);
            json_array_append_new(was_read ? read : proved, item);
        }
    }
    arena_free(&pool);
}

static void keep_proved(json_t *earlier, json_t *findings) {
    const char *path;
    json_t *lists;
    json_object_foreach(earlier, path, lists) {
        if (json_array_size(json_at(lists, "proved"))) {
            json_array_extend(list_in(findings, path, "proved"), json_at(lists, "proved"));
        }
    }
}

static void send_file(workspace *space, const char *path, const json_t *lists) {
    json_t *all = json_array();
    json_array_extend(all, json_object_get(lists, "read"));
    json_array_extend(all, json_object_get(lists, "proved"));
    json_t *params = json_pack("{soso}", "uri", uri_of_path(space, path), "diagnostics", all);
    const open_document *document = document_at_path(&space->documents, path);
    if (document) {
        json_object_set_new(params, "version", json_integer(document->version));
    }
    send_notification(&space->output, "textDocument/publishDiagnostics", params);
}

static void send_differences(workspace *space, json_t *earlier, json_t *findings) {
    const char *path;
    json_t *lists;
    json_object_foreach(earlier, path, lists) {
        if (!json_object_get(findings, path)) {
            send_file(space, path, NULL);
        }
    }
    json_object_foreach(findings, path, lists) {
        if (!json_equal(json_object_get(earlier, path), lists)) {
            send_file(space, path, lists);
        }
    }
}

void publish_findings(workspace *space, served_folder *folder) {
    bool is_first_step = folder->published == FOLDER_CHANGED;
    (is_first_step ? folder_read : folder_prove)(folder, &space->documents);
    view_set set = {space, folder};
    json_t *findings = json_object();
    add_current(&set, findings, is_first_step ? NULL : folder->findings);
    if (is_first_step) {
        keep_proved(folder->findings, findings);
    }
    send_differences(space, folder->findings, findings);
    json_decref(folder->findings);
    folder->findings = findings;
    folder->published = folder->stage;
    view_set_free(&set);
}

/* ---- Edits ---- */

static json_int_t count_line_feeds(const char *text) {
    json_int_t count = 0;
    for (; text && (text = strchr(text, '\n')); text++) {
        count++;
    }
    return count;
}

static void move_line(json_t *item, const char *path, json_int_t shift) {
    json_t *row = json_at(item, path);
    json_integer_set(row, json_integer_value(row) + shift);
}

void move_findings(served_folder *folder, const char *path, const json_t *change) {
    json_t *proved = list_in(folder->findings, path, "proved");
    position first = {0};
    position last = {0};
    if (read_position(json_at(change, "range.start"), &first) &&
        read_position(json_at(change, "range.end"), &last) && first.line <= last.line) {
        json_int_t shift =
            count_line_feeds(json_text_at(change, "text")) - (last.line - first.line);
        for (size_t i = 0; i < json_array_size(proved); i++) {
            json_t *item = json_array_get(proved, i);
            if (json_integer_value(json_at(item, "range.start.line")) > last.line) {
                move_line(item, "range.start.line", shift);
                move_line(item, "range.end.line", shift);
            }
        }
    }
    /* It then differs from any later finding, so that each edit is answered. */
    json_object_set_new(json_object_get(folder->findings, path), "edited", json_true());
}
