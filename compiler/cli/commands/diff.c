#include "cli/published.h"
#include "tools/diff/assets.h"
#include "tools/diff/report.h"

static void compare_sources(const opened_source *before, const opened_source *after, patch *found) {
    LIST(const char *) removed = {0};
    for (uint32_t i = 0; i < before->removed.count; i++) {
        LIST_PUSH(removed, before->removed.items[i]);
    }
    for (uint32_t i = 0; i < after->removed.count; i++) {
        LIST_PUSH(removed, after->removed.items[i]);
    }
    patch_compare(before->pack, after->pack, (removed_ids){removed.items, removed.count}, found);
    LIST_FREE(removed);
}

static exit_status show_patch(const invocation *call, const opened_source *before,
                              const opened_source *after) {
    patch found;
    compare_sources(before, after, &found);
    buffer error = {0};
    exit_status status = EXIT_DONE;
    if (call->add_ons.count &&
        published_judge(call, before, after, &found.pool, &found.add_ons) != EXIT_DONE) {
        status = EXIT_FAULT;
    } else if (!patch_add_edited_assets(&found, (game_version){before->pack, &before->tree},
                                        (game_version){after->pack, &after->tree}, &error)) {
        status = fail("%s", buffer_text(&error));
    } else if (option_given(call, "json")) {
        print_patch_json(stdout, &found);
    } else {
        buffer text = {0};
        add_patch_text(&text, &found);
        status = write_output(NULL, NULL, &text);
        buffer_free(&text);
    }
    buffer_free(&error);
    patch_free(&found);
    return status;
}

static exit_status run(const invocation *call) {
    opened_source before;
    opened_source after;
    exit_status status = source_open_version(call->operands[0], call->bases, &before);
    if (status != EXIT_DONE) {
        return status;
    }
    status = source_open_version(call->operands[1], call->bases, &after);
    if (status == EXIT_DONE) {
        bool has_idle_bases = call->bases.count && !before.add_on.size && !after.add_on.size;
        status = has_idle_bases ? fail("both are games' packs, and only an add-on takes --base")
                                : show_patch(call, &before, &after);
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
    .example = "thorp diff released.pack content\n"
               "thorp diff released.pack content --add-on glassworks.pack\n"
               "thorp diff game.pack glassworks.pack --base game.pack\n",
    .options = (const flag[]){{"json", NULL, "print one JSON object"}, BASE_FLAG, ADD_ON_FLAG, {0}},
    .run = run,
};
