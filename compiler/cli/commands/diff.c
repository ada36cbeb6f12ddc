#include "base/characters.h"
#include "base/json_writer.h"
#include "cli/source.h"
#include "tools/diff/assets.h"

/* ---- As JSON ---- */

static void put_change(json_writer *out, const change *changed) {
    put_object(out, NULL);
    put_string(out, "database", changed->database);
    put_string(out, "id", changed->id);
    if (changed->kind == CHANGE_RENAMED) {
        put_string(out, "formerId", changed->former_id);
    } else if (changed->kind == CHANGE_EDITED) {
        put_bool(out, "rules", changed->touches_rules);
        put_array(out, "parts");
        for (uint32_t i = 0; i < changed->parts.count; i++) {
            put_string(out, NULL, changed->parts.items[i]);
        }
        end_array(out);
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

static void show_json(const patch *found) {
    json_writer out = {.stream = stdout, .spaced = true, .indented_levels = 2};
    put_object(&out, NULL);
    put_changes(&out, "added", found, CHANGE_ADDED);
    put_changes(&out, "removed", found, CHANGE_REMOVED);
    put_changes(&out, "renamed", found, CHANGE_RENAMED);
    put_changes(&out, "changed", found, CHANGE_EDITED);
    put_bool(&out, "replayable", found->replayable);
    put_array(&out, "saves");
    for (uint32_t i = 0; i < found->harms.count; i++) {
        const harm *next = &found->harms.items[i];
        put_object(&out, NULL);
        put_string(&out, "code", code_table[next->code].name);
        put_string(&out, "database", next->database);
        put_string(&out, "id", next->id);
        put_string(&out, "message", next->message);
        put_string(&out, "suggestion", next->suggestion);
        end_object(&out);
    }
    end_array(&out);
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
    buffer_add_text(out, found->harms.count ? "\n" : "Old saves load, and lose nothing.\n");
}

static exit_status show_text(const patch *found) {
    buffer out = {0};
    buffer_add_text(&out, found->changes.count ? "" : "No record or setting has changed.\n");
    add_section(&out, "Added\n", found, CHANGE_ADDED, false);
    add_section(&out, "Removed\n", found, CHANGE_REMOVED, false);
    add_section(&out, "Renamed\n", found, CHANGE_RENAMED, false);
    add_section(&out, "Changed in rules or data\n", found, CHANGE_EDITED, true);
    add_section(&out, "Changed in text or art only\n", found, CHANGE_EDITED, false);
    add_harms(&out, found);
    buffer_add_text(&out,
                    found->replayable
                        ? "The rules hash is the same, so old saves stay replayable.\n"
                        : "The rules hash differs, so the days played before this patch cannot be "
                          "replayed under it.\n");
    exit_status status = write_output(NULL, NULL, &out);
    buffer_free(&out);
    return status;
}

static exit_status show_patch(const invocation *call, const opened_source *before,
                              const opened_source *after) {
    patch found;
    patch_compare(before->pack, after->pack, &found);
    buffer error = {0};
    exit_status status = EXIT_DONE;
    if (!patch_add_edited_assets(&found, (game_version){before->pack, &before->tree},
                                 (game_version){after->pack, &after->tree}, &error)) {
        status = fail("%s", buffer_text(&error));
    } else if (option_given(call, "json")) {
        show_json(&found);
    } else {
        status = show_text(&found);
    }
    buffer_free(&error);
    patch_free(&found);
    return status;
}

static exit_status run(const invocation *call) {
    opened_source before;
    opened_source after;
    exit_status status = source_open(call->operands[0], false, &before);
    if (status != EXIT_DONE) {
        return status;
    }
    status = source_open(call->operands[1], false, &after);
    if (status == EXIT_DONE) {
        status = show_patch(call, &before, &after);
        source_close(&after);
    }
    source_close(&before);
    return status;
}

const command command_diff = {
    .name = "diff",
    .operands = "OLD NEW",
    .min_operands = 2,
    .max_operands = 2,
    .summary = "Say what changed between two packs, and what that does to saves",
    .details = "Each is a pack or a content folder. The exit status is 0 whatever has changed; to "
               "fail a\nbuild that would harm saves, use `thorp bake --baseline OLD.pack`.\n",
    .example = "thorp diff released.pack content\n",
    .options = (const flag[]){{"json", NULL, "print one JSON object"}, {0}},
    .run = run,
};
