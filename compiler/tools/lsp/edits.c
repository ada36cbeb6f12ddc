/* Quick fixes and renaming. The editor makes the edits, so that they can be undone there. */
#include "tools/lsp/findings.h"
#include "tools/lsp/requests.h"
#include "tools/lsp/wire.h"
#include "tools/names/rename.h"
#include "tools/names/writing.h"

enum { MOST_FIXES = 32, MESSAGE_WARNING = 2 };

/* ---- A WorkspaceEdit ---- */

static json_t *empty_edit(const workspace *space) {
    return space->editor.versioned_edits ? json_pack("{s[]}", "documentChanges")
                                         : json_pack("{s{}}", "changes");
}

/* Splices that touch become one, since editors differ in how they order those. */
static json_t *text_edits(file_view *view, const splice_list *splices) {
    json_t *all = json_array();
    buffer text = {0};
    for (uint32_t i = 0; i < splices->count;) {
        uint32_t start = splices->items[i].start;
        uint32_t end = start;
        buffer_truncate(&text, 0);
        for (; i < splices->count && splices->items[i].start == end; i++) {
            buffer_add_text(&text, splices->items[i].text);
            end = splices->items[i].end;
        }
        json_array_append_new(all,
                              json_pack("{soso}", "range", range_as_json(&view->lines, start, end),
                                        "newText", text_as_json(buffer_text(&text))));
    }
    buffer_free(&text);
    return all;
}

static void add_file_edit(json_t *edit, file_view *view, const splice_list *splices) {
    json_t *changes = json_at(edit, "changes");
    if (changes) {
        json_object_set_new(changes, json_string_value(view->uri), text_edits(view, splices));
        return;
    }
    json_t *version = view->document ? json_integer(view->document->version) : json_null();
    json_array_append_new(json_at(edit, "documentChanges"),
                          json_pack("{s{sOso}so}", "textDocument", "uri", view->uri, "version",
                                    version, "edits", text_edits(view, splices)));
}

/* ---- Quick fixes ---- */

/* The first from the offset on. A text's diagnostic stands at its line or its record. */
static const mark *next_mark_saying(const mark_list *marks, uint32_t offset, const char *text) {
    const mark *best = NULL;
    for (uint32_t i = 0; i < marks->count; i++) {
        const mark *next = &marks->items[i];
        bool may_be_meant = next->start == offset || (next->is_part && next->start > offset);
        if (may_be_meant && (!best || next->start < best->start) && strcmp(next->text, text) == 0) {
            best = next;
        }
    }
    return best;
}

static void write_correction(request *asked, const diagnostic *entry, file_writer *out) {
    file_view *view = asked->view;
    uint32_t offset = entry->at.offset;
    const mark *found = next_mark_saying(&view->marks, offset, entry->written);
    if (found) {
        write_name(out, found, entry->meant);
        return;
    }
    /* It is punctuation, a part of a string such as a type, or in a file that has no marks. */
    const char *start = offset < view->text.size ? view->text.bytes + offset : "";
    const char *at = *entry->written ? strstr(start, entry->written) : NULL;
    if (at == start || (at && !strpbrk(entry->meant, "\"\\") &&
                        at < view->text.bytes + view_word_end(&asked->files, view, offset))) {
        offset += (uint32_t)(at - start);
        LIST_PUSH(out->splices,
                  (splice){offset, offset + (uint32_t)strlen(entry->written), entry->meant});
    }
}

/* The innermost record or patch around the offset that can allow a warning, or NULL. */
static const mark *record_around(const request *asked, uint32_t offset) {
    const mark *best = NULL;
    for (uint32_t i = 0; i < asked->view->marks.count; i++) {
        const mark *next = &asked->view->marks.items[i];
        bool is_patch =
            next->role == MARK_MENTION && next->spec && next->spec->table == &patch_steps;
        if ((next->role != MARK_DEFINITION && !is_patch) || offset >= node_end(&next->holder) ||
            (offset < next->start && offset < next->holder.token->start)) {
            continue;
        }
        const field_spec *spec = find_field(
            is_patch ? &patch_steps : &asked->files.folder->tables.records[next->database],
            "allow");
        bool can_allow =
            spec && spec->shape == SHAPE_WARNINGS && has_room_for_fields(asked->view->parsed, next);
        best = can_allow ? next : best;
    }
    return best;
}

/* Takes the splices, and adds nothing if there are none. */
static void add_fix(request *asked, const diagnostic *entry, file_writer *out, const char *title,
                    bool is_preferred, json_t *all) {
    settle_splices(out);
    if (out->splices.count && out->file->format != WRITTEN_AS_WORKBOOK) {
        json_t *edit = empty_edit(asked->space);
        add_file_edit(edit, asked->view, &out->splices);
        json_array_append_new(all,
                              json_pack("{sosssbs[o]so}", "title", text_as_json(title), "kind",
                                        "quickfix", "isPreferred", is_preferred, "diagnostics",
                                        diagnostic_as_json(&asked->files, entry), "edit", edit));
    }
    LIST_FREE(out->splices);
}

static void add_fixes(request *asked, diagnostic *entry, json_t *all) {
    view_marks(&asked->files, asked->view);
    file_writer out = {asked->view->parsed};
    buffer title = {0};
    diagnostic_find_nearest(entry);
    if (entry->meant) {
        write_correction(asked, entry, &out);
        buffer_printf(&title, *entry->meant ? "Change to '%s'" : "Remove '%s'",
                      *entry->meant ? entry->meant : entry->written);
        add_fix(asked, entry, &out, title.bytes, true, all);
    }
    const mark *owner =
        entry->severity == SEVERITY_WARNING ? record_around(asked, entry->at.offset) : NULL;
    if (owner) {
        write_list_item(&out, owner, "allow", code_table[entry->code].name);
        buffer_truncate(&title, 0);
        buffer_printf(&title, "Allow %s for '%s'", code_table[entry->code].name, owner->text);
        add_fix(asked, entry, &out, title.bytes, false, all);
    }
    buffer_free(&title);
}

json_t *answer_code_actions(request *asked) {
    json_t *all = json_array();
    position first;
    position last;
    if (!read_position(json_at(asked->params, "range.start"), &first) ||
        !read_position(json_at(asked->params, "range.end"), &last)) {
        return all;
    }
    diagnostic_list entries = diagnostics_settle(asked->files.folder->run.log);
    for (uint32_t i = 0; i < entries.count && json_array_size(all) < MOST_FIXES; i++) {
        place at = entries.items[i]->at;
        uint32_t row = at.file == asked->view->file
                           ? position_at(&asked->view->lines, at.offset).line
                           : NO_INDEX;
        if (row >= first.line && row <= last.line) {
            add_fixes(asked, entries.items[i], all);
        }
    }
    return all;
}

/* ---- Renaming ---- */

/* NULL, with a failure, if there is no ID that can be renamed. */
static const mark *id_to_rename(request *asked) {
    const pipeline *run = &asked->files.folder->run;
    const mark *found = id_at_position(asked);
    if (diagnostics_have_errors(run->log)) {
        buffer_add_text(&asked->failure,
                        "mend the content's errors first, since they may hide a mention");
    } else if (!found) {
        buffer_add_text(&asked->failure, "only a record's ID can be renamed");
    } else {
        rename_obstacle(&run->content, found->database, found->text, &asked->failure);
    }
    return asked->failure.size ? NULL : found;
}

json_t *answer_prepare_rename(request *asked) {
    const mark *found = id_to_rename(asked);
    if (!found) {
        return NULL;
    }
    return json_pack("{soso}", "range",
                     range_as_json(&asked->view->lines, found->start, found->end), "placeholder",
                     text_as_json(found->text));
}

static void tell_of_cells(workspace *space, const rename_plan *plan) {
    buffer text = {0};
    for (uint32_t i = 0; i < plan->by_hand.count; i++) {
        buffer_printf(&text, "%s%s", i ? ";\n" : "Left to edit by hand: ", plan->by_hand.items[i]);
    }
    if (text.size) {
        send_notification(
            &space->output, "window/showMessage",
            json_pack("{siso}", "type", MESSAGE_WARNING, "message", text_as_json(text.bytes)));
    }
    buffer_free(&text);
}

json_t *answer_rename(request *asked) {
    const mark *found = id_to_rename(asked);
    if (!found) {
        return NULL;
    }
    served_folder *folder = asked->files.folder;
    const char *new_id = json_text_at(asked->params, "newName");
    rename_plan plan;
    json_t *edit = NULL;
    if (plan_rename(&folder->run, &folder->options, found->database, found->text,
                    new_id ? new_id : "", &plan)) {
        edit = empty_edit(asked->space);
        for (uint32_t i = 0; i < plan.edits.count; i++) {
            add_file_edit(edit, view_of(&asked->files, plan.edits.items[i].file),
                          &plan.splices.items[i]);
        }
        tell_of_cells(asked->space, &plan);
    } else {
        buffer_add_text(&asked->failure, plan.refusal.bytes);
    }
    rename_plan_free(&plan);
    return edit;
}
