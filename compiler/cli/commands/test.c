/* thorp test: plays story tests, and reports those that fail. */
#include "cli/source.h"
#include "tools/story/story_report.h"

#include <limits.h>

typedef LIST(const char *) path_list;

static const char *const format_names[] = {"text", "json", "junit", NULL};
static void (*const reporters[])(buffer *, story_results) = {add_story_text, add_story_json,
                                                             add_story_junit};

/* Those that were named, or else the content's own. */
static path_list find_tests(const invocation *call, const source_tree *tree) {
    path_list paths = {0};
    for (int i = 1; i < call->operand_count; i++) {
        LIST_PUSH(paths, call->operands[i]);
    }
    for (uint32_t i = 0; call->operand_count == 1 && i < tree->files.count; i++) {
        const source_file *file = &tree->files.items[i];
        if (is_story_test(file->path) && !file->is_special) {
            LIST_PUSH(paths, file->disk_path);
        }
    }
    return paths;
}

static exit_status play_tests(const thorp_pack *pack, path_list paths, uint32_t format) {
    LIST(story_result) played = {0};
    for (uint32_t i = 0; i < paths.count; i++) {
        LIST_PUSH(played, play_story_test(pack, paths.items[i]));
    }
    story_results results = {played.items, played.count};
    buffer report = {0};
    reporters[format](&report, results);
    exit_status status = write_output(NULL, NULL, &report);
    if (count_failed_tests(results) > 0) {
        status = EXIT_FAULT;
    }
    for (uint32_t i = 0; i < played.count; i++) {
        story_result_free(&played.items[i]);
    }
    LIST_FREE(played);
    buffer_free(&report);
    return status;
}

static exit_status run(const invocation *call) {
    const char *path = call->operands[0];
    uint32_t format = 0;
    if (!option_word(call, "format", format_names, &format)) {
        return EXIT_USAGE;
    }
    opened_source source;
    exit_status status = source_open_operand(call, false, &source);
    if (status != EXIT_DONE) {
        return status;
    }
    path_list paths = find_tests(call, &source.tree);
    if (paths.count > 0) {
        status = play_tests(source.pack, paths, format);
    } else if (is_folder(path)) {
        status = fail("%s/tests holds no story test; `thorp play --record FILE.play` writes one",
                      source.tree.root);
    } else {
        status = fail_usage(call, "a pack holds no story tests, so name their files");
    }
    LIST_FREE(paths);
    source_close(&source);
    return status;
}

static const flag options[] = {
    {"format", "F", "text (the default), json or junit"},
    BASE_FLAG,
    {0},
};

const command command_test = {
    .name = "test",
    .operands = "SRC [FILE...]",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .summary = "Play story tests, and fail where the story no longer goes as written",
    .details = "A story test is a play script with expectations. Without a FILE, every .play file "
               "under the\ncontent's tests folder is played.\n",
    .example = "thorp test content\nthorp test content --format junit > story.xml\n",
    .options = options,
    .run = run,
};
