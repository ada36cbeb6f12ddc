/* One attempt at merging some packs. Its passes run in this order:
 *
 * - ADMIT each pack: match its databases, records and fields with those before it, or refuse it.
 * - NUMBER all that was admitted, and sort the patches by their targets.
 * - COPY each column from the packs into a draft, with the new numbers and through the patches.
 * - Build the tables and write the file, as the bake does.
 * - VALIDATE what only the whole can show.
 *
 * After the first, a pass gives up by setting `result`, and the later ones are skipped. */
#ifndef THORP_LINK_ADD_ONS_MERGER_H
#define THORP_LINK_ADD_ONS_MERGER_H

#include "link/add_ons/names.h"
#include "link/add_ons/notes.h"
#include "src/pack/pack.h"

#define TEXT_KINDS (TEXT_OF_TITLE + 1U)

typedef struct link_input {
    const thorp_pack *pack;
    uint32_t position; /* among the linker's packs */

    /* By its own rows: the merger's. A carrier has its target's. Only a month that is gone, and
     * a carrier that no patch names, have NONE. */
    uint32_t *databases;
    uint32_t *items;
    uint32_t *fields;

    /* Where its own begin, among all that are copied whole. */
    uint32_t first_string;
    uint32_t first_shared_clause;
    uint32_t first_filter_clause;

    /* By text_kind and its own row: the draft's row, plus one. NULL if it has no translations. */
    uint32_t *text_rows[TEXT_KINDS];
} link_input;

/* An item of one pack. */
typedef struct link_origin {
    const link_input *from;
    uint32_t item;
    uint32_t index;
} link_origin;

/* A row of one pack, and the merged item that it went into. */
typedef struct link_row {
    const link_input *from;
    uint32_t row;
    uint32_t owner;
} link_row;

typedef ARRAY_OF(link_row) link_row_list;

typedef struct link_record {
    link_origin own;
    uint32_t database;
    row_range patches;
    bool has_foreign_texts;
} link_record;

/* The built-in ones come first, by enum database_index, even those that no pack has. */
typedef struct link_database {
    const link_input *from; /* the first pack that has it; NULL for none */
    uint32_t own_row;
    uint32_t row; /* in the result */
    row_range items;
} link_database;

typedef struct link_field {
    const link_input *from;
    uint32_t own_row;
    uint32_t scope;
    uint32_t owner; /* counting through the result's databases, its behaviors, and lines */
} link_field;

/* One step on one field. */
typedef struct link_patch {
    link_origin carrier;
    uint32_t step;
    uint32_t field;
    uint32_t own_field;
    uint32_t carried_field; /* the same, as the carrier's pack numbers it */
    bool is_null;
} link_patch;

typedef struct link_block {
    void *bytes;
    size_t size;
} link_block;

typedef struct merger {
    const thorp_allocator *allocator;
    thorp_result result; /* THORP_ERROR_REFUSED goes with `fault` */
    link_note fault;     /* it does not say which packs are to blame */
    link_note_list notes;
    uint64_t budget; /* of work on what rows may share, such as a long text */
    ARRAY_OF(link_block) blocks;
    name_index names;

    /* Each has its room from the start. */
    ARRAY_OF(link_input) inputs; /* those that were admitted */
    ARRAY_OF(link_database) databases;
    ARRAY_OF(link_record) records; /* by item, once they are numbered */
    ARRAY_OF(link_field) fields;   /* likewise in the result's order */
    ARRAY_OF(link_patch) patches;  /* by target, and then as they apply */
    number_list database_order;    /* by row of the result */

    /* The list of IDs that is being patched, and by item its position there, plus one. */
    number_list ids;
    uint32_t *id_positions;

    link_row_list lines; /* by row of the draft, as are the effects */
    link_row_list effects;
    link_row_list foreign_texts; /* that an add-on may translate; each row is a translation_key */
    bool embeds_assets;
    pack_draft draft;
} merger;

/* Zeroed, and kept until the merger is released. NULL, having set `result`, without memory. */
void *th_merger_allocate(merger *merge, uint64_t count, size_t size);
void th_merger_release(merger *merge);

/* Keeps the first failure, and returns whether there has been none. A lack of memory outranks a
 * fault, which it may have caused. */
static inline bool th_merger_check(merger *merge, thorp_result result) {
    if (merge->result == THORP_OK || result == THORP_ERROR_MEMORY) {
        merge->result = result;
    }
    return merge->result == THORP_OK;
}

#define MERGER_PUSH(merge, array, ...)                                                             \
    do {                                                                                           \
        if ((array).count < (array).capacity ||                                                    \
            th_merger_check(merge, ARRAY_RESERVE((merge)->allocator, array, 1))) {                 \
            ARRAY_PUSH(array, __VA_ARGS__);                                                        \
        }                                                                                          \
    } while (0)

/* Gives the name this value if it has none, and returns the one that it has. */
uint32_t th_merger_enter(merger *merge, uint32_t scope, uint64_t hash, uint32_t value);

/* ---- Faults ---- */

void th_merger_fault(merger *merge, link_note fault);

/* A note about a merged item, or about none for NONE. */
link_note th_note_on_item(const merger *merge, uint32_t kind, uint32_t item, const char *wording);

/* Faults the item unless the condition holds. */
static inline void th_merger_need(merger *merge, bool condition, uint32_t item,
                                  const char *wording) {
    if (!condition) {
        th_merger_fault(merge, th_note_on_item(merge, THORP_NOTE_INVALID, item, wording));
    }
}

/* Takes from the budget, and returns whether that and all else still holds. */
bool th_merger_spend(merger *merge, uint64_t work);

/* A string that is about to be read to its end; empty once the budget is spent. */
thorp_text th_merger_read(merger *merge, const link_input *from, uint64_t offset);

bool th_input_extends(const merger *merge, const link_input *later, const link_input *earlier);

/* ---- From a pack's numbers to the result's ---- */

static inline const char *th_input_name(const link_input *from, pack_section section,
                                        uint32_t row) {
    return (const char *)th_array(from->pack, STRING_DATA) + th_cell(from->pack, section, row);
}

/* Passes NONE along. */
static inline uint32_t th_merged_index(const merger *merge, const link_input *from,
                                       enum database_index database, uint32_t index) {
    uint32_t item = th_item(from->pack, database, index);
    item = item == NONE ? NONE : from->items[item];
    return item == NONE ? NONE : item - merge->databases.items[database].items.first;
}

/* The cell of an INDEX or OPTIONAL column that names a record, as the result must have it. */
static inline uint32_t th_merged_cell(const merger *merge, const link_input *from,
                                      pack_section section, uint32_t row) {
    const section_layout *layout = &th_pack_layout[section];
    uint32_t shift = layout->holds == HOLDS_OPTIONAL;
    return th_merged_index(merge, from, layout->what, th_cell(from->pack, section, row) - shift) +
           shift;
}

static inline uint32_t th_merged_string(const link_input *from, uint64_t offset) {
    bool is_within = offset > 0 && offset < from->pack->extents[N_STRING_BYTES];
    return is_within ? from->first_string + (uint32_t)offset : 0;
}

static inline void th_copy_cell(merger *merge, const link_input *from, pack_section section,
                                uint32_t row) {
    th_draft_cell(&merge->draft, section, th_cell(from->pack, section, row));
}

static inline void th_copy_reference(merger *merge, const link_input *from, pack_section section,
                                     uint32_t row) {
    th_draft_cell(&merge->draft, section, th_merged_cell(merge, from, section, row));
}

static inline void th_copy_string(merger *merge, const link_input *from, pack_section section,
                                  uint32_t row) {
    th_draft_cell(&merge->draft, section,
                  th_merged_string(from, th_cell(from->pack, section, row)));
}

static inline void th_copy_array_row(merger *merge, const link_input *from, pack_section section,
                                     uint32_t row) {
    const uint8_t *rows = th_array(from->pack, section);
    th_draft_row(&merge->draft, section, rows + (size_t)row * th_pack_layout[section].what);
}

#endif
