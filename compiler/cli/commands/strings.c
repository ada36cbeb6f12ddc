#include "cli/folder.h"
#include "emit/template.h"
#include "source/po.h"

#include <string.h>

/* Whether a .po file names no language and translates nothing, as this command leaves it. */
static bool is_blank_template(const source_tree *tree, uint32_t file) {
    diagnostics *unheard = diagnostics_create();
    buffer text = {0};
    arena pool = {0};
    po_entry_list entries = {0};
    bool is_blank = source_read_text(tree, file, &text, unheard) &&
                    strstr(buffer_text(&text), "\n\"Language: \\n\"\n") &&
                    !strstr(buffer_text(&text), "\n#~") && /* obsolete entries */
                    po_read(tree, file, &pool, &entries, unheard);
    for (uint32_t i = 0; i < entries.count; i++) {
        is_blank = is_blank && !*entries.items[i].translation;
    }
    LIST_FREE(entries);
    arena_free(&pool);
    buffer_free(&text);
    diagnostics_destroy(unheard);
    return is_blank;
}

/* Some translation services want the template among the translations, as locales/en.po. */
static void allow_earlier_template(output_guard *guard, const source_tree *tree, const char *path) {
    for (uint32_t i = 0; path && i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (file->kind == SOURCE_TRANSLATION && is_same_file(path, file->disk_path) &&
            is_blank_template(tree, i)) {
            guard_lift(guard, path);
        }
    }
}

static exit_status write_template(const pipeline *run, const char *path) {
    output_guard guard = {0};
    guard_content(&guard, &run->tree);
    allow_earlier_template(&guard, &run->tree, path);
    buffer template = {0};
    emit_template(&run->content, &template);
    exit_status status = write_output(&guard, path, &template);
    buffer_free(&template);
    guard_free(&guard);
    return status;
}

static exit_status run_strings(const invocation *call) {
    pipeline run;
    pipeline_options options = {.goal = GOAL_UNTRANSLATED_MODEL};
    exit_status status = read_folder(call->operands[0], &options, &run);
    if (status == EXIT_DONE) {
        status = write_template(&run, option_text(call, "output"));
    }
    pipeline_free(&run);
    return status;
}

const command command_strings = {
    .name = "strings",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write the translatable text as a gettext template",
    .details = "Start a translation from it with Poedit or `msginit`, save that in the content "
               "folder as\nlocales/fr.po, and bring it up to date with `msgmerge`.\n",
    .example = "thorp strings content -o game.pot\n"
               "msgmerge --update content/locales/fr.po game.pot\n",
    .options =
        (const flag[]){{"output", "F.pot", "where to write; by default, standard output", 'o'},
                       {0}},
    .run = run_strings,
};
