#include "tools/names/rename.h"

#include "cli/rewrite.h"
#include "diagnostics/nearest.h"

#include <string.h>

static const char *database_name(const void *content, uint32_t index) {
    return ((const model *)content)->databases.items[index].name;
}

static exit_status refuse_database(const model *content, const char *target) {
    buffer name = {0};
    buffer_add(&name, target, strcspn(target, "/"));
    const char *written = buffer_text(&name);
    const char *meant = nearest_word(written, content, content->databases.count, database_name);
    exit_status status =
        meant ? fail("there is no database \"%s\"; did you mean \"%s\"?", written, meant)
              : fail("there is no database \"%s\"", written);
    buffer_free(&name);
    return status;
}

static exit_status rename_record(const invocation *call, const pipeline *run,
                                 const pipeline_options *options) {
    uint32_t database_index;
    const char *old_id = split_target(&run->content, call->operands[1], &database_index);
    if (!old_id) {
        return refuse_database(&run->content, call->operands[1]);
    }
    rename_plan plan;
    exit_status status = EXIT_FAULT;
    if (plan_rename(run, options, database_index, old_id, call->operands[2], &plan)) {
        status = apply_edits(run, &plan.edits, "Edited");
    } else {
        fail("nothing is renamed: %s", plan.refusal.bytes);
    }
    for (uint32_t i = 0; status == EXIT_DONE && i < plan.by_hand.count; i++) {
        remark("Left to edit by hand: %s", plan.by_hand.items[i]);
    }
    rename_plan_free(&plan);
    return status;
}

static exit_status run_rename(const invocation *call) {
    if (!strchr(call->operands[1], '/')) {
        return fail_usage(call, "name the record with its database, as in \"villagers/%s\"",
                          call->operands[1]);
    }
    pipeline run;
    pipeline_options options = {.goal = GOAL_MODEL, .bases = call->bases};
    exit_status status = read_folder(call->operands[0], &options, &run);
    if (status == EXIT_DONE) {
        status = rename_record(call, &run, &options);
    }
    pipeline_free(&run);
    return status;
}

const command command_rename = {
    .name = "rename",
    .operands = "DIR DATABASE/OLD NEW",
    .min_operands = 3,
    .max_operands = 3,
    .summary = "Give a record another ID in every file, so that old saves follow",
    .details = "The old ID goes into the record's formerIds. Comments and layout stay, and after "
               "an error\nno file has changed. A workbook is not edited: each of its cells that "
               "needs it is named.\n",
    .example = "thorp rename content stats/cups teacups\n",
    .options = (const flag[]){BASE_FLAG, {0}},
    .run = run_rename,
};
