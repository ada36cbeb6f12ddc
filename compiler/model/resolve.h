/* What the parts of resolve_references share. */
#ifndef MODEL_RESOLVE_H
#define MODEL_RESOLVE_H

#include "model/model.h"

/* Whether a per-villager stat can go without its `villager` in a record, or else why not. */
typedef enum {
    HAS_SPEAKER,
    SPEAKER_UNLISTED,
    SPEAKER_NO_VILLAGER,
    SPEAKER_NOBODY_OFFERS,
    SPEAKER_NEVER
} speaker_case;

typedef struct resolver {
    model *content;
    diagnostics *log;
} resolver;

/* ---- references.c ---- */

/* Resolves all that a record mentions. Each record by itself, on any thread. */
void resolve_record(const resolver *pass, uint32_t database_index, record *item,
                    speaker_case speaker);

/* Reports an unknown ID, unless something that was not read may define it. */
void resolve_reference(const resolver *pass, uint32_t database_index, reference *mention);

/* ---- spawnpoints.c. These need the opportunities and destinations resolved. ---- */

/* Gives each spawnpoint its destination, and each opportunity all of its spawnpoints. */
void settle_spawnpoints(const resolver *pass);

#endif
