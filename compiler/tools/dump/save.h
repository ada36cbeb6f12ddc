#ifndef TOOLS_DUMP_SAVE_H
#define TOOLS_DUMP_SAVE_H

#include "cli/cli.h"

/* Prints everything in the save at `path` as JSON. It needs no pack. */
exit_status dump_save(const char *path);

#endif
