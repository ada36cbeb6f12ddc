/* Constants for the game's code, so that the loss of an ID that it uses breaks its build. */
#ifndef EMIT_IDS_H
#define EMIT_IDS_H

#include "model/model.h"

/* Each adds a source file to `out`, from a resolved model without errors. Only IDs are in it, so an
 * edit of text or rules changes no byte. */
void emit_c_ids(const model *content, buffer *out);
void emit_csharp_ids(const model *content, buffer *out);
void emit_typescript_ids(const model *content, buffer *out);

#endif
