#include "tools/diff/report.h"

#include "base/characters.h"
#include "base/json_writer.h"

/* ---- As JSON ---- */

static void put_change(json_writer *out, const change *changed) {
    put_object(out, NULL);
    put_string(out, "database", changed->database);
    put_string(out, "id", changed->id);
    if (changed->kind == CHANGE_RENAMED) {
        put_string(out, "formerId", changed->former_id);
    } else if (changed->kind == CHANGE_EDITED) {
        put_bool(out, "rules", changed->touches_rules);
        put_strings(out, "parts", changed->parts.items, changed->parts.count);
    }
    end_object(out);
}

static void put_changes(json_writer *out, const char *key, const patch *found, change_kind kind) {
    put_array(out, key);
    for (uint32_t i = 0; i < found->changes.count; i++) {
        if (found->changes.items[i].kind == kind) {
            put_change(out, &found->changes.items[i]);
        }
    }
    end_array(out);
}

static void put_harm(json_writer *out, const harm *done) {
    put_object(out, NULL);
    put_string(out, "code", code_table[done->code].name);
    put_string(out, "database", done->database);
    put_string(out, "id", done->id);
    put_string(out, "message", done->message);
    put_string(out, "suggestion", done->suggestion);
    if (done->seed) {
        put_string(out, "seed", done->seed);
        put_strings(out, "script", done->script.items, done->script.count);
    }
    end_object(out);
}

static void put_verdicts(json_writer *out, add_on_verdicts verdicts) {
    put_array(out, "addOns");
    for (uint32_t i = 0; i < verdicts.count; i++) {
        const add_on_verdict *next = &verdicts.items[i];
        bool links = next->fate == ADD_ON_LINKS;
        put_object(out, NULL);
        put_string(out, "pack", next->path);
        put_string(out, "id", next->project);
        put_string(out, "code", links ? NULL : code_table[code_of_fate(next->fate)].name);
        put_string(out, "message", next->message);
        put_string(out, "suggestion", next->suggestion);
        end_object(out);
    }
    end_array(out);
}

void print_patch_json(FILE *stream, const patch *found) {
    json_writer out = {.stream = stream, .spaced = true, .indented_levels = 2};
    put_object(&out, NULL);
    put_changes(&out, "added", found, CHANGE_ADDED);
    put_changes(&out, "removed", found, CHANGE_REMOVED);
    put_changes(&out, "renamed", found, CHANGE_RENAMED);
    put_changes(&out, "changed", found, CHANGE_EDITED);
    put_bool(&out, "replayable", found->replayable);
    put_array(&out, "saves");
    for (uint32_t i = 0; i < found->harms.count; i++) {
        put_harm(&out, &found->harms.items[i]);
    }
    end_array(&out);
    if (found->add_ons.count) {
        put_verdicts(&out, found->add_ons);
    }
    end_object(&out);
    json_writer_finish(&out);
    json_writer_free(&out);
}

/* ---- As text ---- */

static void add_change(buffer *out, const change *changed) {
    buffer_add_text(out, "  ");
    add_visible(out, changed->database);
    buffer_add_char(out, '/');
    if (changed->former_id) {
        add_visible(out, changed->former_id);
        buffer_add_text(out, " -> ");
    }
    add_visible(out, changed->id);
    for (uint32_t i = 0; i < changed->parts.count; i++) {
        buffer_printf(out, "%s%s", i ? ", " : ": ", changed->parts.items[i]);
    }
    buffer_add_char(out, '\n');
}

static void add_section(buffer *out, const char *title, const patch *found, change_kind kind,
                        bool touches_rules) {
    bool is_begun = false;
    for (uint32_t i = 0; i < found->changes.count; i++) {
        const change *changed = &found->changes.items[i];
        if (changed->kind == kind && changed->touches_rules == touches_rules) {
            buffer_add_text(out, is_begun ? "" : title);
            is_begun = true;
            add_change(out, changed);
        }
    }
    buffer_add_text(out, is_begun ? "\n" : "");
}

static void add_harms(buffer *out, const patch *found) {
    buffer_add_text(out, found->harms.count ? "What this does to saves\n" : "");
    for (uint32_t i = 0; i < found->harms.count; i++) {
        const harm *next = &found->harms.items[i];
        buffer_add_text(out, "  ");
        add_visible(out, next->message);
        buffer_printf(out, " [%s]\n", code_table[next->code].name);
        if (next->code == CODE_REMOVED_ID && next->record) {
            buffer_add_text(out, "    ");
            add_visible(out, next->suggestion);
            buffer_add_char(out, '\n');
        }
    }
    buffer_add_text(out,
                    found->harms.count ? "\n" : "Old saves load, and no harm to them was found.\n");
    if (found->harms.count == 0 && !found->replayable && found->were_saves_tried) {
        buffer_add_text(out, "No stranded save was found, but only some saves were tried.\n");
    } else if (found->harms.count == 0 && !found->replayable) {
        buffer_add_text(out,
                        "Not checked: how other filters, requirements, effects or choices on offer "
                        "play out in a saved game.\n");
    }
}

static void add_verdicts(buffer *out, add_on_verdicts verdicts) {
    buffer_add_text(out, verdicts.count ? "\nWhat this does to add-ons\n" : "");
    for (uint32_t i = 0; i < verdicts.count; i++) {
        const add_on_verdict *next = &verdicts.items[i];
        buffer_add_text(out, "  ");
        add_visible(out, next->message);
        if (next->fate != ADD_ON_LINKS) {
            buffer_printf(out, " [%s]", code_table[code_of_fate(next->fate)].name);
        }
        buffer_add_char(out, '\n');
    }
}

void add_patch_text(buffer *out, const patch *found) {
    buffer_add_text(out, found->changes.count ? "" : "No record or setting has changed.\n");
    add_section(out, "Added\n", found, CHANGE_ADDED, false);
    add_section(out, "Removed\n", found, CHANGE_REMOVED, false);
    add_section(out, "Renamed\n", found, CHANGE_RENAMED, false);
    add_section(out, "Changed in rules or data\n", found, CHANGE_EDITED, true);
    add_section(out, "Changed in text or art only\n", found, CHANGE_EDITED, false);
    add_harms(out, found);
    buffer_add_text(out,
                    found->replayable
                        ? "The rules hash is the same, so old saves stay replayable.\n"
                        : "The rules hash differs, so the days played before this patch cannot be "
                          "replayed under it.\n");
    add_verdicts(out, found->add_ons);
}
