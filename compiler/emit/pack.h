#ifndef EMIT_PACK_H
#define EMIT_PACK_H

#include "model/model.h"

typedef struct pack_options {
    bool embed_assets;
    unsigned threads;
} pack_options;

/* Fills `out` with the pack of a resolved model without errors. Returns false, having reported why,
 * if an asset cannot be read or the pack would be past its limit. */
bool emit_pack(const model *content, const pack_options *options, buffer *out, diagnostics *log);

#endif
