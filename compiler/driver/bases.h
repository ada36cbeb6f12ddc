/* The packs that an add-on is baked against, and linking it to them. */
#ifndef DRIVER_BASES_H
#define DRIVER_BASES_H

#include "driver/linking.h"
#include "model/add_on/add_on.h"

/* All zeroes is none. */
typedef struct opened_bases {
    base_packs base;
    buffer *files;      /* for each pack */
    thorp_pack *linked; /* NULL while the game's pack is all */
    arena pool;
} opened_bases;

/* The game's pack comes first. Returns false having reported why. Call bases_close in either case,
 * but only once the log has been shown. */
bool bases_open(opened_bases *bases, path_slice paths, diagnostics *log);
void bases_close(opened_bases *bases);

/* Fills `out` with the pack that a game would play. Returns false having reported why, at `at`. */
bool bases_link(const opened_bases *bases, const buffer *add_on_bytes, place at, buffer *out,
                diagnostics *log);

#endif
