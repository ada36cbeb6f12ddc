/* What was probably meant. */
#ifndef DIAGNOSTICS_NEAREST_H
#define DIAGNOSTICS_NEAREST_H

#include "diagnostics/diagnostics.h"

/* The word that the fewest slips of typing turn into `written`, letter case aside, or NULL if none
 * is near. Of equally near words it gives the first in bytewise order. NULL words are skipped. */
const char *nearest_word(const char *written, const void *words, uint32_t count,
                         word_getter *word_at);

#endif
