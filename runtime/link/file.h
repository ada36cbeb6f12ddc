/* Turns a draft into the bytes of a pack. */
#ifndef THORP_LINK_FILE_H
#define THORP_LINK_FILE_H

#include "link/draft.h"

typedef struct pack_plan {
    file_header header; /* with the file's size */
    section_entry directory[PACK_SECTION_COUNT];
} pack_plan;

/* THORP_ERROR_LIMIT if the pack would be past MAX_PACK_BYTES. */
thorp_result th_plan_file(const pack_draft *draft, pack_plan *plan);

/* Fills as many bytes as were planned, and empties the draft as it goes. */
void th_write_file(pack_draft *draft, const pack_plan *plan, uint8_t *file);

#endif
