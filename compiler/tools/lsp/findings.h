/* Tells the editor of a folder's diagnostics, in two steps: at once those that reading finds, and
 * after a pause those of the proofs, which take longer. The editor then has what `check` reports.
 * In between it keeps the proofs' last warnings, so that they do not flicker. */
#ifndef TOOLS_LSP_FINDINGS_H
#define TOOLS_LSP_FINDINGS_H

#include "tools/lsp/views.h"

/* Brings the folder to the next stage that the editor has not been told of, and sends each file
 * whose diagnostics differ. */
void publish_findings(workspace *space, served_folder *folder);

/* Moves the diagnostics of a file as a TextDocumentContentChangeEvent moves their lines. */
void move_findings(served_folder *folder, const char *path, const json_t *change);

json_t *diagnostic_as_json(view_set *set, const diagnostic *entry);

#endif
