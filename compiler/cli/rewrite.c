#include "cli/rewrite.h"

#include "base/characters.h"

#include <string.h>

static bool changes_file(const file_edit *edit) {
    return edit->before.size != edit->after.size ||
           memcmp(buffer_text(&edit->before), buffer_text(&edit->after), edit->after.size) != 0;
}

static const char *path_of(const pipeline *run, const file_edit *edit) {
    return run->tree.files.items[edit->file].disk_path;
}

/* Each file is replaced whole or not at all, so only the earlier ones need to be put back. */
static exit_status write_all(const pipeline *run, const file_edit_list *edits) {
    for (uint32_t i = 0; i < edits->count; i++) {
        const file_edit *edit = &edits->items[i];
        if (changes_file(edit) &&
            write_output(NULL, path_of(run, edit), &edit->after) != EXIT_DONE) {
            for (const file_edit *written = edits->items; written < edit; written++) {
                if (changes_file(written)) {
                    write_output(NULL, path_of(run, written), &written->before);
                }
            }
            return EXIT_FAULT;
        }
    }
    return EXIT_DONE;
}

exit_status apply_edits(const pipeline *run, const file_edit_list *edits, const char *verb) {
    if (diagnostics_have_errors(run->log)) {
        print_diagnostics(&run->tree, diagnostics_settle_errors(run->log));
        return EXIT_FAULT;
    }
    exit_status status = write_all(run, edits);
    buffer shown = {0};
    for (uint32_t i = 0; status == EXIT_DONE && i < edits->count; i++) {
        if (changes_file(&edits->items[i])) {
            buffer_printf(&shown, "%s ", verb);
            add_visible(&shown, path_of(run, &edits->items[i]));
            buffer_add_char(&shown, '\n');
        }
    }
    if (status == EXIT_DONE) {
        fputs(shown.size ? shown.bytes : "No file needs a change.\n", stdout);
    }
    buffer_free(&shown);
    return status;
}
