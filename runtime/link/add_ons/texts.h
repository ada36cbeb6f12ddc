/* Copying texts so that their translations follow. */
#ifndef THORP_LINK_ADD_ONS_TEXTS_H
#define THORP_LINK_ADD_ONS_TEXTS_H

#include "link/add_ons/merger.h"

typedef struct moved_text {
    text_kind kind;
    link_row source; /* whose owner is NONE for a title */
    uint32_t offset; /* of its string, in its own pack */
    uint32_t row;    /* in the draft */
} moved_text;

/* Makes room to follow the texts of each pack, and marks the records whose texts an add-on
 * translates. */
void th_texts_begin(merger *merge);
void th_text_moved(merger *merge, moved_text text);

/* Copies a cell of a column of strings, and follows it. */
static inline void th_copy_text(merger *merge, pack_section section, text_kind kind,
                                link_row source) {
    uint32_t offset = th_cell(source.from->pack, section, source.row);
    if (offset > 0) {
        th_text_moved(merge,
                      (moved_text){kind, source, offset, th_draft_count(&merge->draft, section)});
    }
    th_draft_cell(&merge->draft, section, th_merged_string(source.from, offset));
}

#endif
