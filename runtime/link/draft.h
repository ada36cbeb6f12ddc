/* A pack while it is being written: every section's rows, not yet packed. format/sections.def says
 * what they hold. Threads may fill different sections side by side.
 *
 * Once an allocation has failed, adding to that section does nothing, so th_draft_check is called
 * once for many additions, and before any of them is read back. */
#ifndef THORP_LINK_DRAFT_H
#define THORP_LINK_DRAFT_H

#include "format/pack.h"
#include "src/base/memory.h"

typedef ARRAY_OF(uint32_t) number_list;

typedef struct draft_section {
    number_list cells;      /* of a packed column */
    ARRAY_OF(uint8_t) rows; /* of an array */
    bool failed;
    char apart[64]; /* keeps the sections of two threads off one cache line */
} draft_section;

typedef struct pack_draft {
    thorp_allocator allocator;
    uint32_t record_counts[BUILT_IN_DATABASES];
    uint32_t placement;     /* of enum thorp_placement */
    uint64_t argument_hash; /* of the behaviors' arguments that affect play */
    draft_section sections[PACK_SECTION_COUNT];
} pack_draft;

void th_draft_release(pack_draft *draft);
thorp_result th_draft_check(const pack_draft *draft, pack_section section);

/* Returns whether there is room for one more cell. */
bool th_draft_grow(pack_draft *draft, pack_section section);

static inline void th_draft_cell(pack_draft *draft, pack_section section, uint32_t number) {
    number_list *cells = &draft->sections[section].cells;
    if (cells->count < cells->capacity || th_draft_grow(draft, section)) {
        ARRAY_PUSH(*cells, number);
    }
}

/* For an OPTIONAL column. NONE wraps round to 0. */
static inline void th_draft_optional(pack_draft *draft, pack_section section, uint32_t index) {
    th_draft_cell(draft, section, index + 1);
}

/* Adds bytes to an array for the caller to fill, and returns them; NULL if there is no memory. */
void *th_draft_extend(pack_draft *draft, pack_section section, size_t size);
void th_draft_row(pack_draft *draft, pack_section section, const void *row);

static inline uint32_t th_draft_count(const pack_draft *draft, pack_section section) {
    const draft_section *drafted = &draft->sections[section];
    return th_pack_layout[section].holds == HOLDS_ARRAY
               ? drafted->rows.count / th_pack_layout[section].what
               : drafted->cells.count;
}

/* Adds a row to a START column: the next run begins where `runs` now ends. A column is marked once
 * before its first run, and then after each. */
static inline void th_draft_mark(pack_draft *draft, pack_section start, pack_section runs) {
    th_draft_cell(draft, start, th_draft_count(draft, runs));
}

/* ---- Reading back. As in a pack, a row that is not there reads as 0. ---- */

static inline uint32_t th_drafted(const pack_draft *draft, pack_section section, uint32_t row) {
    const number_list *cells = &draft->sections[section].cells;
    return row < cells->count ? cells->items[row] : 0;
}

static inline row_range th_drafted_range(const pack_draft *draft, pack_section start,
                                         uint32_t row) {
    return (row_range){th_drafted(draft, start, row), th_drafted(draft, start, row + 1)};
}

static inline void *th_drafted_array(const pack_draft *draft, pack_section section) {
    return draft->sections[section].rows.items;
}

#endif
