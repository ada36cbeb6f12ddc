/* The JSON Schema (draft 7) of a village file, for editors. */
#ifndef EMIT_SCHEMA_H
#define EMIT_SCHEMA_H

#include "model/model.h"

/* Takes a model without errors. One that has no tree gives the schema for any project, in which an
 * unknown top-level key passes as a database of the game's own. */
void emit_schema(const model *content, buffer *out);

#endif
