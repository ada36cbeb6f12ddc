/* The options that `simulate` and `prove` share. Each function complains if it fails. */
#ifndef CLI_STORY_OPTIONS_H
#define CLI_STORY_OPTIONS_H

#include "cli/cli.h"
#include "tools/simulate/catalog.h"

/* Leaves the date alone without --start. */
exit_status read_start_option(const invocation *call, const catalog *index, thorp_date *start);

/* `typed` is the value of --ending, or empty for those of the project. */
exit_status mark_endings(catalog *index, const char *typed);

/* The folder of --scripts, which may be there already. */
exit_status make_scripts_folder(const char *folder);

#endif
