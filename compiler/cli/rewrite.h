/* For the commands whose job is to change the content's own files. */
#ifndef CLI_REWRITE_H
#define CLI_REWRITE_H

#include "cli/folder.h"
#include "source/edit.h"

/* Writes each file that an edit changes, and prints `verb` and its path. Changes none if the run
 * has an error, which it shows, or if one cannot be written. */
exit_status apply_edits(const pipeline *run, const file_edit_list *edits, const char *verb);

#endif
