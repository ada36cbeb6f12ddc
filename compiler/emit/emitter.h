/* What the parts of the pack's writer share. Each draft_* function fills its own sections and only
 * reads the model, so they run side by side. */
#ifndef EMIT_EMITTER_H
#define EMIT_EMITTER_H

#include "emit/add_on_part.h"
#include "emit/pack.h"
#include "link/draft.h"

struct emitter {
    const model *content;
    add_on_part *part; /* whose content that is; NULL for a game */
    pack_draft *draft; /* whose allocator never returns a failure */

    /* By database of the model. */
    uint32_t *database_rows; /* NO_INDEX for one that the pack leaves out */
    uint32_t *first_items;

    uint32_t item_count;
    index_list asset_files; /* in the source tree, sorted */
    bool too_large;
};

void draft_words(emitter *pack);
void draft_opportunities(emitter *pack);
void draft_other_records(emitter *pack);
void draft_talk(emitter *pack);
void draft_gates(emitter *pack);

/* Adds a list's indices to `runs`, and marks its end in `start`. */
void draft_references(pack_draft *draft, pack_section start, pack_section runs,
                      const reference_list *list);

/* The draft's allocator never fails, and the reader has refused outcomes that go too deep. So a
 * table fails only if its size is past counting. */
void need_table(thorp_result result);

#endif
