/* What the parts of unpack_base share. Records come out as a reader would leave them, with their
 * references by ID, so that resolving checks a pack as it does a file. */
#ifndef MODEL_ADD_ON_UNPACK_H
#define MODEL_ADD_ON_UNPACK_H

/* First, since their parameters have the names of the model's types. */
#include "src/pack/filters.h"
#include "src/pack/find.h"
#include "src/pack/records.h"
#include "src/pack/verify.h"

#include "model/add_on/add_on.h"

typedef struct unpacker {
    model *content;
    arena *pool;
    const thorp_pack *pack;
    uint32_t *databases; /* for each of the pack's, the model's */
    uint32_t last_offset;
    uint32_t clauses_left; /* for the requirement that is being unpacked */
    uint64_t entries_left; /* for all requirements together, counting each ID that they name */
    bool is_too_large;     /* those have run out; it also counts as damaged */
    bool is_damaged;       /* it verifies, but no bake writes such a pack */
} unpacker;

static inline place next_place(unpacker *from) {
    return (place){NO_INDEX, ++from->last_offset};
}

/* ---- base.c ---- */

unpacker unpacker_make(model *content);

/* An empty string is "" from the first, and NULL from the second. */
const char *pack_string(const thorp_pack *pack, pack_section section, uint32_t row);
const char *pack_string_if_any(const thorp_pack *pack, pack_section section, uint32_t row);

translatable unpack_text(unpacker *from, const char *source, text_kind kind, uint32_t row);
field_list unpack_fields(unpacker *from, row_range rows);
void report_damaged_base(const model *content, diagnostics *log);
void report_oversized_base(const model *content, diagnostics *log);

/* ---- unpack_gates.c ---- */

/* How many entries the requirements of the pack may unpack to. */
uint64_t most_entries(const thorp_pack *pack);

/* An absent one for NONE. */
reference unpack_reference(unpacker *from, enum database_index database_index, uint32_t index);
reference_list unpack_references(unpacker *from, enum database_index database_index,
                                 pack_section runs, row_range rows);

/* NULL if the item is always available. */
gate *unpack_gate(unpacker *from, uint32_t item);

/* The clause as a group of that kind; NULL for NONE. */
requirement *unpack_group(unpacker *from, uint32_t row, enum thorp_quantity quantity);
requirement as_group(unpacker *from, requirement entry, enum thorp_quantity quantity);

/* ---- unpack_scenarios.c and unpack_notes.c ---- */

/* Only its texts, for translating them. */
scenario *unpack_base_scenario(unpacker *from, uint32_t index);
void unpack_notes(unpacker *from);

#endif
