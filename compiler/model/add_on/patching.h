/* What the parts of apply_patches share. The linker applies a patch for the game. This does it for
 * the checks, which need every place kept, and tests/property/test_add_ons.c holds the two
 * together. */
#ifndef MODEL_ADD_ON_PATCHING_H
#define MODEL_ADD_ON_PATCHING_H

#include "model/add_on/add_on.h"

/* One field that is being patched. */
typedef struct patching {
    model *content;
    uint32_t database;
    const patched_field *named;
    const record *carrier;
    record *target;
} patching;

/* apply_field.c. A switchable target must have its gate, and a choice its extras. */
void apply_field(const patching *change);

/* The last step that names the field; NULL if none does. */
const patched_field *patch_names(const record_patch *change, patch_field which);

/* check_patched.c. Refuses what a reader would, had the record been written so. */
void check_patched(const record_patch *change, const record *target, diagnostics *log);

#endif
