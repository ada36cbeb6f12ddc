#ifndef TOOLS_SIMULATE_MERGE_H
#define TOOLS_SIMULATE_MERGE_H

#include "tools/failure.h"
#include "tools/simulate/results.h"

/* Adds up the JSON reports of adjoining ranges of runs, given in any order. Fills `asked` from
 * them, with its text in the catalog's arena. `found` must be zeroes, and is freed by the caller
 * whatever happens. */
bool merge_reports(catalog *index, char *const *paths, int count, plan *asked, results *found,
                   buffer *error);

#endif
