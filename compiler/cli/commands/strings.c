#include "cli/folder.h"
#include "emit/template.h"

static exit_status run_strings(const invocation *call) {
    pipeline run;
    pipeline_options options = {.goal = GOAL_UNTRANSLATED_MODEL};
    exit_status status = read_folder(call->operands[0], &options, &run);
    if (status == EXIT_DONE) {
        buffer template = {0};
        emit_template(&run.content, &template);
        status = write_output(option_text(call, "output"), &template);
        buffer_free(&template);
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
