/* Reading a record's fields through its patches. */
#ifndef THORP_LINK_ADD_ONS_PATCHES_H
#define THORP_LINK_ADD_ONS_PATCHES_H

#include "link/add_ons/merger.h"

/* A field is made of LAYERS: the last patch that sets it, or else the record's own value, and then
 * each later step on it. */
typedef struct field_layer {
    link_origin at;
    uint32_t step;
    bool is_null;
    uint32_t field;
    row_range unread; /* of the merger's patches */
    bool is_past_the_last;
} field_layer;

field_layer th_patched_layer(const merger *merge, const link_record *record, uint32_t field);
void th_next_patch(const merger *merge, field_layer *layer);

/* Most records have no patch, so these two see to that case in line. */
static inline field_layer th_first_layer(const merger *merge, const link_record *record,
                                         uint32_t field) {
    return range_length(record->patches) ? th_patched_layer(merge, record, field)
                                         : (field_layer){.at = record->own, .step = PATCH_SETS};
}

static inline void th_next_layer(const merger *merge, field_layer *layer) {
    layer->is_past_the_last = true;
    if (range_length(layer->unread)) {
        th_next_patch(merge, layer);
    }
}

/* Where a field that is no list has its value. */
static inline link_origin th_source_of(const merger *merge, const link_record *record,
                                       uint32_t field) {
    return th_first_layer(merge, record, field).at;
}

/* ---- The merger's list of IDs, which holds each item once ---- */

/* Adds the item at the end or removes it, as the step says. Returns by how much the list grew. */
int th_ids_change(merger *merge, uint32_t step, uint32_t item);

/* Closes the gaps, and sorts the list unless it is a menu. Then it is only read, and cleared. */
void th_ids_settle(merger *merge, bool is_menu);
void th_ids_clear(merger *merge);

#endif
