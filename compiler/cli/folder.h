/* A content folder, for the commands that need more of it than its pack. */
#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "cli/cli.h"
#include "driver/pipeline.h"

/* Runs the pipeline, and shows its errors but not its warnings. Call pipeline_free afterwards,
 * whatever the outcome. */
exit_status read_folder(const char *path, const pipeline_options *options, pipeline *run);

/* As text, on standard error. */
void print_diagnostics(const source_tree *tree, diagnostic_list entries);

#endif
