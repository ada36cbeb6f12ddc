/* Brings a content folder's PO files up to date with its texts. */
#ifndef EMIT_PO_UPDATE_H
#define EMIT_PO_UPDATE_H

#include "model/model.h"
#include "source/edit.h"

/* Needs a resolved model without errors. Adds an edit for every PO file, which may change nothing.
 * They are of no use if it has reported an error. */
void plan_po_updates(const model *content, file_edit_list *edits, diagnostics *log);

#endif
