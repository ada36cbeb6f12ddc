#include "cli/rewrite.h"
#include "emit/po_update.h"
#include "emit/recording_script.h"
#include "emit/template.h"
#include "source/po.h"

#include <string.h>

/* Whether a .po file names no language and translates nothing, as this command leaves it. */
static bool is_blank_template(const source_tree *tree, uint32_t file) {
    diagnostics *unheard = diagnostics_create();
    buffer text = {0};
    arena pool = {0};
    po_file parsed = {0};
    bool is_blank = source_read_text(tree, file, &text, unheard) &&
                    strstr(buffer_text(&text), "\n\"Language: \\n\"\n") &&
                    !strstr(buffer_text(&text), "\n#~") && /* obsolete entries */
                    po_read(tree, file, &pool, &parsed, unheard);
    for (uint32_t i = 0; i < parsed.entries.count; i++) {
        is_blank = is_blank && !*parsed.entries.items[i].translation;
    }
    po_free(&parsed);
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

enum { FORMAT_POT, FORMAT_CSV };

static exit_status write_texts(const invocation *call, const pipeline *run, uint32_t format) {
    const char *path = option_text(call, "output");
    output_guard guard = {0};
    guard_content(&guard, &run->tree);
    guard_bases(&guard, call->bases);
    buffer texts = {0};
    if (format == FORMAT_CSV) {
        emit_recording_script(&run->content, &texts);
    } else {
        allow_earlier_template(&guard, &run->tree, path);
        emit_template(&run->content, &texts);
    }
    exit_status status = write_output(&guard, path, &texts);
    buffer_free(&texts);
    guard_free(&guard);
    return status;
}

static exit_status update_translations(const pipeline *run) {
    file_edit_list edits = {0};
    plan_po_updates(&run->content, &edits, run->log);
    exit_status status = apply_edits(run, &edits, "Updated");
    edits_free(&edits);
    return status;
}

static exit_status run_strings(const invocation *call) {
    uint32_t format = FORMAT_POT;
    if (!option_word(call, "format", (const char *const[]){"pot", "csv", NULL}, &format)) {
        return EXIT_USAGE;
    }
    bool updates = option_given(call, "update");
    if (updates && (option_given(call, "output") || option_given(call, "format"))) {
        return fail_usage(call, "--update rewrites the translations where they are, and takes "
                                "neither --output nor --format");
    }
    pipeline run;
    pipeline_options options = {.goal = GOAL_UNTRANSLATED_MODEL, .bases = call->bases};
    exit_status status = read_folder(call->operands[0], &options, &run);
    if (status == EXIT_DONE && run.content.add_on) {
        run.content.add_on->lists_own_texts = option_given(call, "own");
    }
    if (status == EXIT_DONE) {
        status = updates ? update_translations(&run) : write_texts(call, &run, format);
    }
    pipeline_free(&run);
    return status;
}

const command command_strings = {
    .name = "strings",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Write the text for translators or actors, or update the translations",
    .details = "Start a translation from the template with Poedit or `msginit`, save that in the "
               "content\nfolder as locales/fr.po, and bring it up to date with --update.\n",
    .example = "thorp strings content -o game.pot\n"
               "thorp strings content --update\n"
               "thorp strings content --format csv -o script.csv\n",
    .options =
        (const flag[]){{"output", "FILE", "where to write; by default, standard output", 'o'},
                       {"format", "FORM", "pot, a gettext template (the default), or csv"},
                       {"update", NULL, "rewrite every .po file of the content in place"},
                       BASE_FLAG,
                       {"own", NULL, "leave out the text of an add-on's bases"},
                       {0}},
    .run = run_strings,
};
