#include "cli/rewrite.h"
#include "emit/line_tags.h"

static exit_status tag_lines(const pipeline *run) {
    if (run->content.databases.items[DB_LINE_FIELDS].shadowed) {
        return fail(
            "lines cannot have IDs while the game has a database of its own named "
            "\"lines\". Rename it; or, if it declares the fields of lines, give the project "
            "\"thorp\": \"1.1\"");
    }
    file_edit_list edits = {0};
    plan_line_tags(&run->content, &edits, run->log);
    exit_status status = apply_edits(run, &edits, "Tagged");
    edits_free(&edits);
    return status;
}

static exit_status run_tag(const invocation *call) {
    pipeline run;
    pipeline_options options = {.goal = GOAL_UNTRANSLATED_MODEL, .bases = call->bases};
    exit_status status = read_folder(call->operands[0], &options, &run);
    if (status == EXIT_DONE) {
        status = tag_lines(&run);
    }
    pipeline_free(&run);
    return status;
}

const command command_tag = {
    .name = "tag",
    .operands = "DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Give an ID to each line that lacks one, in the content's own files",
    .details = "A line's translations and recordings follow its ID wherever it moves. Nothing else "
               "in the\nfiles changes.\n",
    .example = "thorp tag content\nthorp strings content --update\n",
    .options = (const flag[]){BASE_FLAG, {0}},
    .run = run_tag,
};
