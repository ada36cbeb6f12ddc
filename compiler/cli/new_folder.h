/* For the commands that write a whole content folder. */
#ifndef CLI_NEW_FOLDER_H
#define CLI_NEW_FOLDER_H

#include "cli/cli.h"

/* Complains unless the folder is new or empty. Hidden files do not count, so that a fresh git
 * repository will do. `purpose` is such as "start a project in". */
exit_status expect_empty_folder(const char *root, const char *purpose);

/* A folder that cannot be made shows when the file is written. */
void make_folders_above(buffer *path);

#endif
