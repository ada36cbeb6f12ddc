#include "emit/schema.h"
#include "cli/folder.h"

static exit_status write_schema(const invocation *call, const output_guard *guard,
                                const model *content) {
    buffer schema = {0};
    emit_schema(content, &schema);
    exit_status status = write_output(guard, option_text(call, "output"), &schema);
    buffer_free(&schema);
    return status;
}

static exit_status run(const invocation *call) {
    if (call->operand_count == 0) {
        model empty;
        model_init(&empty, NULL);
        exit_status status = write_schema(call, NULL, &empty);
        model_free(&empty);
        return status;
    }
    pipeline folder;
    pipeline_options reading = {.goal = GOAL_UNTRANSLATED_MODEL, .bases = call->bases};
    exit_status status = read_folder(call->operands[0], &reading, &folder);
    if (status == EXIT_DONE) {
        output_guard guard = {0};
        guard_content(&guard, &folder.tree);
        guard_bases(&guard, call->bases);
        status = write_schema(call, &guard, &folder.content);
        guard_free(&guard);
    }
    pipeline_free(&folder);
    return status;
}

static const flag options[] = {
    {"output", "FILE", "write it there, and not to standard output", 'o'},
    BASE_FLAG,
    {0},
};

const command command_schema = {
    .name = "schema",
    .operands = "[DIR]",
    .max_operands = 1,
    .summary = "Print the JSON Schema with which editors complete and check village files",
    .details = "With a content folder, it also knows that game's own databases, fields and\n"
               "behaviors. Keep the schema outside the folder, or under a name that starts with a\n"
               "dot, so that it is not taken for content.",
    .example = "thorp schema content -o content/.schema.json\n",
    .options = options,
    .run = run,
};
