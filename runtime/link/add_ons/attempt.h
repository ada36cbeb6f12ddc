/* Merging some of a linker's packs into one file. */
#ifndef THORP_LINK_ADD_ONS_ATTEMPT_H
#define THORP_LINK_ADD_ONS_ATTEMPT_H

#include "link/add_ons/notes.h"

typedef struct link_request {
    const thorp_allocator *allocator;
    const thorp_pack *const *packs; /* all inspected; NULL for one that is left out */
    uint32_t count;
    uint64_t fingerprint;
    bool follows_refusal; /* some were left out because they are refused */
} link_request;

typedef struct link_outcome {
    link_note_list notes; /* conflicts, and each add-on that did not fit those before it */
    link_note fault;      /* with THORP_ERROR_REFUSED: what is wrong with the whole */
    uint8_t *file;
    size_t size;
} link_outcome;

/* The outcome is to be released whatever the result. */
thorp_result th_attempt_link(const link_request *request, link_outcome *outcome);
void th_outcome_release(const thorp_allocator *allocator, link_outcome *outcome);

/* A pack that lacks a refused add-on is current only for a linker that skips those. */
static inline uint64_t marked_fingerprint(uint64_t fingerprint, bool has_refusals) {
    return fingerprint ^ has_refusals;
}

#endif
