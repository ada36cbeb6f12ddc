/* Writes the pack of a resolved model without errors: begin, draft each part, and finish. */
#ifndef EMIT_PACK_H
#define EMIT_PACK_H

#include "model/model.h"

/* In the order that takes least memory beside the proofs. */
typedef enum { PART_WORDS, PART_GATES, PART_CONVERSATIONS, PART_RECORDS, PACK_PARTS } pack_part;

typedef struct emitter emitter;

emitter *emit_begin(const model *content);

/* The parts only read the model, and may be drafted side by side. */
void emit_draft(emitter *pack, pack_part part);

/* Fills `out`, and frees the emitter. Returns false, having reported why, if an asset cannot be
 * read or the pack would be past its limit. */
bool emit_finish(emitter *pack, bool embed_assets, buffer *out, diagnostics *log);

#endif
