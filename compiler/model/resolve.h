/* What the parts of resolve_references share. */
#ifndef MODEL_RESOLVE_H
#define MODEL_RESOLVE_H

#include "model/model.h"

typedef struct resolver {
    model *content;
    diagnostics *log;
} resolver;

/* ---- references.c ---- */

/* Resolves all that a record mentions. Each record by itself, on any thread. */
void resolve_record(const resolver *pass, uint32_t database_index, record *item);

/* Reports an unknown ID, unless something that was not read may define it. */
void resolve_reference(const resolver *pass, uint32_t database_index, reference *mention);

/* ---- spawnpoints.c. These need the opportunities and destinations resolved. ---- */

/* Gives each spawnpoint its destination, and each opportunity all of its spawnpoints. */
void settle_spawnpoints(const resolver *pass);

#endif
