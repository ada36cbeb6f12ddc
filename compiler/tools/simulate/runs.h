#ifndef TOOLS_SIMULATE_RUNS_H
#define TOOLS_SIMULATE_RUNS_H

#include "tools/failure.h"
#include "tools/simulate/results.h"

#include <stdio.h>

/* Plays all the runs of the plan into `found`. A progress bar is drawn on `terminal`, which may be
 * NULL. */
bool play_all_runs(results *found, unsigned threads, FILE *terminal, buffer *error);

#endif
