/* What linking has to say. */
#ifndef THORP_LINK_ADD_ONS_NOTES_H
#define THORP_LINK_ADD_ONS_NOTES_H

#include "src/base/api.h"
#include "src/base/memory.h"

/* Its texts lie in the packs that were given, and any may be NULL. In the wording, %a and %o stand
 * for the two packs, %i for the database and item, and %f for the field. */
typedef struct link_note {
    uint32_t kind;
    uint32_t add_on;
    uint32_t other;
    const char *wording;
    const char *database;
    const char *item;
    const char *field;
} link_note;

typedef ARRAY_OF(link_note) link_note_list;

/* Notes with all their texts, one after another. */
typedef struct worded_notes {
    link_note_list notes;
    ARRAY_OF(char) texts;
} worded_notes;

/* `packs` are the linker's, for their IDs. */
thorp_result th_notes_add(const thorp_allocator *allocator, worded_notes *notes,
                          const thorp_pack *const *packs, const link_note *note);
void th_notes_list(const worded_notes *notes, out_list *list);

static inline bool note_is_refusal(uint32_t kind) {
    return kind > THORP_NOTE_ASSET_CONFLICT;
}

#endif
