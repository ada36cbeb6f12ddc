/* A pack while it is being written: every section's rows, not yet packed.
 *
 * Each draft_* function fills its own sections and only reads the model, so they run side by side.
 * runtime/format/sections.def says what the sections hold. */
#ifndef EMIT_PACK_DRAFT_H
#define EMIT_PACK_DRAFT_H

#include "format/pack.h"
#include "model/model.h"

typedef struct draft_section {
    index_list cells; /* of a packed column */
    buffer rows;      /* of an array */
    char apart[64];   /* keeps the sections of two threads off one cache line */
} draft_section;

typedef struct pack_draft {
    const model *content;
    uint32_t *first_items; /* by database, and then the number of items */
    uint32_t item_count;
    draft_section sections[PACK_SECTION_COUNT];
    uint64_t argument_hash; /* of the behaviors' arguments that affect play */
    index_list asset_files; /* in the source tree, sorted */
    bool too_large;
} pack_draft;

static inline void draft_cell(pack_draft *draft, pack_section section, uint32_t number) {
    index_list *cells = &draft->sections[section].cells;
    LIST_PUSH(*cells, number);
}

/* For an OPTIONAL column. NO_INDEX wraps round to 0. */
static inline void draft_optional(pack_draft *draft, pack_section section, uint32_t index) {
    draft_cell(draft, section, index + 1);
}

static inline void draft_row(pack_draft *draft, pack_section section, const void *row) {
    buffer_add(&draft->sections[section].rows, row, th_pack_layout[section].what);
}

static inline uint32_t draft_count(const pack_draft *draft, pack_section section) {
    const draft_section *drafted = &draft->sections[section];
    if (th_pack_layout[section].holds == HOLDS_ARRAY) {
        return (uint32_t)(drafted->rows.size / th_pack_layout[section].what);
    }
    return drafted->cells.count;
}

/* Adds a row to a START column: the next run begins where `runs` now ends. A column is marked once
 * before its first run, and then after each. */
static inline void draft_mark(pack_draft *draft, pack_section start, pack_section runs) {
    draft_cell(draft, start, draft_count(draft, runs));
}

void draft_words(pack_draft *draft);
void draft_records(pack_draft *draft);
void draft_gates(pack_draft *draft);
void draft_placement(pack_draft *draft);

/* Packs the sections into a file. Returns false if it would be past MAX_PACK_BYTES. */
bool draft_write(pack_draft *draft, unsigned threads, buffer *out);

#endif
