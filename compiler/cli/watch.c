/* Looks at the folder a few times a second. Unlike the systems' notifications, that works the same
 * everywhere, on network shares and in containers too. */
#include "cli/watch.h"

#include "base/hash.h"
#include "cli/source.h"
#include "platform/platform.h"

#include <string.h>

/* A large folder is looked at less often, so that watching takes a small share of one core. */
enum { LEAST_PAUSE_MS = 100, PAUSES_A_LOOK = 10 };

static bool is_named_as_output(const watched_job *job, const source_file *file) {
    for (int i = 0; i < job->output_count; i++) {
        const char *output = job->outputs[i];
        if (output && strcmp(path_name(output), path_name(file->disk_path)) == 0) {
            return true;
        }
    }
    return false;
}

/* Covers which files there are now, and the state of those that the last bake depended on. */
static uint64_t fingerprint(const watched_job *job, const source_tree *baked,
                            const source_tree *now) {
    uint64_t sum = now->folders.count > 0;
    for (uint32_t i = 0; i < now->files.count; i++) {
        const source_file *file = &now->files.items[i];
        const source_file *before = source_tree_peek(baked, file->path);
        bool is_input = file->kind != SOURCE_OTHER || (before && source_is_input(before));
        if (is_input || (!file->excluded && !is_named_as_output(job, file))) {
            const uint64_t facts[] = {sum, hash_text(file->path), is_input ? file->size : 0,
                                      is_input ? file->modified : 0};
            sum = hash_bytes(facts, sizeof facts);
        }
    }
    return sum;
}

static uint64_t look_again(const watched_job *job, const source_tree *baked) {
    diagnostics *unheard = diagnostics_create();
    source_tree now;
    if (source_tree_scan(&now, job->root, unheard) && baked->patterns.count) {
        source_tree_exclude(&now, baked->patterns.items, baked->patterns.count, unheard);
    }
    uint64_t seen = fingerprint(job, baked, &now);
    source_tree_free(&now);
    diagnostics_destroy(unheard);
    return seen;
}

/* Bits for the outputs that are not there, and for those whose folder is not there either. */
static uint64_t missing_outputs(const watched_job *job) {
    uint64_t missing = 0;
    for (int i = 0; i < job->output_count; i++) {
        const char *path = job->outputs[i];
        file_status status;
        if (path && !is_standard_output(path) && !platform_stat(path, &status)) {
            buffer folder = {0};
            missing |= 1U << i;
            missing |= is_folder(folder_of(path, &folder)) ? 0 : 1U << (job->output_count + i);
            buffer_free(&folder);
        }
    }
    return missing;
}

static uint64_t state_of_bases(path_slice bases) {
    uint64_t sum = 0;
    for (uint32_t i = 0; i < bases.count; i++) {
        file_status status;
        bool is_there = platform_stat(bases.items[i], &status);
        const uint64_t facts[] = {sum, is_there ? status.size : 0, is_there ? status.modified : 0};
        sum = hash_bytes(facts, sizeof facts);
    }
    return sum;
}

/* Waits until two looks agree, so that a checkout or a slow save is baked once, and whole. */
static void wait_for_change(const watched_job *job, const source_tree *baked, uint64_t outside) {
    uint64_t as_baked = fingerprint(job, baked, baked) ^ outside;
    uint64_t seen = as_baked;
    uint64_t pause = LEAST_PAUSE_MS;
    for (uint64_t last = seen; seen == as_baked || seen != last;) {
        platform_sleep((unsigned)pause);
        uint64_t start = platform_milliseconds();
        last = seen;
        seen = look_again(job, baked) ^ missing_outputs(job) ^ state_of_bases(job->bases);
        pause = LEAST_PAUSE_MS + PAUSES_A_LOOK * (platform_milliseconds() - start);
    }
}

exit_status watch_folder(const watched_job *job) {
    bool goes_on = true;
    for (bool is_first = true; goes_on; is_first = false) {
        pipeline run;
        uint64_t missing = missing_outputs(job);
        uint64_t bases = state_of_bases(job->bases);
        if (job->round(job->context, &run) == EXIT_DONE) {
            missing = 0;
        }
        goes_on = fflush(stdout) == 0 && (!is_first || run.tree.folders.count > 0);
        if (goes_on) {
            if (platform_is_terminal(stderr)) {
                fputs("Watching for changes; Ctrl-C stops.\n\n", stderr);
            }
            wait_for_change(job, &run.tree, missing ^ bases);
        }
        pipeline_free(&run);
    }
    return EXIT_FAULT;
}
